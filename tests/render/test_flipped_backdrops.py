"""A backdrop with a negative scale looks like a flipped copy of its image, placed by hand."""

import numpy as np
import pytest

from support.program import difference, surface, surfaces
from support.steps import saved

WIDTH, HEIGHT = 32, 48
SIGNS = [(-1, 1), (1, -1), (-1, -1)]


def skyline():
    """Blank rows, then translucent ones, then solid ones that hide what is behind them."""
    pixels = np.random.default_rng(1).integers(0, 256, (HEIGHT, WIDTH, 4))
    pixels[:14, :, 3], pixels[22:, :, 3] = 0, 255
    return pixels


def backdrop(scenery, name, pixels, in_sheet, **keys):
    if in_sheet:
        pixels = np.pad(pixels, ((16, 16), (32, 32), (0, 0)), constant_values=255)
        keys["region"] = [32, 16, WIDTH, HEIGHT]
    scenery.write(name, pixels)
    return {"type": "backdrop", "image": name, **keys}


def flipped_and_by_hand(scenery, signs, size, in_sheet=False, **keys):
    corner = np.array([6, 4])
    moved = corner + np.minimum(signs, 0) * size * (WIDTH, HEIGHT)
    scale = [size * sign for sign in signs]
    mirrored = skyline()[:: signs[1], :: signs[0]]
    return (
        backdrop(scenery, "art.png", skyline(), in_sheet, position=corner.tolist(), scale=scale, **keys),
        backdrop(scenery, "mirrored.png", mirrored, in_sheet, position=moved.tolist(), scale=size, **keys),
    )


@pytest.mark.parametrize("in_sheet", [False, True])
@pytest.mark.parametrize(
    ("signs", "repeat", "size", "filter_name"),
    [
        ((-1, 1), "none", 2, "nearest"),
        ((1, -1), "x", 1, "linear"),
        ((-1, -1), "xy", 0.25, "linear"),
        ((-1, -1), "y", 2, "linear"),
    ],
)
def test_the_picture_is_mirrored(scenery, signs, repeat, size, filter_name, in_sheet):
    behind = surfaces(surface("paint", -200, -200, 400, 400, tint="#f0f"))
    pictures = [
        scenery.render(scenery.scene(behind, layer), "--region=-100,-100,200,200", "--time", 1)
        for layer in flipped_and_by_hand(
            scenery, signs, size, in_sheet, repeat=repeat, filter=filter_name, scroll=[3, 1]
        )
    ]
    assert len(np.unique(pictures[1].reshape(-1, 4), axis=0)) > 20
    assert difference(*pictures) <= 2


@pytest.mark.parametrize("signs", SIGNS)
def test_fitting_frames_the_flipped_copy(scenery, signs):
    pictures = [
        scenery.render(scenery.scene(layer), "--size", "64x96", "--fit")
        for layer in flipped_and_by_hand(scenery, signs, 1, repeat="none")
    ]
    assert difference(*pictures) <= 2


def test_a_negative_scale_survives_a_save(scenery):
    layer = backdrop(scenery, "art.png", skyline(), False, scale=-1)
    assert saved(scenery, scenery.scene(layer), [])["layers"][0]["scale"] == -1


@pytest.mark.parametrize("scale", [0, [1, 0], [-1e-9, 1], -2e6])
def test_a_scale_of_nothing_is_refused(scenery, scale):
    file = scenery.scene(backdrop(scenery, "art.png", skyline(), False, scale=scale))
    errors = scenery.run("check", file, status=1).stderr
    assert "/layers/0/scale" in errors and "its negative to flip" in errors
