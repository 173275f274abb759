"""Finishes made of prefabs that hold other finishes, or are baked coarser than a built-in one."""

import numpy as np
import pytest

from support.finishes import crispness
from support.program import surface, surfaces
from support.props import prefabs
from support.shapes import draw

WALL = surface("own", -5000, -5000, 10000, 10000)


def made_of(items, period, **others):
    return {
        "finishes": {"own": {"prefab": "tile", "period": period}, **others},
        "prefabs": prefabs(tile=items),
    }


def at_zoom(program, zoom, *options, items=(WALL,), center="20,20", **keys):
    return draw(program, items, "--zoom", zoom, "--center", center, *options, size=(200, 150), **keys)


@pytest.mark.parametrize("vary", [False, True])
def test_an_image_finish_within_it_is_not_baked_by_zooming(scenery, vary):
    scenery.write("noise.png", np.random.default_rng(1).integers(0, 256, (32, 32, 3)))
    keys = made_of([surface("noise", 0, 0, 30, 30, vary=vary)], [40, 40], noise={"image": "noise.png"})
    sharp = at_zoom(scenery, 8, **keys)
    assert scenery.stats["builds"] == 1
    assert np.abs(sharp - at_zoom(scenery, 8, "--sharp", "off", **keys)).mean() < 6


def test_a_built_in_finish_within_it_may_be_very_fine(scenery):
    fine = surface("brick", 0, 0, 1000, 1000, pattern_scale=0.15)
    baked = at_zoom(scenery, 2, center="200,200", **made_of([fine], [1000, 1000]))
    assert np.abs(baked - at_zoom(scenery, 2, items=[fine], center="200,200")).mean() < 1.5


def test_a_long_period_is_sharp_as_soon_as_its_texels_would_show(scenery):
    keys = made_of([surface("paint", 0, 0, 8000, 8000, shape="ellipse")], [8000, 8000])
    sharp, soft = (at_zoom(scenery, 1, "--sharp", on, center="1170,1170", **keys) for on in ("on", "off"))
    assert crispness(sharp) > 3 * crispness(soft)


def test_finishes_within_finishes_count_towards_its_limit(scenery):
    finishes = {f"f{level}": {"prefab": f"p{level}", "period": [200, 200]} for level in range(8)}
    coats = {
        f"p{level}": [surface(f"f{level - 1}" if level else "paint", 0, 0, 200, 200, opacity=0.5)] * 4
        for level in range(8)
    }
    file = scenery.scene(surfaces(), version=2, finishes=finishes, prefabs=prefabs(**coats))
    assert "too large to wrap" in scenery.run("check", file).stderr
