"""Draws the images of content/stages/parallax.scene. All but the sun repeat without a seam.

Usage: python3 tests/generators/parallax_art.py [FOLDER]    (default: content/art)
"""

import itertools
import math
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageColor, ImageDraw

Point = tuple[float, float]

SHEET_WIDTH = 2048
SUPERSAMPLING = 3
DEEP_BLUE = "#27476e"  # The scene's clear colour, into which the sky and the lake fade.


class Strip:
    """A picture whose left and right edges join: each shape is also drawn one width to either side."""

    def __init__(self, height: int, width: int = SHEET_WIDTH) -> None:
        self.width = width
        self.height = height
        self.image = Image.new("RGBA", (width * SUPERSAMPLING, height * SUPERSAMPLING))

    def polygon(self, points: Sequence[Point], color: str) -> None:
        draw = ImageDraw.Draw(self.image)
        for shift in (-self.width, 0, self.width):
            draw.polygon(
                [(round((x + shift) * SUPERSAMPLING), y * SUPERSAMPLING) for x, y in points],
                color,
            )

    def box(self, x: float, y: float, width: float, height: float, color: str) -> None:
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], color)

    def oval(self, x: float, y: float, half_width: float, half_height: float, color: str) -> None:
        angles = np.linspace(0, math.tau, 48)
        self.polygon(
            [(x + half_width * math.cos(a), y + half_height * math.sin(a)) for a in angles],
            color,
        )

    def pine(self, x: float, y: float, height: float, lit: str, shaded: str) -> None:
        self.box(x - height / 45, y - height / 3, height / 22, height / 3, shaded)
        for tier in reversed(range(5)):
            top = y - height * (1 - 0.14 * tier)
            hem, spread = (
                top + height * (0.22 + 0.025 * tier),
                height * (0.075 + 0.04 * tier),
            )
            self.polygon(
                [
                    (x, top),
                    (x + spread, hem),
                    (x, hem - height / 40),
                    (x - spread, hem),
                ],
                shaded,
            )
            self.polygon([(x, top), (x + spread, hem), (x + spread / 4, hem - height / 30)], lit)

    def finish(self, haze: Sequence[tuple[float, str]] = ()) -> Image.Image:
        """The antialiased picture, with the gradient `haze` laid over what was drawn."""
        picture = self.image.reduce(SUPERSAMPLING)
        if haze:
            coverage = picture.getchannel("A")
            picture.alpha_composite(gradient(self.width, self.height, haze))
            picture.putalpha(coverage)
        return picture


def gradient(width: int, height: int, stops: Sequence[tuple[float, str]]) -> Image.Image:
    """Colours by height, from 0 at the top to 1 at the bottom."""
    colors = np.array([ImageColor.getcolor(color, "RGBA") for _, color in stops])
    rows = [np.interp(np.linspace(0, 1, height), [at for at, _ in stops], channel) for channel in colors.T]
    return Image.fromarray(np.stack(rows, axis=1).round().astype(np.uint8)[:, None].repeat(width, axis=1))


def jagged(random: Random, start: Point, end: Point, stray: float, steps: int = 6) -> list[Point]:
    inner = np.linspace(start, end, steps + 1)[1:-1]
    return [start, *[(x + random.uniform(-stray, stray), y) for x, y in inner], end]


def mountains(random: Random) -> Image.Image:
    strip = Strip(384)
    peaks = [
        (90, 230),
        (560, 215),
        (1010, 180),
        (1500, 170),
        (1900, 250),
        (330, 330),
        (790, 280),
        (1720, 372),
    ]
    for x, height in peaks:
        summit = (x, strip.height - height)
        left, right, spine = (
            jagged(random, summit, (x + height * lean, strip.height), height / 12, 8)
            for lean in (-1.3, 1.3, -0.2)
        )
        for side, rock, snow in (
            (left, "#7f8fbd", "#c3cbe8"),
            (right, "#b3a6c6", "#fff0e2"),
        ):
            strip.polygon(side + spine[::-1], rock)
            if height > 200:
                edge = jagged(random, side[2], spine[3], 3)
                snowline = [(x, y + height / 18 * (i % 2)) for i, (x, y) in enumerate(edge)]
                strip.polygon(side[:2] + snowline + spine[2::-1], snow)
    return strip.finish([(0.35, "#f3d3c000"), (1, "#f3d3c0d0")])


