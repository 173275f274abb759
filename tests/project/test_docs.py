"""The manual's commands run, its scenes load and its links lead somewhere."""

import re
import shutil
import subprocess

import pytest

from support.program import BUILD, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "sh") or blocks(page, "json")], ids=lambda page: page.stem
)
def test_the_examples_work(scenery, page):
    """A page that says "saved as `NAME`" before a JSON block may use that file in its commands."""
    shutil.copytree(ROOT / "content", scenery.folder / "content")
    for name, text in re.findall(r"(?s)saved as `([^`]+)`.*?```json\n(.*?)```", page.read_text()):
        scenery.write(name, text)
    for text in blocks(page, "json"):
        if re.match(r'\s*\{\s*("version"|"layers"|"\$schema")', text):
            assert scenery.run("check", scenery.write("example.scene", text)).stderr == ""
    env = {**scenery.env, "PATH": f"{BUILD}:{scenery.env['PATH']}"}
    for line in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        if re.search(r"(^|\| )scenery ", line):
            done = subprocess.run(
                line,
                shell=True,
                cwd=scenery.folder,
                env=env,
                capture_output=True,
                text=True,
                check=False,
                timeout=180,
            )
            assert done.returncode == 0, f"{line}\n{done.stderr}"


def links(page):
    """The file and the heading of each link within the project."""
    found = re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose(page))
    return [((page.parent / file).resolve() if file else page, heading) for file, heading in found]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {file.name}#{heading}"
        for page in PAGES
        for file, heading in links(page)
        if not file.exists() or (heading and heading not in anchors(file))
    ]
    assert broken == []


def test_every_page_is_in_the_contents_and_every_picture_on_a_page():
    contents = ROOT / "docs" / "README.md"
    assert set(PAGES[1:]) - {file for file, _ in links(contents)} == {contents}
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "docs" / "images").iterdir()) - shown == set()


def test_the_embedding_examples_are_tested_code():
    game = " ".join((ROOT / "tests" / "embed" / "game.cpp").read_text().split())
    tested = " ".join((ROOT / "tests" / "unit" / "shape_api_test.cpp").read_text().split())
    for example, source in zip(blocks(ROOT / "docs" / "library.md", "cpp"), (game, tested), strict=True):
        assert [line for line in example.splitlines() if " ".join(line.split()) not in source] == []


def test_the_c_example_is_tested_code():
    (example,) = blocks(ROOT / "docs" / "c-interface.md", "c")
    source = (ROOT / "tests" / "game" / "level.c").read_text()
    assert [line for line in example.splitlines() if line not in source] == []
