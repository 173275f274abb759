"""Draws the plants and the garden furniture of plan.scene from above. Each lies about (0, 0)."""

from random import Random

from outlines import beam, bloom, box, disc, heading, leaf, polygon, polyline, posts, puff, rails
from palette import GOLD, PINK
from plan_parts import (
    BLOSSOM,
    CHINA,
    CORAL,
    DUSK,
    INK,
    LEAVES,
    LINEN,
    PETROL,
    SLATE,
    UNFILLED,
    blur,
    box_shadow,
    inked,
    pad,
    part,
    pool,
    round_part,
    shadow,
    sheen,
    smooth,
)
from prefabs_rooms import padded
from scene_items import Json, Prefabs, across, around, gradient, place, shape, stroke, trim


def ring(count: int, radius: float, start: float = 0) -> list[tuple[float, float, float]]:
    """Evenly spaced points round (0, 0), each with its heading."""
    turns = [start + i * 360 / count for i in range(count)]
    return [(heading(turn).real * radius, heading(turn).imag * radius, turn) for turn in turns]


def bush(look: Json, light: str, shade: str) -> list[Json]:
    """A ball of foliage, 200 across. Trees are made of several."""
    dice = Random("bush")
    tips = [leaf(x, y, dice.uniform(20, 32), turn + dice.uniform(-35, 35)) for x, y, turn in ring(34, 80)]
    outline = puff(dice, 0, 0, 88, 88, 46) + "".join(tips)
    return [
        pool("shade", 14, 20, 124, shade + "80", 0.6),
        shape("leaves", look, outline),
        shape("light", around(-34, -40, 160, light + "60", (0.45, light + "00"), shade + "88"), outline),
    ]


def tree(prefab: str) -> list[Json]:
    dice = Random(prefab)
    skirt = sorted(ring(8, 150, dice.uniform(0, 45)), key=lambda spot: -spot[0] - spot[1])
    boughs = [
        (x + dice.uniform(-14, 14), y + dice.uniform(-14, 14), dice.uniform(0.72, 0.98)) for x, y, _ in skirt
    ]
    boughs += [(58, 40, 0.95), (-52, 52, 0.88), (36, -66, 0.86), (-42, -34, 1.02)]
    return [
        pool("shade", 70, 90, 280, "#10243070", 0.72),
        *(place(f"bough-{i}", prefab, *bough) for i, bough in enumerate(boughs, 1)),
    ]


def flowers() -> list[Json]:
    """Twice its size."""
    dice = Random("flowers")
    heads = [
        (x + dice.uniform(-6, 6), y + dice.uniform(-6, 6)) for x, y, _ in [*ring(7, 36), *ring(2, 12, 40)]
    ]
    return [
        pool("shade", 6, 8, 76, DUSK + "60"),
        inked("old-leaves", "#35744a", *(leaf(x, y, 52, turn) for x, y, turn in ring(11, 16))),
        inked("leaves", "#5c9f52", *(leaf(0, 0, 54, turn) for _, _, turn in ring(8, 0, 14))),
        inked("petals", PINK, *(bloom(x, y, 14, x * 7) for x, y in heads)),
        shape("hearts", GOLD, *(disc(x, y, 4) for x, y in heads)),
    ]


def cabbage() -> list[Json]:
    """Twice its size."""
    return [
        pool("shade", 4, 6, 54, DUSK + "70"),
        inked("outer", "#5d9a68", *(disc(x, y, 19) for x, y, _ in ring(6, 25))),
        inked("inner", "#8cc084", *(disc(x, y, 15) for x, y, _ in ring(5, 14, 30))),
        round_part("heart", "#c8e4a4", 0, 0, 14),
        stroke("veins", "#f0ffe070", 2, *(polyline((x, y), (x * 1.35, y * 1.35)) for x, y, _ in ring(6, 29))),
    ]


