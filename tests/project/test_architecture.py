"""Includes point one way, as docs/architecture.md draws them."""

import re

from support.program import ROOT

BASE = {"renderer/base", "materials", "cache", "renderer/geometry"}
MODEL = BASE | {"renderer/scene", "renderer/terrain"}
NO_GL = MODEL | {"renderer/formats", "renderer/plan"}
LIBRARY = NO_GL | {"renderer/gl", "renderer/draw"}
MAY_INCLUDE = {
    "renderer/include": set(),
    "renderer/base": set(),
    "materials": {"renderer/base"},
    "renderer/geometry": {"renderer/base"},
    "cache": {"renderer/base", "materials"},
    "renderer/terrain": BASE,
    "renderer/scene": MODEL,
    "renderer/formats": MODEL,
    "renderer/plan": MODEL,
    "renderer/gl": BASE,
    "renderer/draw": LIBRARY,
    "renderer/api": LIBRARY,
    "app/editor": NO_GL | {"app/platform"},
    "app/platform": LIBRARY | {"app/editor"},
    "app/ui": LIBRARY | {"app/editor", "app/platform"},
    "app/cli": LIBRARY | {"app/editor", "app/platform", "app/ui"},
}
ONLY_IN = {
    r"cassert|assert\.h": set(),  # NDEBUG would switch it off: use SCENERY_ASSERT.
    r"glad/": {"renderer/gl"},
    r"GLFW/|EGL/": {"app/platform"},
    r"imgui|backends/": {"app/ui"},
    r"CLI/": {"app/cli/main.cpp"},
    r"nlohmann/": {"renderer/formats"},
    r"unistd|fcntl|sys/": {"app/platform", "renderer/formats/safe_file.cpp"},
}


def part_of(name):
    return next(part for part in MAY_INCLUDE if name.startswith(part + "/"))


def includes():
    for folder in ("app", "cache", "materials", "renderer"):
        for path in [*(ROOT / folder).rglob("*.h"), *(ROOT / folder).rglob("*.cpp")]:
            for bracket, header in re.findall(r'(?m)^#include ([<"])(.*)[>"]', path.read_text()):
                yield path.relative_to(ROOT).as_posix(), bracket == '"', header


def test_includes_point_one_way():
    ours = [(file, header) for file, is_ours, header in includes() if is_ours]
    assert len(ours) > 100
    assert [
        (file, header)
        for file, header in ours
        if part_of(header) not in MAY_INCLUDE[part_of(file)] | {part_of(file)}
    ] == []


def test_each_library_stays_in_its_place():
    strays = [
        (file, header)
        for file, _, header in includes()
        for pattern, places in ONLY_IN.items()
        if re.match(pattern, header) and not {file, part_of(file)} & places
    ]
    assert strays == []


def test_public_headers_need_only_the_standard_library():
    public = {header for file, _, header in includes() if file.startswith("renderer/include/")}
    assert {header for header in public if "." in header and not header.startswith("scenery/")} == set()
