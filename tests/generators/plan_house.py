"""Lays out the house of plan.scene: its floors, its furniture and its walls."""

from outlines import boxes, polygon, rails
from plan_parts import (
    CARPET,
    CHINA,
    CORAL,
    DENIM,
    DUSK,
    INK,
    LINEN,
    SAGE,
    SLATE,
    TILE,
    UNFILLED,
    WOOD,
    inked,
    pad,
    part,
    put,
    several,
    shadow,
    spun,
)
from scene_items import Json, group, place, shape, slab, trim

FOOTPRINT = polygon((300, 240), (1760, 240), (1760, 1280), (1060, 1280), (1060, 1160), (300, 1160))
# The middle lines of the walls, with gaps for the doors.
OUTER_WALLS = "M1760 720V240H300V1160H875M985 1160H1060V1280H1760V910"
INNER_WALLS = (
    "M780 240V680M300 680H663M757 680H883M977 680H1060V240M640 680V820H673M767 820H800V1160"
    "M1060 680V740M1060 900V1160M1060 680H1200M1660 680H1760"
)


def floors() -> list[Json]:
    nursery = polygon((300, 680), (640, 680), (640, 820), (800, 820), (800, 1160), (300, 1160))
    chequers = (
        (max(x, 1060), y, x + 40, y + 40)
        for x in range(1040, 1440, 40)
        for y in range(240, 680, 40)
        if (x + y) % 80
    )
    return [
        shadow(FOOTPRINT, name="house-shadow", height=7),
        shape("floorboards", WOOD, FOOTPRINT),
        slab("bedroom-carpet", CARPET, 300, 240, 780, 680),
        shape("nursery-carpet", CARPET, nursery),
        shape("nursery-dye", "#6fa8c060", nursery),
        slab("bathroom-tiles", TILE | {"pattern_scale": 0.4}, 780, 240, 1060, 680),
        slab("bathroom-glaze", "#2f9fb060", 780, 240, 1060, 680),
        slab("kitchen-tiles", TILE, 1060, 240, 1440, 680, trims=[trim("#7d4f33", 4)]),
        shape("kitchen-chequers", "#b5583478", boxes(chequers)),
        inked(
            "thresholds",
            "#a9744a",
            boxes(
                [
                    (670, 673, 750, 687),
                    (890, 673, 970, 687),
                    (680, 813, 760, 827),
                    (890, 1146, 970, 1174),
                    (1746, 735, 1774, 895),
                ]
            ),
        ),
    ]


def bedroom() -> list[Json]:
    return [
        put("bedroom-rug", "rug", 530, 456, 0, 1.15, dye="#c07858a0"),
        put("double-bed", "double bed", 530, 364),
        spun("bed-cushion", "cushion", 530, 312, 6, 0.9, cover=CORAL),
        *several("bedside-table", "side table", [(414, 280), (646, 280)]),
        put("bedroom-wardrobe", "wardrobe", 400, 640, 180),
        put("bedroom-chest", "sideboard", 750, 450, 90),
        put("chest-plant", "pot plant", 749, 412, 0, 0.55),
        spun("chest-book", "book", 750, 476, 80, 0.9, cover=DENIM),
        put("bedroom-plant", "pot plant", 730, 294, 0, 0.9),
        put("bedroom-stool", "stool", 530, 642, seat=SAGE),
    ]


def bathroom() -> list[Json]:
    return [
        put("bath", "bath", 880, 298),
        put("bath-plant", "pot plant", 1012, 296, 0, 0.85, pot=CHINA),
        part("bath-mat", CARPET, 836, 356, 926, 404, 8),
        put("washstand", "washstand", 813, 490, -90),
        put("toilet", "toilet", 1019, 420, 90),
        spun("shower", "shower", 1004, 540, 90),
        part("towel", CORAL, 790, 590, 808, 650, 4),
        shape("towel-stripes", LINEN, rails([598, 642], 3, 791, 807)),
    ]


def nursery() -> list[Json]:
    return [
        put("nursery-rug", "round rug", 560, 960, 0, 1.15, dye="#f0b030a0"),
        put("toy-train", "toy train", 560, 960, 0, 1.2),
        put("single-bed", "single bed", 368, 796, blanket=DENIM),
        put("nursery-table", "side table", 448, 712),
        put("nursery-books", "bookcase", 556, 706),
        put("desk-chair", "chair", 428, 1070, 12, pad=CORAL),
        put("desk", "desk", 420, 1112, 180),
        put("nursery-wardrobe", "wardrobe", 762, 1062, 90),
        spun("floor-cushion-1", "cushion", 630, 1098, 20, 1.5, cover=CORAL),
        spun("floor-cushion-2", "cushion", 584, 1110, -12, 1.3, cover=SAGE),
    ]


def hall() -> list[Json]:
    return [
        spun("hall-runner", "rug", 930, 900, 90, (1.05, 0.62), dye="#2c5878c0"),
        put("hall-table", "sideboard", 829, 960, -90),
        put("hall-lamp", "lamp", 829, 924),
        put("hall-bowl", "fruit bowl", 829, 990, 0, 0.8),
        put("hall-plant", "pot plant", 1018, 1106, 0, 0.85),
    ]


