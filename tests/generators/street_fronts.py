"""Draws the street's windows, doors, shop fronts and their goods."""

from random import Random

from outlines import arch, beam, bloom, box, disc, leaf, mirrored, posts, puff, rails, sliver, spread
from palette import CREAM, GOLD, IRON, LEAF, NAVY, PLUM, RED, SHADE, TEAL, TIMBER, UNLIT, mix
from scene_items import Json, around, bold_words, group, inside, place, shape, slab, trim
from street_plan import BAKERY, BOOKSHOP, CAFE, FLORIST, WOOD, House

DARK: dict[str, str | Json] = {"pane": UNLIT, "curtains": "#b8b0e050"}
BLIND: dict[str, str | Json] = {
    "pane": "#ffe9b0",
    "curtains": {"tint": "#e89048b0", "path": box(-80, -300, 80, -204)},
}
GREEN: dict[str, str | Json] = {"pane": "#ffe6a0", "curtains": "#3f8a70a0"}
BARE: dict[str, str | Json] = {"pane": "#ffc878", "curtains": {"visible": False}}

GLASS_TOP, SILL = -520, -130


def shop(
    house: House,
    title: str,
    lettering: str,
    door: float,
    paint: str,
    glass: tuple[float, float],
    *goods: Json,
) -> list[Json]:
    left, right, name = house.left + 30, house.right - 30, house.name
    start, end = glass
    middle = (start + end) / 2
    panels = posts([(start + middle) / 2, (middle + end) / 2], (end - start) / 2 - 24, -96, -30)
    recesses = (
        box(left + 30, -716, right - 30, -590) + box(left, -738, right, -726) + box(left, -572, right, -562)
    )
    mouldings = box(left - 24, -766, right + 24, -738) + box(start - 16, SILL, end + 16, SILL + 16)
    brackets = (mirrored(x, (20, -738), (20, -640), (10, -560)) for x in (left + 4, right - 4))
    light = around((end - start) / 2, 150, (end - start) * 0.62, "#fff6c8", "#f8b45c")
    return [
        slab(f"{name}-front", house.front, left, -740, right, 0),
        shape(f"{name}-panels", SHADE, panels, recesses),
        slab(f"{name}-glass", light, start, GLASS_TOP, end, SILL),
        *goods,
        shape(f"{name}-mouldings", mix(house.front, CREAM, 0.28), mouldings, *brackets),
        bold_words(
            f"{name}-name",
            title,
            lettering,
            house.middle,
            -624,
            min(84, (right - left - 110) / len(title) * 1.9),
        ),
        place(
            f"{name}-door",
            "panel door",
            door,
            0,
            (0.86, 0.96),
            door=paint,
            frame=mix(house.front, CREAM, 0.28),
        ),
    ]


def bakery() -> list[Json]:
    loaves = [arch(x - 44, -306, x + 44, -256, 44) for x in spread(5570, 5990, 5)]
    loaves += [disc(x, -166, 40, 32) for x in spread(5560, 5740, 3)]
    loaves += [leaf(x, SILL + 4, 120, 18, 0.24) for x in (5810, 5846, 5882)]
    cuts = [leaf(x + u, -272, 28, 24, 0.2) for x in spread(5570, 5990, 5) for u in (-26, -6, 14)]
    cuts += [sliver(x, -176, 46, 9) for x in spread(5560, 5740, 3)]
    cake = box(5950, -190, 6040, -176) + box(5966, -226, 6024, -212) + box(5950, -156, 6040, -148)
    goods = [
        shape(
            "bakery-loaves",
            "#b8642c",
            *loaves,
            box(5500, -256, 6070, -244),
            box(5950, -190, 6040, SILL),
            box(5966, -226, 6024, -190),
        ),
        shape("bakery-icing", "#fff0d4", *cuts, cake),
    ]
    return [
        *shop(BAKERY, "Moonrise Bakery", GOLD, 6210, RED, (5500, 6070), *goods),
        place("bakery-awning", "striped awning", 5785, -410, (0.98, 1)),
        place("bakery-window-1", "flower box window", 5680, -810),
        place("bakery-window-2", "flower box window", 6120, -810, window=inside(window=inside(**BLIND))),
        place("bakery-attic", "arched window", 5900, -1300, 1.05),
    ]


