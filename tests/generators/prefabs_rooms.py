"""Draws the furniture of plan.scene from above. Each piece lies about (0, 0), with its back to the top."""

from random import Random

from outlines import beam, box, boxes, disc, heading, leaf, polygon, polyline, posts, rails, spread
from palette import CLAY, GOLD, LAMPLIGHT, RED
from plan_parts import (
    CARPET,
    CHINA,
    CORAL,
    DENIM,
    DUSK,
    INK,
    LINEN,
    MUSTARD,
    PAVING,
    PETROL,
    SAGE,
    SLATE,
    STEEL,
    UNFILLED,
    WALNUT,
    WATER,
    WOOD,
    blur,
    box_shadow,
    inked,
    pad,
    part,
    pool,
    round_part,
    shadow,
    sheen,
    spun,
)
from scene_items import Json, Prefabs, around, down, place, shape, slab, stroke, trim

GLASS = "#b5e0ee"
CREASE = DUSK + "26"


def timber(name: str, half_width: float, half_depth: float, stain: str = WALNUT) -> list[Json]:
    """A top of stained boards, with its shadow."""
    sides = -half_width, -half_depth, half_width, half_depth
    bevel = trim("#fff0d040", 3, align="inside")
    return [
        box_shadow(half_width, half_depth),
        slab(name, WOOD, *sides, radius=3),
        slab("stain", stain, *sides, radius=3, trims=[bevel, INK]),
    ]


def padded(name: str, color: str, *outlines: str) -> Json:
    """Darkens towards its seams, as a cushion does."""
    return shape(name, color, *outlines, trims=[*blur(DUSK + "0c", 6, "inside"), INK])


def door() -> list[Json]:
    """Hinged at (0, 0), in a gap that runs 80 to the right."""
    return [
        shape("swing", around(0, 0, 78, "#ffffff00", "#ffffff48"), "M0 0H78A78 78 0 0 1 20 75Z"),
        stroke("arc", "#3d3a4860", 1, "M78 0A78 78 0 0 1 20 75"),
        shape("shade", UNFILLED, "M1 2L20 75", trims=blur(DUSK + "12", 18, "center")),
        stroke("handle", GOLD, 2.5, "M12 62L10 69L26 65L24 58"),
        part("leaf", LINEN, 0, 0, 78, 6, 1) | {"position": [3, 0], "rotation": 75},
    ]


def window() -> list[Json]:
    """The room lies below it."""
    return [
        shape(
            "daylight",
            down(12, 120, "#fff6d058", "#fff6d000"),
            polygon((-56, 12), (56, 12), (76, 120), (-76, 120)),
        ),
        part("frame", LINEN, -60, -19, 60, 17, 1),
        part("glass", GLASS, -56, -7, 56, 3, 0),
        shape(
            "gleam", "#ffffffb0", *(polygon((x, 2), (x + 6, -6), (x + 14, -6), (x + 8, 2)) for x in (-42, 14))
        ),
        inked("mullion", LINEN, box(-2, -8, 2, 4)),
    ]


def cushion() -> list[Json]:
    outline = "M-18-16Q0-12 18-16Q14 0 18 16Q0 12-18 16Q-14 0-18-16Z"
    return [
        shape("shade", UNFILLED, outline, trims=blur(DUSK + "10", 4)),
        padded("cover", MUSTARD, outline),
        shape("button", CREASE, disc(0, 0, 2)),
    ]


def seating(seats: int, color: str) -> list[Json]:
    half = seats * 32
    lefts = range(-half, half, 64)
    return [
        box_shadow(half + 17, 44),
        padded("frame", color, pad(-half - 18, -45, half + 18, 41, 12)),
        padded("seats", color, *(pad(x + 1, -16, x + 63, 46, 8) for x in lefts)),
        padded("backs", color, *(pad(x + 1, -35, x + 63, -11, 10) for x in lefts)),
        shape(
            "light", down(-10, 46, "#ffffff00", "#ffffff38"), *(pad(x + 3, -9, x + 61, 43, 6) for x in lefts)
        ),
    ]


