"""Lays out the garden of plan.scene, and the lane in front of it."""

import itertools
from random import Random

from outlines import Point, beam, box, disc, leaf, posts, rails, scalloped, spread
from palette import GOLD, PINK, RED
from plan_parts import (
    CHINA,
    COBBLE,
    CORAL,
    DENIM,
    DUSK,
    GRASS,
    INK,
    LEAVES,
    LINEN,
    PAVING,
    SAND,
    SOIL,
    UNFILLED,
    VARIED,
    WATER,
    WOOD,
    blur,
    inked,
    pad,
    part,
    put,
    round_part,
    several,
    shadow,
    smooth,
    spun,
)
from scene_items import Json, across, around, down, group, place, shape, slab, trim

WEST, NORTH, EAST, SOUTH = -600, -560, 3800, 2200
POND = smooth(
    (2400, 760), (2560, 640), (2760, 730), (2960, 690), (3010, 930), (2860, 1110), (2620, 1060), (2400, 1060)
)
PETALS = [PINK, LINEN, "#a98ae0", GOLD, CORAL]
VERGE = blur("#1c301418", 12)


def edging(width: float) -> list[Json]:
    """A kerb of stones that follows an outline."""
    return [
        trim(DUSK + "50", width + 4, join="round"),
        trim(PAVING | {"pattern_scale": 0.4}, width, join="round"),
    ]


def lawns() -> list[Json]:
    plot = 80, 70, 3120, 1570
    dice = Random("daisies")
    drifts = [
        (210, 460),
        (210, 880),
        (560, 170),
        (1420, 176),
        (2290, 690),
        (2310, 1000),
        (1850, 1290),
        (2900, 620),
        (1500, 1640),
        (2400, 1640),
    ]
    daisies = [
        disc(dice.gauss(x, 34), dice.gauss(y, 18), dice.choice([2, 3])) for x, y in drifts for _ in range(12)
    ]
    return [
        slab("grass", GRASS | VARIED, WEST, NORTH, EAST, SOUTH),
        shape("meadow", "#5a702840", box(WEST, NORTH, EAST, SOUTH), box(*plot), fill_rule="evenodd"),
        shape("mown-stripes", "#f4ffb022", posts(range(160, 3100, 200), 100, 70, 1570)),
        shape("daisies", LINEN, *daisies),
    ]


def paths() -> list[Json]:
    walks = [
        "M2180 560C2300 560 2300 520 2440 520H2850Q2925 520 2925 440",
        "M2180 1080C2300 1080 2290 1230 2440 1240S2600 1226 2690 1220",
    ]
    terrace = "M1760 400H2140Q2220 400 2220 480V1120Q2220 1200 2140 1200H1760Z"
    dice = Random("stepping stones")
    steps = [(1040, 1440), (1120, 1446), (1200, 1456), (1280, 1462), (1360, 1462), (1440, 1456), (1520, 1452)]
    steps += [
        (1600, 1452),
        (1680, 1450),
        (1760, 1438),
        (1832, 1408),
        (1890, 1362),
        (1930, 1306),
        (1956, 1246),
    ]
    stones = [
        spun(
            f"stepping-stone-{i}",
            "stepping stone",
            x,
            y + dice.uniform(-6, 6),
            dice.uniform(0, 360),
            dice.uniform(0.9, 1.05),
        )
        for i, (x, y) in enumerate(steps, 1)
    ]
    sand = [
        trim("#1c301430", 98, cap="round"),
        trim("#a08458", 88, cap="round"),
        trim(SAND, 82, cap="round", follow=False),
    ]
    return [
        shape("sand-walks", UNFILLED, *walks, trims=sand),
        group("stepping-stones", stones),
        shape("terrace", PAVING, terrace, trims=VERGE),
        shape("terrace-glaze", "#c4ac8860", terrace, trims=edging(16)),
        slab("front-path", PAVING, 866, 1160, 994, 1680, trims=[*VERGE, INK]),
        shape(
            "drive", COBBLE, "M340 1160H660V1580Q660 1680 740 1680H260Q340 1680 340 1580Z", trims=edging(14)
        ),
        slab("lane", COBBLE | VARIED, WEST, 1670, EAST, 2010),
        shape("kerbs", UNFILLED, f"M{WEST} 1670H280M720 1670H{EAST}M{WEST} 2010H{EAST}", trims=edging(20)),
        part("doorstep", "#b8ab94", 850, 1170, 1010, 1236, 4),
        part("doormat", "#8f5d38", 892, 1184, 968, 1224, 3),
    ]


