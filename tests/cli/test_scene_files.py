"""Scenes as people really type and save them."""

import json
import shutil

import numpy as np
import pytest

from support.program import STAGES, difference, surface, surfaces

WALL = surface("paint", 0, 0, 40, 20, tint="#f00", id="wall")
CLEAN = json.dumps({"layers": [surfaces(WALL, name="street")]}, indent=1)


def with_wall(**keys):
    return json.dumps({"layers": [surfaces({**WALL, **keys})]})


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "// a street\n" + CLEAN.replace('"street"', '"street" // the front\n'),
        CLEAN.replace('"paint"', '"PAINT"')
        .replace('"type": "surfaces"', '"type": "Surfaces"')
        .replace("#f00", "#FF0000"),
        CLEAN.replace("40", "4.0e1"),
        with_wall(kind=None),
    ],
    ids=["bom", "crlf", "comments", "case", "exponent", "null"],
)
def test_an_ordinary_file_gives_the_same_picture(scenery, text):
    assert difference(scenery.render(scenery.write("a.scene", text), "--size", "8x4"), (255, 0, 0, 255)) == 0


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            with_wall(size=[-40, 10]),
            "/layers/0/surfaces/0/size: expected two numbers above 0, found [-40, 10]",
        ),
        (with_wall(finish="brik"), "the finishes are brick, wood, grass, carpet, concrete, stone, cobble"),
        (with_wall(tint="red"), "/layers/0/surfaces/0/tint"),
        (with_wall(position=[1, 5, 2]), "decimal comma"),
        (with_wall(rotation=1.5).replace("1.5", "1,5"), "decimal comma"),
        (with_wall(rotation=1.5).replace("1.5", "1e999"), "line 1"),
        (with_wall(rotation=float("nan")), 'bare word "NaN"'),
        (with_wall().replace('"size"', "size"), 'bare word "size"'),
        (with_wall().replace('"id"', '"tint": "#000", "id"'), "duplicate key"),
        (with_wall().replace("}]}]", "},]}]"), "trailing comma"),
        (json.dumps({"layers": [surfaces(WALL), surfaces(WALL)]}), "/layers/1/surfaces/0/id"),
        ('{"version": 3, "layers": 7}', "version 3"),
        ("{}", '"layers"'),
        (CLEAN[:60], "line 6"),
        ("", "empty"),
        (CLEAN.encode("utf-16"), "UTF-16"),
        (CLEAN.replace("street", "café").encode("latin-1"), "UTF-8"),
    ],
)
def test_a_bad_file_is_one_message_with_its_cause(scenery, content, said):
    scenery.write("bad.scene", content)
    [line] = scenery.run("render", "bad.scene", "-o", "out.png", status=1).stderr.splitlines()
    assert line.startswith("bad.scene: ") and said in line


def test_check_reports_every_problem_of_every_file(scenery):
    scenery.scene(surfaces({**WALL, "size": [0, 1]}, surface("marble", 0, 0, 1, 1), colour=1), name="a.scene")
    result = scenery.run("check", "a.scene", "gone.scene", scenery.write("b.scene", CLEAN).name, status=1)
    places = [line.split(": ")[:2] for line in result.stderr.splitlines()]
    assert [place for _, place in places[:3]] == [
        "/layers/0/surfaces/0/size",
        "/layers/0/surfaces/1/finish",
        "/layers/0/colour",
    ]
    assert places[3][0] == "gone.scene" and result.stdout == "b.scene: ok\n"


@pytest.mark.parametrize("locale", ["C", "de_DE.UTF-8"])
def test_paths_may_have_spaces_accents_and_backslashes(scenery, locale):
    scenery.write("décor 1/my art/été.png", np.full((2, 2, 3), (0, 200, 0)))
    scene = scenery.scene(
        {"type": "backdrop", "image": "my art\\été.png", "scale": 1.5}, name="décor 1/scène.scene"
    )
    scenery.run("render", scene, "-o", "décor 1/100% ü.png", "--size", "4x4", env={"LC_ALL": locale})
    assert difference(scenery.picture("décor 1/100% ü.png"), (0, 200, 0, 255)) == 0


def test_the_bundled_stages_are_clean(scenery):
    result = scenery.run("check", *sorted(STAGES.glob("*.scene")))
    assert result.stderr == "" and "fps.scene: ok" in result.stdout


def test_all_styles_of_the_plan_fit_the_default_budget_at_full_density(scenery):
    scenery.render(STAGES / "plan.scene", "--fit", "--size", "160x90", "--over-budget", "base-color")
    assert (scenery.stats["builds"], scenery.stats["refusals"]) == (11, 0)


@pytest.mark.parametrize("name", ["fps", "finishes", "budget", "parallax", "hills", "plan"])
def test_saving_a_bundled_stage_changes_nothing(scenery, name):
    shutil.copytree(STAGES.parent, scenery.folder / "content")
    copy = scenery.folder / "content" / "stages" / f"{name}.scene"
    scenery.replay(copy, [{"do": "save"}])
    assert copy.read_bytes() == (STAGES / copy.name).read_bytes()
