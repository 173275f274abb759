"""Makes content/stages/hills.scene by replaying a session of the editor.

Every shape is drawn with the tools, by pointer and keys. `set` steps stand for the inspector.

Usage: python3 tests/generators/hills_scene.py [PROGRAM]    (default: build/scenery)
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from hand import MIDDLE, Corner, Hand, Json, Point, corners

ROOT = Path(__file__).resolve().parents[2]
STAGE = ROOT / "content" / "stages" / "hills.scene"

LAYERS = {"sky": 0, "clouds": 0.08, "mountains": 0.2, "far hills": 0.4, "near hills": 0.65}
LAYERS |= dict.fromkeys(["caves", "bridge", "trees", "ground", "things"], 1)
SHOTS = [
    (0, 0, 0, 0.5),
    (4, 40, 220, 0.95),
    (9, 1750, 330, 0.8),
    (13, 1900, -250, 0.55),
    (18, 400, -100, 0.3),
]
SHOTS += [(23, -1500, 100, 0.65), (27, 0, 0, 0.5)]

Stop = str | tuple[float, str]

SOIL = {"finish": "soil", "tint": "#8a5a3c", "kind": "wall", "pattern_scale": 1.3, "vary": True}
SANDSTONE = {"finish": "stone", "tint": "#c9ad7f"}
LEAVES = {"finish": "leaves", "tint": "#5fa844", "pattern_scale": 0.8}
SHADED_LEAVES = LEAVES | {"tint": "#2f6e42"}
ROCK = {"finish": "rock", "width": 76, "facing": [48, 312], "join": "round"}
TURF = {"finish": "turf", "width": 84, "facing": [-50, 50], "join": "round"}


def gradient(start: list[float], end: list[float], *colors: Stop, kind: str = "linear") -> Json:
    """Paint whose colours are evenly spaced, or else come as (offset, colour)."""
    stops = [[i / (len(colors) - 1), c] if isinstance(c, str) else list(c) for i, c in enumerate(colors)]
    return {"finish": "paint", "gradient": {"type": kind, "from": start, "to": end, "stops": stops}}


def paint(tint: str) -> Json:
    return {"finish": "paint", "tint": tint}


def glow(hand: Hand, name: str, x: float, y: float, radius: float, color: str) -> str:
    look = gradient(
        [x, y], [x + radius, y], color + "a0", (0.4, color + "38"), (1, color + "00"), kind="radial"
    )
    return hand.style(hand.disc(x, y, radius), name, look)


def sky(hand: Hand) -> None:
    hand.go_to("sky")
    colors = [(0, "#2f6fc0"), (0.45, "#62aee8"), (0.75, "#b5e0f2"), (1, "#fff0cf")]
    hand.style(hand.box(-4200, -2200, 4200, 1800), "sky", gradient([0, -1150], [0, 0], *colors))
    glow(hand, "sunshine", 330, -470, 520, "#fff6d0")
    hand.style(hand.disc(330, -470, 72), "sun", paint("#fffbe6"))

    hand.go_to("clouds")
    places = [(-2300, -700, 1.3), (-1560, -480, 0.9), (-560, -540, 1.15), (-40, -390, 0.6), (640, -560, 0.85)]
    for number, (x, y, size) in enumerate(
        [*places, (1480, -620, 1.2), (2350, -520, 1), (300, -1120, 1.4)], 1
    ):
        flip = -1 if number % 2 else 1
        puffs = [
            (-150, -8, 52),
            (-80, -38, 66),
            (10, -56, 84),
            (100, -22, 62),
            (170, -2, 42),
            (-20, 10, 70),
            (-100, 10, 40),
        ]
        cloud = hand.union(*(hand.disc(x + flip * u * size, y + v * size, r * size) for u, v, r in puffs))
        hand.erase_from(cloud, "E", (x - 400, y + 14 * size), (x + 400, y + 200))
        hand.style(
            cloud, f"cloud-{number}", gradient([x, y - 90 * size], [x, y + 14 * size], "#ffffff", "#d9e8fa")
        )


def pine(hand: Hand, x: float, y: float, height: float) -> str:
    side = [(0.13, 0.68), (0.06, 0.69), (0.2, 0.4), (0.1, 0.41), (0.27, 0.1), (0.04, 0.1), (0.04, -0.3)]
    outline = [(0, 1), *side, *((-u, v) for u, v in reversed(side))]
    return hand.pen(*corners(*((x + u * height, y - v * height) for u, v in outline)))


def distance(hand: Hand) -> None:
    hand.go_to("mountains")
    dice = Random("mountains")
    peaks = [
        (-3000, -380),
        (-2300, -300),
        (-1650, -420),
        (-950, -330),
        (-260, -360),
        (120, -230),
        (720, -400),
    ]
    peaks += [(1400, -310), (2050, -440), (2800, -330)]
    ridge, shadows = [], []
    for (x, y), (next_x, _) in zip(peaks, [*peaks[1:], (3500, 0)], strict=True):
        slope = [(x, y), (x + 90, y + 85), (x + 130, y + 95), ((x + next_x) / 2, -90 + dice.uniform(-30, 30))]
        ridge += [(x - 150, y + 125), (x - 105, y + 105), *slope]
        shadows += [
            [
                *slope,
                (slope[-1][0] + 60, 150),
                (x + 60, 150),
                (x - 30, y + 220),
                (x + 28, y + 120),
                (x - 14, y + 70),
            ]
        ]
    snow_line: list[Stop] = ["#ffffff", (0.17, "#eef3ff"), (0.22, "#8ea6d8"), (1, "#cfe2ea")]
    ends = corners((3700, 0), (3700, 900), (-3700, 900), (-3700, 0))
    hand.style(hand.pen(*corners(*ridge), *ends), "mountains", gradient([0, -420], [0, 100], *snow_line))
    shade = hand.union(*(hand.pen(*corners(*shadow)) for shadow in shadows))
    hand.style(shade, "shaded-slopes", gradient([0, -420], [0, 100], "#4a5fb058", "#4a5fb000"))

    for layer, level, height, colors in [
        ("far hills", -20, 70, ("#86bdb4", "#c4e2d6")),
        ("near hills", 85, 125, ("#4f9f7c", "#9fd0ae")),
    ]:
        hand.go_to(layer)
        dice = Random(layer)
        tops = [
            (x + dice.uniform(-60, 60), level + dice.uniform(25, 75) * (-1 if i % 2 else 0.5))
            for i, x in enumerate(range(-3700, 4300, 420))
        ]
        hills = hand.pen(Corner(-4000, level), *tops, *corners((4600, level), (4600, 1300), (-4000, 1300)))
        woods = [
            pine(hand, x + u * height, y + abs(u) * 9, height * dice.uniform(0.7, 1.15))
            for x, y in tops
            for u in (-0.55, 0, 0.5)
            if dice.random() < 0.75
        ]
        hand.style(
            hand.union(hills, *woods),
            layer.replace(" ", "-"),
            gradient([0, level - 150], [0, level + 300], *colors),
        )


def caves(hand: Hand) -> None:
    hand.go_to("caves")
    for name, outline in [
        ("west-cave", [(-2300, 150), (-640, 130), (-570, 330), (-600, 700), (-2300, 700)]),
        ("east-cave", [(720, 130), (2900, 60), (2900, 900), (660, 700), (680, 330)]),
    ]:
        hand.style(hand.pen(*corners(*outline)), name, {"finish": "soil", "tint": "#352a3c"})
    for number, (x, y, color, dark) in enumerate(
        [
            (-1080, 500, "#9ff0ff", "#3a8fd8"),
            (1130, 500, "#ffb8f4", "#9a4ad8"),
            (2250, 690, "#9ff0ff", "#3a8fd8"),
            (-1900, 490, "#ffb8f4", "#9a4ad8"),
        ],
        1,
    ):
        parts = [glow(hand, f"crystal-light-{number}", x, y - 70, 200, color)]
        for shard, (lean, length) in enumerate([(-32, 105), (30, 120), (-3, 165)], 1):
            turn = complex(math.cos(math.radians(lean)), math.sin(math.radians(lean)))
            points = [
                complex(x + lean / 2, y) + turn * complex(u, -v * length)
                for u, v in [(-13, 0), (-21, 0.76), (0, 1), (21, 0.76), (13, 0)]
            ]
            left, right = points[1], points[3]
            look = gradient(
                [round(left.real), round(left.imag)],
                [round(right.real), round(right.imag)],
                "#ffffff",
                (0.48, color),
                (0.52, dark),
                (1, color),
            )
            parts.append(
                hand.style(
                    hand.pen(*corners(*((p.real, p.imag) for p in points))), f"crystal-{number}-{shard}", look
                )
            )
        hand.group(f"crystals-{number}", *parts)


def bridge(hand: Hand) -> None:
    hand.go_to("bridge")
    shrubs = [
        (-450, 60),
        (-360, 85),
        (-250, 62),
        (-60, 50),
        (30, 75),
        (120, 58),
        (330, 52),
        (420, 88),
        (510, 60),
    ]
    thicket = hand.union(*(hand.disc(x, 410, radius * 1.2, radius) for x, radius in shrubs))
    hand.style(thicket, "thicket", SHADED_LEAVES | {"pattern_scale": 0.5})
    bank = [Corner(-600, 400), (-330, 392), (-120, 412), (100, 398), (380, 410), Corner(680, 396)]
    beach = hand.pen(*bank, *corners((680, 740), (-600, 740)))
    hand.style(beach, "far-bank", {"finish": "sand", "tint": "#f0e6c8", "pattern_scale": 0.5})

    wall = hand.box(-620, 62, 700, 760)
    arches = []
    for x in (-330, 40, 410):
        arches.append(hand.box(x - 140, 170, x + 140, 1000))
        hand.do("set", id=arches[-1], values={"radius": 140})
    ring = {"finish": "brick", "width": 38, "align": "inside", "facing": [91, 269], "pattern_scale": 0.5}
    coping = {"finish": "cobble", "width": 35, "facing": [-10, 10], "pattern_scale": 0.8}
    hand.style(hand.subtract(wall, *arches), "bridge", SANDSTONE, pattern_scale=0.7, trims=[ring, coping])
    posts = [hand.box(x - 6, -18, x + 6, 48) for x in range(-520, 640, 80)]
    rails = [hand.box(-540, y, 620, y + 10) for y in (-8, 18)]
    hand.style(hand.union(*posts, *rails), "railing", {"finish": "wood", "pattern_scale": 0.5})

    waves = [(x, 452 + 5 * (-1) ** i) for i, x in enumerate(range(-640, 760, 70))]
    river = hand.pen(Corner(-720, 452), *waves, *corners((800, 452), (800, 800), (-720, 800)))
    foam = {"finish": "paint", "tint": "#ffffffc0", "width": 9, "facing": [-60, 60], "join": "round"}
    hand.style(river, "river", {"finish": "water", "tint": "#2f9be0dc", "pattern_scale": 0.8}, trims=[foam])
    hand.style(
        hand.box(-560, 470, 640, 700), "depths", gradient([0, 470], [0, 660], "#0c3c8000", "#0c3c80a0")
    )


def tree(hand: Hand, name: str, x: float, y: float, size: float) -> None:
    def at(u: float, v: float) -> Point:
        return x + u * size, y + v * size

    trunk = [
        Corner(*at(-48, 20)),
        at(-20, -60),
        Corner(*at(-22, -150)),
        Corner(*at(-85, -235)),
        Corner(*at(-4, -185)),
        Corner(*at(70, -250)),
        Corner(*at(22, -145)),
        at(22, -60),
        Corner(*at(50, 20)),
    ]
    bark = {"finish": "wood", "pattern_rotation": 90, "pattern_scale": 0.4}
    parts = [hand.style(hand.pen(*trunk), f"{name}-trunk", bark)]
    shade = [(-125, -240, 66), (-50, -262, 70), (0, -240, 62), (45, -258, 72), (128, -245, 62)]
    crown = [(-130, -285, 64), (-70, -350, 76), (25, -378, 80), (105, -330, 70), (140, -282, 52)]
    crown += [(50, -292, 70), (-45, -290, 66)]
    light = {"finish": "paint", "tint": "#e4ff9a60", "align": "inside", "facing": [-80, 40], "cap": "round"}
    for part, puffs, look in [
        ("shade", shade, SHADED_LEAVES),
        ("crown", crown, LEAVES | {"trims": [light | {"width": round(12 * size)}]}),
    ]:
        leaves = hand.union(*(hand.disc(*at(u, v), r * size) for u, v, r in puffs))
        parts.append(hand.style(leaves, f"{name}-{part}", look))
    hand.group(name, *parts)


def trees(hand: Hand) -> None:
    hand.go_to("trees")
    for number, place in enumerate(
        [
            (-1010, -130, 1),
            (-1560, -60, 0.8),
            (-2350, -190, 1.1),
            (1750, -170, 0.9),
            (2650, -40, 1.1),
            (3300, -150, 0.8),
        ],
        1,
    ):
        tree(hand, f"tree-{number}", *place)
    hand.key("Shift+D", "]", "]", "]")
    for number, (x, y) in enumerate([(-1230, -125), (-720, 10), (1290, -205), (2150, -90), (-1900, -90)], 1):
        hand.key("Shift+D")
        for u, v in [(-52, -4), (0, -26), (50, -2)]:
            hand.stroke((x + u, y + v), (x + u * 0.8, y + 20))
        hand.style(hand.new_id((x, y)), f"bush-{number}", LEAVES | {"pattern_scale": 0.6})

    shaft = hand.pen(*corners((985, -170), (1000, -470), (1160, -470), (1175, -170)))
    cone = hand.pen(
        Corner(1080, -625), (1128, -520), Corner(1200, -452), (1080, -440), Corner(960, -452), (1032, -520)
    )
    frame = {"finish": "brick", "width": 12, "align": "outside", "pattern_scale": 0.32}
    flag = hand.pen(Corner(1083, -688), (1120, -682), Corner(1170, -674), (1124, -652), Corner(1083, -646))
    parts = [
        hand.style(hand.box(1077, -690, 1083, -612), "flagpole", paint("#5a4030")),
        hand.style(flag, "flag", paint("#ffc42e")),
        hand.style(shaft, "tower-wall", SANDSTONE, pattern_scale=0.55),
        hand.style(cone, "tower-roof", {"finish": "roof", "pattern_scale": 0.5}),
    ]
    parts.append(
        hand.style(hand.box(1062, -410, 1098, -345), "window", paint("#ffd978"), radius=18, trims=[frame])
    )
    door = {"finish": "wood", "pattern_rotation": 90, "pattern_scale": 0.25}
    parts.append(hand.style(hand.box(1045, -300, 1115, -150), "door", door, radius=35, trims=[frame]))
    hand.group("tower", *parts)


def boulder(hand: Hand, name: str, x: float, y: float, flip: int) -> None:
    """Hides an end of the river's bed."""
    outline = [(-70, 22), (-58, -22), (-14, -46), (42, -38), (70, -4), (58, 30), (-8, 50)]
    body, facet = (
        hand.pen(*corners(*((x + flip * u * share + by, y + v * share + by) for u, v in outline)))
        for share, by in [(1, 0), (0.66, -7)]
    )
    ink = {"finish": "paint", "tint": "#453c48", "width": 4, "align": "inside"}
    hand.style(body, name, paint("#7d7785"), trims=[ink])
    hand.style(facet, f"{name}-top", paint("#99939e"))


