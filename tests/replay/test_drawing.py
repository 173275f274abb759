"""The tools that make shapes, through the pointer and the keys."""

import math

import numpy as np
import pytest

from support.program import group, surface, surfaces
from support.steps import (
    FLAT,
    REDO,
    SETTLE,
    STATS,
    UNDO,
    by_id,
    click,
    do,
    double_click,
    drag,
    key,
    path_numbers,
    saved,
    shot,
    stroke,
)

TRIANGLE = [click(100, 100), click(200, 100), click(150, 180)]
CLEAR = [255, 0, 255, 255]


@pytest.fixture
def draw(scenery):
    """Runs steps in a scene of those items, and returns the items that it then has."""

    def run(steps, *items):
        return list(by_id(saved(scenery, scenery.scene(surfaces(*items), version=2), steps, *FLAT)).values())

    return run


def test_an_ellipse_fills_the_box_and_snaps_as_a_rectangle_does(draw):
    wall = surface("paint", 200, 20, 50, 30)
    _, ellipse, circle = draw(
        [key("O"), drag([103, 70], [197, 130]), drag([20, 200], [70, 230], "shift")], wall
    )
    assert (ellipse["shape"], ellipse["position"], ellipse["size"]) == ("ellipse", [103, 70], [97, 60])
    assert circle["size"] == [50, 50]


def test_a_polygon_fills_the_box_or_with_shift_is_regular(draw):
    free, regular = draw([key("Shift+O"), drag([100, 100], [200, 180]), drag([250, 20], [260, 80], "shift")])
    assert (free["position"], free["path"]) == ([100, 100], "M50 0 L100 20 V60 L50 80 L0 60 V20 Z")
    assert path_numbers(regular)[2] == pytest.approx(60 * math.sqrt(3) / 2)


@pytest.mark.parametrize(
    ("steps", "path"),
    [
        ([*TRIANGLE, click(102, 98)], "M0 0 H100 L50 80 Z"),
        ([*TRIANGLE, key("Enter")], "M0 0 H100 L50 80"),
        ([*TRIANGLE, key("Esc")], "M0 0 H100 L50 80"),
        ([*TRIANGLE, key("V")], "M0 0 H100 L50 80"),
        ([*TRIANGLE[:2], double_click(150, 180)], "M0 0 H100 L50 80"),
        ([*TRIANGLE, key("Backspace"), click(200, 200), key("Enter")], "M0 0 H100 V100"),
        ([*TRIANGLE[:2], click(100, 100)], "M0 0 H100"),
        ([*TRIANGLE, key("Ctrl+Z"), key("Enter")], "M0 0 H100"),
        ([*TRIANGLE[:2], key("="), key("-"), TRIANGLE[2], key("Enter")], "M0 0 H100 L50 80"),
        ([click(100, 100), click(200, 107, "shift"), key("Enter")], "M0 0 H100"),
        ([key("G"), click(103, 96), click(208, 133), key("Enter")], "M0 0 L100 40"),
        (
            [click(100, 100), drag([200, 50], [240, 50]), click(300, 100), key("Enter")],
            "M0 0 C0 0 60 -50 100 -50 C140 -50 200 0 200 0",
        ),
        (
            [click(100, 100), drag([200, 50], [240, 50], "alt"), click(300, 100), key("Enter")],
            "M0 0 L100 -50 C140 -50 200 0 200 0",
        ),
        (
            [click(100, 100), drag([200, 50], [240, 50]), click(200, 50), click(300, 100), key("Enter")],
            "M0 0 C0 0 60 -50 100 -50 L200 0",
        ),
        ([*TRIANGLE, drag([100, 100], [100, 70])], "M0 0 C0 -30 100 0 100 0 L50 80 C50 80 0 30 0 0 Z"),
        ([*TRIANGLE, do("pointer", event="down", at=[9, 9]), key("Esc"), key("Enter")], "M0 0 H100 L50 80"),
    ],
)
def test_the_pen(draw, steps, path):
    (item,) = draw([key("D"), *steps])
    assert (item["position"], item["path"]) == ([100, 100], path)


def test_a_closed_path_is_filled_and_an_open_one_is_a_trim(draw):
    closed, line = draw([key("D"), *TRIANGLE, click(100, 100), click(20, 250), click(90, 280), key("Enter")])
    assert closed["finish"] == "brick" and "trims" not in closed
    assert line["finish"] == "none" and [(trim["finish"], trim["width"]) for trim in line["trims"]] == [
        ("brick", 20)
    ]


