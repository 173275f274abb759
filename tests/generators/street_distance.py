"""Draws what lies behind the street's houses: the sky, the far town and the gardens."""

from random import Random

from outlines import (
    Point,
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
from palette import IRON, mix
from prefabs_nature import billows
from scene_items import Json, bands, down, place, shape, slab
from street_plan import BRIDGE, NIGHT, TOP, WATER, WIDTH

SUN = BRIDGE + 40, -560
SUNSET = [(TOP, NIGHT), (-3500, "#2b3370"), (-2550, "#4c4c92"), (-1950, "#8a62a2"), (-1450, "#d67e90")]
SUNSET += [(-1000, "#fba27e"), (-300, "#ffd890")]


def cloud_bank(name: str, banks: list[tuple[float, float, float]], top: str, underside: str) -> list[Json]:
    """Clouds at about one height, each given by its middle and its length, and lit from below."""
    dice = Random(name)
    bodies, folds, rims = [], [], []
    for x, y, length in banks:
        swells = [0.0, 0.35, 0.6, 1, 0.8, 0.55, 0.3, 0.22, 0]
        tops: list[Point] = [
            (x + length * (u + dice.uniform(-0.02, 0.02)), y - swell * length * 0.11)
            for u, swell in zip(spread(-0.38, 0.38, 9), swells[:: dice.choice([-1, 1])], strict=True)
        ]
        bodies += [billows(*tops), sliver(x, y - 6, length * 1.1, 50)]
        folds.append(billows(*((x + (u - x) * 0.8 + length * 0.07, y + (v - y) * 0.42) for u, v in tops)))
        rims += [
            sliver(x + length * 0.06, y + 10, length * 0.95, 26),
            sliver(x - length * 0.24, y + 62, length * 0.6, 20),
        ]
    return [
        shape(name, top, *bodies),
        shape(f"{name}-folds", mix(top, underside, 0.45), *folds),
        shape(f"{name}-light", underside, *rims),
    ]


def sky() -> list[Json]:
    dice = Random("stars")
    specks = [(dice.uniform(300, WIDTH - 300), -2150 - 3000 * dice.random()) for _ in range(150)]
    birds = [(8330, -1330, 1), (8470, -1410, 0.8), (8560, -1290, 0.7), (8690, -1450, 0.55), (11700, -2050, 1)]
    wings = (
        command("M", x, y)
        + command("q", way * 20 * s, -38 * s, way * 62 * s, -24 * s)
        + command("q", -way * 38 * s, 2 * s, -way * 62 * s, 36 * s)
        + "Z"
        for x, y, s in birds
        for way in (-1, 1)
    )
    return [
        *bands("sky", 0, WIDTH, SUNSET),
        slab("horizon", SUNSET[-1][1], 0, SUNSET[-1][0], WIDTH, 0),
        shape(
            "stars",
            "#f4e4e8",
            *(star(x, y, dice.choice([13, 16, 20, 32])) for x, y in specks),
        ),
        shape("earthshine", "#6a5ca0", disc(9420, -2270, 128)),
        shape("moon", "#fff4d6", "M9385-2395A130 130 0 1 0 9538-2215A122 122 0 0 1 9385-2395Z"),
        *cloud_bank(
            "high-clouds",
            [(3200, -3150, 2400), (8000, -3300, 2000), (12800, -3100, 2600)],
            "#434688",
            "#7c64a4",
        ),
        *cloud_bank(
            "clouds", [(1700, -2250, 1900), (6350, -2120, 1900), (12700, -2350, 2000)], "#9468a8", "#f09ca4"
        ),
        *cloud_bank(
            "low-clouds",
            [(8800, -1660, 1500), (2250, -1620, 1100), (13900, -1600, 1300)],
            "#d888a0",
            "#ffc8a0",
        ),
        shape("sunshine", "#fff0b060", disc(*SUN, 300)),
        shape("halo", "#fff4c070", disc(*SUN, 215)),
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
    far = [
        rooftops(dice, 0, 7900, 700, 1050, 420),
        rooftops(dice, 9150, WIDTH, 700, 1050, 420),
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

    return [
        shape("far-town", "#a86c96", *far),
        shape("windmill-hill", "#d6848c", rooftops(dice, 7960, 9100, 330, 400, 130), windmill(8850, -770)),
        shape("near-town", "#54447e", *near),
        shape("canal-side", "#a0628a", *banks),
        shape("far-lights", "#ffd08a", *(box(x, y, x + 22, y + 34) for x, y in lights)),
        slab("side-canal", down(0, WATER, "#ffd890", "#e8908a"), BRIDGE - 420, 0, BRIDGE + 420, WATER),
        shape(
            "side-canal-banks",
            "#a0628a",
            *(
                sliver(BRIDGE + way * 400, y, 620 - y * 1.5 + dice.uniform(-70, 70), 44)
                for way in (-1, 1)
                for y in range(0, 200, 26)
            ),
        ),
        shape(
            "side-canal-glints",
            "#fff6d0",
            *(
                sliver(SUN[0] - 30 + dice.uniform(-30, 30), y, 130 + y * dice.uniform(0.5, 1), 13)
                for y in range(20, WATER, 30)
            ),
        ),
    ]


def evening_tree(name: str, prefab: str, x: float, scale: float | Point) -> Json:
    crown = down(-1400, -400, "#47785e", "#27505a")
    return place(name, prefab, x, 0, scale, shade="#213c52", crown=crown, light="#5a8862", leaves="#a8b070")


def gardens() -> list[Json]:
    runs = [(200, 1500), (2800, 3200), (5280, 5420), (12500, 12760)]
    boards = (mirrored(x, (0, -300), (34, -274), (34, 0)) for a, b in runs for x in range(a + 36, b, 72))
    spans = [(9960, 10370), (13700, 14800)]
    bars = (posts(range(a + 24, b, 48), 8, -250, 0) + rails([-210, -40], 10, a, b) for a, b in spans)
    return [
        evening_tree("west-oak", "oak tree", 900, 1.15),
        evening_tree("yard-poplar", "poplar tree", 3000, 1.1),
        evening_tree("alley-poplar", "poplar tree", 5360, 1.05),
        evening_tree("tower-poplar", "poplar tree", 10170, 1.2),
        evening_tree("east-oak", "oak tree", 14130, (-1.1, 1.1)),
        place("inn-blossom", "blossom tree", 12680, 0, 1.35),
        place("bridge-blossom", "blossom tree", 8030, 0, (0.95, 1.1)),
        shape("fence", "#6a4448", *boards),
        place("tower-roses", "rose bush", 10160, 0, 1.1),
        place("cottage-roses", "rose bush", 13900, 0, 1.4),
        shape("railings", IRON, *bars),
    ]