def chair() -> list[Json]:
    return [
        shadow(pad(-19, -21, 19, 19, 8)),
        part("seat", "#a9744a", -21, -20, 21, 21, 9),
        padded("pad", SAGE, pad(-17, -13, 17, 17, 7)),
        inked("back", "#7d4f33", "M-23-16Q-22-27 0-27Q22-27 23-16L19-14Q16-21 0-21Q-16-21-19-14Z"),
    ]


def bed(half: int, pillows: list[int], color: str) -> list[Json]:
    """The blanket lies across its foot."""
    folds = f"M{16 - half}-8q14 12 8 34M{half - 30} 0q-12 10-6 28M-8 12q10-6 20-2"
    return [
        box_shadow(half + 4, 105),
        part("frame", "#7d4f33", -half - 5, -106, half + 5, 104, 4),
        padded("sheet", LINEN, pad(-half, -96, half, 98, 6)),
        padded("pillows", CHINA, *(pad(x - 32, -91, x + 32, -53, 12) for x in pillows)),
        padded("duvet", color, pad(-half - 4, -40, half + 4, 102, 9)),
        stroke("folds", CREASE, 1.5, folds),
        padded("turn-down", CHINA, pad(-half - 5, -45, half + 5, -21, 6)),
        padded("blanket", MUSTARD, pad(-half - 7, 44, half + 7, 88, 4)),
        shape("stripes", "#fff8e890", rails([52, 57, 75, 80], 2, -half - 6, half + 6)),
    ]


def lamp() -> list[Json]:
    ribs = [polyline((0, 0), (way.real * 14, way.imag * 14)) for way in map(heading, range(0, 360, 45))]
    return [
        pool("glow", 0, 0, 60, LAMPLIGHT + "60", 0.2),
        round_part("lampshade", around(15, 15, 15, "#fffbe8", "#f6cf86"), 0, 0, 15),
        stroke("ribs", "#b0803838", 0.8, *ribs),
        round_part("bulb", "#fffef6", 0, 0, 6),
    ]


def pot_plant() -> list[Json]:
    dice = Random("pot plant")

    def whorl(count: int, length: float, start: float) -> list[str]:
        turns = (start + i * 360 / count + dice.uniform(-10, 10) for i in range(count))
        return [leaf(0, 0, length * dice.uniform(0.85, 1.1), turn, 0.36) for turn in turns]

    return [
        pool("shade", 6, 8, 44, DUSK + "60", 0.5),
        round_part("pot", CLAY, 0, 0, 28),
        shape("earth", "#43302a", disc(0, 0, 22)),
        inked("old-leaves", "#35744a", *whorl(6, 40, 0)),
        inked("leaves", "#549a52", *whorl(5, 31, 25)),
        inked("shoots", "#8cc265", *whorl(4, 18, 60)),
    ]


def book() -> list[Json]:
    return [
        part("cover", RED, -18, -12, 18, 12, 1),
        inked("pages", LINEN, "M-16-11Q-6-13 0-10V11Q-6 8-16 10Z", "M0-10Q6-13 16-11V10Q6 8 0 11Z"),
        shape("print", CREASE, rails([-5, -1, 3], 1.6, -13, -3), rails([-5, -1, 3], 1.6, 3, 13)),
    ]


def place_setting() -> list[Json]:
    return [
        part("mat", PETROL, -22, -15, 22, 15, 3),
        round_part("plate", CHINA, 0, 0, 12),
        shape("well", "#dfe6ea", disc(0, 0, 7)),
        stroke("cutlery", "#e8eef2", 1.6, "M-16-8V9M16-8V9"),
    ]


def fruit_bowl() -> list[Json]:
    return [
        pool("shade", 2, 3, 21, DUSK + "60"),
        round_part("bowl", LINEN, 0, 0, 16),
        inked("oranges", "#f0922e", disc(-6, -4, 5), disc(6, 5, 5)),
        inked("apples", "#9cc04a", disc(4, -6, 5), disc(-4, 6, 5)),
    ]


