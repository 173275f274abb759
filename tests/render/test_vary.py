"""Patterns that never visibly repeat."""

import numpy as np
import pytest

from support.finishes import CELLS, FINISHES, PERIODS, correlation, crispness
from support.program import difference, surface, surfaces
from support.shapes import draw, shape, trim


def wall(finish, vary=True, **keys):
    return surface(finish, -1e5, -1e5, 2e5, 2e5, vary=vary, **keys)


def look(program, items, zoom, *options, size=(600, 400), center="0,0", **keys):
    return draw(program, items, "--zoom", zoom, "--center", center, *options, size=size, **keys)


@pytest.mark.parametrize("finish", FINISHES)
def test_a_period_away_is_no_more_alike_than_a_cell_away(scenery, finish):
    across, down = PERIODS[finish]
    # These keep a figure of several cells: a carpet's trellis, and two rows of interlocking tiles.
    cell = PERIODS[finish] // CELLS[finish] * {"carpet": (4, 4), "roof": (1, 2)}.get(finish, 1)
    picture = look(scenery, [wall(finish)], 1, size=(3 * across, 3 * down))
    assert correlation(picture, across, 0) <= correlation(picture, cell[0], 0) + 0.2
    assert correlation(picture, 0, down) <= correlation(picture, 0, cell[1]) + 0.2

    plain = look(scenery, [wall(finish, vary=False)], 1, size=(2 * across, down))
    assert correlation(plain, across, 0) > 0.999
    assert crispness(picture) == pytest.approx(crispness(plain), rel=0.15)
    assert np.abs(picture.mean((0, 1)) - plain.mean((0, 1))).max() < 2


@pytest.mark.parametrize("finish", FINISHES)
def test_the_texture_and_the_artwork_are_varied_alike(scenery, finish):
    baked, direct = (look(scenery, [wall(finish)], 1, *options) for options in ((), ("--direct",)))
    assert np.corrcoef(baked[..., 1].ravel(), direct[..., 1].ravel())[0, 1] > 0.7


@pytest.mark.parametrize("finish", ["wood", "grass"])
def test_it_depends_only_on_the_place_in_the_pattern(scenery, finish):
    whole = look(scenery, [wall(finish)], 0.5)
    pieces = [
        surface(finish, x, y, 400, 400, vary=True)
        for x in range(-600, 600, 400)
        for y in range(-400, 400, 400)
    ]
    assert difference(look(scenery, pieces, 0.5), whole) <= 1
    assert (
        difference(look(scenery, [wall(finish)], 0.5, center="200,100")[:-50, :-100], whole[50:, 100:]) <= 3
    )

    file = scenery.scene(surfaces(wall(finish)), version=2)
    steps = [{"do": "erase", "rect": [-700, -100, 300, 50]}, {"do": "save", "path": "cut.scene"}]
    scenery.replay(file, steps)
    cut = scenery.render("cut.scene", "--zoom", 0.5, "--center", "0,0", "--size", "600x400")
    assert difference(cut[:, 110:], whole[:, 110:]) <= 1 and difference(cut, whole) > 20


def test_it_bakes_nothing_more_and_stays_one_quad(scenery):
    look(scenery, [wall("brick", vary=False), surface("brick", 0, 0, 100, 100, vary=True)], 1)
    assert (scenery.stats["builds"], scenery.stats["quads"]) == (1, 2)


def test_a_following_trim_is_varied(scenery):
    def strip(vary):
        line = shape("none", "M0 20 H2400", trims=[trim("brick", 38)], vary=vary)
        return draw(scenery, [line], size=(2400, 40))[4:36]

    assert correlation(strip(False), 800, 0) > 0.99 > 0.95 > correlation(strip(True), 800, 0)


@pytest.mark.parametrize("filter_name", ["linear", "nearest"])
def test_an_image_is_varied_and_not_blurred(scenery, filter_name):
    noise = np.random.default_rng(1).integers(0, 256, (64, 64, 1)).repeat(3, axis=2)
    scenery.write("noise.png", noise)
    finishes = {"noise": {"image": "noise.png", "filter": filter_name}}
    plain, varied = (look(scenery, [wall("noise", vary)], 1, finishes=finishes) for vary in (False, True))
    assert correlation(plain, 64, 0) > 0.99
    assert max(correlation(varied, 64, 0), correlation(varied, 0, 64)) < 0.2
    assert crispness(varied) > 0.85 * crispness(plain)


def test_magnified_pixel_art_keeps_whole_pixels(scenery):
    scenery.write("art.png", np.random.default_rng(2).integers(0, 256, (16, 16, 3)))
    picture = look(scenery, [wall("art")], 4, finishes={"art": {"image": "art.png", "filter": "nearest"}})
    assert difference(picture[::4, ::4].repeat(4, 0).repeat(4, 1), picture) == 0
