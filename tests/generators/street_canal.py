"""Draws the street's canal: the water, what it mirrors and what floats on it."""

import itertools
from random import Random

from outlines import box, command, slack, sliver, spread
from palette import PLUM, mix
from scene_items import Json, bands, down, place, shape, stroke
from street_plan import BOTTOM, BRIDGE, HOUSES, LAMPS, NIGHT, WATER, WIDTH, House

DEEP, DARK = "#34246c", "#1e1c52"
# How much shorter a reflection is than what it mirrors.
SQUASH = 0.48
# The trees between the houses, as outlines to mirror.
TREES = [
    House("tree", x - half, x + half, peak * 0.6, peak, "", "")
    for x, half, peak in [
        (920, 580, -1500),
        (3000, 200, -1650),
        (5350, 100, -1500),
        (10165, 205, -1850),
        (14170, 500, -1400),
    ]
]


def waves() -> list[tuple[float, float]]:
    """Depths, each with how far the water shifts what it mirrors below it."""
    dice = Random("waves")
    depths = itertools.accumulate((dice.uniform(26, 56) for _ in range(45)), initial=0.0)
    return [(y, (-1) ** i * dice.uniform(30, 120 + y / 10)) for i, y in enumerate(depths)]


def rippled(house: House, top: float, bottom: float) -> str:
    """A stretch of the house upside down. Neighbours sway together, and so leave no gap."""
    depth = -house.peak * SQUASH
    rows = [(y, sway) for y, sway in waves() if top <= y <= bottom]
    path = ""
    for way in (1, -1):
        shares = [min(1, 0.2 + 0.8 * (depth - y) / ((house.eaves - house.peak) * SQUASH)) for y, _ in rows]
        side = [
            (house.middle + way * house.half * share, WATER + y)
            for share, (y, _) in zip(shares, rows, strict=True)
        ]
        steps = list(zip(itertools.pairwise(side[::way]), rows[:-1][::way], strict=True))
        path += command("L" if path else "M", *side[::way][0])
        for ((x, y), end), (_, sway) in steps:
            path += command("Q", (x + end[0]) / 2 + sway, (y + end[1]) / 2, *end)
    return path + "Z"


def reflection(house: House) -> Json:
    """It fades with depth, and ends in streaks."""
    dice = Random(house.name)
    depth = -house.peak * SQUASH
    tail = [
        sliver(
            house.middle + dice.uniform(-70, 70),
            WATER + depth + 36 * i,
            house.half * (1.1 - 0.25 * i),
            30 - 6 * i,
        )
        for i in range(3)
    ]
    look = down(WATER + 300, WATER + 1000, mix(house.color, DEEP, 0.62), mix(house.color, "#242464", 0.86))
    return shape(f"{house.name}-reflection", look, rippled(house, 0, depth), *tail)


def front_reflection(house: House) -> Json:
    dice = Random(house.name)
    fringe = (
        sliver(house.middle + dice.uniform(-0.3, 0.3) * house.half, WATER + y, house.half * length, height)
        for y, length, height in [(284, 1.9, 50), (328, 1.5, 30), (372, 1.1, 18)]
    )
    return shape(
        f"{house.name}-front-reflection", mix(house.front, DARK, 0.66), rippled(house, 0, 300), *fringe
    )


def glints(dice: Random, x: float, top: float, bottom: float, width: float, step: float = 34) -> list[str]:
    return [
        sliver(
            x + dice.uniform(-0.25, 0.25) * width, y, width * dice.uniform(0.5, 1.15), dice.uniform(10, 18)
        )
        for y in spread(top, bottom, round((bottom - top) / step))
    ]


def swan(x: float, y: float) -> list[Json]:
    neck = "Q44-40 30-76Q20-116 50-116Q70-116 72-96L56-94Q46-100 48-84Q84-10 40 0"
    body = f"M-76-52Q-50-40-30-56Q10-66 30-30{neck}H-30Q-66-10-76-52Z"
    return [
        shape("swan", "#fbeee8", body, position=[x, y]),
        shape("swan-beak", "#e8703c", "M68-106L94-92 62-92Z", position=[x, y]),
    ]