def florist() -> list[Json]:
    dice = Random("florist")
    bunches = [(6490, -240), (6590, -280), (6690, -236), (6530, -450), (6660, -440)]
    heads = [
        (x + u + dice.uniform(-5, 5), y + v) for x, y in bunches for u, v in [(-26, 4), (0, -24), (26, 2)]
    ]
    vases = [mirrored(x, (26, y + 30), (18, SILL if y > -300 else y + 66)) for x, y in bunches]
    goods = [
        slab("florist-fascia", "#2c5a4a", 6440, -716, 6980, -590),
        shape("florist-vases", "#a85438", *vases),
        shape(
            "florist-leaves",
            LEAF,
            *(puff(dice, x, y, 48, 40, 30) for x, y in bunches),
            posts([6530, 6660], 4, GLASS_TOP, -460),
        ),
        shape("florist-roses", "#e8587c", *(bloom(x, y, 19, x) for x, y in heads[::2])),
        shape("florist-daisies", "#fffaf0", *(bloom(x, y, 16, x) for x, y in heads[1::2])),
    ]
    return [
        *shop(FLORIST, "Fern & Foxglove", CREAM, 6880, "#4f8a6c", (6440, 6745), *goods),
        place("florist-window-1", "sash window", 6575, -860, **GREEN),
        place("florist-window-2", "sash window", 6845, -860, **DARK),
        place("florist-attic", "round window", 6710, -1460, 1.2),
    ]


def bookshop() -> list[Json]:
    dice = Random("books")
    shelves = [-390, -260, SILL]
    spines: dict[str, list[str]] = {"#a83a44": [], "#2f6a78": [], "#d08a38": []}
    for level in shelves:
        x = 7368.0
        while x < 7850:
            width, height = dice.choice([20, 24, 32]), dice.uniform(66, 100)
            leaning = dice.random() < 0.12
            book = (
                beam((x + 36, level - 3), (x + 12, level - 86), 20)
                if leaning
                else box(x, level - height, x + width, level)
            )
            dice.choice(list(spines.values())).append(book)
            x += 62 if leaning else width + 3
    goods = [
        shape(f"bookshop-books-{i}", color, *books) for i, (color, books) in enumerate(spines.items(), 1)
    ]
    goods.append(shape("bookshop-shelves", TIMBER, rails([y + 5 for y in shelves[:2]], 12, 7355, 7890)))
    return [
        *shop(BOOKSHOP, "Inkwell Books", CREAM, 7215, "#e0a23c", (7355, 7890), *goods),
        place("bookshop-window-1", "sash window", 7220, -820, **BLIND),
        place("bookshop-window-2", "sash window", 7500, -820),
        place("bookshop-window-3", "sash window", 7780, -820, **DARK),
        place("bookshop-dormer-1", "dormer window", 7340, -1270, 0.92, window=inside(**DARK)),
        place("bookshop-dormer-2", "dormer window", 7660, -1270, 0.92, window=inside(**BARE)),
    ]


def cafe() -> list[Json]:
    shades = (arch(x - 30, -384, x + 30, -354) + box(x - 2, -440, x + 2, -380) for x in (9500, 9640, 9780))
    urn = arch(9760, -310, 9840, -200) + disc(9800, -316, 10)
    cups = (mirrored(x, (16, -228), (10, -200)) for x in (9470, 9520, 9660))
    goods = [
        shape("cafe-counter", "#c47c44", *shades, urn, *cups, box(9400, -200, 9890, SILL)),
        shape("cafe-bulbs", "#ffffff", *(disc(x, -346, 11) for x in (9500, 9640, 9780))),
    ]
    shuttered = inside(shutters="#c04858", window=inside(**BARE))
    return [
        *shop(CAFE, "Café Vesper", GOLD, 9265, TEAL, (9400, 9890), *goods),
        place("cafe-awning", "striped awning", 9645, -410, (0.86, 1), canvas=TEAL),
        place(
            "cafe-window-1",
            "flower box window",
            9330,
            -790,
            0.94,
            window=inside(shutters="#c04858"),
            flowers=inside(blooms=GOLD),
        ),
        place(
            "cafe-window-2",
            "flower box window",
            9730,
            -790,
            0.94,
            window=shuttered,
            flowers=inside(blooms=GOLD),
        ),
        place("cafe-attic", "round window", 9530, -1270, 1.1, surround=TIMBER),
        place("cafe-sign", "hanging sign", 10095, -900, 0.9, board=PLUM, words={"text": "Tea"}),
    ]


