"""Draws the starter library's trees, bushes, flowers, rocks and clouds."""

import itertools
from random import Random

from outlines import (
    Point,
    bloom,
    box,
    command,
    disc,
    leaf,
    limb,
    mirrored,
    polygon,
    puff,
    sliver,
    spread,
)
from palette import CREAM, GOLD, LEAF, PINK, RED, SHADE, SHINE, TIMBER
from scene_items import Json, Prefabs, across, down, place, shape

# The middle, half the width and half the height.
Clump = tuple[float, float, float, float]
# From the deepest shade to the brightest leaf.
Tones = tuple[str, str, str, str, str]

GREENS: Tones = ("#22524a", "#33704f", "#559659", "#74ab60", "#b4d27a")
LIMES: Tones = ("#3b6c4c", "#568c50", "#83b158", "#b4cf6a", "#e6ec9c")
PINKS: Tones = ("#a4507e", "#d06e94", "#e98aa6", "#fbb9c2", "#ffe6df")
AMBERS: Tones = ("#903c3e", "#bc5638", "#dc7838", "#f4a848", "#ffd880")


def foliage(seed: str, clumps: list[Clump], lobe: float, tones: Tones) -> list[Json]:
    """The shade, the crown, its lit side and some loose leaves."""
    dice = Random(seed)
    deep, dark, middle, light, bright = tones
    top, bottom = min(y - h for _, y, _, h in clumps), max(y + h for _, y, _, h in clumps)

    def masses(shift: Point, size: Point, lobes: float) -> list[str]:
        return [
            puff(dice, x + shift[0] * w, y + shift[1] * h, w * size[0], h * size[1], lobe * lobes)
            for x, y, w, h in clumps
        ]

    leaves = [
        leaf(
            x + w * dice.uniform(-0.85, 0.5),
            y + h * dice.uniform(-0.7, 0.3),
            lobe * 0.42,
            dice.uniform(-80, -10),
        )
        for x, y, w, h in clumps
        for _ in range(3)
    ]
    return [
        shape("shade", deep, *masses((0.04, 0.1), (1, 1), 1)),
        shape("crown", down(top, bottom, middle, dark), *masses((-0.08, -0.16), (0.88, 0.84), 0.9)),
        shape("light", light, *masses((-0.2, -0.56), (0.62, 0.42), 0.62)),
        shape("leaves", bright, *leaves),
    ]


def broadleaf(seed: str, boughs: list[str], clumps: list[Clump], lobe: float, tones: Tones) -> list[Json]:
    behind, *before = foliage(seed, clumps, lobe, tones)
    return [behind, shape("trunk", across(-50, 40, "#86573f", "#46292f"), *boughs), *before]


def oak(tones: Tones = GREENS) -> list[Json]:
    boughs = [
        "M-104 0Q-44-30-46-200Q-44-380-62-500H48Q36-360 46-190Q52-30 112 0Z",
        limb((-24, -420), (-90, -600), (-330, -680), 64, 20),
        limb((14, -420), (80, -610), (340, -720), 60, 18),
        limb((-6, -460), (20, -720), (-60, -1000), 66, 20),
        limb((90, -570), (180, -740), (170, -930), 34, 12),
    ]
    clumps: list[Clump] = [(-20, -1150, 230, 150), (-260, -990, 210, 145), (250, -1010, 210, 150)]
    clumps += [(0, -890, 200, 130), (-380, -750, 190, 125), (385, -775, 185, 125), (-150, -730, 120, 80)]
    return broadleaf("oak", boughs, [*clumps, (170, -720, 110, 72)], 84, tones)


def blossom() -> list[Json]:
    boughs = [
        "M-66 0Q-20-30-22-160Q-20-280-52-400L8-420Q42-290 36-160Q36-30 76 0Z",
        limb((-22, -380), (-80, -540), (-290, -620), 46, 12),
        limb((0, -340), (60, -540), (290, -640), 42, 12),
        limb((-24, -400), (-30, -640), (50, -860), 42, 12),
    ]
    clumps: list[Clump] = [(20, -960, 190, 115), (-190, -840, 180, 110), (215, -830, 170, 105)]
    clumps += [(10, -750, 140, 85), (-300, -660, 145, 90), (310, -650, 140, 88)]
    dice = Random("petals")
    petals = [leaf(dice.uniform(-380, 400), y, 22, dice.uniform(0, 180)) for y in spread(-520, -140, 9)]
    return [*broadleaf("blossom", boughs, clumps, 62, PINKS), shape("petals", PINKS[3], *petals)]


