"""ESRI ASCII grids, SRTM tiles and raw squares; voids that nothing declares; photographs of 16 bits."""

import gzip

import numpy as np
import pytest
from PIL import Image

from support.program import difference
from terrain.ground import (
    SAMPLES,
    ask_heights,
    assert_within_half_a_step,
    bake,
    hills,
    needs_gdal,
    refusal,
    translated,
    write_tiff,
)

HEADER = "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 2.5\nNODATA_value -1\n"
VALUES = "10.5 -1 30\n40 50.25 -60\n"
GRID = np.array([[10.5, np.nan, 30], [40, 50.25, -60]])


def test_a_surveys_ascii_grid(scenery):
    baked = bake(scenery, SAMPLES / "survey.asc")
    assert (baked.heights.shape, baked.spacing) == ((48, 48), (10, 10))
    peak, corner = ask_heights(scenery, [(245, 245), (5, 5)])
    assert peak == pytest.approx(320, abs=0.01) and np.isnan(corner)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + VALUES,
        HEADER.upper().replace(" ", "\t  ") + VALUES.replace(" ", "\t"),
        HEADER.replace("corner", "center") + VALUES,
        HEADER.replace("corner", "centre").replace("NODATA_value", "nodata") + VALUES,
        HEADER.replace("cellsize 2.5", "dx 2.5\ndy 2.5") + VALUES,
        "\n".join(reversed(HEADER.splitlines())) + "\n\n" + VALUES.replace(" ", "\n"),
        "\ufeff" + (HEADER + VALUES).replace("\n", " \r\n") + "\x1a",
        (HEADER + VALUES).replace("\n", "\r").strip(),
        (HEADER + VALUES).replace(".", ","),
        (HEADER + VALUES).replace("-1", "nan"),
        (HEADER + VALUES).replace("-1", "null"),
        (HEADER + VALUES).replace("-1", "-3.4028234663852885981e+38"),
        HEADER.replace("-1", "-1.000") + "1.05E+01 -1 +30\n40. 5025e-2 -060\n",
        HEADER.replace("-1", "-9999.9") + VALUES.replace("-1", "-9999.900391"),
        HEADER.replace("NODATA_value -1\n", "") + VALUES.replace("-1", "-9999"),
    ],
    ids=range(15),
)
def test_an_ascii_grid_however_it_is_spelled(scenery, text):
    baked = bake(scenery, scenery.write("grid.asc", text.encode()))
    assert_within_half_a_step(baked, GRID)
    assert baked.spacing == (2.5, 2.5)


@needs_gdal
def test_an_ascii_grid_as_gdal_writes_it(scenery):
    heights = hills(150, 90)
    heights[:9, :70] = np.nan
    options = "-of AAIGrid -a_nodata -99.9 -a_srs EPSG:32616 -a_ullr 0 1800 4500 0"
    baked = bake(scenery, translated(scenery, options, np.nan_to_num(heights, nan=-99.9), "grid.txt"))
    assert_within_half_a_step(baked, heights)
    assert (baked.spacing, baked.warnings) == ((30, 20), "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: expected the header of an ESRI ASCII grid"),
        ("500000 4000000 10.5\n", "line 1: expected the header of an ESRI ASCII grid"),
        (
            HEADER + VALUES[:-4],
            "line 8: expected a number for column 3 of 3, in row 2 of 2, but the file ends",
        ),
        (HEADER + VALUES + "70\n", 'line 9: "70" comes after the 3 x 2 values'),
        (HEADER + VALUES.replace("40", "4O"), "line 8: expected a number for column 1 of 3, in row 2 of 2"),
        (HEADER + VALUES.replace(" ", ", "), "only spaces or tabs go between values"),
        (HEADER + "1,050 2 3\n4 5 6\n", 'line 7: the comma in "1,050" may set off decimals or thousands'),
        (HEADER.replace("cellsize 2.5\n", "") + VALUES, "the header ends without cellsize"),
        (HEADER.replace("2.5", "0") + VALUES, "line 5: expected a number above 0 for cellsize"),
        (HEADER + "nrows 2\n" + VALUES, "line 7: the header gives nrows twice"),
        (
            HEADER.replace("ncols 3", "ncols 1e9"),
            "line 1: expected a whole number from 1 to the limit of 131072",
        ),
        ("ncols 100000 nrows 100000 cellsize 1 0", "past the limit"),
        (HEADER + "1" * 401, "line 7: expected a word within the limit of 400 bytes"),
    ],
    ids=range(13),
)
def test_a_bad_ascii_grid_is_refused_with_the_line_and_the_cause(scenery, text, message):
    problem = refusal(scenery, scenery.write("grid.asc", text))
    assert "grid.asc: " in problem and message in problem


