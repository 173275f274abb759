"""The land, water, plants and sky of content/stages/village.scene; village.py lays them out."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

TILE = 16
FRAMES = 4
SEA, SKY = "#3f8fc4", "#6fb7e6"
INK, SHADOW = "#33262e", "#1c2a3a48"
GRASS = ("#4f9145", "#6aae4c", "#7cbd55", "#9ad067")
WOOD = ("#5b3a2c", "#85583a", "#ad7a4a", "#d1a266")
STONE = ("#565668", "#7f8091", "#a5a7b3", "#cdd0d4")
LEAVES = ("#1f4a3c", "#2d6b3f", "#43904a", "#69b553", "#9cd667")
BLOSSOM = ("#6e3557", "#b4587e", "#df84a0", "#f4b0bd", "#fde0df")
NEEDLES = ("#173c3a", "#21574a", "#317555", "#4f9860")
Field = NDArray[np.float64]


class Sprite:
    def __init__(self, columns: int = 1, rows: int = 1) -> None:
        self.image = Image.new("RGBA", (columns * TILE, rows * TILE))
        self.draw = ImageDraw.Draw(self.image)

    def box(self, x: int, y: int, width: int, height: int, color: str, edge: str | None = None) -> None:
        self.draw.rectangle((x, y, x + width - 1, y + height - 1), color, edge)

    def oval(self, x: int, y: int, width: int, height: int, color: str, edge: str | None = None) -> None:
        self.draw.ellipse((x, y, x + width - 1, y + height - 1), color, edge)

    def fill(self, mask: NDArray[np.bool_], color: str) -> None:
        self.image.paste(ImageColor.getcolor(color, "RGBA"), mask=Image.fromarray(mask))


def corner_field(corners: int, raised: int = 0) -> Field:
    """1 at the corners whose bits are set and 0 at the others, with a wobble that repeats each tile."""
    y, x = (np.mgrid[:TILE, :TILE] + 0.5) / TILE
    y = y - raised / TILE
    across, down = x, np.clip(y, 0, 1)
    weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
    field = sum((weight for bit, weight in enumerate(weights) if corners >> bit & 1), np.zeros_like(x))
    wobble = np.sin(math.tau * x) + np.sin(math.tau * y + 1) + 0.7 * np.sin(math.tau * 2 * (x + y))
    return np.asarray(field + 0.1 * wobble * field * (1 - field))


def shore(corners: int, frame: int) -> Sprite:
    """Grass on a low cliff, with surf that comes and goes."""
    sprite = Sprite()
    top = corner_field(corners)
    foot = np.maximum.reduce([corner_field(corners, raised) for raised in range(6)])
    surf = (0.5, 0.44, 0.38, 0.44)[frame]
    sprite.fill(foot > 0.3, "#5cb0d2")
    sprite.fill(foot > surf, "#d9f2f2")
    sprite.fill(foot > surf + 0.09, "#7fcbdc")
    sprite.fill(foot > 0.57, "#54402f")
    face = np.maximum.reduce([corner_field(corners, raised) for raised in range(5)]) > 0.62
    y, x = np.mgrid[:TILE, :TILE]
    sprite.fill(face, "#96704a")
    sprite.fill(face & ((x + y // 3 * 2) % 5 == 0), "#755538")
    sprite.fill(corner_field(corners, 1) > 0.62, "#38693c")
    sprite.fill(top > 0.62, GRASS[3])
    sprite.fill(top > 0.7, GRASS[1])
    return sprite


def patch(corners: int, edge: str, fill: str, specks: tuple[str, ...], seed: int = 0) -> Sprite:
    sprite, random = Sprite(), Random(corners + 16 * seed)
    field = corner_field(corners) + np.random.default_rng(3).uniform(-0.07, 0.07, (TILE, TILE))
    sprite.fill(field > 0.42, edge)
    sprite.fill(field > 0.52, fill)
    for color in specks:
        x, y = random.randrange(14), random.randrange(16)
        if field[y, x] > 0.7:
            sprite.box(x, y, random.choice((1, 2)), 1, color)
    return sprite


def ripple(frame: int, seed: int) -> Sprite:
    sprite, random = Sprite(), Random(seed)
    for row in (3, 11):
        length = (2, 5, 7, 4)[(frame + seed + row // 4) % FRAMES]
        x, y = random.randrange(4, 11) - length // 2, row + random.randrange(-2, 3)
        sprite.box(x, y, length, 1, "#b5e2ee" if length == 7 else "#6fb9db")
        sprite.box(x + 1, y + 1, length, 1, "#3882b8")
    return sprite


def tufts(seed: int, petals: str | None = None) -> Sprite:
    sprite, random = Sprite(), Random(seed)
    for left, top in zip(random.sample((2, 6, 11), 3), (1, 6, 11), strict=True):
        x, y = left + random.randrange(3), top + random.randrange(3)
        sprite.draw.point([(x - 1, y + 1), (x, y + 2), (x + 1, y + 2), (x + 2, y + 1), (x + 2, y)], GRASS[0])
        if petals:
            sprite.draw.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], petals)
            sprite.draw.point((x, y), "#f6c945")
    return sprite


def foliage(sprite: Sprite, center: tuple[int, int], radius: int, colors: tuple[str, ...], seed: int) -> None:
    """Clumps of leaves, lit from the top left."""
    random = Random(seed)
    size = max(4, radius // 3)
    clumps = []
    for index in range(radius):
        reach, angle = (radius - size) * math.sqrt((index + 1) / radius), index * 2.4 + random.random() / 2
        clumps.append((round(reach * math.sin(angle) * 0.9), round(reach * math.cos(angle))))
    for y, x in clumps:
        sprite.oval(center[0] + x - size - 1, center[1] + y - size - 1, 2 * size + 2, 2 * size + 3, colors[0])
    for y, x in sorted(clumps, reverse=True):
        light = 2 if y + x / 2 < -radius / 6 else 1 if y + x / 2 < radius / 3 else 0
        left, top = center[0] + x - size, center[1] + y - size
        sprite.oval(left, top, 2 * size, 2 * size, colors[light])
        sprite.oval(left, top, 2 * size - 1, 2 * size - 2, colors[light + 1])
        for _ in range(4):
            sprite.box(
                left + random.randrange(2, size + 2), top + random.randrange(1, size), 2, 1, colors[light + 2]
            )


def tree(colors: tuple[str, ...], seed: int) -> Sprite:
    sprite = Sprite(3, 3)
    sprite.oval(9, 38, 33, 10, SHADOW)
    sprite.box(20, 28, 8, 16, WOOD[1], INK)
    sprite.box(18, 42, 12, 2, WOOD[0])
    sprite.box(25, 30, 2, 13, WOOD[0])
    foliage(sprite, (24, 18), 18, colors, seed)
    return sprite


def pine() -> Sprite:
    sprite = Sprite(2, 3)
    sprite.oval(5, 40, 24, 8, SHADOW)
    sprite.box(14, 36, 5, 9, WOOD[1], INK)
    for foot, reach in ((37, 14), (29, 12), (21, 9), (13, 6)):
        hem = [(16 + x, foot + (2 if x % 4 == 0 else 0) - abs(x) // 5) for x in range(-reach, reach + 1)]
        tip = (16, max(foot - 17, 1))
        sprite.draw.polygon([tip, *hem], NEEDLES[1], NEEDLES[0])
        sprite.draw.polygon(
            [(16, tip[1] + 2), (19 - reach, foot - 3), (14, foot - 1), (18, foot - 3)], NEEDLES[2]
        )
        sprite.draw.line([(15, tip[1] + 4), (20 - reach, foot - 4)], NEEDLES[3])
    return sprite


def bush() -> Sprite:
    sprite = Sprite()
    sprite.oval(1, 10, 15, 6, SHADOW)
    foliage(sprite, (8, 7), 7, LEAVES, 4)
    sprite.draw.point([(5, 6), (10, 5), (8, 9), (11, 9)], "#e8564f")
    return sprite


def rock() -> Sprite:
    sprite = Sprite()
    sprite.oval(2, 10, 14, 5, SHADOW)
    sprite.draw.polygon([(2, 11), (4, 6), (9, 4), (13, 8), (13, 12), (5, 13)], STONE[1], STONE[0])
    sprite.draw.polygon([(4, 9), (5, 6), (9, 5), (10, 8)], STONE[2])
    sprite.box(6, 6, 3, 1, STONE[3])
    return sprite


def horizon() -> Image.Image:
    """Sky and far islands in the top 96 rows, and clouds in the 32 below. Both repeat across."""
    sprite, random = Sprite(32, 8), Random(5)
    y, x = np.mgrid[: 8 * TILE, : 32 * TILE]
    for band, color in enumerate((SKY, "#80c1ea", "#94cded", "#abd9ee", "#c6e5ec", "#e2efe6")):
        sprite.fill((y < 96) & (y + (x + y) % 2 * 2 >= (0, 30, 46, 59, 70, 80)[band]), color)
    ranges = ((46, 4, "#a3bfdd", "#8fabd0", True), (22, 7, "#7aa8b4", "#6b97ab", False))
    for height, peaks, lit, shaded, snowy in ranges:
        for _ in range(peaks):
            at, tall = random.randrange(512), height * random.uniform(0.6, 1)
            across = (x - at + 256) % 512 - 256
            slope = 96 - tall + abs(across) * (0.62 if snowy else 0.36) + 1.5 * np.sin(across / 3.5)
            body = (y < 96) & (y >= slope)
            in_shade = across > 3 * np.sin(y / 3) + (y - 96 + tall) / 4
            sprite.fill(body, lit)
            sprite.fill(body & in_shade, shaded)
            cap = body & snowy & (y < 96 - tall * 0.7 + 2 * np.sin(across / 1.6))
            sprite.fill(cap, "#f6fafc")
            sprite.fill(cap & in_shade, "#cfdff0")
    sprite.box(0, 94, 512, 2, "#9fd3e6")
    for left, foot in ((20, 116), (150, 126), (270, 112), (400, 123)):
        for step, size in enumerate((8, 14, random.randrange(14, 18), 11, 7)):
            sprite.oval(left + step * 9, foot - size + 1, size + 8, size, "#dcecf7")
            sprite.oval(left + step * 9, foot - size, size + 7, size - 2, "#ffffff")
    return sprite.image
