"""Changing a shape: its points, its handles, and the operations on several."""

import math

import numpy as np
import pytest

from support.program import group, surface, surfaces
from support.steps import FLAT, UNDO, by_id, click, do, double_click, drag, key, path_numbers, saved, stroke

SQUARE = "M0 0 H100 V100 H0 Z"
ARCH = "M0 100 C0 50 50 0 100 0 C150 0 200 50 200 100 Z"
PICK = do("select", ids=["it"])


def shape(path, **keys):
    return {"id": "it", "finish": "paint", "position": [100, 100], "path": path, **keys}


def box(**keys):
    return surface("paint", 100, 100, 100, 100, id="it", **keys)


@pytest.fixture
def edit(scenery):
    """Runs steps on those items, and returns all by id."""
    return lambda steps, *items: by_id(
        saved(scenery, scenery.scene(surfaces(*items), version=2), steps, *FLAT)
    )


@pytest.mark.parametrize(
    "opening", [[double_click(150, 150)], [click(150, 150), key("Enter")], [key("N"), click(150, 150)]]
)
def test_a_rectangle_becomes_a_path_when_a_point_moves(edit, opening):
    item = edit([*opening, drag([200, 100], [230, 80])], box())["it"]
    assert (item["position"], item["path"]) == ([100, 100], "M0 0 L130 -20 L100 100 H0 Z")
    assert "size" not in item


@pytest.mark.parametrize(
    "steps",
    [
        [click(200, 100), key("C")],
        stroke([200, 100], [230, 80], [200, 100]),
        [*stroke([200, 100], [230, 80], [240, 70])[:-1], key("Esc")],
        [drag([200, 100], [230, 80]), UNDO],
    ],
)
def test_a_rectangle_stays_one_if_nothing_changes(edit, steps):
    assert edit([PICK, key("N"), *steps], box())["it"] == box()


@pytest.mark.parametrize(
    ("steps", "path"),
    [
        (
            [click(100, 100), click(200, 100, "shift"), drag([200, 100], [210, 70])],
            "M10 -30 H110 L100 100 H0 Z",
        ),
        ([drag([180, 50], [250, 250]), key("Shift+Right"), key("Down")], "M0 0 L110 1 V101 L0 100 Z"),
        ([click(150, 200), key("Down")], "M0 0 H100 V101 H0 Z"),
        ([drag([200, 100], [240, 103], "shift")], "M0 0 H140 L100 100 H0 Z"),
        ([key("G"), drag([200, 100], [243, 77])], "M0 0 L140 -20 L100 100 H0 Z"),
        ([double_click(130, 102)], "M0 0 H30 H100 V100 H0 Z"),
        ([double_click(100, 175), key("Left")], "M0 0 H100 V100 H0 L-1 75 Z"),
        ([key("Ctrl+A"), key("I")], "M0 0 H50 H100 V50 V100 H50 H0 V50 Z"),
        ([click(200, 100), key("Delete")], "M0 0 L100 100 H0 Z"),
        ([drag([200, 100], [220, 120], "alt")], "M0 0 C0 0 80 -20 100 0 C120 20 100 100 100 100 H0 Z"),
        ([click(200, 100), key("S"), key("C")], SQUARE),
        ([click(200, 100), key("Esc"), key("Esc"), drag([140, 140], [150, 140])], SQUARE),
    ],
)
def test_picking_moving_adding_and_deleting_points(edit, steps, path):
    assert edit([PICK, key("N"), *steps], shape(SQUARE))["it"]["path"] == path


@pytest.mark.parametrize("steps", [[click(200, 100), key("S")], [double_click(200, 100)]])
def test_smoothing_puts_handles_in_one_line(edit, steps):
    numbers = path_numbers(edit([PICK, key("N"), *steps], shape(SQUARE))["it"])
    reach = 100 / 3 / math.sqrt(2)
    assert numbers[4:10] == pytest.approx([100 - reach, -reach, 100, 0, 100 + reach, reach])


@pytest.mark.parametrize(("hold", "other"), [((), [70, -40]), (("alt",), [50, 0])])
def test_a_smooth_node_stays_smooth_unless_alt_breaks_it(edit, hold, other):
    item = edit([PICK, key("N"), click(200, 100), drag([250, 100], [260, 180], *hold)], shape(ARCH))["it"]
    assert path_numbers(item)[4:10] == [*other, 100, 0, 160, 80]


def test_a_dragged_segment_goes_through_the_pointer(edit):
    x0, y0, x1, y1, x2, y2, x3, y3, *_ = path_numbers(
        edit([PICK, key("N"), drag([150, 100], [160, 70])], shape(SQUARE))["it"]
    )
    assert [(x0 + 3 * x1 + 3 * x2 + x3) / 8, (y0 + 3 * y1 + 3 * y2 + y3) / 8] == pytest.approx([60, -30])


def test_deleting_a_point_that_was_added_gives_the_curve_back(edit):
    steps = [PICK, key("N"), double_click(131, 131)]
    assert edit(steps, shape(ARCH))["it"]["path"].count("C") == 3
    item = edit([*steps, key("Delete")], shape(ARCH))["it"]
    assert path_numbers(item) == pytest.approx(path_numbers({"path": ARCH}), abs=1.5)