def test_one_point_makes_nothing(draw):
    assert (
        draw([key("D"), click(100, 100), key("Enter"), click(50, 50), key("Backspace"), key("Enter")]) == []
    )


@pytest.mark.parametrize(
    ("steps", "path"),
    [
        ([click(201, 101), click(200, 200), key("Enter")], "M0 0 H50 V50"),
        ([click(100, 100), click(100, 200), key("Enter")], "M0 50 V0 H50"),
        ([click(200, 100), click(200, 200), click(100, 100)], "M0 0 H50 V50 Z"),
        ([click(100, 100), click(100, 200), click(200, 100)], "M0 50 V0 H50 Z"),
    ],
)
def test_the_pen_goes_on_from_an_end_of_an_open_path(draw, steps, path):
    trims = [{"finish": "paint", "width": 4}]
    line = {"finish": "none", "path": "M0 0 H50", "position": [100, 100], "scale": 2, "trims": trims}
    (item,) = draw([key("D"), *steps], line)
    assert item["path"] == path


def test_in_a_turned_group_a_path_lands_where_it_was_drawn(scenery):
    house = group(surface("paint", 0, 0, 20, 20), id="house", position=[30, 30], rotation=30, scale=2)
    file = scenery.scene(surfaces(house), version=2, clear_color="#f0f")
    steps = [double_click(35, 55), key("D"), *TRIANGLE, click(100, 100), *shot("a.png")]
    assert len(by_id(saved(scenery, file, steps, *FLAT))["house"]["items"]) == 2
    y, x = np.nonzero((scenery.picture("a.png")[90:] != CLEAR).any(axis=2))
    assert [x.min(), x.max(), y.min() + 90, y.max() + 90] == pytest.approx([100, 200, 100, 180], abs=2)


WAVE = [[60 + x, round(150 + 50 * math.sin(x / 40))] for x in range(0, 280, 2)]


def test_the_brush_paints_what_it_swept_with_few_nodes(scenery):
    file = scenery.scene(surfaces(), version=2, clear_color="#f0f")
    (item,) = by_id(
        saved(scenery, file, [key("Shift+D"), key("]"), *stroke(*WAVE), *shot("a.png")], *FLAT)
    ).values()
    assert item["finish"] == "brick" and "trims" not in item
    assert 4 <= item["path"].count("C") <= 24
    y, x = np.mgrid[0:300, 0:400] + 0.5
    distance = np.min([np.hypot(x - px, y - py) for px, py in WAVE], axis=0)
    clear = (scenery.picture("a.png") == CLEAR).all(axis=2)
    assert not clear[distance < 25 - 2.5].any() and clear[distance > 25 + 2.5].all()


def test_strokes_of_one_paint_merge_where_they_touch(draw):
    steps = [key("Shift+D"), drag([50, 50], [200, 50]), drag([100, 20], [100, 200]), click(330, 200)]
    wood, cross, dab = draw(steps, surface("wood", 0, 0, 150, 150))
    assert "path" not in wood and cross["path"].count("M") == dab["path"].count("M") == 1


@pytest.mark.parametrize(
    "steps",
    [
        [key("O"), *stroke([50, 50], [100, 100], [200, 150])],
        [key("Shift+O"), *stroke([50, 50], [100, 100], [200, 150])],
        [key("Shift+D"), *stroke([50, 50], [100, 100], [200, 80])],
        [key("D"), *TRIANGLE[:2], *stroke([150, 180], [120, 180], [100, 180]), click(100, 100)],
    ],
)
def test_each_tool_makes_one_undo_step_and_bakes_only_when_it_ends(scenery, steps):
    file = scenery.scene(surfaces(), version=2)
    look = [SETTLE, STATS]
    counted = scenery.replay(file, [*steps[:-1], *look, steps[-1], *look, UNDO, STATS, REDO, STATS], *FLAT)
    assert [each["builds"] for each in counted[:2]] == [0, 1]
    assert [each["surfaces"] for each in counted[1:]] == [1, 0, 1]


def test_esc_takes_a_stroke_back(draw):
    assert draw([key("Shift+D"), *stroke([50, 50], [100, 100], [200, 80])[:-1], key("Esc")]) == []
