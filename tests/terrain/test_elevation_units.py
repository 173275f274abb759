"""A raster's units become metres on the ground, or a warning says how to settle them."""

import json
import shutil
import struct

import numpy as np
import pytest

from support.program import ROOT, difference
from support.steps import FLAT, STATS, do, replaying, shot
from terrain.ground import (
    SAMPLES,
    assert_within_half_a_step,
    bake,
    cached_bakes,
    gdal,
    hills,
    needs_gdal,
    translated,
    write_tiff,
)

FOOT, SURVEY_FOOT = 0.3048, 1200 / 3937
HEIGHTS = np.round(hills(20, 10)).astype(float)
WORLD_FILE = "30\n0\n0\n-20\n500015\n3999990\n"
GRID = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner {south}\ncellsize {cell}\n100 200\n300 400\n"


@pytest.mark.parametrize(
    ("name", "pixel", "height_unit"),
    [
        ("compound_feet.tif", pytest.approx((3.048006, 3.048006)), SURVEY_FOOT),
        ("band_in_feet.tif", (10, 10), FOOT),
        ("web_mercator.tif", pytest.approx((5.01, 5.00), abs=0.005), 1),
        ("moon.tif", pytest.approx((30.32, 30.32), abs=0.005), 1),
    ],
)
def test_feet_mercator_and_the_moon(scenery, name, pixel, height_unit):
    baked = bake(scenery, SAMPLES / name)
    assert (baked.spacing, baked.warnings) == (pixel, "")
    assert baked.range == pytest.approx((100 * height_unit, 730 * height_unit), rel=1e-9)


@pytest.mark.parametrize("scale", [1, FOOT])
def test_what_the_user_gives_wins_and_is_saved(scenery, scale):
    feet = SAMPLES / "compound_feet.tif"
    baked = bake(scenery, feet, "--height-scale", scale, "--metres-per-pixel", 1)
    assert (baked.range, baked.spacing) == ((100 * scale, 730 * scale), (1, 1))

    given = {"height_scale": scale, "metres_per_pixel": 1}
    scene = scenery.scene({"type": "terrain", "heights": str(feet), **given})
    scenery.replay(scene, [do("save", path="saved.scene")], "--size", "64x64")
    assert given.items() <= json.loads((scenery.folder / "saved.scene").read_text())["layers"][0].items()
    scenery.render("saved.scene", "--size", "8x8")
    assert [path.read_bytes() for path in cached_bakes(scenery)] == [
        (scenery.folder / "ground.terrain").read_bytes()
    ]


def pixel_as_gdal_measures_it(scenery, raster):
    """Through space, across the middle of a raster of 20 x 10."""
    command = f"gdaltransform -t_srs '+proj=geocent +ellps=WGS84' {raster}"
    points = np.array(gdal(scenery, command, "9.5 5\n10.5 5\n10 4.5\n10 5.5\n").split(), float)
    west, east, north, south = points.reshape(4, 3)
    return np.linalg.norm(east - west), np.linalg.norm(south - north)


@needs_gdal
@pytest.mark.parametrize(
    ("system", "corner", "name"),
    [
        ("EPSG:2227 -co GEOTIFF_VERSION=1.1", (6_560_000, 2_000_000), "survey_feet.tif"),
        ("EPSG:2222", (700_000, 900_000), "feet.asc"),
        ("EPSG:3857", (0, -8_400_000), "web.tif"),
        ("EPSG:3857", (0, 12_000_000), "web.asc"),
        ("EPSG:3857 -co GEOTIFF_KEYS_FLAVOR=ESRI_PE", (0, 6_000_000), "web_by_esri.tif"),
        ("EPSG:3395", (0, 8_400_000), "mercator.tif"),
        ("EPSG:3994", (0, -6_000_000), "mercator_at_41_south.png"),
        ("'+proj=merc +lat_ts=30 +y_0=1000000 +units=ft +ellps=WGS84'", (0, 25_000_000), "own_mercator.tif"),
        ("'+proj=merc +k=0.9 +ellps=WGS84'", (0, 5_000_000), "scaled_mercator.asc"),
        ("EPSG:4087", (0, 6_000_000), "equirectangular.tif"),
    ],
)
def test_a_pixel_is_as_large_as_gdal_measures_it(scenery, system, corner, name):
    x, y = corner
    made = translated(scenery, f"-ot Byte -a_srs {system} -a_ullr {x} {y} {x + 200} {y - 100}", HEIGHTS, name)
    baked = bake(scenery, made, "--height-scale", 1)
    assert baked.spacing == pytest.approx(pixel_as_gdal_measures_it(scenery, made), rel=2e-4)
    assert baked.warnings == ""