def ground(hand: Hand) -> None:
    hand.go_to("ground")
    west = [
        Corner(-3600, -60),
        (-3000, -40),
        (-2400, -195),
        (-1950, -85),
        (-1560, -62),
        (-1100, -135),
        Corner(-850, -110),
        Corner(-820, 30),
        (-680, 48),
        Corner(-520, 56),
        (-545, 170),
        (-520, 300),
        (-470, 470),
        (-340, 630),
        (0, 680),
    ]
    east = [
        (380, 640),
        (540, 490),
        (610, 300),
        (635, 170),
        Corner(600, 56),
        Corner(790, 40),
        (815, -70),
        Corner(830, -170),
        (1100, -200),
        (1420, -205),
        (1780, -170),
        (2200, -75),
        (2700, -40),
        (3300, -155),
        Corner(4200, -60),
    ]
    land = hand.pen(*west, *east, *corners((4200, 1500), (-3600, 1500)))
    west_cave = hand.pen(
        Corner(-440, 250),
        (-700, 255),
        (-900, 205),
        (-1200, 185),
        (-1480, 270),
        (-1800, 210),
        (-2120, 330),
        (-1950, 485),
        (-1500, 450),
        (-1100, 492),
        (-760, 432),
        Corner(-440, 415),
    )
    east_cave = hand.pen(
        Corner(540, 250),
        (800, 235),
        (1100, 150),
        (1450, 235),
        (1850, 130),
        (2400, 150),
        (2720, 400),
        (2400, 680),
        (1900, 640),
        (1500, 500),
        (1120, 492),
        (820, 425),
        Corner(520, 410),
    )
    hand.subtract(land, west_cave, east_cave)
    hand.style(land, "land", SOIL, trims=[ROCK, TURF])
    bed = [Corner(-492, 440), (-462, 510), (-346, 636), (0, 688), (386, 646), (536, 520), Corner(570, 440)]
    mud = {"finish": "paint", "tint": "#453c48", "width": 72}
    hand.style(
        hand.pen(*bed, is_open=True),
        "river-bed",
        {},
        trims=[mud, {"finish": "rock", "width": 120}],
    )
    boulder(hand, "west-boulder", -496, 428, 1)
    boulder(hand, "east-boulder", 574, 428, -1)
    for number, (x, y, size) in enumerate(
        [(-520, -260, 1), (-120, -190, 0.8), (470, -230, 1.05), (2080, 400, 0.9)], 1
    ):
        outline = [(-115, 0), (0, -8), (115, 0), (75, 55), (5, 95), (-70, 58)]
        left, top, right, *underside = ((x + u * size, y + v * size) for u, v in outline)
        isle = hand.pen(Corner(*left), top, Corner(*right), *underside)
        hand.style(
            isle,
            f"ledge-{number}",
            SOIL,
            trims=[ROCK | {"width": 44}, TURF | {"width": 68, "cap": "square"}],
        )

    hand.go_to("things")
    places = [
        (-570, -335),
        (-470, -335),
        (-120, -265),
        (60, -300),
        (175, -325),
        (290, -315),
        (470, -305),
        (-860, 385),
        (-770, 370),
        (880, 335),
        (2080, 325),
    ]
    coins = []
    for number, (x, y) in enumerate(places, 1):
        rim = {"finish": "paint", "tint": "#c8801c", "width": 4, "align": "inside"}
        look = gradient([x - 6, y - 8], [x + 14, y + 14], "#fff8c0", "#ffc42e", kind="radial")
        coins.append(hand.style(hand.disc(x, y, 16, 20), f"coin-{number}", look, trims=[rim]))
    hand.group("coins", *coins)


