"""Draws the street's walls, roofs and chimneys."""

from random import Random

from outlines import Point, beam, box, command, disc, heading, leaf, mirrored, posts, puff, rails, spread
from palette import CREAM, GOLD, IRON, SHADE, STONE, TIMBER
from scene_items import Json, down, gradient, place, shape, slab, stroke, trim
from street_plan import (
    BAKERY,
    BOATYARD,
    BOOKSHOP,
    CAFE,
    CONCRETE,
    COTTAGE,
    FLORIST,
    INN,
    PALE_BRICK,
    RED_BRICK,
    TERRACE,
    TOWER,
    WAREHOUSE,
    WOOD,
    House,
)

SLATES = "#413c68"
TILES = "#8c3e44"
EVENING = "#48144850"


def walled(house: House, look: Json, outline: str) -> list[Json]:
    """The wall, and the evening on it."""

    return [shape(f"{house.name}-wall", look, outline), shape(f"{house.name}-shade", EVENING, outline)]


def roof(house: House, inset: float, color: str) -> list[Json]:
    """Seen from its side, with courses of tiles."""
    dice = Random(house.name)
    count = round((house.eaves - house.peak) / 54)
    courses = []
    levels = zip(
        spread(house.peak, house.eaves, count + 1),
        spread(house.half - inset, house.half + 30, count + 1),
        strict=True,
    )
    for y, half in list(levels)[:-1]:
        courses.append(box(house.middle - half, y, house.middle + half, y + 9))
        places = dice.sample(range(round(-half), round(half) - 60, 70), 3)
        courses += [box(house.middle + x, y + 9, house.middle + x + 56, y + 52) for x in places]
    outline = mirrored(house.middle, (house.half - inset, house.peak), (house.half + 30, house.eaves))
    return [
        shape(f"{house.name}-roof", color, outline),
        shape(f"{house.name}-tiles", "#1a103830", *courses),
    ]


def cornice(house: House) -> str:
    y = house.eaves
    dentils = posts(spread(house.left + 24, house.right - 24, round(house.half / 36)), 26, y + 20, y + 50)
    return box(house.left - 40, y - 8, house.right + 40, y + 28) + dentils


def quoins(house: House, top: float, bottom: float) -> str:
    blocks = [(y, 78 if i % 2 else 50) for i, y in enumerate(range(round(top), round(bottom) - 50, 69))]
    return "".join(
        box(house.left, y, house.left + w, y + 60) + box(house.right - w, y, house.right, y + 60)
        for y, w in blocks
    )


def verge(house: House, color: str) -> Json:
    """The edge of a roof that is seen from its end."""
    slope = (house.eaves - house.peak) / house.half
    reach, low = house.half + 70, house.eaves + 70 * slope
    outline = mirrored(
        house.middle, (0, house.peak - 76), (reach, low - 76), (reach, low + 6), (0, house.peak + 6)
    )
    return shape(
        f"{house.name}-roof", color, outline, trims=[trim(CREAM, 18, align="inside", facing=[100, 260])]
    )


def stonework(house: House, *parts: str) -> Json:
    return shape(f"{house.name}-stonework", "#e2c0ac", *parts)


def chimney(house: House, x: float, y: float) -> Json:
    return place(f"{house.name}-chimney", "brick chimney", x, y)


def boatyard() -> list[Json]:
    return [
        *walled(
            BOATYARD,
            WOOD | {"pattern_rotation": 90, "pattern_scale": 1},
            BOATYARD.outline((0, BOATYARD.peak)),
        ),
        verge(BOATYARD, "#454a72"),
    ]


def terrace() -> list[Json]:
    house = TERRACE
    return [
        chimney(house, 3460, -1520),
        *walled(house, PALE_BRICK, house.outline()),
        *roof(house, 170, TILES),
        stonework(
            house,
            cornice(house),
            box(house.left, -690, house.right, -660),
            box(house.left, -70, house.right, 0),
        ),
    ]


