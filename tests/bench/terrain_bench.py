"""Terrain's size, bake time, memory and frame time. Needs gdal-bin, GNU time and 4 GB of disk.

Run alone: terrain_bench.py build/scenery
"""

import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import runners
from numpy.typing import NDArray
from PIL import Image
from runners import Row, Tour

SIDE = 4096
LARGE_SIDE = 16384
MIB = 1 << 20
# The ground fills the screen in every frame of each.
TOURS = (Tour(120, "hover", 0.13), *(Tour(120, zoom=zoom) for zoom in (0.4, 1, 4, 30)))


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mib: float


def run(*command: str | Path | float, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [str(part) for part in command], input=stdin, capture_output=True, text=True, check=True
    )


def cost_of(*command: str | Path) -> Cost:
    report = run("/usr/bin/time", "-f", "\n%e %U %S %M", *command).stderr.splitlines()[-1]
    seconds, user, system, peak_kib = map(float, report.split())
    return Cost(seconds, user + system, peak_kib / 1024)


def mountains() -> NDArray[np.float32]:
    """Fractal ground at a metre a pixel, 600 m high, that repeats without a seam."""
    frequency = np.hypot(np.fft.fftfreq(SIDE, 1)[:, None], np.fft.rfftfreq(SIDE, 1)[None, :])
    phases = np.exp(2j * np.pi * np.random.default_rng(1).random(frequency.shape))
    heights = np.fft.irfft2(phases / np.maximum(frequency, 2 / SIDE) ** 2)
    return np.asarray(100 + 600 * (heights - heights.min()) / np.ptp(heights), dtype=np.float32)


def write_inputs(folder: Path) -> None:
    heights = mountains()
    Image.fromarray(heights).save(folder / "heights.tif")
    grain = np.random.default_rng(2).integers(0, 12, (SIDE, SIDE, 3), dtype=np.uint8)
    tints = np.stack([heights / 4, 60 + heights / 5, heights / 6], axis=-1).astype(np.uint8)
    Image.fromarray(tints + grain).save(folder / "photo.png", compress_level=1)

    copies = "".join(
        '<SimpleSource><SourceFilename relativeToVRT="1">heights.tif</SourceFilename>'
        f'<SrcRect xOff="0" yOff="0" xSize="{SIDE}" ySize="{SIDE}"/>'
        f'<DstRect xOff="{x}" yOff="{y}" xSize="{SIDE}" ySize="{SIDE}"/></SimpleSource>'
        for y in range(0, LARGE_SIDE, SIDE)
        for x in range(0, LARGE_SIDE, SIDE)
    )
    (folder / "large.vrt").write_text(
        f'<VRTDataset rasterXSize="{LARGE_SIDE}" rasterYSize="{LARGE_SIDE}">'
        "<GeoTransform>0, 1, 0, 0, 0, -1</GeoTransform>"
        f'<VRTRasterBand dataType="Float32" band="1">{copies}</VRTRasterBand></VRTDataset>'
    )
    run("gdal_translate", "-co", "TILED=YES", folder / "large.vrt", folder / "large.tif")


def measure_bake(scenery: Path, folder: Path) -> list[Row]:
    heights, baked = folder / "heights.tif", folder / "small.terrain"
    ours, gdal = [], []
    for _ in range(5):
        gdal.append(cost_of("gdaldem", "hillshade", heights, folder / "hillshade.tif"))
        ours.append(
            cost_of(scenery, "terrain", "bake", heights, "--photo", folder / "photo.png", "-o", baked)
        )
    wall = [statistics.median(cost.seconds for cost in costs) for costs in (ours, gdal)]
    cpu = [statistics.median(cost.cpu_seconds for cost in costs) for costs in (ours, gdal)]
    return [
        (
            "Terrain of 4096 x 4096 with a photograph, on disk",
            f"{baked.stat().st_size / MIB:.1f} MiB",
        ),
        (
            "Its bake, against gdaldem hillshade",
            f"{wall[0] / wall[1]:.1f} times ({wall[0]:.2f} s to {wall[1]:.2f} s; "
            f"CPU {cpu[0]:.2f} s to {cpu[1]:.2f} s)",
        ),
    ]


def measure_height_near(scenery: Path, baked: Path, side: int) -> Row:
    """With no tile in memory, which is its worst case."""
    points = np.random.default_rng(3).uniform(0, side, (100_000, 2))
    lines = "".join(f"{x} {y}\n" for x, y in points[np.argsort(points[:, 1])])
    exact, near = (
        np.array(run(scenery, "terrain", "height", baked, *flags, stdin=lines).stdout.split(), dtype=float)
        for flags in ((), ("--near",))
    )
    errors = np.abs(near - exact)
    return (
        f"Error of height_near at {side} x {side}",
        f"worst {errors.max():.2f} m, mean {errors.mean():.2f} m",
    )


def measure_large(scenery: Path, folder: Path) -> list[Row]:
    baked = folder / "large.terrain"
    bake = cost_of(scenery, "terrain", "bake", folder / "large.tif", "-o", baked)
    rows = [
        (
            "Bake of a 16,384 x 16,384 GeoTIFF: peak memory",
            f"{bake.peak_mib:.0f} MiB ({bake.seconds:.1f} s)",
        )
    ]
    for tour in TOURS:
        bench = runners.ours(scenery, baked, tour)
        name = f"Its {tour.name} tour at zoom {tour.zoom}, over the floor; peak memory"
        rows.append((name, f"{bench.over_floor()}; {bench.peak_mib:.0f} MiB"))
    for zoom in (0.4, 1):
        cold = runners.ours(scenery, baked, Tour(120, zoom=zoom), "--cold")
        rows.append((f"Cold, at zoom {zoom}: the worst frame over the floor", cold.worst_over_floor()))
    return [*rows, measure_height_near(scenery, baked, LARGE_SIDE)]


def measure(scenery: Path, folder: Path) -> list[Row]:
    """Its files go into `folder`, and are removed."""
    with tempfile.TemporaryDirectory(dir=folder) as name:
        work = Path(name)
        write_inputs(work)
        return [
            *measure_bake(scenery, work),
            measure_height_near(scenery, work / "small.terrain", SIDE),
            *measure_large(scenery, work),
        ]


if __name__ == "__main__":
    for row in measure(Path(sys.argv[1]).resolve(), Path(tempfile.gettempdir())):
        print(" | ".join(row))
