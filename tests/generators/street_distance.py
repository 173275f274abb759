"""Draws what lies behind the street's houses: the sky, the far town and the gardens."""

from random import Random

from outlines import (
    Point,
    arch,
    beam,
    box,
    command,
    disc,
    heading,
    mirrored,
    polygon,
    posts,
    rails,
    sliver,
    spread,
    star,
)
from palette import IRON
from prefabs_nature import billows
from scene_items import Json, around, down, glow, place, shape, slab
from street_plan import BRIDGE, NIGHT, TOP, WATER, WIDTH, WOOD

SUN = BRIDGE + 40, -560
# How much wider than tall the sunset is.
STRETCH = 4


def heavens() -> Json:
    """One opaque gradient is both the sky and the sun's glow."""
    colors = [(0, "#fff0b4"), (0.07, "#ffd08a"), (0.15, "#fba57e"), (0.24, "#d9808e"), (0.35, "#8f66a2")]
    colors += [(0.48, "#535296"), (0.7, "#2c3470"), (1, NIGHT)]
    look = around(SUN[0] / STRETCH, -380 - TOP, -380 - TOP, *colors)
    return slab("sky", look, 0, TOP, WIDTH / STRETCH, 0, scale=[STRETCH, 1])


def cloud_bank(name: str, banks: list[tuple[float, float, float]], top: str, underside: str) -> list[Json]:
    """Clouds at about one height, each given by its middle and its length, and lit from below."""
    dice = Random(name)
    bodies, rims = [], []
    for x, y, length in banks:
        swells = [0.0, 0.35, 0.6, 1, 0.8, 0.55, 0.3, 0.22, 0]
        tops: list[Point] = [
            (x + length * (u + dice.uniform(-0.02, 0.02)), y - swell * length * 0.11)
            for u, swell in zip(spread(-0.38, 0.38, 9), swells[:: dice.choice([-1, 1])], strict=True)
        ]
        bodies += [billows(*tops), sliver(x, y - 6, length * 1.1, 50)]
        rims += [
            sliver(x + length * 0.06, y + 10, length * 0.95, 26),
            sliver(x - length * 0.24, y + 62, length * 0.6, 20),
        ]
    levels = [y for _, y, _ in banks]
    look = down(min(levels) - 230, max(levels), top, underside)
    return [shape(name, look, *bodies), shape(f"{name}-light", underside, *rims)]


def sky() -> list[Json]:
    dice = Random("stars")
    specks = [(dice.uniform(300, WIDTH - 300), -2150 - 3000 * dice.random()) for _ in range(150)]
    birds = [(8330, -1330, 1), (8470, -1410, 0.8), (8560, -1290, 0.7), (8690, -1450, 0.55), (2950, -1750, 1)]
    wings = (
        command("M", x, y)
        + command("q", way * 20 * s, -38 * s, way * 62 * s, -24 * s)
        + command("q", -way * 38 * s, 2 * s, -way * 62 * s, 36 * s)
        + "Z"
        for x, y, s in birds
        for way in (-1, 1)
    )
    return [
        heavens(),
        shape(
            "stars",
            down(-3400, -1900, "#fff6e0", "#fff6e060"),
            *(star(x, y, dice.choice([13, 16, 20, 32])) for x, y in specks),
        ),
        glow("moonlight", 9560, -2270, 330, "#c9c0f4"),
        shape("moon", "#fff4d6", "M9540-2400A130 130 0 1 1 9440-2215A112 112 0 0 0 9540-2400Z"),
        *cloud_bank(
            "high-clouds",
            [(3200, -3150, 2400), (8000, -3300, 2000), (12800, -3100, 2600)],
            "#333a7a",
            "#6c5c9e",
        ),
        *cloud_bank(
            "clouds", [(1900, -2050, 1900), (6350, -2120, 1900), (12200, -2150, 2000)], "#6c5aa0", "#dc8c9e"
        ),
        *cloud_bank(
            "low-clouds",
            [(8800, -1660, 1500), (3300, -1620, 1300), (13900, -1600, 1300)],
            "#b574a0",
            "#ffb99c",
        ),
        shape("sun", "#fffbe0", disc(*SUN, 150)),
        shape(
            "streaks",
            "#ffe0ac",
            sliver(8300, -1120, 900, 26),
            sliver(8850, -1040, 760, 20),
            sliver(8720, -860, 520, 14),
        ),
        shape("birds", "#54386a", *wings),
    ]