def poplar() -> list[Json]:
    clumps: list[Clump] = [(0, -1420, 66, 150), (-28, -1200, 104, 180), (44, -1010, 112, 190)]
    clumps += [(-52, -810, 122, 190), (56, -610, 126, 185), (-36, -430, 128, 160)]
    return broadleaf("poplar", ["M-48 0Q-22-30-18-420H18Q22-30 50 0Z"], clumps, 74, GREENS)


def birch() -> list[Json]:
    clumps: list[Clump] = [(14, -1200, 125, 120), (-105, -1050, 140, 115), (120, -1000, 145, 125)]
    clumps += [(-150, -850, 145, 115), (165, -780, 135, 110), (-150, -660, 115, 85), (140, -600, 90, 66)]
    behind, *before = foliage("birch", clumps, 56, LIMES)
    twigs = [limb((0, y + 190), (x * 0.3, y + 50), (x, y), 16, 6) for x, y, _, _ in clumps[1:]]
    stem = limb((0, 0), (0, -600), (16, -1180), 58, 14)
    marks = [sliver((-1) ** i * (10 - i), -60 - 88 * i, 34 - 2 * i, 10) for i in range(9)]
    trunk = shape("trunk", across(-26, 30, "#fff8ea", "#b9aebe"), stem, *twigs)
    return [behind, trunk, shape("marks", "#453a4e", *marks), *before]


def pine() -> list[Json]:
    items = [shape("trunk", across(-30, 30, "#86573f", "#46292f"), "M-52 0Q-26-30-24-260H24Q26-30 54 0Z")]
    lit = []
    for number, (y, half) in enumerate(zip(spread(-190, -1080, 6), spread(360, 110, 6), strict=True), 1):
        peak = y - 210 - half * 0.5
        tips = [(half * u, y + 44 * (1 - u * u)) for u in spread(1, -1, 7)]
        hem = [command("Q", (a + b) / 2, min(p, q) - 34, b, q) for (a, p), (b, q) in itertools.pairwise(tips)]
        right = command("M", 0, peak) + command("Q", half * 0.35, y - 100, *tips[0])
        left = command("Q", -half * 0.35, y - 100, 0, peak) + "Z"
        look = down(y - 190, y + 40, "#1c4846" if number < 6 else "#5c9c68", "#3c805c")
        items.append(shape(f"tier-{number}", look, right, *hem, left))
        lit += [
            leaf(half * u * 0.55, y - 78, half * 0.2 + 50 + 30 * abs(u), 180 - u * 62, 0.2)
            for u in (-1, -0.5, 0.1)
        ]
    return [*items, shape("light", "#86bd7a90", *lit)]


def bush(seed: str = "bush") -> list[Json]:
    return foliage(
        seed, [(0, -160, 115, 82), (-115, -82, 95, 66), (110, -78, 100, 62), (0, -66, 90, 52)], 46, GREENS
    )


def rose_bush() -> list[Json]:
    places = [(-150, -90), (-80, -150), (-10, -205), (60, -160), (140, -100), (-40, -80), (55, -62)]
    return [
        place("bush", "round bush", 0, 0),
        shape("blooms", PINK, *(bloom(x, y, 20, x) for x, y in places)),
        shape("hearts", "#c23a64", *(disc(x, y, 7) for x, y in places)),
    ]


def hedge() -> list[Json]:
    clumps: list[Clump] = [(x, -186 + 7 * (i % 2), 100, 76) for i, x in enumerate(spread(-205, 205, 4))]
    clumps += [
        (-226, -84, 80, 68),
        (-112, -96, 90, 78),
        (10, -80, 84, 66),
        (126, -98, 88, 80),
        (232, -80, 74, 66),
    ]
    return foliage("hedge", clumps, 48, GREENS)


def topiary() -> list[Json]:
    return [
        shape("trunk", TIMBER, box(-6, -220, 6, -70)),
        shape(
            "pot",
            across(-44, 44, "#dd8552", "#94452f"),
            mirrored(0, (48, -88), (48, -68), (41, -68), (30, 0)),
        ),
        *foliage("topiary", [(0, -250, 76, 74)], 36, GREENS)[:3],
    ]


