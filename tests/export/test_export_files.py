"""An export appears whole or not at all, and touches nothing of the user's."""

import json

import numpy as np
import pytest

from export.level import write_level
from support.program import SANITIZED, surface, surfaces
from support.tiles import csv_layer, tmx


def contents(scenery):
    files = [*scenery.folder.glob("out*"), *scenery.folder.glob("out*/*"), *scenery.folder.rglob(".scenery*")]
    return {str(file.relative_to(scenery.folder)): file.is_file() and file.read_bytes() for file in files}


def squares(scenery, *tints):
    return scenery.scene(*(surfaces(surface("paint", 4, 4, 8, 8, tint=tint), name="a") for tint in tints))


@pytest.mark.parametrize("name", ["out.tmx", "out.tscn"])
def test_it_is_the_same_bytes_each_time(scenery, name):
    level = write_level(scenery)
    scenery.run("export", level, "-o", name)
    first = contents(scenery)
    scenery.run("export", level, "-o", name)
    assert contents(scenery) == first
    (scenery.folder / "other").mkdir()
    scenery.run("export", level, "-o", f"other/{name}")
    assert all(
        not data or (scenery.folder / "other" / path).read_bytes() == data for path, data in first.items()
    )


def test_a_new_export_removes_only_its_own_old_pictures(scenery):
    scenery.run("export", squares(scenery, "#f00", "#0f0", "#00f", "#fff"), "-o", "out.tmj")
    tiles = json.loads((scenery.folder / "out.tmj").read_text())["tilesets"][0]["tiles"]
    red, green, blue, white = (tile["image"] for tile in tiles)
    for name in (green, blue, "out_tmj/mine.png"):
        scenery.write(name, np.full((8, 8, 4), 77))
    before = contents(scenery)
    uses_white = {"type": "backdrop", "image": white, "scale": 2}
    file = scenery.scene(uses_white, surfaces(surface("paint", 4, 4, 8, 8, tint="#0f0"), name="a"))
    scenery.run("export", file, "-o", "out.tmj")
    after = contents(scenery)
    assert red not in after
    assert all(after[name] == before[name] for name in (green, blue, white, "out_tmj/mine.png"))
    assert tuple(scenery.render("out.tmj", "--region=0,0,16,16")[8, 8]) == (0, 255, 0, 255)


@pytest.mark.skipif(SANITIZED, reason="needs strace")
@pytest.mark.parametrize("has_earlier", [False, True])
@pytest.mark.parametrize(
    "fault", ["rename:error=EIO:when=2", "rename:error=ENOSPC:when=3", "rename:signal=KILL:when=3"]
)
def test_a_failure_leaves_what_was_there(scenery, fault, has_earlier):
    if has_earlier:
        scenery.run("export", squares(scenery, "#f00"), "-o", "out.tmx")
    before = contents(scenery)
    strace = ("strace", "-o", "/dev/null", "-e", "trace=rename", "-e", f"inject={fault}")
    environment = {"MESA_SHADER_CACHE_DISABLE": "true"}
    done = scenery.run(
        "export",
        squares(scenery, "#0f0", "#00f"),
        "-o",
        "out.tmx",
        wrapper=strace,
        status=None,
        env=environment,
    )
    after = contents(scenery)
    assert done.returncode != 0 and ("out.tmx" in after) == has_earlier
    assert before.items() <= after.items() if "KILL" in fault else after == before


def test_wrong_outputs_are_refused(scenery):
    file = scenery.write("map.tmx", tmx(csv_layer([[1, 2]])))
    text = file.read_text()
    assert "overwrite an input" in scenery.run("export", file, "-o", "map.tmx", status=1).stderr
    assert file.read_text() == text
    assert ".tscn" in scenery.run("export", file, "-o", "out.png", status=2).stderr
    for wrong in (("out.tscn", "--godot", 5), ("out.tmx", "--godot", 3), ("out.tmx", "--scale", 0)):
        assert wrong[1] in scenery.run("export", file, "-o", *wrong, status=2).stderr
    scenery.write("out_tmx", "mine")
    assert "out_tmx: cannot make the folder" in scenery.run("export", file, "-o", "out.tmx", status=1).stderr
    broken = scenery.scene({"type": "backdrop", "image": "gone.png"})
    assert "gone.png" in scenery.run("export", broken, "-o", "out.tscn", status=1).stderr
    assert contents(scenery) == {"out_tmx": b"mine"}


def test_a_replay_exports_through_the_menu(scenery):
    steps = [{"do": "action", "name": "file.export_godot_4"}, {"do": "answer", "with": "out"}]
    scenery.replay(squares(scenery, "#f00"), steps)
    assert 'type="Polygon2D"' in (scenery.folder / "out.tscn").read_text()
