"""Flipping, aligning, distributing and snapping, and what the tools keep from one use to the next."""

import numpy as np
import pytest

from support.program import group, surface, surfaces
from support.steps import COMMIT, FLAT, by_id, click, do, drag, key, saved, shot

THREE = [
    surface("brick", 20, 30, 100, 40, id="a"),
    group(surface("wood", 0, 0, 20, 10), id="b", position=[130, 100], scale=2),
    surface("paint", 300, 200, 60, 80, id="c"),
]


@pytest.fixture
def three(scenery):
    return scenery.scene(surfaces(*THREE), version=2)


def positions(scenery, file, steps):
    scene = saved(scenery, file, steps, *FLAT)
    return [item["position"] for item in scene["layers"][0]["surfaces"]]


@pytest.mark.parametrize(
    ("name", "want"),
    [
        ("align_left", [[20, 30], [20, 100], [20, 200]]),
        ("align_center", [[140, 30], [170, 100], [160, 200]]),
        ("align_right", [[260, 30], [320, 100], [300, 200]]),
        ("align_top", [[20, 30], [130, 30], [300, 30]]),
        ("align_middle", [[20, 135], [130, 145], [300, 115]]),
        ("align_bottom", [[20, 240], [130, 260], [300, 200]]),
        ("distribute_x", [[20, 30], [190, 100], [300, 200]]),
        ("distribute_y", [[20, 30], [130, 125], [300, 200]]),
    ],
)
def test_align_and_distribute_go_by_what_shows(scenery, three, name, want):
    assert (
        positions(scenery, three, [do("select", ids=list("abc")), do("action", name=f"arrange.{name}")])
        == want
    )


@pytest.mark.parametrize(("shortcut", "axis"), [("Shift+H", 1), ("Shift+V", 0)])
def test_a_flip_is_a_mirror_image_and_a_second_takes_it_back(scenery, three, shortcut, axis):
    steps = [key("Ctrl+A"), *shot("before.png"), key(shortcut), *shot("after.png"), key(shortcut)]
    assert saved(scenery, three, steps, *FLAT)["layers"][0]["surfaces"] == THREE
    before, after = (scenery.picture(f"{name}.png")[30:280, 20:360] for name in ("before", "after"))
    assert np.abs(np.flip(after, axis) - before).max() <= 1


def test_moving_resizing_and_placing_snap_to_other_items(scenery, three):
    assert positions(scenery, three, [drag([330, 240], [204, 164])])[2] == [170, 120]
    resized = by_id(saved(scenery, three, [click(50, 50), drag([120, 50], [296, 50])], *FLAT))
    assert resized["a"]["size"] == [280, 40]
    placed = saved(scenery, three, [key("R"), drag([23, 73], [167, 97])], *FLAT)["layers"][0]["surfaces"][3]
    assert (placed["position"], placed["size"]) == ([20, 70], [150, 30])


def test_snapping_to_items_can_be_turned_off_and_is_off_for_old_scripts(scenery, three):
    move = drag([330, 240], [154, 114])
    assert positions(scenery, three, [key("Shift+S"), move])[2] == [124, 74]
    old = scenery.scene(surfaces(THREE[0], THREE[2]), name="old.scene")
    assert positions(scenery, old, [move])[1] == [124, 74]
    assert positions(scenery, old, [key("Shift+S"), move])[1] == [120, 70]


def test_snapping_goes_by_the_scenes_own_grid(scenery):
    file = scenery.scene(surfaces(), version=2, grid=32)
    assert positions(scenery, file, [key("G"), key("R"), drag([70, 90], [200, 200])]) == [[64, 96]]


def test_e_returns_to_the_rectangle_eraser(scenery):
    file = scenery.scene(surfaces(surface("brick", 0, 0, 400, 300)))
    steps = [key("Shift+E"), key("E"), drag([-10, -10], [410, 100]), COMMIT]
    assert positions(scenery, file, steps) == [[0, 100]]


def test_the_chosen_tile_stays_behind_with_its_scene(scenery):
    scenery.write("sheet.png", np.full((16, 32, 4), 255))
    tiles = {"type": "tilemap", "tileset": "sheet.png", "tile_size": 16, "layers": [{"data": [[2]]}]}
    first, second = (scenery.scene(tiles, name=name) for name in ("first.scene", "second.scene"))
    steps = [key("B"), key("X"), do("open", path=second.name), click(8, 8)]
    assert saved(scenery, first, steps, *FLAT)["layers"][0]["layers"][0]["data"] == [[1]]


@pytest.mark.parametrize("count", [1, 40])
def test_raising_passes_all_the_fragments_of_the_nearest_surface_that_overlaps(scenery, count):
    moving = [surface("paint", 10, 150, 50, 50, id=f"m{n}") for n in range(count)]
    others = [
        surface("paint", 900, 0, 9, 9, id="far"),
        surface("brick", 0, 100, 300, 100, id="a"),
        surface("paint", 0, 0, 99, 199, id="top"),
    ]
    file = scenery.scene(surfaces(*moving, *others))
    steps = [
        do("erase", rect=[140, 100, 20, 100]),
        do("select", ids=[item["id"] for item in moving]),
        key("PageUp"),
    ]
    assert list(by_id(saved(scenery, file, steps))) == [
        "far",
        "a",
        "a-1",
        *(item["id"] for item in moving),
        "top",
    ]