def reeds() -> list[Json]:
    dice = Random("reeds")

    def blades(count: int, length: float) -> list[str]:
        return [
            leaf(0, 0, length * dice.uniform(0.7, 1.1), turn + dice.uniform(-12, 12), 0.12)
            for _, _, turn in ring(count, 0)
        ]

    return [
        pool("shade", 5, 7, 50, DUSK + "58", 0.2),
        shape("old-blades", "#2f6c48", *blades(15, 62)),
        shape("blades", "#6aa850", *blades(12, 50)),
        shape("shoots", "#b4d46c", *blades(8, 32)),
    ]


def water_lily() -> list[Json]:
    """Twice its size."""
    pads = "M0 0L38-12A40 40 0 1 0 38 12Z", "M-58 44L-66 19A26 26 0 1 0-48 20Z"
    return [
        shape("shade", UNFILLED, *pads, trims=blur("#0c304018", 9)),
        inked("pads", "#6cb05c", *pads),
        stroke("veins", "#d8f0b060", 1.5, *(polyline((0, 0), (x, y)) for x, y, _ in ring(6, 32))),
        inked("petals", "#f8b8cc", *(leaf(-8, -6, 25, turn) for _, _, turn in ring(8, 0))),
        shape("crown", "#fff0f4", *(leaf(-8, -6, 16, turn) for _, _, turn in ring(6, 0, 20))),
        shape("heart", GOLD, disc(-8, -6, 4)),
    ]


def koi() -> list[Json]:
    """Twice its size, and swimming up."""
    fins = [leaf(-10, -20, 24, -120), leaf(10, -20, 24, 120), leaf(10, 38, 30, 125), leaf(10, 38, 30, 185)]
    return [
        shape("fins", "#ffe8d8a0", *fins),
        shape("body", "#f47c30", "M0-50Q17-44 13-10Q8 18 13 44Q-8 24-13-8Q-17-44 0-50Z"),
        shape("patches", "#fff6ea", disc(-2, -26, 8, 9), disc(2, 6, 5, 9)),
    ]


def boulder() -> list[Json]:
    outline = polygon((-33, -8), (-24, -23), (-4, -29), (22, -22), (35, -2), (29, 18), (6, 28), (-22, 22))
    return [
        shadow(outline),
        shape("rock", "#8c8a8c", outline, trims=[trim("#4c4652", 2, join="round")]),
        shape("lit", "#c4c0b6", polygon((-32, -8), (-23, -22), (-4, -28), (21, -21), (12, -10), (-16, 4))),
        shape("top", "#aba8a2", polygon((-20, -10), (-4, -18), (16, -13), (21, 3), (4, 14), (-17, 9))),
        shape("moss", "#6c9a4890", puff(Random("moss"), -12, 14, 10, 6, 7)),
    ]


def stepping_stone() -> list[Json]:
    outline = smooth((-30, -22), (-2, -29), (32, -20), (29, 18), (6, 30), (-32, 20))
    return [
        shape(
            "stone", "#d4c7ae", outline, trims=[*blur("#1c301420", 6), *blur("#5a48301c", 7, "inside"), INK]
        ),
        shape(
            "mottles", "#8a785c30", disc(-9, 6, 8, 5), disc(12, -8, 5, 3), disc(10, 12, 2), disc(-14, -10, 2)
        ),
    ]


def gate() -> list[Json]:
    return [
        shadow(box(-84, -9, -66, 9), box(66, -9, 84, 9), beam((-66, 0), (52, -56), 4), height=2),
        part("leaf", PETROL, 0, 0, 132, 9) | {"position": [-68, -4], "rotation": -25},
        inked("piers", "#d4c7ae", pad(-88, -13, -62, 13, 3), pad(62, -13, 88, 13, 3)),
        inked("finials", LINEN, disc(-75, 0, 7), disc(75, 0, 7)),
    ]


def parasol() -> list[Json]:
    tips = [(x, y) for x, y, _ in ring(8, 112, 22.5)]
    panels = [polygon((0, 0), tips[i], tips[(i + 1) % 8]) for i in range(8)]
    return [
        shadow(polygon(*tips), height=6),
        inked("canvas", LINEN, polygon(*tips)),
        shape("stripes", CORAL, *panels[::2]),
        sheen("sheen", 60, polygon(*tips)),
        stroke("ribs", DUSK + "38", 1, *(polyline((0, 0), tip) for tip in tips)),
        round_part("finial", "#a9744a", 0, 0, 6),
    ]


