"""Tiled's features, against tmxrasterizer's pictures where it draws them and by value where it does not."""

import numpy as np
import pytest
from PIL import Image

from support.program import difference
from support.tiles import (
    BLUE,
    CLEAR,
    FIXTURES,
    GREEN,
    NOTHING,
    QUADRANTS,
    RED,
    YELLOW,
    D,
    color_at,
    csv_layer,
    region,
    tmx,
)


def premultiplied(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA").convert("RGBa")).astype(np.int16)


@pytest.mark.parametrize("path", sorted((FIXTURES / "drawn").glob("*.tmx")), ids=lambda path: path.stem)
def test_map_is_drawn_as_tiled_draws_it(scenery, path):
    expected = premultiplied(path.with_suffix(".expected.png"))
    region(scenery, path, 0, 0, expected.shape[1], expected.shape[0])
    assert difference(premultiplied(scenery.folder / "render.png"), expected) <= 2


def test_templates_give_their_tile_and_size_and_the_map_its_background(scenery):
    picture = scenery.render(FIXTURES / "objects.tmx", "--region", "0,0,64,64")
    expected = np.full((64, 64, 4), (0x10, 0x20, 0x30, 255))
    expected[:16, :32] = expected[24:48, :32] = GREEN
    assert difference(picture, expected) == 0


def test_parallax_is_measured_from_its_origin(scenery):
    def green_left(*options):
        picture = scenery.render(FIXTURES / "infinite.tmj", "--size", "200x40", *CLEAR, *options)
        return np.nonzero((picture == GREEN).all(axis=2).any(axis=0))[0][0]

    assert green_left("--center", "20,0", "--zoom", "1") == 100 - 20 - 16
    assert green_left("--center", "60,0", "--zoom", "1") == 100 - 20 - 16 - 20
    assert green_left("--center", "60,0", "--zoom", "1", "--no-parallax") == 100 - 60 - 16


def test_an_image_repeats_in_a_json_map_far_from_the_origin(scenery):
    near = region(scenery, FIXTURES / "infinite.tmj", 0, 98, 128, 20)
    assert color_at(near, 64, 2) == RED and color_at(near, 64, 1) == NOTHING
    assert difference(near, region(scenery, FIXTURES / "infinite.tmj", -64_000_000_000, 98, 128, 20)) == 0


def test_hiding_a_group_hides_its_layers(scenery):
    assert not region(scenery, FIXTURES / "infinite.tmj", -16, -16, 32, 32, "--hide-layer", "far").any()


def test_tiles_can_fill_the_grid_and_be_parts_of_an_image(scenery):
    tileset = (
        '<tileset firstgid="1" tilewidth="16" tileheight="16" tilerendersize="grid" '
        'fillmode="preserve-aspect-fit"><tile id="0" x="16" y="0" width="16" height="16">'
        f'<image source="{FIXTURES / "sheet.png"}"/></tile></tileset>'
    )
    path = scenery.write("a.tmx", tmx(csv_layer([[1]]), (1, 1), (8, 4), tileset=tileset))
    expected = np.zeros((4, 8, 4))
    expected[:, 2:6] = GREEN
    assert difference(region(scenery, path, 0, 0, 8, 4), expected) == 0


def test_hexagonal_flags_turn_a_tile(scenery):
    attributes = 'orientation="hexagonal" hexsidelength="8"'
    path = scenery.write("a.tmx", tmx(csv_layer([[QUADRANTS | D | 1 << 28]]), (1, 1), attributes=attributes))
    picture = region(scenery, path, 0, 0, 16, 16)
    assert (color_at(picture, 0, 0), color_at(picture, 15, 0)) == (YELLOW, BLUE)


def test_what_is_not_drawn_is_a_warning_that_names_it(scenery):
    path = scenery.write("a.tmx", tmx(csv_layer([[1, 2]], 'mode="overlay"') + "<hologram/>"))
    errors = scenery.run("check", path).stderr
    assert "warning" in errors and '"overlay"' in errors and '"hologram"' in errors
