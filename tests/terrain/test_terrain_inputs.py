"""Rasters as users have them bake to the right numbers, or get a message that names the cause."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from terrain.ground import (
    assert_within_half_a_step,
    bake,
    gdal,
    hills,
    needs_gdal,
    refusal,
    translated,
    write_tiff,
)

WHOLE_METRES = np.round(hills(150, 90))
COLORS = np.stack([WHOLE_METRES, 240 - WHOLE_METRES, WHOLE_METRES // 2], axis=-1).astype(np.uint8)


@pytest.mark.parametrize("size", [(1, 1), (1, 130), (64, 64), (65, 63), (129, 3)])
def test_any_size_bakes(scenery, size):
    assert_within_half_a_step(bake(scenery, write_tiff(scenery, "h.tif", hills(*size))), hills(*size))


@pytest.mark.parametrize("mode", ["L", "I;16", "RGB", "RGBA", "LA", "P"])
def test_a_grey_png_gives_its_values_however_it_is_stored(scenery, mode):
    values = WHOLE_METRES * (257 if mode == "I;16" else 1)
    image = Image.fromarray(values.astype(np.uint16 if mode == "I;16" else np.uint8))
    (image if mode == "I;16" else image.convert(mode)).save(scenery.folder / "höhe 1.png")
    baked = bake(scenery, "höhe 1.png", "--height-scale", 0.1, "--metres-per-pixel", 30)
    assert_within_half_a_step(baked, values.astype(float) * 0.1)
    assert baked.spacing == (30, 30)


def png_file(width, height, interlaced, rows):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, interlaced)
    pixels = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")


def test_an_interlaced_png(scenery):
    passes = [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ]
    rows = [row for x, y, dx, dy in passes for row in WHOLE_METRES.astype(np.uint8)[y::dy, x::dx]]
    assert_within_half_a_step(bake(scenery, scenery.write("h.png", png_file(150, 90, 1, rows))), WHOLE_METRES)


@needs_gdal
@pytest.mark.parametrize(
    "options",
    [
        "-ot Byte -co COMPRESS=PACKBITS",
        "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
        "-ot UInt16 -co TILED=YES -co BLOCKXSIZE=48 -co BLOCKYSIZE=32 -co COMPRESS=ZSTD",
        "-ot Int32 -co BIGTIFF=YES -co BLOCKYSIZE=7 -co COMPRESS=LZMA",
        "-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -co TILED=YES",
        "-ot Float64 -of COG -co BLOCKSIZE=64",
        "-ot Float32 -co COMPRESS=LERC",
        "-ot Int16 -b 1 -b 1 -co INTERLEAVE=BAND -co TILED=YES",
        "-ot UInt32 -b 1 -b 1 -co INTERLEAVE=PIXEL",
    ],
)
def test_geotiffs_as_gdal_writes_them(scenery, options):
    heights = WHOLE_METRES - (100 if "-ot Int" in options or "Float" in options else 0)
    assert_within_half_a_step(bake(scenery, translated(scenery, options, heights)), heights)


@needs_gdal
def test_a_large_raster_in_one_compressed_strip(scenery):
    heights = np.tile(WHOLE_METRES, (15, 11))
    made = translated(
        scenery, f"-ot Float64 -co COMPRESS=ZSTD -co ZSTD_LEVEL=1 -co BLOCKYSIZE={len(heights)}", heights
    )
    assert_within_half_a_step(bake(scenery, made), heights)


@needs_gdal
@pytest.mark.parametrize(
    ("marker", "options"),
    [
        (-32768, "-ot Int16 -a_nodata -32768"),
        (-9999.9, "-a_nodata -9999.9"),
        (np.nan, "-a_nodata nan"),
        (np.nan, ""),
        (-3.4028235e38, ""),
        (-1, "-ot Int16 -a_nodata -1 -co SPARSE_OK=YES -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16"),
        (0, "-ot UInt16 -a_nodata 0 -of PNG"),
    ],
)
def test_nodata_is_a_hole_and_costs_no_precision(scenery, marker, options):
    holed = WHOLE_METRES.copy()
    holed[:70, 50:140] = np.nan
    baked = bake(scenery, translated(scenery, options, np.where(np.isnan(holed), marker, holed)))
    assert_within_half_a_step(baked, holed)
    assert baked.range == pytest.approx((np.nanmin(holed), np.nanmax(holed)))


@needs_gdal
@pytest.mark.parametrize(
    ("placement", "metres"),
    [
        ("-a_srs EPSG:32616 -a_ullr 0 1800 4500 0", (30, 20)),
        ("-a_srs EPSG:2263 -a_ullr 0 900 1500 0", (3.048006, 3.048006)),
        # At 60 degrees, a degree is 55,800 m eastwards and 111,412 m northwards.
        ("-a_srs EPSG:4326 -a_ullr 10 60.045 10.15 59.955", (55.800, 111.412)),
        ("-a_srs EPSG:4326 -a_ullr 10 -59.955 10.15 -60.045 -co GEOTIFF_VERSION=1.1", (55.800, 111.412)),
    ],
)
def test_pixel_sizes_become_metres(scenery, placement, metres):
    made = translated(scenery, placement, WHOLE_METRES)
    assert bake(scenery, made).spacing == pytest.approx(metres, rel=1e-5)
    assert bake(scenery, made, "--metres-per-pixel", 2).spacing == (2, 2)


@needs_gdal
def test_a_transformation_matrix_gives_the_pixel_size_and_a_warning(scenery):
    write_tiff(scenery, "plain.tif", WHOLE_METRES)
    scenery.write(
        "turned.vrt",
        '<VRTDataset rasterXSize="150" rasterYSize="90"><GeoTransform>0, 4, 6, 0, 3, -8</GeoTransform>'
        '<VRTRasterBand dataType="Float32" band="1"><SimpleSource><SourceFilename>plain.tif</SourceFilename>'
        "</SimpleSource></VRTRasterBand></VRTDataset>",
    )
    gdal(scenery, "gdal_translate turned.vrt turned.tif")
    assert bake(scenery, "turned.tif").spacing == (5, 10)
    assert "rotated or flipped" in scenery.run("check", "turned.tif").stderr


@needs_gdal
@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("-ot CFloat32", 1, "complex numbers"),
        ("-ot UInt16 -co NBITS=12", 1, "12-bit integers"),
        ("-a_ullr 0 0.0009 0.0015 0", 1, "set the metres per pixel"),
        ("-mask 1 --config GDAL_TIFF_INTERNAL_MASK YES", 0, "mask band is not applied"),
    ],
)
def test_what_is_not_supported_is_named(scenery, options, status, cause):
    assert cause in scenery.run("check", translated(scenery, options, WHOLE_METRES), status=status).stderr


@needs_gdal
@pytest.mark.parametrize(
    ("options", "tolerance"),
    [
        ("-of PNG", 0),
        ("-of PNG -ot UInt16 -scale 0 255 0 65535", 0),
        ("-of JPEG -co QUALITY=98", 3),
        ("-co COMPRESS=JPEG -co PHOTOMETRIC=YCBCR -co JPEG_QUALITY=98 -co TILED=YES", 3),
        ("-co INTERLEAVE=BAND -co COMPRESS=LZW", 0),
        ("-b 1 -b 2 -b 3 -b 1 -co ALPHA=YES", 0),
    ],
)
def test_photographs(scenery, options, tolerance):
    scenery.write("colors.png", COLORS)
    gdal(scenery, f"gdal_translate {options} colors.png photo.tif")
    baked = bake(scenery, write_tiff(scenery, "h.tif", WHOLE_METRES), "--photo", "photo.tif")
    assert np.abs(baked.photo - COLORS).mean() <= tolerance


@pytest.mark.parametrize("mode", ["P", "L"])
@pytest.mark.parametrize("name", ["photo.png", "photo.tif"])
def test_grey_and_palette_photographs(scenery, mode, name):
    image = Image.fromarray(COLORS).convert(mode)
    image.save(scenery.folder / name)
    baked = bake(scenery, write_tiff(scenery, "h.tif", WHOLE_METRES), "--photo", name)
    assert np.array_equal(baked.photo, image.convert("RGB"))


@pytest.mark.parametrize(
    ("size", "method"), [((450, 270), "BOX"), ((50, 30), "BILINEAR"), ((149, 89), "BILINEAR")]
)
def test_a_photograph_of_another_resolution_covers_the_same_ground(scenery, size, method):
    image = Image.fromarray(np.random.default_rng(1).integers(0, 256, (*size[::-1], 3), dtype=np.uint8))
    image.save(scenery.folder / "photo.png")
    baked = bake(scenery, write_tiff(scenery, "h.tif", WHOLE_METRES), "--photo", "photo.png")
    assert np.abs(baked.photo - np.asarray(image.resize((150, 90), Image.Resampling[method]))).max() <= 1


def test_wrong_files_are_named_with_the_cause(scenery):
    heights = write_tiff(scenery, "h.tif", WHOLE_METRES)
    assert "gone.tif: cannot read the file" in refusal(scenery, "gone.tif")
    assert "gone.png: cannot read the file" in refusal(scenery, heights, "--photo", "gone.png")
    assert "not a GeoTIFF, PNG or JPEG" in refusal(scenery, scenery.write("text.tif", "heights"))
    assert "pixel (0, 0): heights must be grey" in refusal(scenery, scenery.write("colors.png", COLORS))
    assert "are these the heights?" in refusal(scenery, heights, "--photo", heights)
    assert "past the limit" in refusal(scenery, write_tiff(scenery, "high.tif", [[1, 1e12]]))
    assert "overwrite" in scenery.run("terrain", "bake", heights, "-o", heights, status=1).stderr


@pytest.mark.parametrize("name", ["h.png", "h.tif", "h.jpg"])
def test_a_truncated_raster_fails_the_bake_and_the_check(scenery, name):
    whole = scenery.write(name, WHOLE_METRES).read_bytes()
    scenery.write(name, whole[: len(whole) * 2 // 3])
    assert "truncated" in refusal(scenery, name)
    problem = scenery.run("check", scenery.scene({"type": "terrain", "heights": name}), status=1).stderr
    assert f"/layers/0/heights: {name}" in problem and "truncated" in problem


@pytest.mark.parametrize("size", [(200_000, 1, 0), (100_000, 100_000, 0), (30_000, 30_000, 1)])
def test_rasters_past_the_limits_are_refused_from_their_headers(scenery, size):
    assert "past the limit" in refusal(scenery, scenery.write("huge.png", png_file(*size, [])))