def dining_table() -> list[Json]:
    settings = [(x, y) for x in (-58, 0, 58) for y in (-31, 31)]
    return [
        *timber("top", 98, 52),
        *(place(f"setting-{i}", "place setting", x, y) for i, (x, y) in enumerate(settings, 1)),
        place("fruit", "fruit bowl", 0, 0, 0.85),
    ]


def bookcase() -> list[Json]:
    dice = Random("bookcase")
    spines: dict[str, list[str]] = {color: [] for color in (RED, DENIM, MUSTARD, SAGE, LINEN)}
    left = -64
    while left < 58:
        width = dice.randint(4, 7)
        spines[dice.choice(list(spines))].append(box(left, -12, left + width, dice.randint(5, 12)))
        left += width + 1
    return [
        *timber("case", 70, 17, "#301408a0"),
        *(shape(f"books-{i}", color, *books) for i, (color, books) in enumerate(spines.items(), 1)),
    ]


def wardrobe() -> list[Json]:
    """Cut open, as the walls are."""
    dice = Random("wardrobe")
    colors = [DENIM, LINEN, CORAL, SAGE]
    clothes = [leaf(x, 24, 48, dice.uniform(-7, 7), 0.2) for x in spread(-66, 66, 12)]
    return [
        *timber("case", 80, 30),
        slab("inside", "#3a2624", -76, -26, 76, 26),
        *(inked(f"clothes-{i + 1}", color, *clothes[i::4]) for i, color in enumerate(colors)),
        stroke("rail", STEEL, 2, "M-75 0H75"),
    ]


def desk() -> list[Json]:
    return [
        *timber("top", 68, 32, "#fff8e8a0"),
        part("laptop", STEEL, -19, -8, 19, 20),
        shape("keys", SLATE, rails([-2, 2, 6], 2.4, -15, 15), box(-5, 11, 5, 17)),
        inked("screen", "#7fc4e8", polygon((-22, -20), (22, -20), (19, -8), (-19, -8))),
        spun("book", "book", 44, 6, 14, 0.85),
        place("lamp", "lamp", -48, -12, 0.8),
    ]


def piano() -> list[Json]:
    sharps = [-60 + 6 * i for i in range(1, 21) if i % 7 not in (0, 3)]
    return [
        box_shadow(72, 30),
        part("case", "#2c2632", -72, -30, 72, 30, 3),
        part("lid", "#463d4e", -72, -30, 72, 6, 3),
        slab("keys", LINEN, -66, 11, 66, 27),
        shape("gaps", UNFILLED, *(f"M{x} 11V27" for x in range(-60, 66, 6)), trims=[trim("#2c263280", 0.6)]),
        shape("sharps", "#2c2632", posts(sharps, 4, 11, 21)),
        spun("score", "book", 0, -8, 0, 0.9, cover=LINEN),
    ]


def fireplace() -> list[Json]:
    flames = [
        leaf(x, -8, length, 180 - x * 1.2, 0.45)
        for x, length in [(-17, 16), (-9, 24), (0, 30), (9, 22), (17, 17)]
    ]
    return [
        pool("glow", 0, 34, 100, "#ff9a3c58", 0.15),
        box_shadow(76, 32),
        part("hearth", PAVING | {"pattern_scale": 0.4}, -76, -32, 76, 42),
        part("breast", SLATE, -68, -32, 68, 18),
        inked("firebox", "#1a1218", polygon((-30, -20), (30, -20), (44, 18), (-44, 18))),
        inked("logs", "#7d4f33", beam((-27, -6), (26, 8), 9), beam((-26, 9), (25, -8), 9)),
        shape("flames", down(-8, 22, "#ffe680", "#f0602a"), *flames),
    ]


def rug() -> list[Json]:
    lozenges = [polygon((x - 30, 0), (x, -38), (x + 30, 0), (x, 38)) for x in (-64, 0, 64)]
    hearts = [polygon((x - 13, 0), (x, -17), (x + 13, 0), (x, 17)) for x in (-64, 0, 64)]
    dots = [disc(x, y, 4) for x in (-96, -32, 32, 96) for y in (-36, 36)]
    return [
        shape("fringe", LINEN, rails(range(-76, 77, 4), 2, -137, 137)),
        slab("pile", CARPET, -130, -80, 130, 80),
        slab("dye", "#a8342cc0", -130, -80, 130, 80, trims=[trim("#24305890", 18, align="inside"), INK]),
        shape(
            "border", UNFILLED, box(-121, -71, 121, 71), box(-108, -58, 108, 58), trims=[trim("#f8e8c8b0", 2)]
        ),
        shape("lozenges", "#f8e8c898", *lozenges, *dots),
        shape("hearts", "#243058b0", *hearts),
    ]