def garden_table() -> list[Json]:
    return [
        shadow(disc(0, 0, 60)),
        round_part("top", LINEN, 0, 0, 62),
        shape("slats", UNFILLED, disc(0, 0, 54), trims=[trim(DUSK + "30", 1.2)]),
        place("fruit", "fruit bowl", 0, 0),
        inked("saucers", "#b5d8e4", *(disc(x, y, 10) for x, y, _ in ring(4, 38, 45))),
        inked("cups", "#7d4f33", *(disc(x, y, 4) for x, y, _ in ring(4, 38, 45))),
    ]


def lounger() -> list[Json]:
    return [
        box_shadow(33, 92),
        part("frame", "#a9744a", -34, -94, 34, 94, 4),
        padded("mattress", LINEN, pad(-29, -90, 29, -28, 6), pad(-29, -28, 29, 90, 6)),
        shape("stripes", PETROL + "c0", posts([-16, 0, 16], 6, -88, 88)),
        padded("pillow", CHINA, pad(-21, -84, 21, -60, 9)),
    ]


def bench() -> list[Json]:
    return [
        box_shadow(72, 24),
        inked("slats", "#b9854f", rails([-8, 4, 16], 10, -70, 70)),
        inked("back", "#8f5d38", box(-72, -26, 72, -16)),
        shape("arms", SLATE, posts([-70, 70], 6, -27, 24)),
    ]


def car() -> list[Json]:
    """Its nose points up."""
    body = "M0-190Q76-190 80-130V140Q78 186 0 186Q-78 186-80 140V-130Q-76-190 0-190Z"
    glass = "M-68-66Q0-98 68-66L70 120Q0 164-70 120Z"
    return [
        shadow(body, height=3),
        shape(
            "tyres",
            "#26222c",
            *(pad(x - 9, y - 28, x + 9, y + 28, 5) for x in (-75, 75) for y in (-116, 112)),
        ),
        inked("body", "#d4553f", body, leaf(-76, -48, 22, -75), leaf(76, -48, 22, 75)),
        shape(
            "sheen", across(-80, 80, "#fff6dc40", (0.3, "#fff6dc10"), (0.7, DUSK + "00"), DUSK + "50"), body
        ),
        inked("glass", gradient((-70, -80), (70, 120), "#8cc4dc", "#2c4660"), glass),
        stroke("pillars", LINEN, 5, "M-67-65L-52-28M67-65L52-28M-69 119L-52 96M69 119L52 96M-68 36H68"),
        inked("roof", LINEN, "M-54-30Q0-46 54-30Q59 34 54 98Q0 112-54 98Q-59 34-54-30Z"),
        part("sunroof", "#41607c", -34, -14, 34, 30, 6),
        stroke("creases", DUSK + "38", 1.5, "M-50-86Q-52-140-34-176M50-86Q52-140 34-176"),
        inked("headlamps", "#fff4c8", leaf(-70, -152, 34, 42), leaf(70, -152, 34, -42)),
        inked("tail-lamps", "#8c2028", leaf(-72, 156, 32, 126), leaf(72, 156, 32, -126)),
    ]


def garden_prefabs() -> Prefabs:
    return {
        "bush": bush(LEAVES, "#e8f078", "#0c2430"),
        "bush in blossom": bush(BLOSSOM, "#fff4f0", "#5a2450"),
        "tree": tree("bush"),
        "cherry tree": tree("bush in blossom"),
        "flowers": flowers(),
        "cabbage": cabbage(),
        "reeds": reeds(),
        "water lily": water_lily(),
        "koi": koi(),
        "boulder": boulder(),
        "stepping stone": stepping_stone(),
        "gate": gate(),
        "parasol": parasol(),
        "garden table": garden_table(),
        "lounger": lounger(),
        "bench": bench(),
        "car": car(),
    }
