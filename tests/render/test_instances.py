"""An instance looks like its items placed by hand."""

import random

import numpy as np
import pytest

from support.program import ROOT, difference, group, read_png, surface, surfaces
from support.props import by_hand, instance, prefabs, text
from support.shapes import draw, shape, trim

V2 = ROOT / "tests" / "fixtures" / "v2"
KNOWN = prefabs(
    window=[
        surface("paint", 0, 0, 30, 40, id="pane", tint="#fe9", radius=4, trims=[trim("wood", 4)]),
        group(surface("brick", -4, 40, 38, 8, id="sill"), id="below", opacity=0.8),
    ],
    door=[surface("wood", 0, 0, 25, 50, id="leaf")],
    house=[
        surface("brick", 0, 0, 120, 90, id="wall"),
        shape("paint", "M-8 0 L60 -40 L128 0 Z", id="roof", tint="#833"),
        instance("window", 10, 30, id="left", overrides={"pane": {"tint": "#346"}}),
        instance("window", 80, 30, id="right"),
        text("Inn", 60, 22, id="sign", font_size=22, align="center"),
        {
            "type": "image",
            "id": "badge",
            "image": str(V2 / "prop.png"),
            "region": [0, 0, 32, 32],
            "position": [44, 50],
        },
    ],
)
OVERRIDES = [
    {"wall": {"tint": "#6a8"}},
    {"wall": {"finish": "wood", "size": [130, 100], "rotation": 4}},
    {"wall": {"path": "M0 0 H120 L100 90 H20 Z"}},
    {"roof": {"visible": False}},
    {"roof": {"tint": None, "opacity": 0.5, "trims": [trim("brick", 6)]}},
    {"sign": {"text": "Shop", "font_size": 30, "tint": "#0ff"}},
    {"badge": {"region": [32, 0, 32, 32], "scale": [-1, 1]}},
    {"left": {"position": [0, 0], "overrides": {"sill": {"finish": "wood"}, "below": {"rotation": 9}}}},
    {"left": {"prefab": "door", "overrides": {"leaf": {"size": [30, 30]}}}},
    {"right": {"overrides": {"pane": {"path": "M0 40 L15 0 L30 40 Z"}}}},
]


def random_instance(rng):
    keys = {"overrides": {}}
    for each in rng.sample(OVERRIDES, rng.randint(0, 4)):
        keys["overrides"] |= each
    if rng.random() < 0.7:
        scale = [rng.choice([-1, 1]) * rng.uniform(0.4, 2), rng.uniform(0.4, 2)]
        keys |= {"scale": scale, "rotation": rng.uniform(-180, 180), "skew": rng.choice([0, 20])}
    return instance(
        "house", rng.uniform(0, 800), rng.uniform(0, 600), opacity=rng.choice([1, 1, 0.6]), **keys
    )


@pytest.mark.parametrize("antialias", [True, False])
def test_under_any_transform_and_override(scenery, antialias):
    rng = random.Random(14)
    items = [random_instance(rng) for _ in range(30)]
    items.append(group(*(random_instance(rng) for _ in range(10)), rotation=20, scale=0.8))
    keys = {"size": (800, 600), "antialias": antialias}
    ours = draw(scenery, items, prefabs=KNOWN, **keys)
    assert ours[..., :3].any(axis=2).mean() > 0.4
    assert difference(ours, draw(scenery, by_hand(items, KNOWN), **keys)) <= 1


def test_a_large_prefab_is_culled_as_a_layer_is(scenery):
    cells = [surface("paint", x * 20, y * 20, 10, 10, tint="#fff") for x in range(100) for y in range(100)]
    picture = draw(scenery, [instance("grid", -1000, -1000)], prefabs=prefabs(grid=cells))
    assert (picture[..., 0] == 255).sum() == 20 * 15 * 100
    assert scenery.stats["quads"] == 20 * 15


def test_another_scene_brings_its_own_finishes_and_prefabs(scenery):
    scenery.write("art/red.png", np.full((4, 4, 3), (255, 0, 0)))
    scenery.write("blue.png", np.full((4, 4, 3), (0, 0, 255)))
    scenery.scene(
        surfaces(instance("tile", id="one"), surface("own", 100, 0, 100, 100, id="two")),
        surfaces(surface("paint", 0, 0, 400, 400), visible=False),
        name="art/other.scene",
        version=2,
        finishes={"own": {"image": "red.png"}},
        prefabs=prefabs(tile=[surface("own", 0, 0, 100, 100)]),
    )
    picture = draw(
        scenery,
        [
            instance("other"),
            instance("other", 0, 100, overrides={"two": {"finish": "own"}}),
            instance("tile", 200, 0),
        ],
        finishes={"own": {"image": "blue.png"}},
        prefabs={"other": {"file": "art/other.scene"}} | prefabs(tile=[surface("own", 0, 0, 100, 100)]),
    )
    red, blue, black = [255, 0, 0], [0, 0, 255], [0, 0, 0]
    assert picture[50:200:100, 50:300:100, :3].tolist() == [[red, red, blue], [red, blue, black]]


def test_the_stored_props_look_as_they_did(scenery):
    picture = scenery.render(V2 / "every_prop.scene", "--size", "400x300")
    assert difference(picture, read_png(V2 / "every_prop.png")) <= 4
