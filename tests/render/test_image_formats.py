"""Art as artists keep it, wherever an image is taken."""

import io
import struct

import numpy as np
import pytest
from PIL import Image, ImageOps

from support import sprites
from support.program import difference, read_png, surface, surfaces
from support.sprites import BACKGROUND, REFERENCE, VISIBLE, cel, layer, sprite
from support.tiles import BLUE, FAULTS, GREEN, NOTHING, RED, YELLOW, D, H, V, csv_layer, inline, region, tmx

QUARTERS = np.array([[RED, GREEN], [BLUE, YELLOW]])


def backdrop(name):
    return {"type": "backdrop", "image": str(name), "repeat": "none", "filter": "nearest"}


def shown(scenery, name, content, width, height):
    scenery.write(name, content)
    return region(scenery, scenery.scene(backdrop(name)), 0, 0, width, height)


def encoded(pixels, kind, **options):
    out = io.BytesIO()
    Image.fromarray(np.asarray(pixels, np.uint8)).save(out, kind, **options)
    return out.getvalue()


@pytest.mark.parametrize("name", ["ldtk-aseprite/map.ldtk", "webp-tileset/map.tmx"])
def test_a_map_takes_its_tiles_from_the_artists_own_file(scenery, name):
    wanted = read_png((FAULTS / name).with_name("want.png"))
    assert difference(region(scenery, FAULTS / name, 0, 0, 32, 16), wanted) == 0


def test_a_map_is_the_image_of_a_tileset(scenery):
    sheet = read_png(FAULTS / "metatileset/t.png")
    tiles = [sheet[y : y + 8, x : x + 8] for y in (8, 0) for x in (24, 16, 8, 0)]
    wanted = np.vstack([np.hstack(tiles[:4]), np.hstack(tiles[4:])])
    assert difference(region(scenery, FAULTS / "metatileset/map.tmx", 0, 0, 32, 16), wanted) == 0


@pytest.mark.parametrize("name", ["art.aseprite", "art.webp", "art.tmx"])
def test_each_format_is_a_backdrop_a_finish_a_sheet_and_an_image_layer(scenery, name):
    scenery.write("art.png", QUARTERS)
    scenery.write("art.aseprite", sprite((2, 2), [layer(), cel(0, QUARTERS)]))
    scenery.write("art.webp", encoded(QUARTERS, "WEBP", lossless=True))
    as_layer = '<imagelayer><image source="{}"/></imagelayer>'
    scenery.write("art.tmx", tmx(as_layer.format("art.png"), (1, 1), (2, 2)))
    scenery.write("outer.tmx", tmx(as_layer.format(name), (1, 1), (2, 2)))
    scene = scenery.scene(
        backdrop(name),
        surfaces(surface("art", 2, 0, 2, 2)),
        inline([[1, 2], [3, 4]], tileset=name, tile_size=1, position=[4, 0]),
        {"type": "tilemap", "map": "outer.tmx", "position": [6, 0]},
        finishes={"art": {"image": name, "filter": "nearest"}},
    )
    assert difference(region(scenery, scene, 0, 0, 8, 2), np.hstack([QUARTERS] * 4)) == 0


def test_a_map_as_an_image_has_its_background_and_only_its_visible_layers(scenery):
    body = csv_layer([[2, 0]]) + csv_layer([[1, 1]], 'visible="0"')
    content = tmx(body, attributes='orientation="orthogonal" backgroundcolor="#0000ff"')
    picture = shown(scenery, "a.tmx", content, 33, 16)
    assert [tuple(picture[8, x]) for x in (8, 24, 32)] == [GREEN, BLUE, NOTHING]


def test_maps_that_are_each_others_images_are_a_cycle(scenery):
    for name, other in (("a.tmx", "b.tmx"), ("b.tmx", "a.tmx")):
        scenery.write(name, tmx(f'<imagelayer><image source="{other}"/></imagelayer>'))
    assert "a cycle of references: b.tmx -> a.tmx -> b.tmx" in scenery.run("check", "a.tmx", status=1).stderr


def test_a_phones_photograph_stands_upright(scenery):
    opaque = region(scenery, FAULTS / "img-exif/s.scene", 0, 0, 64, 64)[..., 3] == 255
    assert opaque[:, :32].all() and not opaque[:, 32:].any()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_all_eight_orientations(scenery, kind):
    stored = np.kron(np.array([[RED, GREEN, BLUE], [YELLOW, RED, RED]])[..., :3], np.ones((16, 16, 1)))
    layers, wanted = [], np.zeros((48, 8 * 48, 4))
    for index in range(8):
        exif = Image.Exif()
        exif[274] = index + 1
        content = encoded(stored, kind, exif=exif, lossless=True, quality=100, subsampling=0)
        if kind == "JPEG":
            xmp = b"http://ns.adobe.com/xap/1.0/\0<x/>"
            content = content[:2] + b"\xff\xe1" + struct.pack(">H", len(xmp) + 2) + xmp + content[2:]
        with Image.open(scenery.write(f"{index}.img", content)) as image:
            upright = np.asarray(ImageOps.exif_transpose(image).convert("RGBA"))
        wanted[: upright.shape[0], 48 * index : 48 * index + upright.shape[1]] = upright
        layers.append({**backdrop(f"{index}.img"), "position": [48 * index, 0]})
    assert difference(region(scenery, scenery.scene(*layers), 0, 0, 8 * 48, 48), wanted) <= 3


