"""Writes content/art/island.tif: an island that rivers have carved, with the sea floor around it.

Run island_scene.py afterwards, to put the village back on it.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, TiffImagePlugin

Field = NDArray[np.float64]

OUTPUT = Path(__file__).resolve().parents[2] / "content" / "art" / "island.tif"
SEED = 5
WIDTH, HEIGHT = 960, 544
METRES_PER_PIXEL = 2.5
METRES_PER_VALUE = 0.05
SUMMIT = 150.0
DEEPEST = 30.0
FLOOD = 0.03  # The share of the land's height that the sea has since drowned.
STEPS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]

# Each is x, y, two radii and a weight, in heights of the map.
LAND = [
    (0.66, 0.42, 0.40, 0.27, 1.0),
    (1.12, 0.36, 0.33, 0.20, 0.9),
    (0.50, 0.68, 0.19, 0.15, 0.7),
    (1.30, 0.60, 0.15, 0.21, 0.8),
    (0.92, 0.60, 0.24, 0.12, 0.6),
    (0.98, 0.80, 0.13, 0.12, -0.6),
    (1.55, 0.75, 0.04, 0.07, 0.6),
    (0.20, 0.24, 0.06, 0.04, 0.6),
]
MOUNTAINS = [(0.60, 0.38, 0.30, 0.20, 1.0), (1.12, 0.29, 0.26, 0.13, 0.75), (1.35, 0.60, 0.09, 0.16, 0.4)]
PLAIN = [(1.00, 0.62, 0.20, 0.11, 1.0)]


def resized(field: Field, shape: tuple[int, ...]) -> Field:
    image = Image.fromarray(field.astype(np.float32)).resize(shape[::-1], Image.Resampling.BICUBIC)
    return np.asarray(image, dtype=np.float64)


def blurred(field: Field, pixels: float) -> Field:
    frequency = np.hypot(
        np.fft.fftfreq(field.shape[0], 1)[:, None], np.fft.rfftfreq(field.shape[1], 1)[None, :]
    )
    return np.fft.irfft2(np.fft.rfft2(field) * np.exp(-2 * (np.pi * pixels * frequency) ** 2), field.shape)


def noise(random: np.random.Generator, largest: float, smoothness: float) -> Field:
    """Fractal, with a deviation of 1 and features of up to `largest` pixels."""
    frequency = np.hypot(np.fft.fftfreq(HEIGHT, 1)[:, None], np.fft.rfftfreq(WIDTH, 1)[None, :])
    phases = np.exp(2j * np.pi * random.random(frequency.shape))
    field = np.fft.irfft2(phases / np.hypot(frequency, 1 / largest) ** smoothness)
    return np.asarray((field - field.mean()) / field.std())


def blobs(items: list[tuple[float, float, float, float, float]]) -> Field:
    y, x = np.mgrid[:HEIGHT, :WIDTH] / HEIGHT
    return np.asarray(
        sum(w * np.exp(-(((x - cx) / a) ** 2) - ((y - cy) / b) ** 2) for cx, cy, a, b, w in items)
    )


def erode(heights: Field, land: NDArray[np.bool_], uplift: Field, random: np.random.Generator) -> Field:
    """Moves the ground towards the balance of uplift and rivers, where more water means a gentler slope."""
    cell = WIDTH / heights.shape[1]
    cells = np.arange(heights.size).reshape(heights.shape)
    neighbours = np.stack([np.roll(cells, step, (0, 1)).ravel() for step in STEPS])
    lengths = np.array([np.hypot(*step) for step in STEPS])
    # A fixed bias for each way out of each cell keeps rivers off the grid's eight directions.
    bias = random.uniform(0.25, 1, neighbours.shape) / lengths[:, None]
    here, dry, h = cells.ravel(), land.ravel(), np.where(land, heights, 0).ravel()
    for _ in range(30):
        falls = (h - h[neighbours]) * bias
        way = falls.argmax(axis=0)
        flows = dry & (falls.max(axis=0) > 0)
        # Rivers end in one extra cell. Sums along them double their reach at each jump.
        jumps = [np.append(np.where(flows, neighbours[way, here], h.size), h.size)]
        while (jumps[-1] != h.size).any():
            jumps.append(jumps[-1][jumps[-1]])
        catchment = np.append(np.full(h.size, cell**2), 0)
        for jump in jumps:
            catchment = catchment + np.bincount(jump, catchment, h.size + 1)
        rise = lengths[way] * cell * uplift.ravel() * (catchment[:-1] + 40) ** -0.5
        pit_brim = np.where(dry, h[neighbours].mean(axis=0) + rise, 0)
        balanced = np.append(np.where(flows, rise, pit_brim), 0)
        for jump in jumps:
            balanced = balanced + balanced[jump]
        h = h + 0.3 * (balanced[:-1] - h)
    return np.asarray(h.reshape(heights.shape))


def sea_depth(sea: NDArray[np.bool_], random: np.random.Generator) -> Field:
    """A shelf that falls away to one depth at the map's edge, where the scene's clear colour takes over."""
    offshore = np.zeros(sea.shape)
    open_water = sea
    for ring in range(150):
        steps = STEPS if ring % 2 else [step for step in STEPS if 0 in step]
        open_water = np.logical_and.reduce(
            [open_water, *(np.roll(open_water, step, (0, 1)) for step in steps)]
        )
        offshore += open_water
    reach = blurred(offshore, 2) * np.exp(0.2 * blurred(noise(random, 160, 2.1), 2)) / 62
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    to_edge = np.minimum(np.minimum(x, WIDTH - 1 - x), np.minimum(y, HEIGHT - 1 - y))
    inside = np.sin(np.clip((to_edge - 3) / 60, 0, 1) * np.pi / 2)
    return np.asarray(DEEPEST * (1 - np.exp(-(np.maximum(reach, 0) ** 1.6)) * inside))


def island(seed: int) -> Field:
    random = np.random.default_rng(seed)
    outline = blobs(LAND) + 0.12 * noise(random, 190, 2.15) * np.minimum(3 * blobs(LAND), 1) - 0.40
    plain = np.clip(1.5 * blobs(PLAIN), 0, 1)
    uplift = (0.30 + blobs(MOUNTAINS)) * np.exp(0.25 * noise(random, 120, 2.2)) * (1 - 0.86 * plain)

    heights = np.maximum(outline, 0) * np.exp(0.5 * noise(random, 120, 2.4)) * 8
    for shrink in (8, 4, 2, 1):
        shape = (HEIGHT // shrink, WIDTH // shrink)
        heights = erode(resized(heights, shape), resized(outline, shape) > 0, resized(uplift, shape), random)
    heights = blurred(heights, 0.7) * (1 - plain) + blurred(heights, 2.5) * plain
    heights = SUMMIT * (heights / heights.max() - FLOOD * (1 - 0.9 * plain))

    heights += 0.4 * np.tanh(heights / 0.3)  # A low bank, so that rounding does not fray the shore.
    return np.asarray(heights - sea_depth(outline < 0, random))


def main() -> None:
    tags = TiffImagePlugin.ImageFileDirectory_v2()
    tags[33550] = (METRES_PER_PIXEL, METRES_PER_PIXEL, 0.0)  # GeoTIFF's pixel scale.
    tags[317] = 2  # Differences compress better.
    values = np.round(island(SEED) / METRES_PER_VALUE).astype(np.int32)
    Image.fromarray(values).save(OUTPUT, compression="tiff_adobe_deflate", tiffinfo=tags)


if __name__ == "__main__":
    main()