@needs_gdal
@pytest.mark.parametrize("name", ["mars.tif", "mars.asc"])
def test_degrees_on_a_flattened_body(scenery, name):
    a, b = 3_396_190, 3_376_200
    options = f"-a_srs '+proj=longlat +a={a} +b={b}' -a_ullr 0 0.05 0.2 -0.05"
    baked = bake(scenery, translated(scenery, options, HEIGHTS, name))
    assert baked.spacing == pytest.approx(np.radians(0.01) * np.array([a, b * b / a]))


@needs_gdal
@pytest.mark.parametrize(
    ("options", "metres", "warning"),
    [
        ("-a_srs EPSG:26910+8228", HEIGHTS * FOOT, ""),
        ("-a_srs EPSG:2227+5703", HEIGHTS, ""),
        ("-a_srs EPSG:4269+6360 -co GEOTIFF_VERSION=1.0", HEIGHTS * SURVEY_FOOT, ""),
        ("-a_srs EPSG:26910 -a_scale 0.1 -a_offset -50", HEIGHTS * 0.1 - 50, ""),
        ("-a_srs EPSG:26910+8228 -a_scale 0.5 -a_offset 100", (HEIGHTS * 0.5 + 100) * FOOT, ""),
        ("-a_srs EPSG:26910+5715", -HEIGHTS, "counts depths"),
        ("-a_srs EPSG:2227", HEIGHTS, "the heights' unit is not given"),
    ],
)
def test_heights_take_the_unit_of_the_vertical_system(scenery, options, metres, warning):
    baked = bake(scenery, translated(scenery, f"{options} -a_ullr 0 1 2 0", HEIGHTS))
    assert_within_half_a_step(baked, metres)
    assert warning in baked.warnings and ('"height_scale" or --height-scale' in baked.warnings) == bool(
        warning
    )


def aux_xml(band):
    return f'<PAMDataset>\n<PAMRasterBand band="1">\n{band}\n</PAMRasterBand>\n</PAMDataset>'


@pytest.mark.parametrize(
    ("unit", "metres"),
    [
        ("Feet", FOOT),
        ("US survey foot", SURVEY_FOOT),
        ("ftUS", SURVEY_FOOT),
        ("cm", 0.01),
        ("meters", 1),
        ("K", None),
    ],
)
def test_a_bands_unit_by_name(scenery, unit, metres):
    scenery.write("h.tif.aux.xml", aux_xml(f"<UnitType>{unit}</UnitType>"))
    baked = bake(scenery, write_tiff(scenery, "h.tif", HEIGHTS), "--metres-per-pixel", 1)
    assert_within_half_a_step(baked, HEIGHTS * (metres or 1))
    assert ("--height-scale" in baked.warnings) == (metres is None)


def test_a_world_file_places_and_an_aux_xml_gives_the_nodata(scenery):
    baked = bake(scenery, SAMPLES / "placed.tif")
    assert (baked.spacing, baked.range, baked.warnings) == ((30, 30), (110, 730), "")
    assert np.isnan(baked.heights[0, 0])


@pytest.mark.parametrize(
    ("raster", "sidecar", "text"),
    [
        ("h.tif", "h.tfw", WORLD_FILE),
        ("h.tiff", "h.tiffw", WORLD_FILE.replace("\n", ",0\r\n")),
        ("h.png", "H.PGW", "\ufeff" + WORLD_FILE.replace("\n", "\n\n  ")),
        ("h.v2.png", "h.v2.wld", "3.0E+01 0 0 -2e1 0 0"),
    ],
)
def test_world_files_by_any_of_their_names(scenery, raster, sidecar, text):
    scenery.write(sidecar, text)
    baked = bake(scenery, scenery.write(raster, HEIGHTS))
    assert baked.spacing == (30, 20)
    assert "each step is taken as 1 m" in baked.warnings
    assert (
        "taken as metres" in baked.warnings and '"metres_per_pixel" or --metres-per-pixel' in baked.warnings
    )


def test_a_geotiffs_own_tags_come_before_a_world_file_and_after_an_aux_xml(scenery):
    shutil.copy(SAMPLES / "band_in_feet.tif", scenery.folder / "h.tif")
    scenery.write("h.tfw", WORLD_FILE)
    shutil.copy(SAMPLES / "esri_feet.prj", scenery.folder / "h.prj")
    assert bake(scenery, "h.tif").spacing == (10, 10)
    scenery.write("h.tif.aux.xml", "<PAMDataset><GeoTransform>0, 7, 0, 0, 0, -7</GeoTransform></PAMDataset>")
    assert bake(scenery, "h.tif").spacing == (7, 7)


