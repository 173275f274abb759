"""Draws the images of content/stages/hills.scene: two strips for trims to run along.

Usage: python3 tests/generators/hills_art.py
"""

import math
from pathlib import Path
from random import Random

from parallax_art import Point, Strip
from PIL import Image

WIDTH = 512


def lump(dice: Random, x: float, y: float, half_width: float, half_height: float) -> list[Point]:
    """A stone's corners."""
    turns = [(corner + dice.uniform(-0.3, 0.3)) * math.tau / 7 for corner in range(7)]
    return [(x + half_width * math.cos(turn), y + half_height * math.sin(turn)) for turn in turns]


def shrunk(points: list[Point], share: float, by: Point) -> list[Point]:
    x, y = (sum(values) / len(points) for values in zip(*points, strict=True))
    return [(x + (px - x) * share + by[0], y + (py - y) * share + by[1]) for px, py in points]


def turf(dice: Random) -> Image.Image:
    """The ground is at half its height: blades stand above that, and a fringe hangs below."""
    strip = Strip(128, WIDTH)
    for color, drop in [("#4e3122", 9), ("#3f8a3a", 0)]:
        fringe = Random("fringe")
        for x in range(0, WIDTH, 32):
            strip.oval(x + fringe.uniform(-4, 4), 88 + drop, 22, fringe.uniform(12, 28), color)
    for color, tallest in [("#4c9a3f", 34), ("#7cc44e", 24)]:
        for x in range(0, WIDTH, 8):
            tip = (x + dice.uniform(-7, 9), 56 - tallest * dice.uniform(0.25, 1))
            strip.polygon([(x - 6, 62), tip, (x + 6, 62)], color)
    strip.box(0, 58, WIDTH, 32, "#58a843")
    for x in range(0, WIDTH, 16):
        strip.oval(x + 8, 88, 11, dice.uniform(3, 9), "#58a843")
        strip.oval(x, 64, 12, dice.uniform(7, 13), "#7cc44e")
    for x, color in [(60, "#fff6e0"), (205, "#ffd84d"), (236, "#fff6e0"), (420, "#ff9d8a")]:
        y = dice.uniform(20, 32)
        strip.box(x - 1, y, 2, 30, "#4c9a3f")
        for petal in range(5):
            strip.oval(
                x + 4 * math.sin(petal * math.tau / 5), y + 4 * math.cos(petal * math.tau / 5), 3, 3, color
            )
        strip.oval(x, y, 2, 2, "#e89a2c")
    return strip.finish()


def rock(dice: Random) -> Image.Image:
    strip = Strip(128, WIDTH)
    strip.box(0, 24, WIDTH, 56, "#453c48")
    greys = [("#7d7785", "#99939e"), ("#8a8083", "#a79d9b"), ("#716c7d", "#8c8796")]
    for y, count, size in [(98, 11, 15), (70, 8, 25), (34, 6, 33)]:
        for column in range(count):
            x = (column + dice.uniform(-0.12, 0.12)) * WIDTH / count + y
            stone = lump(dice, x, y + dice.uniform(-1, 6), 0.58 * WIDTH / count, size)
            shade, light = dice.choice(greys)
            strip.polygon(stone, "#453c48")
            strip.polygon(shrunk(stone, 0.9, (0, 0)), shade)
            strip.polygon(shrunk(stone, 0.62, (-2, -5)), light)
    return strip.finish()


def main() -> None:
    for draw in (turf, rock):
        file = Path(__file__).parents[2] / "content" / "art" / f"{draw.__name__}.png"
        draw(Random(draw.__name__)).save(file, optimize=True)


if __name__ == "__main__":
    main()
