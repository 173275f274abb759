"""The `scatter` step."""

import numpy as np
import pytest

from support.program import surface, surfaces
from support.props import prefabs
from support.shapes import circle
from support.steps import UNDO, do, saved

KNOWN = prefabs(oak=[surface("paint", -10, -40, 20, 40)], rock=[surface("paint", -5, -5, 10, 5)])
RING = circle(0, 0, 500) + " M200 0 a200 200 0 1 0 -400 0 a200 200 0 1 0 400 0 Z"


def scattered(scenery, *steps):
    file = scenery.scene(surfaces(), version=2, prefabs=KNOWN)
    return saved(scenery, file, steps)["layers"][0]["surfaces"]


def scatter(path=RING, count=300, seed=1, prefab="oak", **keys):
    return do("scatter", prefab=prefab, path=path, count=count, seed=seed, **keys)


def places(items):
    return np.array([item["position"] for item in items])


def test_a_fill_is_even_varied_and_inside_the_shape(scenery):
    items = scattered(scenery, scatter(prefab=["oak", "rock"]))
    points = places(items)
    assert len(items) == 300 and {item["prefab"] for item in items} == {"oak", "rock"}
    assert np.hypot(*points.T).min() >= 199.9 and np.hypot(*points.T).max() <= 500.2
    nearest = np.sort(np.linalg.norm(points[:, None] - points, axis=2), axis=1)[:, 1]
    share = np.sqrt(np.pi * (500**2 - 200**2) / 300)
    assert nearest.min() > 0.6 * share and nearest.max() < 1.6 * share
    scales = np.array([np.broadcast_to(item.get("scale", 1), 2) for item in items])
    assert 0.8 <= scales[:, 1].min() < 0.85 and 1.15 < scales[:, 1].max() <= 1.2
    assert 100 < (scales[:, 0] < 0).sum() < 200
    assert 2.5 < max(abs(item.get("rotation", 0)) for item in items) <= 3


def test_the_lowest_feet_are_in_front_also_of_an_earlier_scatter(scenery):
    feet = places(scattered(scenery, scatter(), scatter(prefab="rock", seed=2)))[:, 1]
    assert len(feet) == 600 and (np.diff(feet) >= 0).all()


def test_it_is_seeded_and_one_undo_step(scenery):
    first = scattered(scenery, scatter())
    assert scattered(scenery, scatter(), scatter(seed=5), UNDO) == first
    assert not np.array_equal(places(scattered(scenery, scatter(seed=2))), places(first))


def test_along_a_path_they_stand_alike_at_equal_distances(scenery):
    posts = scattered(scenery, scatter("M0 0 H300 V100", 5))
    assert places(posts).tolist() == [[0, 0], [100, 0], [200, 0], [300, 0], [300, 100]]
    assert not any("scale" in item or "rotation" in item for item in posts)
    ring = places(scattered(scenery, scatter(circle(0, 0, 100), 12, along=True)))
    assert np.allclose(np.diff(np.sort(np.degrees(np.arctan2(*ring.T)))), 30, atol=0.1)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (scatter(prefab="elm"), 'there is no prefab called "elm"'),
        (scatter("M0 0 H100 Z"), "encloses no area"),
        (scatter("M5 5"), "no length"),
        (scatter(count=100_001), "/0/count: expected"),
    ],
)
def test_a_scatter_that_cannot_be_done_says_why(scenery, step, message):
    file = scenery.scene(surfaces(), version=2, prefabs=KNOWN)
    assert message in scenery.run("replay", file, scenery.write("s.json", [step]), status=1).stderr


def test_small_islands_far_apart_share_the_count(scenery):
    points = places(scattered(scenery, scatter("M0 0h100v100h-100z M1e6 1e6h100v100h-100z", 40)))
    assert 15 <= (points[:, 0] <= 100).sum() <= 25 and ((points <= 100) | (points >= 1e6)).all()