def warehouse() -> list[Json]:
    house = WAREHOUSE
    x, peak, shoulder = house.middle, house.peak, house.peak + 130
    coping = (beam((x + way * 96, shoulder), (x + way * house.half, house.eaves), 34) for way in (-1, 1))
    kneelers = posts([house.left + 24, house.right - 24], 90, house.eaves - 40, house.eaves + 24)
    return [
        *walled(house, RED_BRICK, house.outline((100, peak), (100, shoulder))),
        stonework(house, *coping, kneelers, mirrored(x, (0, peak - 76), (130, peak - 14), (130, peak + 12))),
    ]


def bakery() -> list[Json]:
    house = BAKERY
    halves, levels = spread(100, house.half, 6), spread(house.peak, house.eaves, 6)
    gable: list[Point] = [(half, y) for i, half in enumerate(halves[:-1]) for y in levels[i : i + 2]]
    caps = [
        posts([house.middle - half + 36, house.middle + half - 36], 104, y - 20, y + 6)
        for half, y in zip(halves, levels, strict=True)
    ]
    finial = mirrored(
        house.middle, (8, house.peak - 70), (16, house.peak - 40), (50, house.peak - 20), (50, house.peak + 6)
    )
    band = box(house.left, -1236, house.right, -1216)
    return [
        *walled(house, RED_BRICK, house.outline(*gable)),
        stonework(house, *caps, finial, disc(house.middle, house.peak - 86, 22), band),
    ]


def florist() -> list[Json]:
    house = FLORIST
    x, y, neck = house.middle, house.eaves, house.peak + 110
    bell = (
        command("M", house.left, y)
        + command("C", x - 170, y - 20, x - 170, y - 180, x - 160, neck)
        + command("Q", x, house.peak - 110, x + 160, neck)
        + command("C", x + 170, y - 180, x + 170, y - 20, house.right, y)
    )

    scrolls = (
        disc(x + way * u, v, r)
        for way in (-1, 1)
        for u, v, r in [(house.half - 34, y - 22, 38), (166, neck, 28)]
    )
    return [
        shape("florist-wall", "#54849a", bell, "V0", command("H", house.left), "Z"),
        shape("florist-gable", {"finish": "none"}, bell, trims=[trim("#f0d2b8", 30, join="round")]),
        stonework(
            house,
            *scrolls,
            disc(x, house.peak - 30, 26),
            box(house.left, y + 14, house.right, y + 38),
            quoins(house, y + 50, -720),
        ),
    ]


def bookshop() -> list[Json]:
    house = BOOKSHOP
    cresting = (
        mirrored(x, (0, house.peak - 70), (9, house.peak - 48), (4, house.peak - 42), (4, house.peak))
        for x in spread(7170, 7660, 11)
    )
    return [
        chimney(house, 7770, -1480),
        *walled(house, PALE_BRICK, house.outline()),
        *roof(house, 110, SLATES),
        shape("bookshop-cresting", IRON, *cresting, rails([house.peak, house.peak - 28], 10, 7150, 7690)),
        stonework(house, cornice(house)),
    ]


def cafe() -> list[Json]:
    house = CAFE
    x, y = house.middle, house.eaves
    struts = (beam((x + way * 130, y), (x + way * 250, y - 220), 22) for way in (-1, 1))
    frame = posts([x - 130, x + 130], 24, y - 380, y) + box(x - 170, y - 340, x + 170, y - 318)
    return [
        chimney(house, 9800, -1330),
        *walled(house, WOOD, house.outline()),
        shape(
            "cafe-gable",
            "#e8bca0",
            mirrored(x, (0, house.peak), (house.half, y)),
        ),
        shape(
            "cafe-timbers",
            TIMBER,
            *struts,
            frame,
            box(house.left, y - 16, house.right, y + 22),
            posts([house.left + 14, house.right - 14], 28, y, 0),
        ),
        verge(house, "#8c3640"),
    ]


def onion(x: float, base: float, peak: float, half: float) -> str:
    rising = command("C", x - half * 1.09, base - 420, x - half / 6, base - 330, x, peak)
    falling = command("C", x + half / 6, base - 330, x + half * 1.09, base - 420, x + half, base)
    return command("M", x - half, base) + rising + falling