def test_deleting_every_point_deletes_the_shape(edit):
    assert edit([PICK, key("N"), key("Ctrl+A"), key("Delete")], shape(SQUARE)) == {}


def test_points_are_edited_inside_a_turned_and_scaled_group(edit):
    house = group(shape(SQUARE, position=[0, 0]), id="house", position=[300, 50], rotation=90, scale=2)
    item = edit([key("N"), click(200, 150), drag([300, 250], [320, 270])], house)["it"]
    assert item["path"] == "M0 0 L110 -10 L100 100 H0 Z"


def test_one_point_of_100000_can_be_moved(edit):
    coast = (
        "M-1000000 0 "
        + " ".join(f"L{x * 20} {x % 2 * 20}" for x in range(-49_999, 50_000))
        + " V500 H-1000000 Z"
    )
    item = edit([PICK, key("N"), drag([140, 100], [143, 60])], shape(coast))["it"]
    assert " L20 20 L43 -40 L60 20 " in item["path"]


GRADIENT = {
    "type": "linear",
    "from": [30, 10],
    "to": [30, 90],
    "stops": [[0, "#000000"], [0.5, "#ff0000"], [1, "#ffffff"]],
}
TRIM = {"finish": "wood", "width": 10, "align": "outside", "facing": [-45, 45]}


@pytest.mark.parametrize("item", [shape(SQUARE), box()], ids=["path", "rectangle"])
def test_resizing_stretches_the_outline_and_the_gradient_but_not_the_trims(edit, item):
    resized = edit([PICK, drag([200, 200], [300, 250])], item | {"gradient": GRADIENT, "trims": [TRIM]})["it"]
    assert resized.get("path", "M0 0 H200 V150 H0 Z") == "M0 0 H200 V150 H0 Z" and resized.get(
        "size", [200, 150]
    ) == [200, 150]
    assert (resized["gradient"]["from"], resized["gradient"]["to"]) == ([60, 15], [60, 135])
    assert resized["trims"] == [TRIM] and resized["position"] == [100, 100] and "scale" not in resized


@pytest.mark.parametrize("tool", ["V", "N"])
def test_handles_change_a_gradient_a_trim_and_a_radius(edit, tool):
    steps = [drag([148, 150], [150, 170]), drag([130, 190], [160, 180]), drag([120, 120], [110, 114])]
    item = edit([PICK, key(tool), *steps], box(gradient=GRADIENT, radius=20))["it"]
    assert (item["gradient"]["to"], item["gradient"]["stops"][1][0], item["radius"]) == ([60, 80], 0.75, 12)
    item = edit([PICK, key(tool), drag([138, 90], [140, 75])], box(trims=[TRIM]))["it"]
    assert (item["trims"][0]["width"], item["size"]) == (25, [100, 100])


def test_only_the_point_editor_offers_to_round_sharp_corners(edit):
    pull = drag([114, 114], [130, 130])
    assert edit([PICK, key("N"), pull], box())["it"] == box(radius=16)
    assert edit([PICK, pull], box())["it"]["position"] == [116, 116]


def test_a_click_follows_the_real_outline(edit):
    items = surface("paint", 0, 0, 400, 300, id="sky"), box(shape="ellipse")
    assert set(edit([click(105, 105), key("Delete")], *items)) == {"it"}
    assert set(edit([click(125, 125), key("Delete")], *items)) == {"sky"}


@pytest.mark.parametrize(
    ("shortcut", "inside"),
    [("Alt+U", [True, True, True]), ("Alt+S", [True, False, False]), ("Alt+I", [False, True, False])],
)
def test_booleans_keep_the_backmost_shape_and_undo_as_one(scenery, edit, shortcut, inside):
    items = box(tint="#ff0000"), surface("paint", 150, 150, 100, 100, id="front", tint="#00ff00")
    steps = [click(240, 240), click(110, 110, "shift"), key(shortcut)]
    assert set(edit(steps, *items)) == {"it"}
    picture = scenery.render("saved.scene", *FLAT)
    assert [tuple(picture[at, at]) == (255, 0, 0, 255) for at in (120, 175, 230)] == inside
    assert list(edit([*steps, UNDO], *items).values()) == list(items)


def test_a_boolean_that_would_leave_nothing_is_refused(scenery):
    file = scenery.scene(surfaces(box(), surface("paint", 300, 0, 10, 10)), version=2)
    script = scenery.write("apart.json", [key("Ctrl+A"), key("Alt+I")])
    assert "nothing would be left" in scenery.run("replay", file, script, status=1).stderr


def test_convert_to_path(edit):
    assert edit([PICK, key("Ctrl+Shift+C")], box())["it"] == shape(SQUARE)


def test_the_clipboard_carries_the_image_that_a_trim_uses(scenery):
    scenery.write("moss.png", np.full((4, 4, 3), 90))
    item = shape(SQUARE, finish="none", trims=[{"finish": "moss", "width": 8}])
    file = scenery.scene(surfaces(item), version=2, finishes={"moss": {"image": "moss.png"}})
    scene = saved(scenery, file, [PICK, key("Ctrl+C"), key("Ctrl+N"), key("Ctrl+V")], *FLAT)
    assert list(scene["finishes"]) == ["moss"] and by_id(scene)["it"]["trims"] == item["trims"]
