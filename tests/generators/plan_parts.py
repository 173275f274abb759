"""The styles and small parts of plan.scene. A unit is a centimetre, and light comes from the upper left."""

import cmath
import math
from collections.abc import Iterable

from outlines import Point, box, command, through
from scene_items import Json, around, gradient, place, shape, slab, trim

# The eleven baked styles, which fit the default budget together. Glazes of paint give them other colours.
WOOD: Json = {"finish": "wood", "tint": "#c99c68", "pattern_scale": 0.28}
TILE: Json = {"finish": "tile", "tint": "#e6e3da", "pattern_scale": 0.625}
CARPET: Json = {"finish": "carpet", "tint": "#d6c9b2", "pattern_scale": 0.35}
PAVING: Json = {"finish": "stone", "tint": "#cdbfa5", "pattern_scale": 0.7}
COBBLE: Json = {"finish": "cobble", "tint": "#94908e", "pattern_scale": 0.55}
GRASS: Json = {"finish": "grass", "tint": "#7aa653", "pattern_scale": 0.6}
SOIL: Json = {"finish": "soil", "pattern_scale": 0.45}
SAND: Json = {"finish": "sand", "pattern_scale": 0.55}
WATER: Json = {"finish": "water", "pattern_scale": 0.8}
LEAVES: Json = {"finish": "leaves", "pattern_scale": 0.85}
BLOSSOM: Json = LEAVES | {"tint": "#e6a3b8"}
UNFILLED: Json = {"finish": "none"}
VARIED: Json = {"vary": True}

LINEN = "#f8f3e8"
CHINA = "#fbfcfc"
STEEL = "#aab4bc"
SLATE = "#3d3a48"
MUSTARD = "#e2ab3f"
CORAL = "#dd6f55"
PETROL = "#3c7f88"
DENIM = "#5478a8"
SAGE = "#8fae8f"
WALNUT = "#44180c90"

DUSK = "#1c1430"
INK: Json = trim("#2a1a2488", 1.1, align="inside")
DROP = 4 + 5j


def part(
    name: str, look: str | Json, left: float, top: float, right: float, bottom: float, radius: float = 2
) -> Json:
    """A rounded box with an inked edge."""
    return slab(name, look, left, top, right, bottom, radius=radius, trims=[INK])


def round_part(name: str, look: str | Json, x: float, y: float, radius: float) -> Json:
    return slab(name, look, x - radius, y - radius, x + radius, y + radius, shape="ellipse", trims=[INK])


def inked(name: str, look: str | Json, *outlines: str) -> Json:
    return shape(name, look, *outlines, trims=[INK])


def pad(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    """The outline of a rounded box."""

    def corner(x: float, y: float) -> str:
        return command("A", radius, radius, 0, 0, 1, x, y)

    return (
        command("M", left + radius, top)
        + (command("H", right - radius) + corner(right, top + radius))
        + (command("V", bottom - radius) + corner(right - radius, bottom))
        + (command("H", left + radius) + corner(left, bottom - radius))
        + (command("V", top + radius) + corner(left + radius, top))
        + "Z"
    )


def smooth(*points: Point) -> str:
    """A closed curve that each of the clockwise points pulls towards itself."""
    pulls = [complex(*point) for point in points]
    bends = (through("Q", a, (a + b) / 2) for a, b in zip(pulls, pulls[1:] + pulls[:1], strict=True))
    return through("M", (pulls[-1] + pulls[0]) / 2) + "".join(bends) + "Z"


def blur(color: str, width: float, align: str = "outside") -> list[Json]:
    """Translucent bands, one on another, which fade out over that width."""
    return [trim(color, width * share, align=align, join="round") for share in (1, 0.66, 0.33)]


def shadow(*outlines: str, name: str = "shadow", height: float = 1) -> Json:
    """The soft shadow of what has these outlines."""
    drop = DROP * height
    edge = blur(DUSK + "15", 4 + 3 * height)
    return shape(name, DUSK + "48", *outlines, position=[drop.real, drop.imag], trims=edge)


def box_shadow(half_width: float, half_depth: float) -> Json:
    return shadow(box(1 - half_width, 1 - half_depth, half_width - 1, half_depth - 1))


def pool(name: str, x: float, y: float, radius: float, color: str, core: float = 0.55) -> Json:
    """A disc of light or shade that fades out from its core."""
    look = around(radius, radius, radius, color, (core, color), color[:7] + "00")
    return slab(name, look, x - radius, y - radius, x + radius, y + radius)


def sheen(name: str, reach: float, *outlines: str) -> Json:
    """Rounds off a thing of any tint that lies about (0, 0)."""
    return shape(name, gradient((-reach, -reach), (reach, reach), "#fff6dc38", DUSK + "28"), *outlines)


def put(
    name: str,
    prefab: str,
    x: float,
    y: float,
    turn: float = 0,
    scale: float | Point = 1,
    /,
    **looks: str | Json,
) -> Json:
    """An instance. If it is turned, an override keeps its shadow falling to the lower right."""
    if not turn:
        return place(name, prefab, x, y, scale, **looks)
    drop = DROP * cmath.rect(1, -math.radians(turn))
    return spun(name, prefab, x, y, turn, scale, shadow={"position": [drop.real, drop.imag]}, **looks)


def spun(
    name: str, prefab: str, x: float, y: float, turn: float, scale: float | Point = 1, /, **looks: str | Json
) -> Json:
    """A turned instance of a prefab that casts no shadow to one side."""
    return place(name, prefab, x, y, scale, **looks) | ({"rotation": turn} if turn else {})


def several(name: str, prefab: str, spots: Iterable[tuple[float, ...]], **looks: str | Json) -> list[Json]:
    """A spot is x and y, and perhaps a turn and a scale."""
    return [put(f"{name}-{i}", prefab, *spot, **looks) for i, spot in enumerate(spots, 1)]