@pytest.mark.parametrize(
    ("prj", "pixel", "height_unit"),
    [
        ((SAMPLES / "esri_feet.prj").read_text(), 10 * SURVEY_FOOT, SURVEY_FOOT),
        ((SAMPLES / "arcinfo_feet.prj").read_text(), 10 * SURVEY_FOOT, SURVEY_FOOT),
        ("EPSG:2222+8228\n", 10 * FOOT, FOOT),
        ("EPSG:8716", 10 * SURVEY_FOOT, SURVEY_FOOT),
        # 60 degrees north, where a degree eastwards has 55,800 m against the equator's 111,319.5.
        ((SAMPLES / "wkt2_mercator.prj").read_text(), 10 * 55_800 / 111_319.5, 1),
    ],
    ids=["esri", "arcinfo", "two codes", "compound code", "wkt2"],
)
def test_a_prj_in_each_dialect(scenery, prj, pixel, height_unit):
    scenery.write("h.prj", prj)
    baked = bake(scenery, scenery.write("h.asc", GRID.format(south=8_362_688.5, cell=10)))
    assert baked.spacing == pytest.approx((pixel, pixel), rel=1e-6)
    assert (baked.range[1], baked.warnings) == (pytest.approx(400 * height_unit), "")


@pytest.mark.parametrize(
    ("cell", "unit", "metres"),
    [
        (0.001, "degrees", (55_800, 111_412)),
        (0.016667, "degrees", (55_800, 111_412)),
        (0.05, "metres", (1, 1)),
    ],
)
def test_a_grid_with_no_prj_says_what_it_is_taken_as(scenery, cell, unit, metres):
    baked = bake(scenery, scenery.write("h.asc", GRID.format(south=60 - cell, cell=cell)))
    assert np.array(baked.spacing) / cell == pytest.approx(metres, rel=1e-5)
    assert f"taken as {unit}" in baked.warnings and "--metres-per-pixel" in baked.warnings


@pytest.mark.parametrize(
    ("sidecar", "text", "message"),
    [
        ("h.tfw", "30\n0\n0\n-30\n", "h.tfw: line 4: expected number 5 of a world file's 6"),
        ("h.tfw", "0 0 0 0 0 0", "h.tfw: the world file's pixels have no area"),
        ("h.prj", 'PROJCS["cut",UNIT["foot"', "h.prj: character 25: the coordinate system cannot be read"),
        ("h.prj", "A[" * 99, "nested past the limit of 32"),
        ("h.prj", "A[" + "1," * 40_000, "past the limit of 64 KiB"),
        ("h.tif.aux.xml", aux_xml("<Scale>0,1</Scale>"), "h.tif.aux.xml: line 3: expected a number"),
        ("h.tif.aux.xml", aux_xml("<Scale>"), "h.tif.aux.xml: line 4: this is not well-formed XML"),
        ("h.tif.aux.xml", " " * (17 << 20), "larger than the limit of 16 MiB"),
    ],
    ids=range(8),
)
def test_a_bad_sidecar_is_named_and_left_out(scenery, sidecar, text, message):
    scenery.write(sidecar, text)
    baked = bake(scenery, write_tiff(scenery, "h.tif", HEIGHTS))
    assert message in baked.warnings and baked.spacing == (1, 1)
    assert_within_half_a_step(baked, HEIGHTS)


def test_a_bake_is_renewed_when_a_sidecar_changes_its_meaning(scenery):
    def bakes_after(sidecar, text):
        scenery.write(sidecar, text)
        scenery.render("h.tif", "--size", "8x8")
        return len(cached_bakes(scenery))

    write_tiff(scenery, "h.tif", HEIGHTS)
    assert bakes_after("h.tfw", WORLD_FILE) == 1
    assert bakes_after("h.prj", "EPSG:2227") == 2
    assert bakes_after("h.tif.aux.xml", aux_xml("<NoDataValue>123</NoDataValue>")) == 3
    assert bakes_after("h.tif.aux.xml", aux_xml("<NoDataValue>123</NoDataValue><Histograms/>")) == 3
    assert bakes_after("h.tif.aux.xml", aux_xml("<NoDataValue>123</NoDataValue><UnitType>ft</UnitType>")) == 4


def test_a_bake_that_release_1_0_cached_is_not_reused(scenery):
    """A cached bake is named by its key, which in that release came from these settings alone."""
    [old_key] = struct.unpack_from("<Q", (ROOT / "tests/fixtures/v1/ground.terrain").read_bytes(), 24)
    layer = {"heights": write_tiff(scenery, "h.tif", HEIGHTS), "metres_per_pixel": 2, "height_scale": 1}
    scenery.render(scenery.scene({"type": "terrain", **layer}), "--size", "8x8")
    [cached] = cached_bakes(scenery)
    assert int(cached.stem[16:], 16) != old_key


def test_a_sidecar_that_appears_is_loaded_unaided(scenery):
    scene = scenery.scene({"type": "terrain", "heights": write_tiff(scenery, "h.tif", HEIGHTS)})
    steps = [*shot("before.png"), STATS, do("wait", seconds=2), *shot("after.png")]
    with replaying(scenery, scene, steps, *FLAT) as process:
        process.stdout.readline()
        scenery.write("h.tfw", WORLD_FILE)
        assert process.wait() == 0
    assert difference(scenery.picture("after.png"), scenery.picture("before.png")) > 0
    assert difference(scenery.picture("after.png"), scenery.render(scene, *FLAT)) == 0
