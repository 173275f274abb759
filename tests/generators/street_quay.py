"""Draws the street's pavement and bridge, and what stands on them."""

from outlines import (
    Point,
    arch,
    beam,
    box,
    command,
    disc,
    hanging,
    heading,
    polygon,
    polyline,
    posts,
    slack,
    spread,
)
from palette import IRON, LAMPLIGHT
from scene_items import Json, around, down, place, shape, stroke, trim
from street_plan import BRIDGE, CONCRETE, LAMPS, RED_BRICK, WATER, WIDTH

KERB = 96
SPAN, ARCH, RISE = 600, 340, 300
WEST, EAST = BRIDGE - SPAN, BRIDGE + SPAN


def deck(x: float) -> float:
    """The height of the bridge's edge."""
    share = abs(x - BRIDGE) / SPAN
    return KERB - 230 * (1 - share * share * (3 - 2 * share) * 0.45 - 0.3 * share * share)


def along_deck(lift: float) -> list[Point]:
    return [(x, deck(x) - lift) for x in spread(WEST, EAST, 25)]


def bridge() -> list[Json]:
    opening = command("H", BRIDGE + ARCH) + command("A", ARCH, RISE, 0, 0, 0, BRIDGE - ARCH, WATER)
    outline = polyline(*along_deck(0)) + command("V", WATER) + opening + command("H", WEST) + "Z"
    stones = []
    for turn in spread(-84, 84, 17):
        way = heading(turn)
        inner = complex(BRIDGE + way.real * ARCH, WATER + way.imag * RISE)
        outer = inner + way * (58 if turn else 84)
        stones.append(beam((inner.real, inner.imag), (outer.real, outer.imag), 54))
    coping = polygon(*along_deck(14), *along_deck(-14)[::-1])
    return [
        shape("bridge", RED_BRICK, outline),
        shape("bridge-shade", down(-140, WATER, "#3a185058", "#1a1448a0"), outline),
        shape("bridge-stones", down(-150, WATER, "#ecc8b0", "#80748e"), *stones, coping),
    ]


def pavement() -> list[Json]:
    sides = [(0, WEST), (EAST, WIDTH)]
    ways = [(0, BRIDGE - ARCH - 40), (BRIDGE + ARCH + 40, WIDTH)]
    shade = down(
        0,
        WATER,
        "#1c144898",
        (0.1, "#30205870"),
        (0.4, "#30205860"),
        (0.4, "#120e38c8"),
        (0.58, "#1c184c98"),
        "#122838d0",
    )
    pool = around(0, 0, 100, LAMPLIGHT + "b0", LAMPLIGHT + "00")
    pools = [
        ("bakery", 5850, 6),
        ("florist", 6660, 4),
        ("bookshop", 7560, 5.5),
        ("cafe", 9600, 5.5),
        ("inn", 11765, 7),
    ]
    return [
        shape("pavement", CONCRETE, *(box(a, 0, b, WATER) for a, b in ways)),
        shape("quay-shade", shade, *(box(a, 0, b, WATER) for a, b in ways)),
        shape("kerb", "#b9a4a4", *(box(a, KERB, b, KERB + 26) for a, b in sides)),
        *(
            shape(f"{name}-light", pool, box(-100, 0, 100, 100), position=[x, 0], scale=[size, 1.2])
            for name, x, size in pools
        ),
        *bridge(),
    ]


def festoon() -> list[Json]:
    lines: list[tuple[Point, Point]] = [
        ((7960, -1130), (9100, -1090)),
        ((9960, -900), (10370, -960)),
        ((2800, -800), (3200, -900)),
    ]
    bulbs = [
        hanging(a, b, (b[0] - a[0]) * 0.12, share)
        for a, b in lines
        for share in spread(0.06, 0.94, round((b[0] - a[0]) / 90))
    ]
    return [
        stroke("festoon", "#4a3058", 5, *(slack(a, b, (b[0] - a[0]) * 0.12) for a, b in lines)),
        shape(
            "bulbs",
            "#fffbe0",
            *(disc(x, y + 14, 11) for x, y in bulbs),
            trims=[trim("#ffe08a60", 10, align="outside")],
        ),
    ]


def street_furniture() -> list[Json]:
    balusters = (box(x - 4, y - 150, x + 4, y - 10) for x, y in along_deck(0))
    handrails = (polygon(*along_deck(lift + 6), *along_deck(lift - 6)[::-1]) for lift in (152, 116))
    cat = "M5352-300q-34-50-6-92l-4-44 20 14h18l20-14-4 44q20 30 12 78q40 0 34-50l12-2q8 66-50 66Z"
    moorings = [1900, 3500, 4700, 5560, 7240, 9420, 10600, 11400, 13200]
    return [
        *festoon(),
        shape("cat", IRON, cat),
        place("yard-barrel", "wooden barrel", 2680, 50),
        place("warehouse-barrel", "wooden barrel", 5190, 56),
        place("warehouse-crate", "wooden crate", 4500, 56),
        place("florist-planter", "flower box", 6590, 60, 1.35, box="#b85c3c", blooms="#ffd870"),
        place("bookshop-bicycle", "bicycle", 7620, 70, 0.9),
        place("cafe-table", "table and chairs", 9660, 70),
        place("garden-bench", "park bench", 980, 56),
        place("inn-bench", "park bench", 12210, 56),
        place("bakery-chalkboard", "chalkboard sign", 6385, 70, 0.9),
        *(
            place(f"lamp-{i}", "street lamp", x, min(80, deck(x)) if WEST < x < EAST else 80)
            for i, x in enumerate(LAMPS, 1)
        ),
        shape("bridge-railing", IRON, *balusters, *handrails),
        shape("mooring-posts", "#35263a", posts(moorings, 44, 130, WATER)),
        shape("mooring-caps", "#e8d4c4", *(arch(x - 22, 84, x + 22, 130, 14) for x in moorings)),
    ]
