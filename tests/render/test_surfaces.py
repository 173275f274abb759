"""Where surfaces land, and what they show."""

import math

import numpy as np
import pytest

from support.program import difference, surface, surfaces

MAGENTA = "#ff00ff"


def test_precision_holds_far_from_the_origin(scenery):
    scene = scenery.scene(surfaces(surface("brick", -1e8, -1e8, 2e8, 2e8)))
    near, *far = (
        scenery.render(scene, "--size", "400x300", "--zoom", 6, "--center", center)
        for center in ("0.25,0.25", "80000000.25,30400000.25", "-79999999.75,-30399999.75")
    )
    assert near.std() > 10
    assert max(difference(near, picture) for picture in far) <= 1


@pytest.mark.parametrize("degrees", [0, 30, 90, 180])
@pytest.mark.parametrize("zoom", [0.13, 0.5, 1.37, 5.9])
def test_abutting_surfaces_neither_crack_nor_overlap(scenery, driver, degrees, zoom):
    if (driver, degrees, zoom) == ("softpipe", 90, 0.5):
        pytest.skip("softpipe fills three pixels twice, on the diagonal of one quad")
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    side = 31
    places = [(side * i, side * j) for i in range(-12, 12) for j in range(-12, 12)]
    tiles = [
        surface("paint", x * cos - y * sin, x * sin + y * cos, side, side, rotation=degrees, tint="#00ff0080")
        for x, y in places
    ]
    scene = scenery.scene(surfaces(*tiles), clear_color=MAGENTA)
    picture = scenery.render(scene, "--size", "61x61", "--zoom", zoom, "--center", "0,0")
    assert len(np.unique(picture.reshape(-1, 4), axis=0)) == 1
    assert abs(picture[0, 0, 1] - 128) <= 1


def test_walls_share_one_pattern_and_a_background_shifts_its_own(scenery):
    def picture(*walls):
        return scenery.render(scenery.scene(surfaces(*walls)), "--region", "0,0,300,100")

    whole = picture(surface("carpet", -50, -50, 400, 200, kind="wall"))
    halves = [surface("carpet", x, 0, 150, 100, kind="wall", motif_origin_offset=[9, 9]) for x in (0, 150)]
    assert difference(whole, picture(*halves)) == 0
    shifted = picture(surface("carpet", 0, 0, 300, 100, motif_origin_offset=[40, 10]))
    assert difference(shifted[:-10, :-40], whole[10:, 40:]) <= 1


def test_the_pattern_turns_clockwise_with_its_surface(scenery):
    upright = scenery.render(
        scenery.scene(surfaces(surface("carpet", 0, 0, 120, 80))), "--region", "0,0,120,80"
    )
    turned = scenery.scene(surfaces(surface("carpet", 0, 0, 120, 80, rotation=90)))
    assert difference(np.rot90(upright, -1), scenery.render(turned, "--region", "-80,0,80,120")) <= 1


def test_rotated_direct_drawing_matches_the_bake(scenery):
    scene = scenery.scene(surfaces(surface("brick", 40, -20, 300, 100, rotation=30, tint="#b5533cc0")))
    baked, direct = (
        scenery.render(scene, "--region", "0,0,300,200", "--zoom", 2, *how) for how in ((), ("--direct",))
    )
    assert np.abs(baked - direct).mean() < 1


def test_layers_blend_in_order_and_the_png_has_straight_alpha(scenery):
    scene = scenery.scene(
        surfaces(surface("paint", 0, 0, 2, 1, tint="#f00"), surface("paint", 1, 0, 2, 1, tint="#0000ff80")),
        surfaces(surface("paint", 3, 0, 1, 1, tint="#0f0"), opacity=0.25),
        surfaces(surface("paint", 0, 0, 5, 1), visible=False),
        surfaces(surface("paint", 0, 0, 5, 1), name="left out"),
    )
    row = scenery.render(scene, "--region", "0,0,5,1", "--clear", "#00000000", "--hide-layer", "left out")[0]
    expected = [(255, 0, 0, 255), (127, 0, 128, 255), (0, 0, 255, 128), (0, 255, 0, 64), (0, 0, 0, 0)]
    assert difference(row, np.array(expected)) <= 1


def test_parallax_displaces_a_layer(scenery):
    scene = scenery.scene(
        surfaces(surface("paint", 0, 0, 10, 10, tint="#fff"), parallax=[0.5, 1]), clear_color="#000"
    )
    for options, left in (((), 50), (("--no-parallax",), 0)):
        row = scenery.render(scene, "--size", "200x2", "--center", "100,5", "--zoom", 1, *options)[0, :, 0]
        assert list(np.flatnonzero(row)) == list(range(left, left + 10))


def test_quads_are_batched_by_style(scenery):
    walls = [surface(("carpet", "brick")[i % 2], 10 * i, 0, 10, 10) for i in range(100)]
    scenery.render(scenery.scene(surfaces(*walls)), "--region", "0,0,1000,10")
    assert (scenery.stats["quads"], scenery.stats["draw_calls"]) == (100, 2)


@pytest.mark.usefixtures("sound_wrapping")
def test_a_crowd_of_fragments_shows_the_same_wall(scenery):
    whole = scenery.render(
        scenery.scene(surfaces(surface("brick", 0, 0, 600, 450))), "--region", "0,0,600,450"
    )
    crowd = surfaces(*(surface("brick", x, y, 4, 3) for x in range(0, 600, 4) for y in range(0, 450, 3)))
    assert difference(whole, scenery.render(scenery.scene(crowd), "--region", "0,0,600,450")) <= 1
    assert scenery.stats["quads"] == 22500


def test_a_picture_past_the_gl_limit_has_no_seam(scenery):
    layer = surfaces(
        surface("carpet", 0, 0, 20000, 600),
        surface("paint", 8000, 100, 900, 60, rotation=20, tint="#00f8f880"),
    )
    scene = scenery.scene(layer)
    wide = scenery.render(scene, "--region", "0,0,17000,300")
    assert wide.shape == (300, 17000, 4)
    assert difference(wide[:, 7900:8500], scenery.render(scene, "--region", "7900,0,600,300")) <= 2
