"""Makes rasters, drives the terrain commands, and reads a .terrain file as docs/terrain.md describes it."""

import shlex
import shutil
import struct
import subprocess
import zlib
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from support.program import ROOT

SAMPLES = ROOT / "tests/fixtures/elevation"
HEADER_BYTES = 96
# Wider than the coarse level, so that the finest is paged.
PAGED = (2150, 150)

needs_gdal = pytest.mark.skipif(not shutil.which("gdal_translate"), reason="needs gdal-bin")


def hills(width, height):
    """Metres, from about 20 to 220, with no two tiles alike."""
    y, x = np.mgrid[:height, :width]
    waves = (
        70 * np.sin(x / 61) * np.cos(y / 47) + 20 * np.sin((x + 2 * y) / 23) + 3 * np.cos(x / 3.1 - y / 4.3)
    )
    return (120 + waves).astype(np.float32)


def write_tiff(scenery, name, heights):
    Image.fromarray(np.asarray(heights, dtype=np.float32)).save(scenery.folder / name)
    return name


def gdal(scenery, command, stdin=""):
    return subprocess.run(
        shlex.split(command), cwd=scenery.folder, input=stdin, check=True, capture_output=True, text=True
    ).stdout


def translated(scenery, options, heights, name="made.tif"):
    gdal(scenery, f"gdal_translate {options} {write_tiff(scenery, 'plain.tif', heights)} {name}")
    return name


def bake(scenery, heights, *options, name="ground.terrain"):
    """What `read_terrain` gives, and the `warnings`."""
    result = scenery.run("terrain", "bake", heights, "-o", name, *options)
    warnings = "\n".join(line for line in result.stderr.splitlines() if not line.startswith("Baking ["))
    return SimpleNamespace(**vars(read_terrain(scenery.folder / name)), warnings=warnings)


def refusal(scenery, *inputs):
    result = scenery.run("terrain", "bake", *inputs, "-o", "refused.terrain", status=1, timeout=20)
    assert not list(scenery.folder.glob("refused*")) and not list(scenery.folder.glob(".*.tmp"))
    return result.stderr


def ask_heights(scenery, points, *options, name="ground.terrain"):
    lines = "".join(f"{float(x)!r} {float(y)!r}\n" for x, y in points)
    return np.array(scenery.run("terrain", "height", name, *options, stdin=lines).stdout.split(), dtype=float)


def cached_bakes(scenery):
    return sorted((scenery.folder / "home/cache/scenery/terrain").glob("*.terrain"))


def flip_byte(path, offset):
    data = bytearray(path.read_bytes())
    data[offset] ^= 0x10
    path.write_bytes(data)


def read_terrain(path):
    """The finest level: `heights` with NaN in holes, each sample's `step`, and the `photo`."""
    data = path.read_bytes()
    magic, version, tile_bytes, count, key, input_hash = struct.unpack_from("<8sIIQQQ", data)
    columns, rows, has_photo, _, *spacing, lowest, highest = struct.unpack_from("<iiIIdddd", data, 40)
    assert (magic, version) == (b"SCNTERR\x1a", 1)
    assert struct.unpack_from("<I", data, 92)[0] == zlib.crc32(data[:92])
    first = struct.pack("<QQQ", key, input_hash, 0) + data[HEADER_BYTES : HEADER_BYTES + tile_bytes]
    assert struct.unpack_from("<I", data, HEADER_BYTES + tile_bytes)[0] == zlib.crc32(first)

    parts = [("lowest", "<f8", (1, 1)), ("step", "<f8", (1, 1)), ("codes", "<u2", (64, 64))]
    parts += [("normals", "<u2", (64, 64)), ("photo", "u1", (64, 64, 3 * has_photo)), ("checksum", "<u4")]
    tiles = np.frombuffer(data, np.dtype(parts), offset=HEADER_BYTES)
    assert len(tiles) == count
    across, down = -(-columns // 64), -(-rows // 64)

    def joined(values):
        grid = values[: across * down].reshape(down, across, *values.shape[1:]).swapaxes(1, 2)
        return grid.reshape(down * 64, across * 64, *values.shape[3:])[:rows, :columns]

    heights = np.where(tiles["normals"] == 0xFFFF, np.nan, tiles["lowest"] + tiles["step"] * tiles["codes"])
    return SimpleNamespace(
        heights=joined(heights),
        step=joined(tiles["step"] * np.ones((64, 64))),
        photo=joined(tiles["photo"]).astype(int) if has_photo else None,
        spacing=tuple(spacing),
        range=(lowest, highest),
    )


def assert_within_half_a_step(baked, source):
    assert np.array_equal(np.isnan(baked.heights), np.isnan(source))
    assert np.nanmax(np.abs(baked.heights - source) - baked.step / 2) <= 1e-9