def blades(dice: Random, half_width: float, height: float, count: int) -> list[str]:
    return [
        leaf(x, 0, height * dice.uniform(0.6, 1), x / half_width * 28 + dice.uniform(-9, 9), 0.11)
        for x in spread(-half_width, half_width, count)
    ]


def grass() -> list[Json]:
    dice = Random("grass")
    return [
        shape("shade", GREENS[1], *blades(dice, 44, 130, 7)),
        shape("blades", down(-100, 0, GREENS[4], GREENS[2]), *blades(dice, 40, 100, 6)),
    ]


def stems(heads: list[Point], width: float = 6) -> list[str]:
    return [limb((x * 0.6, 0), (x * 0.65, y * 0.6), (x, y), width, width * 0.7) for x, y in heads]


def tulips() -> list[Json]:
    heads: list[Point] = [(-64, -104), (-30, -140), (4, -112), (36, -148), (68, -110)]
    cups = [command("M", x - 15, y - 32) + "l9 10 6-14 6 14 9-10q5 36-15 36t-15-36Z" for x, y in heads]
    return [
        shape(
            "stems", down(-120, 0, GREENS[3], GREENS[1]), *stems(heads), *blades(Random("tulips"), 46, 96, 7)
        ),
        shape("blooms", RED, *cups),
        shape("shine", SHINE, *(leaf(x - 4, y, 26, -14, 0.3) for x, y in heads)),
    ]


def daisies() -> list[Json]:
    heads: list[Point] = [(-66, -70), (-36, -112), (0, -76), (26, -126), (62, -88)]
    return [
        shape(
            "stems",
            down(-110, 0, GREENS[3], GREENS[1]),
            *stems(heads, 5),
            *blades(Random("daisies"), 44, 62, 8),
        ),
        shape("blooms", "#fffaf0", *(bloom(x, y, 20, x) for x, y in heads)),
        shape("hearts", GOLD, *(disc(x, y, 7) for x, y in heads)),
    ]


def sunflower() -> list[Json]:
    leaves = [leaf(4, y, 90, way * 66) for y, way in [(-90, -1), (-150, 1), (-220, -1), (-265, 1)]]
    return [
        shape(
            "stem", across(-80, 80, GREENS[3], GREENS[1]), limb((0, 0), (14, -200), (0, -370), 14, 9), *leaves
        ),
        shape("petals", "#f8b93c", *(leaf(0, -380, 78, turn, 0.24) for turn in range(0, 360, 24))),
        shape("heart", across(-30, 30, "#8a5230", "#43262a"), disc(0, -380, 32)),
    ]


def reeds() -> list[Json]:
    heads: list[Point] = [(-52, -230), (-4, -290), (48, -246)]
    return [
        shape(
            "blades", down(-240, 0, GREENS[3], GREENS[0]), *stems(heads), *blades(Random("reeds"), 52, 240, 9)
        ),
        shape("heads", "#7a4632", *(disc(x, y, 10, 34) for x, y in heads)),
    ]


def mushrooms() -> list[Json]:
    return [
        shape("stalks", across(-40, 60, CREAM, "#c9b09c"), "M-36 0L-30-66H-10L-4 0ZM36 0L40-40H52L56 0Z"),
        shape("caps", RED, "M-72-56Q-62-112-20-112T32-56Q-20-46-72-56ZM14-34Q20-68 46-68T78-34Q46-28 14-34Z"),
        shape(
            "spots",
            CREAM,
            disc(-42, -80, 9, 7),
            disc(-12, -94, 7, 5),
            disc(6, -70, 8, 6),
            disc(42, -52, 7, 5),
        ),
    ]


def rock(outline: list[Point], top: list[Point], side: list[Point], *more: Json) -> list[Json]:
    height = min(y for _, y in outline)
    return [
        shape("rock", down(height, 0, "#a39cab", "#77708c"), polygon(*outline)),
        shape("light", "#fff0dc60", polygon(*top)),
        shape("shade", SHADE, polygon(*side)),
        *more,
    ]