def rooftops(dice: Random, left: float, right: float, low: float, high: float, size: float) -> str:
    """One outline of gables, chimneys and spires."""
    side: list[Point] = [(left, 0)]
    x = left
    while x < right:
        width = min(dice.uniform(0.8, 1.3) * size, right - x)
        y = -dice.uniform(low, high)
        gable = [(0.0, 0.0), (0.5, 0.55), (1, 0)]
        hipped = [
            (0, 0),
            (0.16, 0.3),
            (0.6, 0.3),
            (0.6, 0.46),
            (0.72, 0.46),
            (0.72, 0.3),
            (0.84, 0.3),
            (1, 0),
        ]
        spire = [(0, 0), (0.3, 0.1), (0.3, 0.6), (0.5, 1.5), (0.7, 0.6), (0.7, 0.1), (1, 0)]
        side += [
            (x + u * width, y - v * width)
            for u, v in dice.choice([gable, gable, gable, hipped, hipped, spire])
        ]
        x += width
    return polygon(*side, (right, 0))


def windmill(x: float, y: float) -> str:
    hub = complex(x, y)
    parts = [
        mirrored(x, (0, y - 46), (44, y - 10), (50, y + 40), (92, y + 400), (92, 0)),
        box(x - 124, y + 250, x + 124, y + 262),
    ]
    for turn in (32, 122, 212, 302):
        way = heading(turn)
        spar, inner, outer = hub + way * 290, hub + way * (70 + 24j), hub + way * (286 + 24j)
        parts += [
            beam((x, y), (spar.real, spar.imag), 9),
            beam((inner.real, inner.imag), (outer.real, outer.imag), 32),
        ]
    return "".join(parts)


def skyline() -> list[Json]:
    dice = Random("skyline")
    dome = arch(8130, -830, 8350, 0, 150) + mirrored(8240, (0, -1010), (16, -890), (26, -880), (26, -800))
    far = [
        rooftops(dice, 0, 8100, 700, 1050, 420),
        rooftops(dice, 8100, 9000, 300, 380, 130),
        rooftops(dice, 9000, WIDTH, 700, 1050, 420),
    ]
    near = [rooftops(dice, 0, 7960, 480, 640, 380), rooftops(dice, 9100, WIDTH, 480, 640, 380)]
    banks = [rooftops(dice, 7960, 8400, 230, 330, 150), rooftops(dice, 8720, 9100, 230, 330, 130)]
    gaps = [
        *range(300, 1500, 130),
        *range(2820, 3200, 120),
        *range(10000, 10360, 110),
        *range(13720, 14800, 130),
    ]
    lights = [(x, -dice.choice([370, 450])) for x in gaps if dice.random() < 0.6]
    lights += [(x, -dice.choice([210, 240])) for x in (8040, 8170, 8320, 8780, 8900, 9010)]
    haze = around(SUN[0], SUN[1], 3600, "#f5a888", (0.16, "#cc8092"), (0.5, "#96669a"), "#745a98")
    return [
        shape("far-town", haze, *far, dome, windmill(8860, -760)),
        shape("near-town", "#54447e", *near),
        shape("canal-side", "#96608a", *banks),
        shape("far-lights", "#ffd08a", *(box(x, y, x + 22, y + 34) for x, y in lights)),
        slab("side-canal", down(0, WATER, "#ffe6a8", "#f7a882"), BRIDGE - 420, 0, BRIDGE + 420, WATER),
    ]


def gardens() -> list[Json]:
    runs = [(200, 1500), (2800, 3200), (5280, 5420), (12500, 12760)]
    boards = (mirrored(x, (0, -300), (34, -274), (34, 0)) for a, b in runs for x in range(a + 36, b, 72))
    spans = [(9960, 10370), (13700, 14800)]
    bars = (posts(range(a + 24, b, 48), 8, -250, 0) + rails([-210, -40], 10, a, b) for a, b in spans)
    return [
        place("west-oak", "oak tree", 860, 0, 1.15),
        place("yard-poplar", "poplar tree", 3000, 0, 1.1),
        place("alley-poplar", "poplar tree", 5350, 0, 0.95),
        place("tower-poplar", "poplar tree", 10170, 0, 1.2),
        place("inn-blossom", "blossom tree", 12680, 0, 1.35),
        place("east-oak", "oak tree", 14130, 0, (-1.1, 1.1)),
        place("bridge-blossom", "blossom tree", 7930, 0, 1),
        shape("fence", WOOD | {"pattern_rotation": 90}, *boards),
        shape("railings", IRON, *bars),
    ]
