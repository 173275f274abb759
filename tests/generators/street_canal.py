"""Draws the street's canal: the water, what it mirrors and what floats on it."""

import itertools
from random import Random

from outlines import command, sliver, spread
from palette import NAVY, PLUM, mix
from scene_items import Json, down, place, shape, slab
from street_plan import BOTTOM, BRIDGE, HOUSES, LAMPS, NIGHT, WATER, WIDTH, House

DEEP = "#232a5c"
# How much shorter a reflection is than what it mirrors.
SQUASH = 0.48


def reflection(house: House) -> Json:
    """The house upside down, with rippled sides."""
    dice = Random(house.name)
    depth = -house.peak * SQUASH
    levels = spread(0, depth, round(depth / 46))
    taper = [min(1, 0.2 + 0.8 * (depth - y) / ((house.eaves - house.peak) * SQUASH)) for y in levels]
    path = ""
    for way in (1, -1):
        side = [
            (house.middle + way * house.half * share, WATER + y)
            for share, y in zip(taper, levels, strict=True)
        ][::way]
        path += command("L" if path else "M", *side[0])
        for i, ((x, y), end) in enumerate(itertools.pairwise(side)):
            path += command("Q", (x + end[0]) / 2 + (-1) ** i * dice.uniform(50, 130), (y + end[1]) / 2, *end)
    front, wall = mix(house.front, DEEP, 0.6), mix(house.color, DEEP, 0.55)
    look = down(
        WATER, WATER + depth, "#1c2044", (0.14, front), (0.38, front), (0.5, wall), mix(wall, "#464a8c", 0.6)
    )
    return shape(f"{house.name}-reflection", look, path, "Z")


def glints(dice: Random, x: float, top: float, bottom: float, width: float, step: float = 34) -> list[str]:
    return [
        sliver(
            x + dice.uniform(-0.25, 0.25) * width, y, width * dice.uniform(0.5, 1.15), dice.uniform(10, 18)
        )
        for y in spread(top, bottom, round((bottom - top) / step))
    ]


def swan(x: float, y: float) -> list[Json]:
    body = "M-70-40Q-20-76 30-30Q44-40 30-76Q20-116 50-116Q70-116 72-96L56-94Q46-100 48-84Q84-10 40 0H-30Q-60-10-70-40Z"
    return [
        shape("swan", down(-110, 0, "#fffaf0", "#d8c4dc"), body, position=[x, y]),
        shape("swan-beak", "#e8703c", "M68-106L94-92 62-92Z", position=[x, y]),
    ]


def canal() -> list[Json]:
    dice = Random("canal")
    water = down(0, BOTTOM - WATER, "#a8688a", (0.18, "#8a5f98"), (0.42, "#4e4c90"), (0.7, "#2c3470"), NIGHT)
    shops = [
        (5785, 480),
        (6210, 130),
        (6590, 280),
        (6880, 120),
        (7215, 130),
        (7620, 470),
        (9265, 130),
        (9645, 430),
        (11320, 220),
        (12210, 220),
        (4000, 160),
        (13420, 160),
    ]
    upstairs = [3990, 4555, 5680, 6120, 6575, 7220, 7500, 9330, 9730, 10700, 11320, 12210]
    lit = [glint for x, width in shops for glint in glints(dice, x, WATER + 70, WATER + 290, width)]
    lit += [glint for x in upstairs for glint in glints(dice, x, WATER + 420, WATER + 560, 160)]
    lamps = [glint for x in LAMPS for glint in glints(dice, x, WATER + 220, WATER + 480, 130)]
    sun = [
        sliver(BRIDGE + dice.uniform(-70, 70), y, dice.uniform(0.6, 1.1) * (640 - (y - WATER) * 0.5), 26)
        for y in spread(WATER + 14, WATER + 900, 24)
    ]
    ripples = [
        sliver(
            dice.uniform(500, WIDTH - 500),
            WATER + 40 + 1400 * dice.random() ** 1.5,
            dice.uniform(200, 620),
            9,
        )
        for _ in range(110)
    ]
    boats = [(3500, 640, 1400), (6500, 570, 1400), (11700, 680, 1400), (9620, 430, 560)]
    wakes = [
        sliver(x, y + 8 + 30 * i, length * (1.05 - 0.14 * i), 40 - 7 * i)
        for x, y, length in boats
        for i in range(4)
    ]
    return [
        slab("water", water, 0, WATER, WIDTH, BOTTOM),
        *map(reflection, HOUSES),
        shape("window-glints", down(WATER, WATER + 700, "#f4b868", "#a87478"), *lit),
        shape("lamp-glints", "#ffdf9c", *lamps),
        shape("sun-glints", down(WATER, WATER + 950, "#ffe0a0", "#f4a088", "#8a62a0"), *sun),
        shape("ripples", "#c0a8e048", *ripples),
        shape("boat-shadows", "#181a3c", *wakes),
        place("barge", "canal boat", 3500, 640, cabin=NAVY, words={"text": "Otter"}),
        place("narrowboat", "canal boat", 6500, 570),
        place("houseboat", "canal boat", 11700, 680, cabin=PLUM, words={"text": "Juniper"}),
        place("dinghy", "rowing boat", 9620, 430, 0.9),
        *swan(8180, 500),
    ]