def round_rug() -> list[Json]:
    rings = [disc(0, 0, radius) for radius in (22, 44, 66)]
    return [
        slab("pile", CARPET, -80, -80, 80, 80, shape="ellipse"),
        round_part("dye", "#2f8f98a8", 0, 0, 80),
        shape("rings", UNFILLED, *rings, trims=[trim("#fff6e090", 7)]),
    ]


def cat() -> list[Json]:
    """Asleep, and four times its size."""
    edge = [trim("#6a381c", 3.5, join="round")]
    return [
        pool("shade", 8, 14, 110, DUSK + "60"),
        shape("body", "#e89a4c", disc(0, 0, 82, 66), trims=edge),
        shape(
            "stripes",
            "#bd682c",
            *(
                leaf(x, y, 44, turn, 0.26)
                for x, y, turn in [(-18, -64, 170), (14, -64, 195), (44, -52, 215), (70, -30, 240)]
            ),
        ),
        shape("tail", "#d9843c", "M80 8Q84 80 0 82Q-40 82-38 66Q-34 54 0 56Q54 56 60 14Z", trims=edge),
        shape(
            "head",
            "#f2ae62",
            "M-86 6L-88-30L-60-14Q-48-18-36-14L-10-30L-10 6Q-4 52-48 54Q-92 52-86 6Z",
            trims=edge,
        ),
        stroke("face", "#6a381c", 3.5, "M-74 18q8 9 16 0M-38 18q8 9 16 0M-52 34l4 4l4-4"),
    ]


def sink() -> list[Json]:
    return [
        part("rim", STEEL, -46, -23, 46, 23, 5),
        padded("bowl", "#8794a0", pad(-41, -15, 5, 19, 7)),
        shape("drainer", "#8794a0", rails(spread(-12, 16, 5), 2, 12, 40)),
        shape("drain", SLATE, disc(-18, 5, 3)),
        stroke("tap", "#eef3f6", 4, "M-18-20V-5M-26-19H-10"),
    ]


def hob() -> list[Json]:
    rings = [disc(x, y, radius) for x in (-17, 17) for y in (-12, 12) for radius in (4, 9)]
    return [
        part("plate", "#2c2a34", -36, -26, 36, 26, 3),
        shape("rings", UNFILLED, *rings, trims=[trim("#8a8898", 1.2)]),
        stroke("handle", "#c98a4a", 4, "M-24 20L-38 34"),
        round_part("pan", "#5d5a68", -17, 11, 14),
        shape("egg", CHINA, disc(-17, 11, 8, 7)),
        shape("yolk", "#f6b52e", disc(-16, 10, 3)),
        round_part("casserole", CORAL, 17, -11, 13),
        round_part("knob", SLATE, 17, -11, 3),
    ]


def fridge() -> list[Json]:
    return [
        box_shadow(36, 34),
        part("cabinet", "#dfe6ea", -36, -34, 36, 26),
        inked("doors", STEEL, pad(-36, 26, 0, 34, 3), pad(0, 26, 36, 34, 3)),
        sheen("sheen", 36, box(-35, -33, 35, 25)),
    ]


def bath() -> list[Json]:
    tub = pad(-78, -32, 78, 32, 30)
    foam = [
        disc(x, y, r)
        for x, y, r in [(56, -12, 10), (64, 3, 9), (50, 4, 8), (43, -18, 6), (54, 17, 7), (34, -6, 3)]
    ]
    return [
        box_shadow(90, 42),
        part("rim", CHINA, -90, -42, 90, 42, 10),
        shape("water", WATER | {"pattern_scale": 0.4}, tub),
        padded("shallows", "#d8f6f890", tub),
        shape("foam", "#ffffffe0", *foam),
        inked("duck", "#ffd23c", disc(-14, 6, 8, 6)),
        shape("bill", "#f0782e", leaf(-10, 5, 9, 80)),
        inked("head", "#ffdf66", disc(-9, 5, 4)),
        stroke("tap", STEEL, 4, "M-85 0H-68M-84-10V10"),
    ]