def west_end() -> list[Json]:
    bands = [trim(RED, 34, facing=[turn - 20, turn + 20]) for turn in (45, 135, 225, 315)]
    lofts = arch(4730, -1180, 4950, -820) + arch(4730, -1680, 4950, -1320) + arch(4600, -540, 5080, 0, 150)
    hinges = rails([-900, -1060, -1400, -1560], 14, 4730, 4950) + rails([-100, -340], 18, 4600, 5080)
    joints = box(4837, -1180, 4843, -820) + box(4837, -1680, 4843, -1320) + box(4836, -540, 4844, 0)
    hoist = box(4812, -1960, 4868, -1904) + disc(4840, -1870, 26) + box(4837, -1900, 4843, -1640)
    hoist += beam((4840, -1646), (4780, -1580), 6) + beam((4840, -1646), (4900, -1580), 6)
    anchors = (
        beam((x - u, y - 30), (x + u, y + 30), 9)
        for x, y in [(4555, -1220), (5125, -1220), (4710, -1800), (4970, -1800)]
        for u in (-20, 20)
    )
    return [
        place("boatyard-door", "barn door", 2150, 0, (1.3, 1.1), door="#2c5470", braces="#8cacb4"),
        shape("boatyard-lifebuoy", {"finish": "none"}, disc(2650, -400, 58), trims=[trim(CREAM, 34), *bands]),
        place("boatyard-window", "round window", 2150, -940, 1.3),
        bold_words("boatyard-name", "REED’S BOATYARD", CREAM, 2150, -690, 104),
        place("terrace-door", "panel door", 3440, 0, door=NAVY),
        place("terrace-window-1", "flower box window", 4000, -180, window=inside(window=inside(**GREEN))),
        place("terrace-window-2", "shuttered window", 3480, -800, window=inside(**DARK)),
        place("terrace-window-3", "shuttered window", 4000, -800),
        shape(
            "warehouse-doors",
            WOOD | {"pattern_rotation": 90},
            lofts,
            trims=[trim("#d4b4a8", 22, align="outside")],
        ),
        shape("warehouse-door-shade", SHADE, lofts),
        shape("warehouse-ironwork", IRON, hinges, joints, hoist, *anchors),
        place("warehouse-load", "wooden crate", 4840, -1440, 0.9),
        bold_words("warehouse-name", "TEA  &  SPICE", "#f0d8c0", 4840, -650, 96),
        *(
            place(f"warehouse-window-{i}", "arched window", x, y, 0.85, pane=pane)
            for i, (x, y, pane) in enumerate(
                [
                    (4555, -850, "#ffc878"),
                    (5125, -850, UNLIT),
                    (4555, -1300, UNLIT),
                    (5125, -1300, "#ffdf94"),
                ],
                1,
            )
        ),
    ]


def east_end() -> list[Json]:
    return [
        place("clock-tower-door", "arched door", 10700, 0, 1.1),
        place("clock-tower-window", "arched window", 10700, -1020, (1.2, 1.7)),
        place("inn-door", "panel door", 11765, 0, 1.05, door=TEAL),
        slab(
            "inn-sign",
            NAVY,
            11320,
            -770,
            12210,
            -636,
            radius=24,
            trims=[trim(GOLD, 9)],
        ),
        bold_words("inn-name", "The Sleepy Heron", GOLD, 11765, -674, 88),
        place("inn-window-1", "sash window", 11320, -170, (1.4, 1.1)),
        place("inn-window-2", "sash window", 12210, -170, (1.4, 1.1), **BARE),
        *(
            place(f"inn-window-{i}", "shuttered window", x, -860, shutters="#d09a3c", window=inside(**look))
            for i, (x, look) in enumerate([(11320, BLIND), (11765, DARK), (12210, GREEN)], 3)
        ),
        place("inn-dormer", "dormer window", 11765, -1320),
        place("cottage-door", "arched door", 12990, 0, 0.92),
        place("cottage-window", "flower box window", 13420, -170),
    ]


def shop_fronts() -> list[Json]:
    shops = (group(draw.__name__, draw()) for draw in (bakery, florist, bookshop, cafe))
    return [*west_end(), *shops, *east_end()]