def hills(random: Random) -> Image.Image:
    strip = Strip(192)
    for level, waves, lit, shaded in (
        (92, 3, "#93aab4", "#879fb0"),
        (146, 4, "#6f9a9c", "#5f8995"),
    ):
        xs = np.linspace(0, strip.width, 257)
        angles = xs / strip.width * math.tau
        ys = level + 24 * np.sin(angles * waves + level) + 12 * np.sin(angles * (2 * waves + 1))
        strip.polygon(
            [*zip(xs, ys, strict=True), (strip.width, strip.height), (0, strip.height)],
            shaded,
        )
        for x, y, wooded in zip(xs, ys, np.sin(angles * 5 + level) > -0.4, strict=True):
            if wooded:
                strip.pine(
                    x + random.uniform(-3, 3),
                    y + random.uniform(6, 14),
                    random.uniform(20, 36),
                    lit,
                    shaded,
                )
    return strip.finish([(0.5, "#e6d6c800"), (1, "#e6d6c860")])


def viaduct(_: Random) -> Image.Image:
    strip = Strip(128)
    strip.box(0, 8, strip.width, 112, "#a08a8c")
    for x in range(0, strip.width, 128):
        for radius, shift, color in (
            (53, 0, "#c4a69b"),
            (47, 0, "#726a80"),
            (44, 3, "#00000000"),
        ):
            strip.oval(x + 64 + shift, 76, radius, radius, color)
            strip.box(x + 64 + shift - radius, 76, 2 * radius, 44, color)
        strip.box(x - 19, 76, 38, 4, "#d9bba8")
        strip.box(x - 21, 112, 42, 8, "#726a80")
    strip.box(0, 120, strip.width, 8, "#00000000")
    strip.box(0, 6, strip.width, 6, "#e3c7b0")
    strip.box(0, 12, strip.width, 3, "#726a80")
    return strip.finish()


def train(random: Random) -> Image.Image:
    strip = Strip(96)
    iron = "#38405a"
    for puff in range(12, 0, -1):
        x, y, radius = (
            566 - puff * 15,
            50 - 9 * math.sqrt(puff),
            4 + min(puff, 16 - puff) * 1.2,
        )
        strip.oval(x, y + random.uniform(-3, 3), radius * 1.4, radius, "#fff6ec")
    for x in range(100, 480, 98):
        strip.box(x, 62, 92, 25, "#b5504a")
        strip.box(x - 2, 58, 96, 5, iron)
        strip.box(x, 85, 102, 3, iron)
        for window in range(6):
            strip.box(x + 6 + window * 14, 66, 10, 9, "#ffe6ad")
        for wheel in (12, 24, 68, 80):
            strip.oval(x + wheel, 90, 4, 4, iron)
    strip.box(494, 58, 26, 28, "#356b66")
    strip.box(501, 63, 12, 9, "#ffe6ad")
    strip.box(490, 55, 34, 4, iron)
    strip.box(520, 67, 52, 18, "#356b66")
    strip.box(558, 52, 8, 16, iron)
    strip.oval(540, 67, 5, 6, "#e8b85a")
    strip.polygon([(492, 84), (574, 84), (584, 92), (570, 88), (492, 88)], iron)
    for x in (508, 526, 544, 562):
        strip.oval(x, 87, 7, 7, iron)
    return strip.finish()


