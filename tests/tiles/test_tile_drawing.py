"""Flips, seams, levels of detail, culling and animation."""

import numpy as np
import pytest

from support.program import difference
from support.tiles import (
    BLUE,
    CLEAR,
    FIXTURES,
    GREEN,
    MAGENTA,
    NOTHING,
    QUADRANTS,
    RED,
    SOLID,
    WATER,
    YELLOW,
    D,
    H,
    V,
    color_at,
    csv_layer,
    inline,
    region,
    tmx,
)

# More tiles than are ever drawn as meshes from afar.
LARGE = 100


def random_cells(side, tiles=3):
    random = np.random.default_rng(side)
    return random.integers(1, tiles + 1, (side, side)) | random.integers(0, 8, (side, side)) << 29


def shots(scenery, file, cameras, size="96x96"):
    """A picture for each centre and zoom, from one run."""
    steps = []
    for index, (center, zoom) in enumerate(cameras):
        steps += [{"do": "camera", "center": list(center), "zoom": zoom}, {"do": "settle"}]
        steps += [{"do": "screenshot", "path": f"{index}.png"}]
    scenery.replay(file, steps, "--size", size, *CLEAR)
    return [scenery.picture(f"{index}.png") for index in range(len(cameras))]


def test_flip_flags_apply_in_tileds_order(scenery):
    letters = {RED: "R", GREEN: "G", BLUE: "B", YELLOW: "Y"}
    flips = {0: "RGBY", D: "RBGY", V: "BYRG", V | D: "GYRB", H: "GRYB", H | D: "BRYG", H | V: "YBGR"}
    flips |= {H | V | D: "YGBR", 1 << 28: "RGBY"}
    picture = region(scenery, scenery.scene(inline([[QUADRANTS | flip for flip in flips]])), 0, 0, 144, 16)
    corners = ((0, 0), (15, 0), (0, 15), (15, 15))
    found = ["".join(letters[color_at(picture, 16 * cell + x, y)] for x, y in corners) for cell in range(9)]
    assert found == list(flips.values())


@pytest.mark.parametrize("side", [20, LARGE])
@pytest.mark.parametrize("keys", [{}, {"filter": "linear"}, {"rotation": 17, "cell_size": [15.3, 16.1]}])
def test_no_seam_or_bleed_at_any_zoom(scenery, side, keys):
    scene = scenery.scene(inline([[SOLID] * side] * side, **keys))
    middle = (110, 200) if side == 20 else (512, 1024)
    cameras = [
        ((middle[0] + shift, middle[1] + shift), zoom)
        for zoom in (0.13, 0.37, 1.37, 5.9)
        for shift in (0, 0.25, 0.5)
    ]
    for picture in shots(scenery, scene, cameras, "16x16" if side == 20 else "80x80"):
        assert (picture == GREEN).all()


def test_diamonds_leave_no_seam_from_afar(scenery):
    y, x = np.mgrid[:16, :32]
    diamond = np.zeros((16, 32, 4))
    diamond[abs(x - 15.5) / 2 + abs(y - 7.5) <= 8] = GREEN
    scenery.write("diamond.png", diamond)
    tileset = '<tileset firstgid="1" tilewidth="32" tileheight="16"><image source="diamond.png"/></tileset>'
    path = scenery.write(
        "a.tmx",
        tmx(
            csv_layer(np.ones((LARGE, LARGE), int)),
            (LARGE, LARGE),
            (32, 16),
            'orientation="isometric"',
            tileset,
        ),
    )
    for picture in shots(
        scenery, path, [((1600.3, 800), zoom) for zoom in (0.04, 0.13, 0.37, 0.9, 1.37)], "24x24"
    ):
        assert (picture == GREEN).all()


@pytest.mark.parametrize("shrink", [2, 16, 32])
def test_far_pictures_are_the_mean_of_the_near_one(scenery, shrink):
    cells = random_cells(LARGE)
    scene = scenery.scene(inline(cells, np.where(cells.T % 5 == 0, cells.T, 0)))
    near = region(scenery, scene, 256, 256, 512, 512)
    far = region(scenery, scene, 256, 256, 512, 512, "--zoom", 1 / shrink)
    assert scenery.stats["tiles"]["chunks_built"] == 0 and scenery.stats["quads"] <= 9
    side = 512 // shrink
    assert difference(far, near.reshape(side, shrink, side, shrink, 4).mean(axis=(1, 3))) <= 2


