"""What terrain looks like, and the keys of its layer."""

import json

import numpy as np
import pytest

from support.program import CORPUS, STAGES, difference, read_png
from terrain.ground import PAGED, gdal, hills, needs_gdal, write_tiff

CLEAR = ("--clear", "#00000000")


def terrain(scenery, heights, **keys):
    return scenery.scene({"type": "terrain", "heights": write_tiff(scenery, "h.tif", heights), **keys})


def sample_for_pixel(scenery, heights, *options, **keys):
    rows, columns = np.shape(heights)
    return scenery.render(terrain(scenery, heights, **keys), "--region", f"0,0,{columns},{rows}", *options)


@pytest.mark.skipif(CORPUS is None, reason="needs SCENERY_CORPUS")
@pytest.mark.parametrize(("case", "metres"), [("jacksboro", 90), ("rocky-mountain", 240)])
@pytest.mark.parametrize("raster", ["dem.tif", "height.png"])
def test_real_rasters_shade_as_gdal_shades_them(scenery, case, metres, raster):
    folder = CORPUS / "terrain" / case
    expected = read_png(folder / "hillshade.expected.png")
    layer = {"type": "terrain", "heights": str(folder / raster), "shading": "hillshade"}
    if raster == "height.png":
        layer |= {"metres_per_pixel": metres, "height_scale": 0.1}
    picture = scenery.render(scenery.scene(layer), "--size", f"{expected.shape[1]}x{expected.shape[0]}")
    assert np.abs(picture - expected)[..., :3].mean() < 0.6


@needs_gdal
@pytest.mark.parametrize(("azimuth", "altitude"), [(315, 45), (100, 20)])
def test_hillshade_matches_gdal_across_tiles_and_pages(scenery, azimuth, altitude):
    sun = {"azimuth": azimuth, "altitude": altitude}
    picture = sample_for_pixel(scenery, hills(2150, 300), shading="hillshade", sun=sun)
    gdal(scenery, "gdal_translate -a_ullr 0 300 2150 0 h.tif placed.tif")
    gdal(
        scenery, f"gdaldem hillshade -az {azimuth} -alt {altitude} -compute_edges -of PNG placed.tif gdal.png"
    )
    assert difference(picture[1:-1, 1:-1], scenery.picture("gdal.png")[1:-1, 1:-1]) <= 3


@pytest.mark.parametrize("zoom", [0.2, 0.45, 0.93, 1.7, 5.3, 40])
def test_no_step_at_any_page_edge(scenery, zoom):
    """Level ground shows the photograph as it is. This one is smooth, so any step stands out."""
    y, x = np.mgrid[:300, :2150]
    frequency = min(8, 12 * zoom)
    scenery.write(
        "photo.png", np.stack([128 + 100 * np.sin(v * frequency / 100) for v in (x, y, x + y)], axis=-1)
    )
    scene = terrain(scenery, np.zeros_like(x), photo="photo.png")
    center = (1016, 254 if zoom > 0.9 else 150)  # Pages of every level meet at 1016.
    picture = scenery.render(
        scene, "--size", "400x48", "--center", f"{center[0]},{center[1]}", "--zoom", zoom
    )
    rows, columns = np.mgrid[:48, :400]
    x, y = (columns - 199.5) / zoom + center[0] - 0.5, (rows - 23.5) / zoom + center[1] - 0.5
    expected = np.stack([128 + 100 * np.sin(v * frequency / 100) for v in (x, y, x + y)], axis=-1)
    assert np.abs(picture[..., :3] - expected).max() <= 3.5
    assert scenery.stats["terrain"]["pages_visible"] >= 2


def test_the_ground_ends_at_its_edges_and_holes_are_clear(scenery):
    heights = hills(70, 40)
    heights[10:20, 30:66] = np.nan
    scene = terrain(scenery, heights, position=[5, -7], scale=0.5, metres_per_pixel=2, opacity=0.5)
    expected = np.pad(np.where(np.isnan(heights), 0, 128), 5)
    assert difference(scenery.render(scene, "--region", "0,-12,80,50", *CLEAR)[..., 3], expected) <= 1
    magnified = scenery.render(scene, "--region", "0,-12,80,50", "--zoom", 8, *CLEAR)[..., 3]
    assert difference(magnified[1::8, 1::8][16:], expected[16:]) <= 1


