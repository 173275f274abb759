"""Gradients, and their dither."""

import numpy as np
import pytest

from support.program import surface
from support.shapes import circle, draw, pixel_centres, shape

X, Y = pixel_centres()
STOPS = [[0, "#f00"], [0.25, "#0f0"], [0.5, "#0f0"], [0.5, "#fff"], [1, "#00f"]]


def gradient(kind, start, end, stops):
    return {"gradient": {"type": kind, "from": start, "to": end, "stops": stops}}


@pytest.mark.parametrize(
    ("kind", "offsets"),
    [
        ("linear", ((X - 100) * 200 + (Y - 100) * 100) / 50_000),
        ("radial", np.hypot(X - 100, Y - 100) / 50_000**0.5),
    ],
    ids=["linear", "radial"],
)
def test_colours_go_by_the_stops_in_the_items_own_frame(scenery, kind, offsets):
    item = surface(
        "paint", 400, 0, 150, 200, rotation=90, scale=2, **gradient(kind, [50, 150], [100, 50], STOPS)
    )
    picture = draw(scenery, [item])
    places = [0, 0.25, 0.5, 0.500001, 1]
    for channel, levels in enumerate([(255, 0, 0, 255, 0), (0, 255, 255, 255, 0), (0, 0, 0, 255, 255)]):
        error = picture[..., channel] - np.interp(offsets, places, levels)
        assert np.abs(error)[abs(offsets - 0.5) > 0.001].max() <= 1.01
    assert scenery.stats["builds"] == 0


def test_a_faint_sky_has_no_bands(scenery):
    sky = surface(
        "paint", 0, 0, 400, 300, **gradient("linear", [0, 0], [0, 300], [[0, "#404040"], [1, "#464646"]])
    )
    grey = draw(scenery, [sky])[..., 0]
    assert np.abs(grey.mean(axis=1) - (64 + Y[:, 0] / 50)).max() < 0.05
    assert np.abs(grey - (64 + Y / 50)).max() < 1


def test_fading_to_clear_does_not_go_through_grey(scenery):
    glow = gradient("radial", [200, 150], [300, 150], [[0, "#fff"], [1, "#0000"]])
    picture = draw(scenery, [shape("paint", circle(200, 150, 140), **glow)], clear="#f00")
    assert picture[..., 0].min() >= 254
    assert np.abs(picture[..., 1] - 255 * np.clip(1 - np.hypot(X - 200, Y - 150) / 100, 0, 1)).max() <= 1.5


def test_a_gradient_of_no_length_is_its_last_colour(scenery):
    item = surface("paint", 0, 0, 400, 300, **gradient("linear", [5, 5], [5, 5], STOPS))
    assert (draw(scenery, [item]) == [0, 0, 255, 255]).all()
