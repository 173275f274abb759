"""The round brush, the lasso, and erasing only the selection."""

import math

import numpy as np
import pytest

from support.program import surface, surfaces
from support.steps import FLAT, UNDO, by_id, click, drag, key, saved, shot, stroke

CLEAR = [255, 0, 255, 255]
Y, X = np.mgrid[0:300, 0:400] + 0.5
RING = [[round(200 + 90 * math.cos(turn / 20)), round(150 + 90 * math.sin(turn / 20))] for turn in range(126)]


@pytest.mark.parametrize(
    ("steps", "depth"),
    [
        ([key("W"), drag([100, 100], [300, 100])], 20 - np.hypot(X - np.clip(X, 100, 300), Y - 100)),
        ([key("W"), key("]"), click(200, 150)], 25 - np.hypot(X - 200, Y - 150)),
        (
            [key("L"), *stroke([100, 50], [300, 50], [100, 250])],
            np.min([X - 100, Y - 50, (350 - X - Y) / 2**0.5], axis=0),
        ),
        ([key("L"), *stroke(*RING)], (90 - np.hypot(X - 200, Y - 150)) / 2),
    ],
    ids=["sweep", "dab", "triangle", "ring"],
)
def test_a_round_brush_and_a_lasso_cut_their_shape_from_a_turned_wall(scenery, steps, depth):
    wall = surface("paint", 200, -500, 1000, 1000, id="wall", rotation=45)
    file = scenery.scene(surfaces(wall), version=2, clear_color="#f0f")
    scene = saved(scenery, file, [*steps, key("Enter"), *shot("cut.png"), UNDO], *FLAT)
    clear = (scenery.picture("cut.png") == CLEAR).all(axis=2)
    assert clear[depth > 1.5].all() and not clear[depth < -1.5].any()
    assert by_id(scene) == {"wall": wall}


PICK_WALL = click(150, 150)
TWO_CUTS = [drag([120, 50], [140, 250]), drag([200, 50], [220, 250]), drag([60, 140], [340, 160])]


@pytest.mark.parametrize(
    "steps",
    [
        [PICK_WALL, key("Shift+L"), key("E"), *TWO_CUTS],
        [PICK_WALL, key("E"), key("Shift+L"), *TWO_CUTS],
        [PICK_WALL, key("Shift+E"), key("Shift+L"), drag([130, 50], [130, 250]), drag([60, 150], [340, 150])],
        [PICK_WALL, key("W"), key("Shift+L"), drag([60, 150], [340, 150])],
    ],
)
def test_only_the_selection_and_its_fragments_are_cut(scenery, steps):
    sky = surface("paint", 0, 0, 400, 300, id="sky", tint="#0000ff")
    file = scenery.scene(surfaces(sky, surface("paint", 100, 100, 200, 100, id="wall")), version=2)
    assert by_id(saved(scenery, file, [*steps, *shot("cut.png")], *FLAT))["sky"] == sky
    picture = scenery.picture("cut.png")
    assert (picture[150] == (0, 0, 255, 255)).all() and tuple(picture[110, 290]) != (0, 0, 255, 255)


def test_with_nothing_selected_that_option_cuts_nothing(scenery):
    wall = surface("paint", 100, 100, 200, 100, id="wall")
    steps = [key("Shift+L"), key("E"), *TWO_CUTS, key("W"), PICK_WALL]
    assert by_id(saved(scenery, scenery.scene(surfaces(wall)), steps, *FLAT)) == {"wall": wall}