def planted(name: str, outline: str, spots: list[Point]) -> Json:
    """A bed of flowers, in drifts of one colour."""
    dice = Random(name)
    first = dice.randrange(len(PETALS))
    plants = [
        place(
            f"{name}-flowers-{i + 1}",
            "flowers",
            x + dice.uniform(-5, 5),
            y + dice.uniform(-7, 7),
            dice.uniform(0.56, 0.7),
            petals=PETALS[(first + i // 3) % len(PETALS)],
        )
        for i, (x, y) in enumerate(spots)
    ]
    return group(name, [shape(f"{name}-soil", SOIL, outline, trims=edging(10)), *plants])


def flower_beds() -> list[Json]:
    corner = "M1804 124H2240V200Q2240 336 2080 336H1804Z"
    island = smooth((1960, 1400), (2120, 1290), (2300, 1350), (2380, 1500), (1940, 1520))
    return [
        planted("front-bed", pad(1080, 1290, 1770, 1392, 24), [(x, 1346) for x in spread(1124, 1728, 11)]),
        planted(
            "path-bed",
            pad(700, 1190, 830, 1500, 30),
            [(765 + 20 * (-1) ** i, y) for i, y in enumerate(spread(1240, 1452, 6))],
        ),
        planted(
            "north-bed",
            corner,
            [(1850, 280), (1914, 284), (1978, 278), (2044, 282), (2108, 272), (2164, 240), (2192, 184)],
        ),
        planted(
            "island-bed",
            island,
            [
                (2010, 1440),
                (2062, 1396),
                (2080, 1462),
                (2120, 1356),
                (2184, 1350),
                (2246, 1378),
                (2296, 1430),
                (2250, 1466),
            ],
        ),
    ]


def pond() -> list[Json]:
    bank = [trim("#0c304018", width, align="inside") for width in (46, 34, 24)]
    jetty = box(2300, 820, 2520, 930)
    lilies = [(2620, 760, 0, 0.6), (2880, 800, 130, 0.52), (2900, 960, 250, 0.66), (2560, 990, 60, 0.46)]
    return [
        shape("beach", SAND, POND, trims=[trim("#1c301430", 92), trim(SAND, 80, follow=False)]),
        shape("water", WATER | VARIED, POND),
        shape("depths", around(2720, 890, 330, "#10386070", "#60e0c040"), POND, trims=[*bank, *edging(26)]),
        spun("koi-1", "koi", 2690, 880, 60, 0.55),
        spun("koi-2", "koi", 2770, 940, -40, 0.48, body=LINEN, patches=RED),
        spun("koi-3", "koi", 2760, 830, 150, 0.4, body=GOLD),
        *(spun(f"lily-{i}", "water lily", *spot) for i, spot in enumerate(lilies, 1)),
        shadow(jetty, name="jetty-shadow", height=2),
        inked("jetty", WOOD | {"pattern_rotation": 90}, jetty),
        inked("jetty-posts", "#7d4f33", *(disc(x, y, 8) for x in (2410, 2512) for y in (822, 928))),
        *several(
            "boulder",
            "boulder",
            [(2700, 680, 0, 1.2), (2756, 696, -35, 0.75), (2976, 1010, 15, 1.3), (2470, 1060, -20)],
        ),
        *several(
            "reeds",
            "reeds",
            [
                (2480, 700),
                (2530, 668, 0, 0.8),
                (2960, 740, 0, 1.1),
                (2990, 810, 0, 0.8),
                (2700, 1074, 0, 0.9),
                (2640, 1066, 0, 0.7),
            ],
        ),
    ]


def raised_bed(name: str, left: float, prefab: str, scale: float, **looks: str) -> Json:
    outline = box(left, 170, left + 130, 440)
    frame = [trim("#3a2418", 14), trim(WOOD | {"pattern_scale": 0.18}, 11)]
    rows = [(left + x, y, 0, scale) for y in spread(208, 402, 4) for x in (38, 92)]
    return group(
        name,
        [
            shadow(outline, name=f"{name}-shadow", height=2),
            shape(f"{name}-soil", SOIL, outline, trims=frame),
            *several(f"{name}-plant", prefab, rows, **looks),
        ],
    )


def greenhouse() -> list[Json]:
    outline = box(2810, 160, 3040, 450)
    bars = rails(spread(160, 450, 6), 4, 2810, 3040) + posts([2925], 8, 160, 450)
    glass = across(2810, 3040, "#c8f0ff98", (0.5, "#b0e4f860"), (0.5, "#4898c060"), "#78c0e080")
    gleams = [beam((2822, y + 70), (2912, y), width) for y, width in [(200, 18), (232, 7), (330, 12)]]
    plants = [(x, y, 0, 0.55) for x in (2850, 3000) for y in spread(200, 410, 4)]
    return [
        shadow(outline, name="greenhouse-shadow", height=4),
        shape("greenhouse-soil", SOIL, outline),
        slab("greenhouse-aisle", SAND, 2892, 160, 2958, 450),
        *several("tomato", "flowers", plants, petals=RED, hearts=RED),
        shape("greenhouse-glass", glass, outline),
        shape("greenhouse-gleams", "#ffffff48", *gleams),
        shape("greenhouse-bars", CHINA, bars),
        shape("greenhouse-frame", UNFILLED, outline, trims=[trim(DUSK + "70", 11), trim(CHINA, 8)]),
    ]


def terrace() -> list[Json]:
    chairs = [
        (1990 + x, 570 + y, turn)
        for x, y, turn in [(-56, -56, -45), (56, -56, 45), (60, 60, 140), (-56, 56, -135)]
    ]
    return [
        *several("garden-chair", "chair", chairs, pad=CORAL),
        put("garden-table", "garden table", 1990, 570),
        *several("lounger", "lounger", [(1960, 1010, -90), (1966, 1110, -84)]),
        put("parasol", "parasol", 2090, 950, 0, 0.9),
        *several(
            "terrace-pot",
            "pot plant",
            [(1826, 450), (1826, 680, 0, 0.9), (2168, 456, 0, 1.1), (2170, 720, 0, 0.8), (2166, 1146)],
        ),
    ]


def sandpit() -> list[Json]:
    outline = pad(2440, 1330, 2660, 1500, 10)
    frame = [*blur(DUSK + "14", 22, "inside"), trim("#3a2418", 19), trim(WOOD | {"pattern_scale": 0.25}, 16)]
    return [
        shadow(outline, name="sandpit-shadow", height=2),
        shape("sandpit-sand", SAND, outline, trims=frame),
        round_part("bucket", DENIM, 2500, 1390, 14),
        round_part("bucket-sand", "#c8a468", 2500, 1390, 10),
        inked("spade", RED, beam((2530, 1450), (2556, 1434), 4), leaf(2552, 1437, 22, 58, 0.6)),
        shadow(box(2580, 1372, 2622, 1414), name="sandcastle-shadow"),
        inked("sandcastle", "#e8d09c", box(2584, 1376, 2620, 1412)),
        inked("sandcastle-towers", "#f2dfb2", *(disc(x, y, 8) for x in (2584, 2620) for y in (1376, 1412))),
    ]


def fallen_petals() -> Json:
    dice = Random("petals")
    petals = [
        leaf(dice.gauss(2900, 150), dice.gauss(1400, 140), 10, dice.uniform(0, 360), 0.6) for _ in range(160)
    ]
    return shape("fallen-petals", "#f4c0d0", *petals)


def garden() -> list[Json]:
    vegetables = [
        raised_bed("cabbages", 2300, "cabbage", 0.56),
        raised_bed("leeks", 2465, "reeds", 0.5),
        raised_bed("red-cabbages", 2630, "cabbage", 0.54, outer="#6a4a80", inner="#9468a4", heart="#c8a0cc"),
    ]
    return [
        *flower_beds(),
        group("pond", pond()),
        group("kitchen-garden", [*vegetables, group("greenhouse", greenhouse())]),
        group("terrace-furniture", terrace()),
        group("sandpit", sandpit()),
        put("pond-bench", "bench", 2640, 1206, 176),
        fallen_petals(),
        put("gate", "gate", 930, 1570),
        put("car", "car", 500, 1420),
    ]


def hedge(name: str, left: float, top: float, right: float, bottom: float) -> Json:
    dice = Random(name)
    corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
    points = [
        a + (b - a) * share + complex(dice.uniform(-3, 3), dice.uniform(-3, 3))
        for a, b in itertools.pairwise([*corners, corners[0]])
        for share in spread(0, 1, round(abs(b - a) / 34) + 1)[:-1]
    ]
    outline = scalloped(points, 0.3)
    colors = "#0c243040", (0.18, "#e8f07840"), (0.5, "#e8f07800"), "#0c243098"
    light = down(top, bottom, *colors) if right - left > bottom - top else across(left, right, *colors)
    return group(
        name,
        [
            shadow(box(left, top, right, bottom), name=f"{name}-shadow", height=3),
            shape(f"{name}-leaves", LEAVES | {"pattern_scale": 0.6}, outline),
            shape(f"{name}-light", light, outline),
        ],
    )


def greenery() -> list[Json]:
    hedges = [
        hedge("west-hedge", 40, 100, 120, 1540),
        hedge("east-hedge", 3080, 100, 3160, 1540),
        hedge("north-hedge", 40, 30, 3160, 110),
        hedge("corner-hedge", 40, 1530, 300, 1610),
        hedge("gate-hedge", 700, 1530, 840, 1610),
        hedge("front-hedge", 1020, 1530, 3160, 1610),
    ]
    shrubs = [
        (1860, 190, 0.55),
        (1970, 180, 0.48),
        (190, 620, 0.6),
        (200, 730, 0.45),
        (3030, 620, 0.5),
        (3030, 1130, 0.5),
    ]
    in_flower = [(2080, 190, 0.52), (2170, 1430, 0.45), (196, 1010, 0.52)]
    trees = [
        (110, 120, 0.85),
        (130, 1370, 0.75),
        (-200, 760, 1.1),
        (1120, -120, 1),
        (1560, -190, 0.85),
        (2620, -200, 0.95),
    ]
    trees += [(3330, 260, 1), (3400, 900, 0.85), (3420, 1400, 0.7)]
    return [
        group("hedges", hedges),
        group(
            "shrubs",
            [
                *(place(f"shrub-{i}", "bush", *spot) for i, spot in enumerate(shrubs, 1)),
                *(place(f"azalea-{i}", "bush in blossom", *spot) for i, spot in enumerate(in_flower, 1)),
            ],
        ),
        group(
            "trees",
            [
                *(place(f"tree-{i}", "tree", *spot) for i, spot in enumerate(trees, 1)),
                place("cherry-tree", "cherry tree", 2950, 1400, 0.95),
            ],
        ),
    ]