def test_far_from_the_origin_the_picture_is_the_same(scenery):
    def shot(x):
        scene = terrain(scenery, hills(300, 90), position=[x, -x])
        return scenery.render(
            scene, "--size", "300x200", "--center", f"{x + 250.25},{40.25 - x}", "--zoom", 6
        )

    assert difference(shot(0), shot(80_000_000)) <= 1


def test_relief_is_tinted_by_height_with_water_below_zero(scenery):
    picture = sample_for_pixel(scenery, np.tile(np.repeat([-50, 0, 20, 700, 1000], 10), (8, 1)))
    deep, shallow, lowland, upland, summit = picture[4, 5::10, :3]
    assert deep.argmax() == shallow.argmax() == 2 and deep.sum() < shallow.sum()
    assert (lowland.argmax(), upland.argmax()) == (1, 0) and summit.min() > 230


@pytest.mark.parametrize("azimuth", [0, 90, 200, 315])
@pytest.mark.parametrize("width", [200, 2150])
def test_a_tower_casts_a_shadow_of_the_right_length_away_from_the_sun(scenery, azimuth, width):
    heights = np.zeros((200, width))
    heights[94:106, 94:106] = 30
    sun = {"azimuth": azimuth, "altitude": 26.565, "shadows": True}
    scene = terrain(scenery, heights, shading="hillshade", sun=sun)
    picture = scenery.render(scene, "--region", "0,0,200,200")[..., 0]

    def light(distance, turn=0):
        angle = np.radians(azimuth + turn)
        return picture[round(99.5 + distance * np.cos(angle)), round(99.5 - distance * np.sin(angle))]

    assert max(light(15), light(58)) < 40
    assert light(74) == light(-20) == light(40, 30) == 115


def test_level_ground_is_not_shadowed_by_itself(scenery):
    sun = {"azimuth": 290, "altitude": 10}
    slope = np.tile(np.arange(100) * 0.1, (80, 1))
    plain = sample_for_pixel(scenery, slope, sun=sun)
    assert difference(sample_for_pixel(scenery, slope, sun=sun | {"shadows": True}), plain) == 0


def test_only_the_tiles_in_view_are_read(scenery):
    scenery.render(terrain(scenery, hills(*PAGED)), "--region", "0,0,200,100")
    counters = scenery.stats["terrain"]
    assert (counters["builds"], counters["tile_reads"]) == (1, 17 * 2 + 5 * 3)
    assert 0 < counters["resident_bytes"] <= counters["budget_bytes"]


@pytest.mark.parametrize(
    ("keys", "status", "message"),
    [
        ({"heights": None}, 1, '/layers/0: missing "heights" or "baked"'),
        ({"baked": "a.terrain"}, 1, '/layers/0/heights: "heights" cannot go with "baked"'),
        ({"photo": "gone.png"}, 1, "/layers/0/photo: gone.png: cannot read"),
        ({"metres_per_pixel": 0}, 1, "/layers/0/metres_per_pixel: expected"),
        ({"sun": {"altitude": 120}}, 1, "/layers/0/sun/altitude: expected"),
        ({"sun": {"shadow": True}}, 0, "/layers/0/sun/shadow: warning: unknown key"),
        ({"shading": "Photo"}, 0, "/layers/0/shading: warning: the terrain has no photograph"),
    ],
)
def test_mistakes_in_a_layer_are_placed(scenery, keys, status, message):
    layer = {"type": "terrain", "heights": write_tiff(scenery, "h.tif", hills(9, 9)), **keys}
    assert message in scenery.run("check", scenery.scene(layer), status=status).stderr


def test_the_island_has_sea_land_and_buildings(scenery):
    island = STAGES / "island.scene"
    assert scenery.run("check", island).stderr == ""
    bare = scenery.render(island, "--hide-layer", "buildings")
    assert 0.3 < (bare[..., :3].argmax(axis=-1) == 2).mean() < 0.7
    assert (scenery.render(island) != bare).any(axis=-1).sum() > 1000
    assert scenery.stats["refused"] == 0
    clear = json.loads(island.read_text())["clear_color"]
    assert difference(bare[-1, 0, :3], np.array(list(bytes.fromhex(clear[1:])))) <= 2
