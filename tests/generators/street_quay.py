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
from scene_items import Json, place, shape, slab, stroke, trim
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
        shape("bridge-shade", "#30144870", outline),
        shape("bridge-stones", "#bc9ca0", *stones, coping),
    ]


def pavement() -> list[Json]:
    items = []
    for side, left, right in [("pavement", 0, WEST), ("east-pavement", EAST, WIDTH)]:
        items += [
            slab(side, CONCRETE, left, 0, right, WATER),
            slab(f"{side}-shade", "#38184c78", left, 0, right, KERB),
            slab(f"{side}-quay-shade", "#1c1448b0", left, KERB, right, WATER),
            slab(f"{side}-kerb", "#b498a0", left, KERB, right, KERB + 26),
        ]
    panes = [(5500, 6070), (6440, 6745), (7355, 7860), (9400, 9890), (11200, 11440), (12090, 12330)]
    pools = (polygon((a, 0), (b, 0), (b + 60, KERB + 26), (a - 60, KERB + 26)) for a, b in panes)
    lamps = (disc(x, 62, 170, 30) for x in LAMPS if not WEST < x < EAST)
    return [*items, shape("lamplight", LAMPLIGHT + "68", *pools, *lamps), *bridge()]


def festoon() -> list[Json]:
    lines: list[tuple[Point, Point]] = [
        ((7960, -1210), (9100, -1170)),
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
    cat = "M0 0q-34-50-6-92l-4-44 20 14h18l20-14-4 44q20 30 12 78q40 0 34-50l12-2q8 66-50 66Z"
    moorings = [1900, 2900, 4700, 5560, 7400, 9300, 10600, 12900]
    return [
        *festoon(),
        shape("cat", IRON, cat, position=[BRIDGE - 150, deck(BRIDGE - 130) - 152]),
        place("yard-barrel", "wooden barrel", 2680, 50),
        place("warehouse-barrel", "wooden barrel", 5190, 56),
        place("warehouse-crate", "wooden crate", 4500, 56),
        place("florist-planter", "flower box", 6610, 50, 1.2, box="#b85c3c", blooms="#ffd870"),
        place("bookshop-bicycle", "bicycle", 7620, 70, 0.9),
        place("cafe-table", "table and chairs", 9660, 70),
        place("florist-bay", "potted bush", 7045, 60),
        place("post-box", "post box", 11160, 66),
        place("garden-bench", "park bench", 980, 56),
        place("inn-bench", "park bench", 12210, 56),
        place("bakery-chalkboard", "chalkboard sign", 6375, 76, 0.9),
        *(
            place(f"lamp-{i}", "street lamp", x, min(80, deck(x)) if WEST < x < EAST else 80)
            for i, x in enumerate(LAMPS, 1)
        ),
        shape("bridge-railing", IRON, *balusters, *handrails),
        shape("mooring-posts", "#35263a", posts(moorings, 44, 130, WATER)),
        shape("mooring-caps", "#e8d4c4", *(arch(x - 22, 84, x + 22, 130, 14) for x in moorings)),
    ]
