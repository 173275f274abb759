"""A scene's own finish that has the name of a built-in one."""

import json

import numpy as np
import pytest

from support.program import difference, surface, surfaces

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

    scenery.replay(scenery.scene(placed, **keys), [{"do": "unlink", "id": "wall"}, {"do": "save"}])
    assert json.loads(host.read_text())["layers"][0]["surfaces"][0]["items"][0]["finish"] == "stone"
