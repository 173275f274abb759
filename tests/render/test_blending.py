"""`color` and `blend`, against the W3C's formulas."""

import numpy as np
import pytest

from support.animation import keys
from support.program import ROOT, difference, group, surface, surfaces
from support.props import instance, prefabs
from support.shapes import trim

MODES = ["add", "multiply", "screen"]
FIXTURES = ROOT / "tests" / "fixtures"
REGION = ("--region", "0,0,32,32")


def premultiplied(straight):
    fractions = np.asarray(straight, dtype=float) / 255
    return np.concatenate([fractions[..., :3] * fractions[..., 3:], fractions[..., 3:]], axis=-1)


def composite(behind, source, mode):
    """All premultiplied, from 0 to 1."""
    if mode == "add":
        return np.minimum(behind + source, 1)
    if mode == "screen":
        return behind + source - behind * source
    return source * (1 - behind[..., 3:]) + behind * (1 - source[..., 3:]) + behind * source


def levels_off(picture, wanted):
    return np.abs(np.round(premultiplied(picture) * 255) - np.round(wanted * 255)).max()


def hex_of(color):
    return "#" + bytes(map(int, color)).hex()


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_is_within_a_level_of_the_formula(scenery, mode):
    dice = np.random.default_rng(3)
    columns, rows = dice.integers(0, 256, (2, 32, 4))
    columns[:20, 3], columns[20:24, 3], rows[:12, 3] = 255, 0, 255
    back = surfaces(*(surface("paint", x, 0, 1, 32, tint=hex_of(color)) for x, color in enumerate(columns)))
    front = [surface("paint", 0, y, 32, 1, tint=hex_of(color), blend=mode) for y, color in enumerate(rows)]
    for clear in ("#000", "#0000"):
        behind = scenery.render(scenery.scene(back, version=2, clear_color=clear), *REGION)
        picture = scenery.render(scenery.scene(back, surfaces(*front), version=2, clear_color=clear), *REGION)
        wanted = composite(premultiplied(behind), premultiplied(rows)[:, None], mode)
        assert levels_off(picture[:, :24], wanted[:, :24]) <= 1
        assert levels_off(picture, wanted) <= 2, "what is partly clear behind it takes one more rounding"


def layers_of_each_kind(scenery):
    for name in ("sheet.png", "map.tmx", "ground.terrain"):
        scenery.write(name, (FIXTURES / "v1" / name).read_bytes())
    overlapping = [
        surface("brick", 2, 2, 20, 20, radius=6, trims=[trim("paint", 4, tint="#40c080")]),
        {"type": "image", "image": "sheet.png", "position": [10, 8], "rotation": 20},
        surface("paint", 12.5, 12.5, 16, 16, tint="#e0408090"),
    ]
    return {
        "surfaces": surfaces(*overlapping),
        "backdrop": {"type": "backdrop", "image": "sheet.png"},
        "tilemap": {"type": "tilemap", "map": "map.tmx"},
        "terrain": {"type": "terrain", "baked": "ground.terrain"},
    }


@pytest.mark.parametrize("kind", ["surfaces", "backdrop", "tilemap", "terrain"])
def test_a_layer_of_any_kind_takes_a_colour_and_blends_as_one_picture(scenery, kind):
    layer = layers_of_each_kind(scenery)[kind]
    alone = premultiplied(scenery.render(scenery.scene(layer, version=2, clear_color="#0000"), *REGION))
    assert alone[..., 3].mean() > 0.2
    behind = premultiplied([144, 96, 48, 255])

    dusk = layer | {"animate": {"color": keys((0, "#fff"), (1, "#4080c0"))}}
    picture = scenery.render(scenery.scene(dusk, version=2, clear_color="#0000"), *REGION, "--time", 1)
    assert levels_off(picture, alone * premultiplied([64, 128, 192, 255])) <= 3
    for mode in ("add", "multiply"):
        picture = scenery.render(
            scenery.scene(layer | {"blend": mode}, version=2, clear_color="#906030"), *REGION
        )
        assert levels_off(picture, composite(behind, alone, mode)) <= 3, mode


def test_colours_multiply_down_through_groups_and_prefabs_and_bake_nothing(scenery):
    wall = surface("brick", 0, 0, 32, 32, id="wall")
    plain = scenery.render(scenery.scene(surfaces(wall), version=2), *REGION)
    shaded = group(instance("wall", overrides={"wall": {"color": "#ff80ff"}}), color="#ffff40")
    scene = scenery.scene(surfaces(wall, shaded, color="#80ffff"), version=2, prefabs=prefabs(wall=[wall]))
    for options in ((), ("--split-quads",)):
        picture = scenery.render(scene, *REGION, *options)
        assert difference(picture, np.round(plain * np.array([128, 128, 64, 255]) / 255)) <= 1
        assert scenery.stats["builds"] == 1


def test_an_item_blends_with_all_behind_it_unless_its_group_is_isolated(scenery):
    def middle(**group_keys):
        shadow = surface("paint", 0, 0, 32, 32, tint="#808080", blend="multiply")
        scene = scenery.scene(surfaces(group(shadow, **group_keys)), version=2, clear_color="#ff8000")
        return tuple(scenery.render(scene, *REGION)[16, 16, :3])

    assert middle() == (128, 64, 0)
    assert middle(isolate=True) == middle(clip="M-9-9H99V99H-9Z") == (128, 128, 128)


@pytest.mark.parametrize("zoom", [1, 0.25])
def test_a_tiled_layer_has_its_blend_mode(scenery, zoom):
    result = scenery.run("check", FIXTURES / "faults" / "tiled-blend" / "m.tmx")
    assert result.stderr == ""
    picture = scenery.render(
        FIXTURES / "faults" / "tiled-blend" / "m.tmx", "--region", "0,0,16,16", "--zoom", zoom
    )
    assert tuple(picture[2, 2]) == (128, 128, 0, 255)