def bodies(hand: Hand) -> None:
    """The layer of the ground is solid, and the rest is scenery."""
    kinds = {"bridge": "solid", "river": "sensor", "coins": "sensor"}
    kinds |= {f"ledge-{number}": "one_way" for number in range(1, 5)}
    kinds |= dict.fromkeys(["river-bed", "west-boulder-top", "east-boulder-top"], "none")
    for item, kind in kinds.items():
        hand.do("set", id=item, values={"body": kind})


def empty_stage() -> Json:
    images = {name: {"image": f"../art/{name}.png"} for name in ("turf", "rock")}
    return {
        "version": 2,
        "clear_color": "#2f6fc0",
        "camera": {"center": [0, 0], "zoom": 0.5},
        "shots": [{"time": time, "center": [x, y], "zoom": zoom} for time, x, y, zoom in SHOTS],
        "finishes": images,
        "layers": [
            {
                "type": "surfaces",
                "name": name,
                **({"parallax": [share, max(share, 0.8)]} if share < 1 else {}),
                **({"body": "solid"} if name == "ground" else {}),
                "surfaces": [],
            }
            for name, share in LAYERS.items()
        ],
    }


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "build" / "scenery")
    hand = Hand()
    for part in (sky, distance, caves, bridge, trees, ground, bodies):
        part(hand)
    hand.do("save", path=str(STAGE))
    # Beside the stage, so that its images' paths hold.
    with (
        tempfile.NamedTemporaryFile("w", suffix=".scene", dir=STAGE.parent) as start,
        tempfile.NamedTemporaryFile("w", suffix=".json") as script,
    ):
        for file, content in [(start, empty_stage()), (script, hand.steps)]:
            json.dump(content, file, indent=2)
            file.flush()
        subprocess.run(
            [program, "replay", start.name, script.name, "--size", f"{2 * MIDDLE}x{2 * MIDDLE}"], check=True
        )


if __name__ == "__main__":
    main()