def reflections() -> list[Json]:
    dice = Random("bridge")
    banks = [(0, BRIDGE - 340), (BRIDGE + 340, WIDTH)]
    arch = (
        sliver(BRIDGE + way * (520 - y * 0.5), WATER + y, 400 - y * 0.6 + dice.uniform(-50, 50), 62 - y / 5)
        for way in (-1, 1)
        for y in range(44, 240, 38)
    )
    return [
        shape("tree-reflections", "#28305c", *(rippled(tree, 0, -tree.peak * SQUASH) for tree in TREES)),
        *map(reflection, HOUSES),
        *(front_reflection(house) for house in HOUSES if house.front != house.color),
        shape("bridge-reflection", "#38245c", *arch),
        shape("quay-reflection", DARK, *(box(a, WATER, b, WATER + 44) for a, b in banks)),
    ]


def lights() -> list[Json]:
    dice = Random("canal")
    # The middle and the width of each lit pane on a ground floor.
    shops = [(5785, 480), (6210, 130), (6590, 280), (6880, 120), (7215, 130), (7620, 470)]
    shops += [(9265, 130), (9645, 430), (11320, 220), (12210, 220), (4000, 160), (13420, 160)]
    upstairs = [3990, 4555, 5680, 6120, 6575, 7220, 7500, 9330, 9730, 10700, 11320, 12210]
    low = [glint for x, width in shops for glint in glints(dice, x, WATER + 70, WATER + 290, width)]
    high = [glint for x in upstairs for glint in glints(dice, x, WATER + 420, WATER + 560, 160)]
    lamps = [glint for x in LAMPS for glint in glints(dice, x, WATER + 250, WATER + 480, 120, 40)]
    sun = [
        sliver(BRIDGE + dice.uniform(-70, 70), WATER + y, dice.uniform(0.6, 1.1) * (640 - y / 2), 26)
        for y in spread(14, 900, 24)
    ]
    places = ((dice.uniform(500, WIDTH - 500), WATER + 40 + 1400 * dice.random() ** 1.5) for _ in range(70))
    return [
        shape("shop-glints", "#f4b468", *low),
        shape("window-glints", "#d89478", *high),
        shape("lamp-glints", "#ffdf9c", *lamps),
        shape("sun-glints", down(WATER, WATER + 950, "#ffe8a8", "#b870a0"), *sun),
        shape("ripples", "#6c5ca4", *(sliver(x, y, dice.uniform(200, 620), 9) for x, y in places)),
    ]


def boats() -> list[Json]:
    fleet = [
        (place("barge", "canal boat", 3380, 640, cabin="#b8763c", words={"text": "Otter"}), 1400),
        (place("narrowboat", "canal boat", 6440, 550), 1400),
        (place("houseboat", "canal boat", 11860, 680, cabin=PLUM, words={"text": "Juniper"}), 1400),
        (place("dinghy", "rowing boat", 9620, 430, 0.9), 560),
    ]
    shadows = (
        sliver(boat["position"][0], boat["position"][1] + 8 + 30 * i, length * (1.05 - 0.14 * i), 40 - 7 * i)
        for boat, length in fleet
        for i in range(4)
    )
    ropes = [((5560, 170), (5760, 446)), ((7400, 170), (7160, 412)), ((9300, 170), (9356, 326))]
    return [
        shape("boat-shadows", "#181a3c", *shadows),
        stroke("ropes", "#b89888", 6, *(slack(post, cleat, 44) for post, cleat in ropes)),
        *(boat for boat, _ in fleet),
    ]


def canal() -> list[Json]:
    water = [(WATER, "#c87888"), (680, "#7c5898"), (1300, "#383c80"), (BOTTOM, NIGHT)]
    return [*bands("water", 0, WIDTH, water), *reflections(), *lights(), *boats(), *swan(7640, 520)]