def tower() -> list[Json]:
    house = TOWER
    x, y = house.middle, house.eaves
    face = complex(x, -2150)

    def hand(degrees: float, start: float, end: float, width: float) -> str:
        a, b = face + heading(degrees) * start, face + heading(degrees) * end
        return beam((a.real, a.imag), (b.real, b.imag), width)

    hours = [hand(30 * i, 150, 186, 9 if i % 3 else 18) for i in range(12)]
    ribs = (onion(x, y, house.peak, half) for half in (90, 240))
    copper = gradient((x - 350, 0), (x + 350, 0), "#7cc0a8", "#3f8a88", "#274f68")
    vane = box(x - 6, house.peak - 230, x + 6, house.peak + 40) + disc(x, house.peak, 28)
    arrow = command("M", x - 110, house.peak - 190) + "l50 22h110v-18l60 24-60 24v-18h-110l-50 22 16-28Z"
    return [
        *walled(house, PALE_BRICK, house.outline()),
        shape("clock-tower-roof", copper, onion(x, y, house.peak, 350), "Z"),
        stroke("clock-tower-ribs", "#1c385050", 10, *ribs),
        shape("clock-tower-vane", GOLD, vane, arrow),
        stonework(
            house,
            cornice(house),
            quoins(house, y + 60, -720),
            rails([-1820, -720], 40, house.left - 24, house.right + 24),
        ),
        slab("clock-tower-base", CONCRETE, house.left, -700, house.right, 0),
        slab("clock-tower-base-shade", "#38184868", house.left, -700, house.right, 0),
        shape(
            "clock-face",
            "#ffecb4",
            disc(x, -2150, 206),
            trims=[trim(STONE, 50), trim(IRON, 14, align="inside")],
        ),
        shape(
            "clock-hands", IRON, *hours, hand(245, -26, 112, 20), hand(60, -30, 160, 13), disc(x, -2150, 18)
        ),
    ]


def inn() -> list[Json]:
    house = INN
    return [
        chimney(house, 12240, -1600),
        *walled(house, RED_BRICK, house.outline()),
        *roof(house, 150, SLATES),
        stonework(house, cornice(house), box(house.left, -70, house.right, 0)),
    ]


def cottage() -> list[Json]:
    house = COTTAGE
    return [
        chimney(house, 13420, -980),
        shape("cottage-wall", "#c8949a", house.outline()),
        slab("cottage-shade", EVENING, house.left, house.eaves, house.right, house.eaves + 60),
        *roof(house, 220, TILES),
    ]


def smoke() -> Json:
    curls = (
        command("M", x, y) + "c-40-90 60-110 50-190s130-130 260-160c-100 60-190 80-190 170s-110 100-100 180Z"
        for x, y in [(3416, -1910), (7726, -1870), (12196, -1990), (9756, -1720)]
    )
    return shape("smoke", down(-2350, -1700, "#f4d8e000", "#f4d8e080"), *curls)


def shadows() -> Json:
    """Under the cornices and the verges, and between neighbours."""
    eaves = (box(h.left, h.eaves + 50, h.right, h.eaves + 84) for h in (TERRACE, BOOKSHOP, INN, CAFE))
    corners = (
        box(x, top, x + 36, 0) for x, top in [(4364, -1176), (6344, -1216), (7040, -1166), (11030, -1216)]
    )
    return shape("shadows", SHADE, *eaves, *corners)


def ivy() -> list[Json]:
    dice = Random("ivy")
    vines = [(10400, 1150, 150), (4420, 760, 90), (13660, 640, 130)]
    tufts = [
        (x + dice.uniform(0, width) * (1 - y / height) * (-1 if x > 13000 else 1), -y)
        for x, height, width in vines
        for y in range(30, height, 46)
    ]
    leaves = (leaf(x + dice.uniform(-40, 50), y, 40, dice.uniform(120, 240), 0.6) for x, y in tufts)
    return [
        shape("ivy", "#2a5450", *(puff(dice, x, y, 52, 46, 52) for x, y in tufts)),
        shape("ivy-leaves", "#5a8862", *leaves),
    ]


def buildings() -> list[Json]:
    parts = (boatyard, terrace, warehouse, bakery, bookshop, florist, cafe, inn, tower, cottage)
    return [smoke(), *(item for part in parts for item in part()), shadows(), *ivy()]