def test_an_animated_webp_shows_its_first_frame(scenery):
    later = Image.new("RGBA", (2, 2), RED)
    content = encoded(QUARTERS, "WEBP", lossless=True, save_all=True, append_images=[later])
    assert difference(shown(scenery, "a.webp", content, 2, 2), QUARTERS) == 0


COLORS = [BLUE, RED, GREEN]
GREY, ORANGE = (128, 128, 128, 255), (255, 128, 0, 255)
SPRITES = {
    "grey": (sprite((2, 1), [layer(), cel(0, [[(128, 255), (9, 0)]])], depth=16), [GREY, NOTHING]),
    "indexed": (
        sprite((2, 1), [sprites.palette(COLORS), layer(), cel(0, [[0, 2]])], depth=8, transparent=2),
        [BLUE, NOTHING],
    ),
    "indexed background": (
        sprite((2, 1), [sprites.old_palette(COLORS), layer(VISIBLE | BACKGROUND), cel(0, [[0, 1]])], depth=8),
        [BLUE, RED],
    ),
    "first frame, raw, over the edge": (
        sprite((2, 1), [layer(), cel(0, [[RED, GREEN]], at=(-1, 0), raw=True)], [cel(0, [[BLUE, BLUE]])]),
        [GREEN, NOTHING],
    ),
    "hidden layer, hidden group and reference": (
        sprite(
            (2, 1),
            [
                *(layer(0), layer(0, kind=1), layer(depth=1), layer(VISIBLE | REFERENCE), layer()),
                *(cel(index, [[RED, RED]]) for index in (0, 2, 3)),
                cel(4, [[GREEN]]),
            ],
        ),
        [GREEN, NOTHING],
    ),
    "opacity of layer and cel": (
        sprite((1, 1), [layer(), layer(opacity=128), cel(0, [[RED]]), cel(1, [[BLUE]], opacity=128)]),
        [(191, 0, 64, 255)],
    ),
    "z index": (sprite((1, 1), [layer(), layer(), cel(0, [[RED]], z=1), cel(1, [[BLUE]])]), [RED]),
    "multiply, also over nothing": (
        sprite((2, 1), [layer(), layer(blend=1), cel(0, [[GREY]]), cel(1, [[ORANGE, ORANGE]])]),
        [(128, 64, 0, 255), ORANGE],
    ),
    "screen, addition and luminosity": (
        sprite(
            (3, 1),
            [
                *(layer(blend=mode) for mode in (0, 2, 16, 15)),
                cel(0, [[GREY] * 3]),
                *(cel(x + 1, [[ORANGE]], at=(x, 0)) for x in range(3)),
            ],
        ),
        [(255, 192, 128, 255), (255, 255, 128, 255), (152, 152, 152, 255)],
    ),
    "a group blended as one": (
        sprite(
            (1, 1),
            [
                *(layer(), layer(kind=1, opacity=128), layer(depth=1), layer(depth=1)),
                *(cel(0, [[RED]]), cel(2, [[GREEN]]), cel(3, [[BLUE]])),
            ],
            flags=3,
        ),
        [(127, 0, 128, 255)],
    ),
    "tilemap": (
        sprite(
            (10, 1),
            [
                sprites.tileset([0 * QUARTERS, QUARTERS]),
                layer(kind=2),
                sprites.tilemap_cel(0, [[1, 0, 1 | H, 1 | V, 1 | D]]),
            ],
        ),
        [RED, GREEN, NOTHING, NOTHING, GREEN, RED, BLUE, YELLOW, RED, BLUE],
    ),
}


@pytest.mark.parametrize("case", SPRITES)
def test_aseprite(scenery, case):
    content, row = SPRITES[case]
    assert difference(shown(scenery, "a.aseprite", content, len(row), 1), np.array([row])) <= 1


WHOLE = sprite((2, 2), [layer(), cel(0, QUARTERS)])
DAMAGED = {
    "byte 132: the image is truncated": WHOLE[:-5],
    'layer "art": its pixels are truncated or damaged': WHOLE[:-8] + bytes(8),
    "a cel is on layer 3, which is missing": sprite((2, 2), [layer(), cel(3, QUARTERS)]),
    "65535 x 65535 pixels, past the limit": sprite((65535, 65535), []),
    "colour depth of 8, 16 or 32, found 24": sprite((2, 2), [], depth=24),
    "the image is truncated or damaged": encoded(QUARTERS, "WEBP", lossless=True)[:-6],
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_damage_is_named(scenery, cause):
    scenery.write("art", DAMAGED[cause])
    assert cause in scenery.run("check", scenery.scene(backdrop("art")), status=1).stderr


@pytest.mark.parametrize("name", ["art.aseprite", "art.webp"])
def test_a_terrains_photograph_may_be_in_any_format(scenery, name):
    scenery.write("flat.png", np.zeros((16, 16)))
    scenery.write("art.png", QUARTERS)
    scenery.write("art.aseprite", sprite((2, 2), [layer(), cel(0, QUARTERS)]))
    scenery.write("art.webp", encoded(QUARTERS, "WEBP", lossless=True))
    ground = {"type": "terrain", "heights": "flat.png", "metres_per_pixel": 1}
    wanted, seen = (
        region(scenery, scenery.scene({**ground, "photo": n}), 0, 0, 16, 16) for n in ("art.png", name)
    )
    assert difference(seen, wanted) == 0 and difference(seen[0, 0], seen[-1, -1]) > 100
