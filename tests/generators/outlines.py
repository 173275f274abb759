"""SVG path data in whole units. Closed outlines run clockwise, so that joining their texts unites them."""

import cmath
import itertools
import math
from collections.abc import Iterable
from random import Random

Point = tuple[float, float]


def command(letter: str, *numbers: float) -> str:
    return letter + " ".join(str(round(number)) for number in numbers)


def through(letter: str, *points: complex) -> str:
    return command(letter, *(part for point in points for part in (point.real, point.imag)))


def heading(degrees: float) -> complex:
    """0 is up, and 90 right."""
    return cmath.rect(1, math.radians(degrees - 90))


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * i / (count - 1) for i in range(count)]


def box(left: float, top: float, right: float, bottom: float) -> str:
    return command("M", left, top) + command("H", right) + command("V", bottom) + command("H", left) + "Z"


def boxes(sides: Iterable[tuple[float, float, float, float]]) -> str:
    return "".join(box(*four) for four in sides)


def posts(places: Iterable[float], width: float, top: float, bottom: float) -> str:
    return boxes((x - width / 2, top, x + width / 2, bottom) for x in places)


def rails(levels: Iterable[float], height: float, left: float, right: float) -> str:
    return boxes((left, y - height / 2, right, y + height / 2) for y in levels)


def disc(x: float, y: float, radius: float, half_height: float | None = None) -> str:
    radii = round(radius), round(half_height or radius)
    halves = (command("a", *radii, 0, 0, 1, way * radii[0], 0) for way in (2, -2))
    return command("M", round(x) - radii[0], y) + "".join(halves) + "Z"


def arch(left: float, top: float, right: float, bottom: float, rise: float | None = None) -> str:
    """A box with a round head."""
    radius = (right - left) / 2
    rise = rise or radius
    head = command("A", radius, rise, 0, 0, 1, right, top + rise)
    return command("M", left, bottom) + command("V", top + rise) + head + command("V", bottom) + "Z"


def polyline(*points: Point) -> str:
    return command("M", *points[0]) + command("L", *itertools.chain(*points[1:]))


def polygon(*points: Point) -> str:
    area = sum(x * v - y * u for (x, y), (u, v) in itertools.pairwise([*points, points[0]]))
    return polyline(*(points if area > 0 else points[::-1])) + "Z"


def mirrored(x: float, *side: Point) -> str:
    """A polygon from its right side, whose points are measured from the upright axis at x."""
    return polygon(*((x + u, y) for u, y in side), *((x - u, y) for u, y in reversed(side) if u))


def beam(start: Point, end: Point, width: float) -> str:
    a, b = complex(*start), complex(*end)
    side = (b - a) / abs(b - a) * 0.5j * width
    return through("M", a - side) + through("L", b - side, b + side, a + side) + "Z"


def limb(start: Point, bend: Point, end: Point, foot: float, tip: float) -> str:
    """A curved branch, which tapers from one width to the other."""
    a, b, c = complex(*start), complex(*bend), complex(*end)
    u, v, w = (
        way / abs(way) * 0.5j * width
        for way, width in [(b - a, foot), (c - a, (foot + tip) / 2), (c - b, tip)]
    )
    out, back = through("Q", b - v, c - w), through("Q", b + v, a + u)
    return through("M", a - u) + out + through("L", c + w) + back + "Z"


def leaf(x: float, y: float, length: float, degrees: float, plump: float = 0.42) -> str:
    """Pointed at both ends, and growing from (x, y)."""
    way = heading(degrees) * length
    way = complex(round(way.real), round(way.imag))
    sides = (through("q", sign * way * complex(0.5, -plump), sign * way) for sign in (1, -1))
    return command("M", x, y) + "".join(sides) + "Z"


def sliver(x: float, y: float, length: float, height: float) -> str:
    """A level streak about (x, y)."""
    return leaf(x - length / 2, y, length, 90, height / length)


def scalloped(points: list[complex], swell: float = 0.45) -> str:
    """Bulges outwards between clockwise points."""
    lobes = (
        through("Q", a + (b - a) * complex(0.5, -swell), b)
        for a, b in itertools.pairwise([*points, points[0]])
    )
    return through("M", points[0]) + "".join(lobes) + "Z"


def puff(dice: Random, x: float, y: float, half_width: float, half_height: float, lobe: float) -> str:
    """A clump of foliage, with lobes of about that length."""
    count = max(5, round(math.pi * (half_width + half_height) / lobe))
    start = dice.uniform(0, 360)
    ways = [
        heading(start + (i + dice.uniform(-0.25, 0.25)) * 360 / count) * dice.uniform(0.9, 1.06)
        for i in range(count)
    ]
    return scalloped([complex(x + way.real * half_width, y + way.imag * half_height) for way in ways])


def bloom(x: float, y: float, radius: float, turn: float = 0) -> str:
    return scalloped([complex(x, y) + heading(turn + 72 * i) * radius * 0.7 for i in range(5)], 1)


def star(x: float, y: float, radius: float) -> str:
    tips = [complex(x, y) + heading(90 * i) * radius for i in range(5)]
    return through("M", tips[0]) + "".join(through("Q", complex(x, y), tip) for tip in tips[1:]) + "Z"


def hanging(start: Point, end: Point, drop: float, share: float) -> Point:
    """The point that far along a slack line."""
    x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y + 4 * drop * share * (1 - share)


def slack(start: Point, end: Point, drop: float) -> str:
    return command("M", *start) + command("Q", *hanging(start, end, 2 * drop, 0.5), *end)