def islands(random: Random) -> Image.Image:
    strip = Strip(320)
    for middle, half, tallest in ((260, 190, 250), (1020, 90, 150), (1560, 140, 200)):
        strip.oval(middle, 294, half * 1.05, 18, "#3a627880")
        for x in np.linspace(-0.75, 0.75, half // 20):
            height = tallest * (1 - 0.7 * x * x) * random.uniform(0.65, 1)
            strip.pine(middle + x * half, 280, height, "#4f8570", "#2f5f62")
        for x in np.linspace(-0.88, 0.88, half // 13):
            at, width, height = (
                middle + x * half,
                random.uniform(22, 36),
                random.uniform(12, 26),
            )
            top = [
                (at - width / 2, 294 - height),
                (at + width / 3, 291 - height),
                (at + width, 294),
            ]
            strip.polygon([(at - width, 294), *top], "#56647c")
            strip.polygon([(at + width / 4, 294), *top[1:]], "#968d96")
        strip.box(middle - half * 1.1, 294, half * 2.2, 1.5, "#e9eee8")
    return strip.finish()


def reeds(random: Random) -> Image.Image:
    strip = Strip(192)
    for middle in (120, 260, 900, 1420, 1530):
        strip.oval(middle, 178, 74, 7, "#1d3a5090")
        for blade in range(22):
            x, height = middle + random.uniform(-50, 50), random.uniform(60, 150)
            lean, color = (
                (x - middle) * random.uniform(0.2, 1),
                random.choice(["#1c3c44", "#26524e"]),
            )
            bend = (x + lean / 3, 180 - height * 0.6)
            strip.polygon(
                [
                    (x - 3, 180),
                    bend,
                    (x + lean, 180 - height),
                    (bend[0] + 4, bend[1]),
                    (x + 3, 180),
                ],
                color,
            )
            if blade % 7 == 0:
                strip.box(x, 170 - height, 1.5, height + 10, color)
                strip.oval(x + 1, 175 - height, 4, 13, "#4a3230")
    return strip.finish()


def clouds(random: Random) -> Image.Image:
    strip = Strip(256)
    for middle, base, half in (
        (230, 110, 170),
        (700, 230, 110),
        (1130, 90, 120),
        (1640, 190, 210),
    ):
        for x in np.linspace(-0.8, 0.8, 7):
            radius = half * (0.3 - 0.24 * x * x) * random.uniform(0.75, 1.15)
            strip.oval(middle + x * half, base - radius * 0.3, radius * 1.3, radius, "#fff4e6")
        strip.box(middle - half * 1.3, base, half * 2.6, half / 3, "#00000000")
        strip.oval(middle, base, half * 1.1, half / 24, "#f6cfc4")
    return strip.finish()


def ripples(random: Random) -> Image.Image:
    strip = Strip(256)
    for _ in range(170):
        near = random.random() ** 1.6
        half_width = random.uniform(14, 40) * (1 + near)
        strip.oval(
            random.uniform(0, strip.width),
            4 + near * 246,
            half_width,
            0.6 + near,
            "#fff4e670",
        )
    return strip.finish()


def stone(random: Random) -> Image.Image:
    """Coursed rubble. No stone crosses the top or the bottom, so it repeats downwards too."""
    strip = Strip(256, 512)
    strip.box(0, 0, 512, 256, "#45465a")
    for top, bottom in itertools.pairwise([0, 56, 100, 160, 204, 256]):
        start = random.uniform(0, 512)
        joints = [start + (i + random.uniform(-0.25, 0.25) * (i % 6 > 0)) * 512 / 6 for i in range(7)]
        for left, right in itertools.pairwise(joints):
            hue, light = random.choice([28, 36, 230]), random.randint(52, 60)
            cuts = [random.uniform(4, 12) for _ in range(4)]
            for inset, lift, shade in ((2, 0, -13), (3, 4, 11), (5, 2, 0)):
                x0, x1, y0, y1 = (
                    left + inset,
                    right - inset,
                    top + inset,
                    bottom - inset - lift,
                )
                upper = [
                    (x0, y0 + cuts[0]),
                    (x0 + cuts[1], y0),
                    (x1 - cuts[2], y0),
                    (x1, y0 + cuts[3]),
                ]
                lower = [
                    (x1, y1 - cuts[1]),
                    (x1 - cuts[0], y1),
                    (x0 + cuts[3], y1),
                    (x0, y1 - cuts[2]),
                ]
                strip.polygon(upper + lower, f"hsl({hue}, 9%, {light + shade}%)")
            for _ in range(7):
                x, y = (
                    random.uniform(left + 14, right - 14),
                    random.uniform(top + 12, bottom - 12),
                )
                strip.oval(
                    x,
                    y,
                    random.uniform(1, 6),
                    1.4,
                    f"hsl({hue}, 9%, {light + random.choice([-7, 5])}%)",
                )
    return strip.finish()


def sun() -> Image.Image:
    distance = np.hypot(*np.meshgrid(np.arange(256) - 127.5, np.arange(256) - 127.5))
    pixels = np.full((256, 256, 4), (255, 248, 220, 0), np.uint8)
    pixels[..., 3] = np.interp(distance, [36, 37.5, 70, 126], [255, 130, 45, 0])
    return Image.fromarray(pixels)


def sheet(painters: Sequence[Callable[[Random], Image.Image]]) -> Image.Image:
    """The strips one under another. Prints the `region` of each."""
    strips = [paint(Random(paint.__name__)) for paint in painters]
    top = 0
    for paint, strip in zip(painters, strips, strict=True):
        print(f"{paint.__name__}: [0, {top}, {strip.width}, {strip.height}]")
        top += strip.height
    return Image.fromarray(np.vstack([np.asarray(strip) for strip in strips]))


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[2] / "content" / "art"
    images = {
        "sky": gradient(
            4,
            512,
            [(0, DEEP_BLUE), (0.45, "#5f95c4"), (0.68, "#a9c8dc"), (0.86, "#fbdcbc")],
        ),
        "lake": gradient(
            4,
            512,
            [(0, "#dcd2c4"), (0.07, "#92b7c2"), (0.3, "#4c84a4"), (1, DEEP_BLUE)],
        ),
        "sun": sun(),
        "clouds": clouds(Random("clouds")),
        "stone": stone(Random("stone")),
        "valley": sheet([mountains, hills, viaduct, train, islands, reeds, ripples]),
    }
    for name, image in images.items():
        image.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