def kitchen() -> list[Json]:
    worktop = polygon((1066, 254), (1366, 254), (1366, 316), (1128, 316), (1128, 600), (1066, 600))
    island = pad(1232, 410, 1322, 600, 6)
    edge = [trim("#4f7f78", 5, align="inside"), INK]
    return [
        shadow(worktop, island, name="worktop-shadow"),
        shape("worktops", "#f1ece0", worktop, island, trims=edge),
        put("sink", "sink", 1240, 286),
        spun("hob", "hob", 1097, 440, -90),
        put("fridge", "fridge", 1404, 289),
        put("herbs", "pot plant", 1100, 288, 0, 0.6),
        part("chopping-board", WOOD, 1252, 530, 1298, 576, 5),
        inked("loaf", "#c07a3a", pad(1265, 536, 1285, 562, 9), pad(1265, 564, 1285, 569, 2)),
        put("island-fruit", "fruit bowl", 1277, 460, 0, 1.2),
        *several("kitchen-stool", "stool", [(1350, 446), (1354, 505), (1349, 564)]),
    ]


def dining_room() -> list[Json]:
    chairs = [(x, y, turn) for x, turn in [(1536, -90), (1664, 90)] for y in (402, 460)]
    return [
        *several("dining-chair", "chair", [*chairs, (1524, 522, -104), (1664, 518, 90)]),
        put("dining-table", "dining table", 1600, 460, 90),
        put("dresser", "sideboard", 1703, 652, 180, (0.64, 1)),
        put("dresser-bowl", "fruit bowl", 1703, 651, 0, 0.85),
        put("dining-plant", "pot plant", 1708, 294),
    ]


def living_room() -> list[Json]:
    return [
        put("living-rug", "rug", 1420, 1050, 0, 1.4),
        put("fireplace", "fireplace", 1420, 1234, 180),
        put("sofa", "sofa", 1420, 920),
        spun("sofa-cushion-1", "cushion", 1346, 920, -24),
        spun("sofa-cushion-2", "cushion", 1494, 920, 20, cover=CORAL),
        put("sofa-table", "side table", 1274, 904),
        put("coffee-table", "low table", 1420, 1040),
        spun("coffee-table-book", "book", 1400, 1040, -10, cover=DENIM),
        put("coffee-table-plant", "pot plant", 1450, 1038, 0, 0.42, pot=CHINA),
        *several("armchair", "armchair", [(1232, 1086, -78), (1610, 1086, 78)]),
        place("cat", "cat", 1478, 1140, 0.25),
        put("living-books", "bookcase", 1085, 1010, -90),
        put("piano-stool", "stool", 1136, 762, seat=SLATE),
        put("piano", "piano", 1136, 715, 0, 0.9),
        put("reading-lamp", "lamp", 1690, 1140, 0, 1.4),
        *several("living-plant", "pot plant", [(1120, 1220, 0, 1.15), (1700, 1222)]),
    ]


def furniture() -> list[Json]:
    rooms = [bedroom, bathroom, nursery, hall, kitchen, dining_room, living_room]
    return [group(room.__name__.replace("_", "-"), room()) for room in rooms]


def walls() -> list[Json]:
    def band(name: str, color: str, outer: float, inner: float) -> list[Json]:
        return [
            shape(f"{side}-{name}", UNFILLED, lines, trims=[trim(color, width, cap="square")])
            for side, lines, width in [("inner", INNER_WALLS, inner), ("outer", OUTER_WALLS, outer)]
        ]

    shade = shape("wall-shadows", UNFILLED, OUTER_WALLS, INNER_WALLS, position=[6, 8])
    windows = [
        *((x, 240, 0) for x in (400, 660, 880, 1240, 1600)),
        *((300, y, -90) for y in (460, 990)),
        *((x, 1160, 180) for x in (420, 620)),
        *((x, 1280, 180) for x in (1220, 1620)),
        *((1760, y, 90) for y in (400, 560, 1080)),
    ]
    doors = [
        spun("front-door", "door", 890, 1152, 0, (1, -1), leaf="#c2443f"),
        spun("bedroom-door", "door", 750, 676, 180),
        spun("bathroom-door", "door", 890, 676, 0, (1, -1)),
        spun("nursery-door", "door", 760, 824, 0, (-1, 1)),
        spun("terrace-door-1", "door", 1768, 736, 90, (1, -1), leaf="#b5e0ee"),
        spun("terrace-door-2", "door", 1768, 894, -90, leaf="#b5e0ee"),
    ]
    return [
        shade
        | {"trims": [trim(DUSK + "12", width, join="round", cap="round") for width in (58, 46, 36, 26, 18)]},
        group("masonry", [*band("plaster", LINEN, 30, 14), *band("walls", SLATE, 23, 9)]),
        group("windows", [spun(f"window-{i}", "window", *spot) for i, spot in enumerate(windows, 1)]),
        group("doors", doors),
    ]