def test_overlapping_tiles_keep_their_order_in_pictures(scenery):
    path = FIXTURES / "drawn" / "isometric.tmx"
    near = region(scenery, path, 80, 100, 44, 36)
    pictured = region(scenery, path, 80, 100, 44, 36, "--zoom", 0.99999)
    assert scenery.stats["tiles"]["chunks_built"] == 0
    opaque = near[..., 3] == 255
    assert opaque.sum() > 400 and difference(near[opaque], pictured[:36, :44][opaque]) <= 3


def test_small_cells_are_pictured_pixel_for_pixel(scenery):
    sheet = np.random.default_rng(2).integers(0, 256, (4, 12, 3))
    scenery.write("small.png", sheet)
    cells = random_cells(LARGE)
    keys = {"tileset": "small.png", "tile_size": [4, 4]}
    meshed = region(scenery, scenery.scene(inline(cells[:64, :64], **keys)), 0, 0, 256, 256)
    assert scenery.stats["tiles"]["chunks_built"] > 0
    pictured = region(scenery, scenery.scene(inline(cells, **keys)), 0, 0, 256, 256)
    assert scenery.stats["tiles"]["chunks_built"] == 0 and difference(meshed, pictured) == 0


def test_chunks_are_culled_under_the_layers_transform(scenery):
    scene = scenery.scene(inline([[SOLID] * 128], rotation=90, scale=2, position=[100, 0]))
    picture = region(scenery, scene, 60, 2500, 50, 50)
    assert color_at(picture, 20, 20) == GREEN
    assert (scenery.stats["tiles"]["chunks_visible"], scenery.stats["tiles"]["chunks_culled"]) == (1, 3)


def test_fit_shows_cells_at_negative_coordinates(scenery):
    path = FIXTURES / "infinite.tmj"
    picture = scenery.render(path, "--fit", "--size", "64x64", "--no-parallax")
    assert (color_at(picture, 16, 16), color_at(picture, 48, 48)) == (GREEN, MAGENTA)
    assert color_at(region(scenery, path, -1, -1, 1, 1, "--no-parallax"), 0, 0) == GREEN


def test_a_sparse_map_is_stored_sparsely(scenery):
    chunks = [{"at": [at, at], "data": [[SOLID]]} for at in (0, 100_000, 99_000_000)]
    scene = scenery.scene(inline(layers=[{"chunks": chunks}]))
    picture = region(scenery, scene, 16 * 99_000_000 - 1, 16 * 99_000_000, 18, 1)
    assert [color_at(picture, x, 0) for x in (0, 1, 16, 17)] == [NOTHING, GREEN, GREEN, NOTHING]
    assert scenery.stats["tiles"]["chunks_culled"] == 2


@pytest.mark.parametrize(("zoom", "side"), [(1, 1), (0.3, LARGE)])
def test_animation_follows_the_clock(scenery, zoom, side):
    scene = scenery.scene(inline([[WATER] * side] * side))
    for time, color in ((0.099, BLUE), (0.1, GREEN), (0.3, BLUE), (3000.25, GREEN)):
        assert color_at(region(scenery, scene, 0, 0, 16, 16, "--zoom", zoom, "--time", time), 2, 2) == color


def test_animation_goes_on_out_of_view_and_rebuilds_nothing(scenery):
    scene = scenery.scene(inline([[WATER] + [0] * 62 + [WATER]]))
    steps = [{"do": "camera", "center": [512, 8], "zoom": 1}, {"do": "frames", "count": 1}, {"do": "stats"}]
    steps += [{"do": "camera", "center": [-100, 8]}, {"do": "frames", "count": 12}]
    steps += [{"do": "camera", "center": [512, 8]}, {"do": "screenshot", "path": "a.png"}, {"do": "stats"}]
    before, after = (stats["tiles"] for stats in scenery.replay(scene, steps, "--size", "1024x16"))
    picture = scenery.picture("a.png")
    assert (color_at(picture, 8, 8), color_at(picture, 1016, 8)) == (GREEN, GREEN)
    assert after["builds"] == before["builds"] and after["animation_ticks"] == 1


def test_the_strips_of_a_large_picture_join(scenery):
    scene = scenery.scene(inline([[QUADRANTS] * 330] * 330))
    picture = region(scenery, scene, 0, 0, 5120, 4000)
    assert (picture.reshape(250, 16, 320, 16, 4) == picture[:16, None, :16]).all()
