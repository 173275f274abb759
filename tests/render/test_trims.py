"""Bands along an outline."""

import math

import numpy as np
import pytest

from support.program import difference, group, surface
from support.shapes import circle, draw, pixel_centres, shape, svg_picture, trim

X, Y = pixel_centres()
RADIUS = np.hypot(X - 200, Y - 150)
BEARING = np.degrees(np.arctan2(X - 200, 150 - Y))
RED = {"tint": "#f00"}
BACKWARDS = "M100 150 a100 100 0 1 0 200 0 a100 100 0 1 0 -200 0 Z"


def stripes(program):
    """A finish of one smooth wave of red, whose green says how far down the image a pixel is."""
    y, x = np.mgrid[0:32, 0:64] + 0.5
    wave = 127.5 + 127.5 * np.sin(x / 64 * math.tau)
    program.write("wave.png", np.dstack([wave, y * 8 - 1, 0 * x + 255]).round())
    return {"finishes": {"wave": {"image": "wave.png"}}}


def round_the_ring(picture, radius, channel):
    angles = np.linspace(0, math.tau, 2000, endpoint=False)
    return picture[
        (150 + radius * np.sin(angles)).astype(int), (200 + radius * np.cos(angles)).astype(int), channel
    ]


@pytest.mark.parametrize("path", [circle(200, 150, 100), BACKWARDS], ids=["clockwise", "anticlockwise"])
@pytest.mark.parametrize(("align", "inner"), [("center", 90), ("inside", 80), ("outside", 100)])
def test_a_trim_lies_where_it_is_aligned_and_faces(scenery, path, align, inner):
    band = trim("paint", 20, align=align, facing=[-60, 100], **RED)
    red = draw(scenery, [shape("none", path, trims=[band])])[..., 0]
    depth = np.minimum(10 - abs(RADIUS - inner - 10), np.radians(80 - abs(BEARING - 20)) * RADIUS)
    assert (red[depth > 0.8] == 255).all() and (red[depth < -0.8] == 0).all()


@pytest.mark.parametrize("facing", [[120, 240], [120, -120]])
def test_the_roof_of_a_cave_faces_down(scenery, facing):
    cave = "M0 0 H400 V300 H0 Z M100 100 H300 V200 H100 Z"
    band = trim("paint", 10, align="inside", facing=facing, **RED)
    red = draw(scenery, [shape("paint", cave, tint="#00f", fill_rule="evenodd", trims=[band])])[..., 0]
    assert np.array_equal(red > 0, (Y > 290) | ((abs(X - 200) < 100) & (abs(Y - 95) < 5)))


@pytest.mark.parametrize("align", ["inside", "outside"])
def test_an_aligned_trim_is_a_stroke_cut_off_at_the_outline(scenery, align):
    star = "M200 20 230 130 370 120 250 190 C260 230 280 260 290 280 L200 215 60 270 160 170 40 60 175 120 Z"
    ours = draw(scenery, [shape("none", star, trims=[trim("paint", 16, align=align, join="round", **RED)])])
    kept = star if align == "inside" else "M0 0 H400 V300 H0 Z " + star
    theirs = svg_picture(
        f'<clipPath id="c"><path clip-rule="evenodd" d="{kept}"/></clipPath>'
        f'<path d="{star}" clip-path="url(#c)" fill="none" '
        'stroke="red" stroke-width="32" stroke-linejoin="round"/>'
    )
    assert np.abs(ours - theirs).mean() < 0.05 and difference(ours, theirs) < 100


@pytest.mark.parametrize("finish", ["paint", "brick"])
def test_a_translucent_trim_does_not_double_where_it_overlaps_itself(scenery, finish):
    knot = (
        "M50 50 L350 250 V50 L50 250 L200 240 C400 100 0 100 210 245 M20 150 H380 M330 200 a30 30 0 1 1 1 0 Z"
    )
    alpha = draw(scenery, [shape("none", knot, trims=[trim(finish, 24, tint="#ff000080")])], clear="#0000")[
        ..., 3
    ]
    solid = draw(scenery, [shape("none", knot, trims=[trim("paint", 24)])], clear="#0000")[..., 3]
    assert np.abs(alpha - solid * 128 / 255).max() <= 2 and (solid == 255).sum() > 20_000


@pytest.mark.parametrize(("align", "middle"), [("center", 100), ("inside", 84), ("outside", 116)])
def test_an_image_spans_the_width_keeps_its_scale_and_closes_with_no_seam(scenery, align, middle):
    item = shape("none", BACKWARDS, trims=[trim("wave", 32, align=align)])
    picture = draw(scenery, [item], **stripes(scenery))
    waves = np.abs(np.fft.rfft(round_the_ring(picture, middle, 0) - 127.5)) / 1000
    assert waves.argmax() == round(math.tau * middle / 64)
    assert waves.max() > 125 and np.sort(waves)[-2] < 3
    within = abs(RADIUS - middle) < 15
    assert np.abs(picture[..., 1] - (middle + 16 - RADIUS) * 8)[within].max() <= 4


def test_a_frame_is_mitred_with_the_top_of_its_image_outwards(scenery):
    frame = surface("none", 60, 50, 280, 200, trims=[trim("wave", 32, align="outside")])
    green = draw(scenery, [frame], **stripes(scenery))[..., 1]
    outwards = np.maximum(abs(X - 200) - 140, abs(Y - 150) - 100)
    assert np.abs(green - (32 - outwards) * 8)[abs(outwards - 16) < 15].max() <= 3


@pytest.mark.parametrize("finish", ["carpet", "brick"])
def test_a_built_in_finish_closes_as_its_own_period_does(scenery, finish):
    loop = "M200 40 H330 V260 H70 V40 Z"
    closed = draw(scenery, [shape("none", loop, trims=[trim(finish, 76)])])
    plain = draw(scenery, [group(surface(finish, -50, 0, 100, 76), position=[200, 2])])
    assert np.abs(closed - plain)[4:76, 198:202].mean() < 1


def test_a_trim_that_does_not_follow_has_the_pattern_of_a_fill(scenery):
    band = trim("brick", 40, follow=False, align="inside")
    ring = draw(scenery, [shape("none", circle(200, 150, 100), trims=[band])])
    within = abs(RADIUS - 80) < 19
    assert difference(ring[within], draw(scenery, [surface("brick", 0, 0, 400, 300)])[within]) <= 1


def test_a_following_pattern_keeps_its_place_when_only_part_of_a_long_line_is_meshed(scenery):
    def road(length):
        path = "M0 150 " + "q50 -80 100 0 q50 80 100 0 " * length
        return [shape("none", path, position=[-2000, 0], trims=[trim("wave", 32)])]

    keys = stripes(scenery)
    assert difference(draw(scenery, road(5000), **keys), draw(scenery, road(15), **keys)) <= 12
