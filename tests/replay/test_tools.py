"""The pointer and the keys, through the editor's own tools."""

import numpy as np
import pytest

from support.program import surface, surfaces
from support.steps import FLAT, SETTLE, STATS, by_id, click, do, drag, key, saved


@pytest.fixture
def edit(scenery):
    """Runs steps on a wall with a door, in front of a sky, and returns the surfaces by id."""
    sky = surface("paint", -999, -999, 3000, 3000, id="sky")
    wall = surface("paint", 100, 100, 200, 100, id="wall")
    door = surface("paint", 140, 140, 40, 60, id="door")
    file = scenery.scene(surfaces(sky), surfaces(wall, door))
    return lambda *steps: by_id(saved(scenery, file, steps, *FLAT))


def box(item):
    return [*item["position"], *item["size"]]


@pytest.mark.parametrize(
    ("steps", "left"),
    [
        ([click(160, 170)], {"sky", "wall"}),
        ([click(160, 170, "alt")], {"sky", "door"}),
        ([click(160, 170, "alt"), click(160, 170, "alt")], {"wall", "door"}),
        ([click(160, 170), click(250, 150, "shift")], {"sky"}),
        ([click(160, 170), click(250, 150, "shift"), click(160, 170, "shift")], {"sky", "door"}),
        ([drag([50, 50], [350, 250])], {"sky"}),
        ([drag([120, 120], [200, 220], "shift")], {"sky", "wall"}),
        ([key("Ctrl+A"), key("Esc")], {"sky", "wall", "door"}),
    ],
)
def test_selecting(edit, steps, left):
    assert set(edit(*steps, key("Delete"))) == left


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([drag([250, 150], [263, 127])], [113, 77, 200, 100]),
        ([drag([250, 150], [263, 127], "ctrl")], [120, 80, 200, 100]),
        ([key("G"), drag([250, 150], [263, 127])], [120, 80, 200, 100]),
        ([key("G"), drag([250, 150], [263, 127], "ctrl")], [113, 77, 200, 100]),
        ([drag([250, 150], [263, 127], "shift")], [100, 77, 200, 100]),
        ([drag([301, 201], [351, 231])], [100, 100, 250, 130]),
        ([drag([100, 120], [60, 50])], [60, 100, 240, 100]),
        ([drag([100, 100], [0, 90], "shift")], [0, 50, 300, 150]),
        ([drag([300, 150], [0, 150])], [100, 100, 1, 100]),
        ([key("Right"), key("Shift+Up")], [101, 90, 200, 100]),
        (
            [do("pointer", event="down", at=[250, 150]), do("pointer", event="move", at=[9, 9]), key("Esc")],
            None,
        ),
    ],
)
def test_moving_and_resizing(edit, steps, expected):
    assert box(edit(click(250, 150), *steps)["wall"]) == (expected or [100, 100, 200, 100])


def test_several_surfaces_resize_and_rotate_as_one(edit):
    both = drag([50, 50], [350, 250])
    assert box(edit(both, drag([300, 200], [400, 300]))["door"]) == [160, 180, 60, 120]
    turned = edit(both, drag([200, 76], [350, 150]))
    assert (box(turned["wall"]), turned["wall"]["rotation"]) == ([250, 50, 200, 100], 90)
    assert (box(turned["door"]), turned["door"]["rotation"]) == ([210, 90, 40, 60], 90)


def test_duplicates_and_pastes_get_new_ids_and_one_undo_step_each(edit):
    steps = [click(160, 170), key("Ctrl+D"), key("Ctrl+C"), do("pointer", event="move", at=[50, 50])]
    copies = list(edit(*steps, key("Ctrl+V"), key("Ctrl+V"), key("Ctrl+Z")).values())[3:]
    assert [box(copy) for copy in copies] == [[160, 160, 40, 60], [30, 20, 40, 60]]


def test_picking_follows_the_screen_under_parallax(scenery):
    file = scenery.scene(surfaces(surface("paint", 0, 0, 20, 20, id="far"), parallax=[0.5, 0.5]))
    assert box(by_id(saved(scenery, file, [drag([110, 85], [140, 85])], *FLAT))["far"]) == [30, 0, 20, 20]


def test_a_placed_surface_shows_while_it_is_dragged_and_bakes_on_release(scenery):
    steps = [key("R"), do("pointer", event="down", at=[300, 200]), do("pointer", event="move", at=[100, 50])]
    steps += [SETTLE, STATS, do("screenshot", path="a.png"), do("pointer", event="up", at=[100, 50]), SETTLE]
    dragged, placed = scenery.replay(scenery.scene(clear_color="#000"), [*steps, STATS, key("Ctrl+S")], *FLAT)
    assert (dragged["builds"], placed["builds"]) == (0, 1)
    assert scenery.picture("a.png")[50:200, 100:300, 0].std() > 5
    assert '"position": [100, 50], "size": [200, 150]' in (scenery.folder / "test.scene").read_text()


def test_shots_are_added_from_the_view_and_deleted(scenery):
    steps = [
        key("2"),
        key("K"),
        drag([0, 0], [-50, 0]),
        key("K"),
        do("zoom", by=2),
        key("K"),
        key(","),
        key("Del"),
    ]
    assert saved(scenery, scenery.scene(), steps, *FLAT)["shots"] == [
        {"time": 0, "center": [200, 150], "zoom": 1},
        {"time": 4, "center": [250, 150], "zoom": 2},
    ]


def test_a_dropped_image_becomes_a_finish_or_a_backdrop(scenery):
    scenery.write("art/Brick.png", np.zeros((4, 4, 3)))
    drop = do("drop", path="art/Brick.png")
    steps = [drop, do("answer", **{"with": "Backdrop"}), drop, key("Enter"), drag([0, 0], [9, 9])]
    scene = saved(scenery, scenery.scene(), steps, *FLAT)
    assert scene["finishes"] == {"Brick 2": {"image": "art/Brick.png"}}
    assert scene["layers"][0]["image"] == "art/Brick.png"
    assert scene["layers"][1]["surfaces"][0]["finish"] == "Brick 2"