def shower() -> list[Json]:
    return [
        part("tray", "#eef4f6", -48, -48, 48, 48),
        padded("dish", "#d8e8ee", pad(-41, -41, 41, 41, 8)),
        round_part("drain", "#8794a0", 0, 14, 4),
        stroke("arm", STEEL, 3, "M0-47V-24"),
        round_part("rose", STEEL, 0, -20, 11),
        shape("screen", UNFILLED, "M-48-48V48H48", trims=[trim("#4a7a90", 5), trim(GLASS, 3)]),
    ]


def toilet() -> list[Json]:
    bowl = "M-17-16H17V8Q17 34 0 34Q-17 34-17 8Z"
    return [
        shadow(bowl, box(-20, -32, 20, -16)),
        inked("seat", CHINA, bowl),
        padded("bowl", "#cfe6ee", disc(0, 10, 10, 16)),
        part("cistern", CHINA, -22, -33, 22, -13, 4),
        round_part("button", STEEL, 0, -23, 3),
    ]


def washstand() -> list[Json]:
    return [
        *timber("top", 50, 25),
        inked("basin", CHINA, disc(0, 3, 26, 18)),
        padded("bowl", "#dcebf0", disc(0, 4, 21, 13)),
        shape("drain", SLATE, disc(0, 5, 2)),
        stroke("tap", STEEL, 4, "M0-20V-6"),
        part("soap", "#f2b6c0", 33, -12, 43, 2, 3),
    ]


def toy_train() -> list[Json]:
    sleepers = [
        beam((w.real * 44, w.imag * 44), (w.real * 56, w.imag * 56), 3)
        for w in map(heading, range(0, 360, 15))
    ]
    return [
        shape("sleepers", "#a9744a", *sleepers),
        shape("track", UNFILLED, disc(0, 0, 47), disc(0, 0, 53), trims=[trim(SLATE, 1.2)]),
        inked("engine", RED, beam((-11, -49), (11, -49), 12)),
        inked("wagons", MUSTARD, beam((-30, -40), (-14, -48), 11), beam((-44, -24), (-33, -38), 11)),
        shape("funnel", SLATE, disc(6, -49, 3), box(-9, -53, -3, -45)),
        inked("bricks", DENIM, boxes([(-12, -6, -2, 4), (10, 10, 20, 20)]), beam((6, -14), (14, -8), 10)),
    ]


def room_prefabs() -> Prefabs:
    return {
        "door": door(),
        "window": window(),
        "sofa": seating(3, PETROL),
        "armchair": seating(1, MUSTARD),
        "cushion": cushion(),
        "chair": chair(),
        "stool": [shadow(disc(0, 0, 15)), padded("seat", CORAL, disc(0, 0, 17))],
        "dining table": dining_table(),
        "place setting": place_setting(),
        "fruit bowl": fruit_bowl(),
        "low table": timber("top", 55, 28),
        "side table": [*timber("top", 23, 21), place("lamp", "lamp", 0, 0)],
        "sideboard": timber("top", 65, 20),
        "bookcase": bookcase(),
        "book": book(),
        "piano": piano(),
        "fireplace": fireplace(),
        "lamp": lamp(),
        "pot plant": pot_plant(),
        "rug": rug(),
        "round rug": round_rug(),
        "cat": cat(),
        "double bed": bed(80, [-39, 39], DENIM),
        "single bed": bed(44, [0], CORAL),
        "wardrobe": wardrobe(),
        "desk": desk(),
        "toy train": toy_train(),
        "sink": sink(),
        "hob": hob(),
        "fridge": fridge(),
        "bath": bath(),
        "shower": shower(),
        "toilet": toilet(),
        "washstand": washstand(),
    }
