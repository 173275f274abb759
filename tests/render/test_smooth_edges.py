"""Where shapes abut, nothing shows between them."""

import random
from itertools import pairwise

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.shapes import circle, draw, polygon, shape, trim

WALL = [(-200, -140), (200, -140), (200, 140), (-200, 140)]
LOUD = "#0ff"


def cut_in_two(points, rng):
    """A convex polygon, either side of a random line."""
    first, second = sorted(rng.sample(range(len(points)), 2))

    def somewhere_on(side):
        (x, y), (next_x, next_y), share = (
            points[side],
            points[(side + 1) % len(points)],
            rng.uniform(0.1, 0.9),
        )
        return x + (next_x - x) * share, y + (next_y - y) * share

    start, end = somewhere_on(first), somewhere_on(second)
    return [start, *points[first + 1 : second + 1], end], [
        end,
        *points[second + 1 :],
        *points[: first + 1],
        start,
    ]


def pieces_of_wall(count):
    rng = random.Random(5)
    pieces = [WALL]
    while len(pieces) < count:
        pieces += cut_in_two(pieces.pop(rng.randrange(min(3, len(pieces)))), rng)
    rng.shuffle(pieces)
    return pieces


@pytest.mark.parametrize(
    "style", [{"finish": "brick"}, {"finish": "paint", "tint": "#f008"}], ids=["brick", "glass"]
)
@pytest.mark.parametrize("degrees", [0, 17, 45])
def test_a_wall_in_fifty_pieces_looks_like_the_wall(scenery, style, degrees):
    pieces = pieces_of_wall(50)
    whole = group({**style, "position": WALL[0], "size": [400, 280]}, rotation=degrees)
    cut = group(*({**style, "path": polygon(piece)} for piece in pieces), rotation=degrees)
    for zoom in ("0.07", "0.43", "1", "3.7", "24"):
        camera = ("--zoom", zoom, "--center", "0.37,0.21")
        expected, found = (
            draw(scenery, [item], *camera, size=(522, 501), clear=LOUD) for item in (whole, cut)
        )
        assert difference(found, expected) <= 2, zoom


def test_upright_rectangles_that_abut_off_the_pixel_grid_look_like_one(scenery):
    xs, ys = [20.3, 90.5, 90.9, 201.25, 370.6], [10.7, 100.4, 100.5, 280.2]
    tiles = [surface("brick", x, y, x2 - x, y2 - y) for x, x2 in pairwise(xs) for y, y2 in pairwise(ys)]
    whole = draw(scenery, [surface("brick", xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0])], clear=LOUD)
    assert difference(draw(scenery, tiles, clear=LOUD), whole) <= 2


def test_different_colours_meet_along_a_curve_with_nothing_between(scenery):
    """One side has the curve whole and the other in halves, on another layer and at another scale."""
    above = shape("paint", "M0 100 C100 300 300 0 400 200 V0 H0 Z", tint="#f00")
    below = shape(
        "paint", "M0 200 C100 400 250 350 400 300 C550 250 700 200 800 400 V600 H0 Z", tint="#00f", scale=0.5
    )
    file = scenery.scene(surfaces(above), surfaces(below), version=2, clear_color="#0f0")
    picture = scenery.render(file, "--region", "0,0,400,300")
    assert picture[..., 1].max() <= 2
    assert ((picture[..., 0] > 30) & (picture[..., 2] > 30)).sum() > 250


def test_a_shape_on_its_twin_shows_no_fringe_of_it(scenery):
    front = shape("paint", circle(200.2, 150.4, 100), tint="#f00")
    assert difference(draw(scenery, [front | {"tint": "#0f0"}, front]), draw(scenery, [front])) <= 1


@pytest.mark.parametrize("align", ["inside", "outside"])
def test_a_trim_meets_its_fill_with_nothing_between(scenery, align):
    item = shape(
        "paint", circle(200, 150, 100), tint="#f00", trims=[trim("paint", 20, tint="#00f", align=align)]
    )
    picture = draw(scenery, [item], clear="#0f0")
    y, x = np.mgrid[0:300, 0:400]
    radius = np.hypot(x - 199.5, y - 149.5) - (20 if align == "outside" else 0)
    assert picture[radius < 99][:, 1].max() <= 2
    assert picture[radius > 90][:, 0].max() <= 2


def test_smooth_edges_keep_the_colour_on_a_clear_background(scenery):
    picture = draw(scenery, [shape("paint", circle(200, 150, 100), tint="#ff8000")], clear="#0000")
    edge = picture[(picture[..., 3] > 60) & (picture[..., 3] < 255)]
    assert len(edge) > 400 and np.abs(edge[:, :3] - [255, 128, 0]).max() <= 3