def boulder() -> list[Json]:
    return rock(
        [(-190, 0), (-204, -70), (-140, -190), (-30, -246), (100, -216), (180, -116), (198, 0)],
        [(-204, -70), (-140, -190), (-30, -246), (100, -216), (30, -166), (-104, -142)],
        [(100, -216), (180, -116), (198, 0), (-60, 0), (64, -58), (30, -166)],
        shape("cracks", SHADE, "M-104-142L-76-96-92-40-84-94ZM-20-110L12-84-2-60 4-82Z"),
    )


def standing_stone() -> list[Json]:
    return rock(
        [(-104, 0), (-112, -190), (-70, -400), (0, -456), (70, -380), (108, -150), (100, 0)],
        [(-112, -190), (-70, -400), (0, -456), (10, -372), (-44, -330), (-70, -170)],
        [(0, -456), (70, -380), (108, -150), (100, 0), (10, 0), (48, -160), (10, -372)],
        place("grass", "grass tuft", -76, 0, 0.8),
    )


def mossy_rock() -> list[Json]:
    moss = "M-142-84L-84-146 36-156 112-112Q96-88 70-104Q52-70 20-98Q-8-62-40-96Q-72-60-96-88Q-122-64-142-84Z"
    return rock(
        [(-160, 0), (-138, -84), (-80, -140), (34, -150), (108, -110), (166, 0)],
        [(-160, 0), (-138, -84), (-60, -110), (-96, -44)],
        [(108, -110), (166, 0), (20, 0), (66, -50), (50, -120)],
        shape("moss", down(-156, -70, GREENS[3], LEAF), moss),
    )


def pebbles() -> list[Json]:
    stones = [(-64, 44, 26), (16, 54, 38), (88, 28, 16)]
    return [
        shape("rocks", down(-76, 0, "#aaa2b0", "#6a6482"), *(disc(x, -h, w, h) for x, w, h in stones)),
        shape("light", "#fff0dc60", *(disc(x - w / 4, -h * 1.45, w / 2, h / 3) for x, w, h in stones)),
    ]


def billows(*points: Point) -> str:
    """Arcs from left to right, over a level base."""
    arcs = (
        command("A", *[abs(complex(x - u, y - v)) * 0.58] * 2, 0, 0, 1, x, y)
        for (u, v), (x, y) in itertools.pairwise(points)
    )
    return command("M", *points[0]) + "".join(arcs) + "Z"


def cloud(back: list[Point], front: list[Point]) -> list[Json]:
    top = min(y for _, y in back) - 60
    return [
        shape("cloud", down(top, 0, "#ffffff", "#fdf0ea", "#dcd8f0"), billows(*back)),
        shape("shade", down(top * 0.5, 0, "#e9e4f6", "#c4c2e6"), billows(*front)),
    ]


def wisp() -> list[Json]:
    streaks = [sliver(-60, -70, 1000, 64), sliver(140, -118, 560, 50), sliver(260, -16, 620, 32)]
    return [shape("cloud", down(-140, 0, "#ffffff", "#dcd8f0"), *streaks)]


def trees() -> Prefabs:
    return {
        "oak tree": oak(),
        "autumn tree": oak(AMBERS),
        "blossom tree": blossom(),
        "pine tree": pine(),
        "birch tree": birch(),
        "poplar tree": poplar(),
    }


def plants() -> Prefabs:
    return {
        "round bush": bush(),
        "rose bush": rose_bush(),
        "hedge bush": hedge(),
        "potted bush": topiary(),
        "grass tuft": grass(),
        "tulip flowers": tulips(),
        "daisy flowers": daisies(),
        "sunflower": sunflower(),
        "reeds": reeds(),
        "mushrooms": mushrooms(),
    }


def rocks_and_clouds() -> Prefabs:
    return {
        "big rock": boulder(),
        "mossy rock": mossy_rock(),
        "standing rock": standing_stone(),
        "small rocks": pebbles(),
        "big cloud": cloud(
            [(-470, 0), (-370, -110), (-210, -220), (90, -270), (270, -170), (400, -80), (490, 0)],
            [(-260, 0), (-140, -56), (50, -90), (210, -66), (330, -36), (410, 0)],
        ),
        "small cloud": cloud(
            [(-250, 0), (-150, -90), (70, -130), (190, -60), (260, 0)],
            [(-90, 0), (10, -40), (130, -30), (200, 0)],
        ),
        "thin cloud": wisp(),
    }
