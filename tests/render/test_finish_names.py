"""A scene's own finish that has the name of a built-in one."""

import json

import numpy as np
import pytest

from support.program import difference, surface, surfaces
from support.steps import do, key, saved

RED = np.full((4, 4, 3), (200, 0, 0))
VIEW = ("--region", "0,0,200,100")
OWN_STONE = {"stone": {"image": "red.png"}}


@pytest.mark.parametrize("version", [1, 2])
def test_it_takes_the_place_of_the_built_in_one(scenery, version):
    scenery.write("red.png", RED)
    file = scenery.scene(surfaces(surface("Stone", 0, 0, 200, 100)), version=version, finishes=OWN_STONE)
    assert (scenery.render(file, *VIEW) == (200, 0, 0, 255)).all()


def test_a_linked_scene_keeps_the_built_in_one(scenery):
    scenery.write("red.png", RED)
    linked = scenery.scene(surfaces(surface("stone", 0, 0, 200, 100)), version=2, name="wall.scene")
    keys = {"version": 2, "prefabs": {"wall": {"file": "wall.scene"}}}
    placed = surfaces({"type": "instance", "id": "wall", "prefab": "wall"})
    host = scenery.scene(placed, finishes=OWN_STONE, **keys)
    assert difference(scenery.render(host, *VIEW), scenery.render(linked, *VIEW)) == 0

    for own, name in (({}, "stone"), (OWN_STONE, "built-in/stone")):
        host = scenery.scene(placed, finishes=own, **keys)
        scenery.replay(host, [{"do": "unlink", "id": "wall"}, {"do": "save"}])
        assert json.loads(host.read_text())["layers"][0]["surfaces"][0]["items"][0]["finish"] == name
        assert difference(scenery.render(host, *VIEW), scenery.render(linked, *VIEW)) == 0


def test_pasting_it_changes_neither_it_nor_what_is_there(scenery):
    scenery.write("red.png", RED)
    source = scenery.scene(surfaces(surface("stone", 0, 0, 50, 50, id="red")), version=2, finishes=OWN_STONE)
    scenery.scene(surfaces(surface("stone", 0, 0, 200, 100)), version=2, name="wall.scene")
    steps = [do("select", ids=["red"]), key("Ctrl+C"), do("open", path="wall.scene"), key("Ctrl+V")]
    scene = saved(scenery, source, steps)
    assert [item["finish"] for item in scene["layers"][0]["surfaces"]] == ["built-in/stone", "stone"]
    assert scene["finishes"] == OWN_STONE