def unpacked_tile(scenery, name="N46E007.hgt"):
    return scenery.write(name, gzip.decompress((SAMPLES / "N46E007.hgt.gz").read_bytes()))


def test_an_srtm_tile(scenery):
    baked = bake(scenery, unpacked_tile(scenery))
    assert (baked.heights.shape, baked.range, baked.warnings) == ((1201, 1201), (200, 320), "")
    assert baked.spacing == pytest.approx((63.97, 92.63), abs=0.01)


def test_an_srtm_tile_of_one_second_is_signed_and_has_voids(scenery):
    heights = np.tile(np.arange(-400, 3201, dtype=">i2"), (3601, 1))
    heights[7, 5] = -32768
    scenery.run("terrain", "bake", scenery.write("S01W001.hgt", heights.tobytes()), "-o", "ground.terrain")
    points = np.array([(0.5, 0.5), (3600.5, 3600.5), (5.5, 7.5)]) * (30.9209, 30.7151)
    assert ask_heights(scenery, points) == pytest.approx([-400, 3200, np.nan], abs=0.01, nan_ok=True)


@pytest.mark.parametrize(
    ("name", "degree"),
    [
        # The metres in a degree eastwards and northwards, at 60.5 and at 59.5 degrees of latitude.
        ("N60E010.hgt", (54_958, 111_421)),
        ("n60w150.HGT", (54_958, 111_421)),
        ("S60W027.SRTMGL3.hgt", (56_639, 111_404)),
        ("srtm_s60_e150.hgt", (56_639, 111_404)),
    ],
)
def test_an_srtm_tile_is_placed_by_its_south_west_corner(scenery, name, degree):
    baked = bake(scenery, scenery.write(name, bytes(2 * 11 * 11)))
    assert np.array(baked.spacing) * 10 == pytest.approx(degree, rel=1e-4)
    assert baked.warnings == ""


def test_a_renamed_srtm_tile_asks_for_its_scale(scenery):
    tile = scenery.write("alps.hgt", bytes(2 * 11 * 11))
    warning = bake(scenery, tile).warnings
    assert "the name gives no place" in warning and "--metres-per-pixel" in warning
    assert bake(scenery, tile, "--metres-per-pixel", 90).warnings == ""


def test_a_generators_raw_square(scenery):
    baked = bake(scenery, SAMPLES / "generated.r16")
    assert (baked.heights.shape, baked.range[1]) == ((48, 48), 320)
    assert "--metres-per-pixel" in baked.warnings and "--height-scale" in baked.warnings


def test_a_raw_square_uses_all_of_its_range(scenery):
    values = np.clip(hills(65, 65) * 500 - 20_000, 0, 65_535).astype("<u2")
    values[0, :2] = 0x7864, 0x20  # The letters "dx ", which could start an ASCII grid.
    assert values.max() == 65_535
    options = "--height-scale", 0.01, "--metres-per-pixel", 2
    baked = bake(scenery, scenery.write("land.RAW", values.tobytes()), *options)
    assert_within_half_a_step(baked, values * 0.01)
    assert baked.warnings == ""
    assert (
        "look big-endian"
        in bake(
            scenery, scenery.write("mac.raw", (hills(65, 65) * 99).astype(">u2").tobytes()), *options
        ).warnings
    )


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("N46E007.hgt", 1_000_000, "1000000 bytes are no square of 16-bit samples"),
        ("bytes.raw", 513 * 513, "export a square of 16 bits"),
        ("floats.raw", 4 * 513 * 513, "export a square of 16 bits"),
        ("empty.r16", 0, "the file is empty"),
        ("vast.r16", 2 * 70_000**2, "past the limit"),
    ],
)
def test_bare_samples_of_a_wrong_length_are_refused(scenery, name, size, message):
    with open(scenery.folder / name, "wb") as file:
        file.truncate(size)
    problem = refusal(scenery, name)
    (scenery.folder / name).unlink()
    assert f"{name}: " in problem and message in problem


def test_a_packed_tile_is_named_as_such(scenery):
    assert "unpack it first" in scenery.run("check", SAMPLES / "N46E007.hgt.gz", status=1).stderr


@pytest.mark.parametrize("name", ["land.asc", "N00E000.hgt", "land.r16", "land.raw"])
def test_each_format_opens_by_itself_and_in_a_scene(scenery, name):
    heights = np.round(hills(40, 40))
    if name.endswith(".asc"):
        scenery.write(name, "ncols 40 nrows 40 cellsize 1 " + " ".join(map(str, heights.flat)))
    else:
        scenery.write(name, heights.astype(">i2" if name.endswith(".hgt") else "<u2").tobytes())
    size = "--size", "40x40"
    alone = scenery.render(name, *size)
    assert len(np.unique(alone[..., 1])) > 20
    assert difference(scenery.render(scenery.scene({"type": "terrain", "heights": name}), *size), alone) == 0


def test_an_undeclared_void_is_a_hole_like_a_declared_one(scenery):
    declared = bake(scenery, SAMPLES / "declared_void.tif").heights
    assert np.isnan(declared).any()
    assert np.array_equal(bake(scenery, SAMPLES / "undeclared_void.tif").heights, declared, equal_nan=True)


@pytest.mark.parametrize("marker", [-999, -9999, -32767, -32768, -99999, -(2**31)])
def test_the_usual_markers_are_voids(scenery, marker):
    heights = hills(70, 70)
    heights[-1, -1] = heights[20:30, :9] = np.nan
    made = write_tiff(scenery, "h.tif", np.nan_to_num(heights, nan=marker))
    assert_within_half_a_step(bake(scenery, made), heights)
    assert_within_half_a_step(bake(scenery, made, "--height-scale", 0.5), heights * 0.5)


def test_a_trench_that_slopes_through_a_marker_is_ground(scenery):
    depths = np.tile(np.arange(-10_050, -9_950), (20, 1))
    assert_within_half_a_step(bake(scenery, write_tiff(scenery, "h.tif", depths)), depths)


def test_the_top_of_a_type_is_a_void_only_in_a_survey(scenery):
    Image.fromarray(np.array([[100, 65_535, 300]], np.uint16)).save(scenery.folder / "h.png")
    assert bake(scenery, "h.png").range == (100, 65_535)
    scenery.write("h.pgw", "30 0 0 -30 500000 4000000")
    assert bake(scenery, "h.png").range == (100, 300)


def photo_of(scenery, photo, size):
    return bake(scenery, write_tiff(scenery, "h.tif", np.zeros(size)), "--photo", photo).photo


def test_a_satellites_counts_are_not_black_and_keep_their_hue(scenery):
    # Its pixels are all (1500, 2200, 900).
    assert (photo_of(scenery, SAMPLES / "dim_photo.tif", (32, 32)) == (174, 255, 104)).all()


@pytest.mark.parametrize("name", ["photo.png", "photo.tif"])
@pytest.mark.parametrize(("top", "white"), [(255, 255), (1023, 1023), (10_000, 10_000), (30_000, 65_535)])
def test_a_photograph_is_stretched_only_if_it_uses_little_of_16_bits(scenery, name, top, white):
    values = np.tile(np.minimum(np.linspace(0, 1.1 * top, 64), top), (64, 1)).astype(np.uint16)
    values[9, :5] = 65_535  # A glint.
    Image.fromarray(values).save(scenery.folder / name)
    assert np.abs(photo_of(scenery, name, (64, 64))[..., 0] - np.minimum(values / white, 1) * 255).max() <= 1


@needs_gdal
def test_signed_reflectances_are_a_photograph(scenery):
    values = np.array([[-9999, -20, 1000, 4000]])
    made = translated(scenery, "-ot Int16 -b 1 -b 1 -b 1", values)
    assert photo_of(scenery, made, (1, 4))[0, :, 1].tolist() == [0, 0, 64, 255]
    assert "are these the heights?" in refusal(
        scenery, made, "--photo", translated(scenery, "-ot Int16", values, "one.tif")
    )
