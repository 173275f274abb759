"""Draws the starter library's doors, windows and other parts of a house."""

from random import Random

from outlines import arch, beam, bloom, box, boxes, command, disc, leaf, mirrored, posts, puff, rails, spread
from palette import (
    CLAY,
    CREAM,
    GOLD,
    IRON,
    LIT,
    NAVY,
    PINK,
    PLANKS,
    RED,
    SHADE,
    STONE,
    TEAL,
    TIMBER,
)
from scene_items import Json, Prefabs, down, place, shape, slab


def depth(top: float, bottom: float, outline: str) -> Json:
    """Shades a pane of any tint: lamplight if that is warm, and the sunset in it if it is dark."""
    return shape("light", down(top, bottom, "#f0703a70", "#fff0c020"), outline)


def sash_window() -> list[Json]:
    glass = box(-80, -300, 80, -26)
    curtains = "M-80-300H-14Q-20-180-62-122Q-50-80-54-26H-80ZM14-300H80V-26H54Q50-80 62-122Q20-180 14-300Z"
    frame = posts([-84, 84], 16, -308, -20) + rails([-302, -28], 14, -84, 84) + box(-84, -170, 84, -158)
    return [
        shape("shadow", SHADE, box(-92, -310, 106, -20), "M-104 0H112L100 20H-92Z"),
        slab("pane", LIT, -80, -300, 80, -26),
        depth(-300, -26, glass),
        shape("curtains", "#c8503c90", curtains),
        shape("frame", CREAM, frame, box(-4, -300, 4, -26)),
        shape(
            "stonework",
            STONE,
            box(-108, -22, 108, 0),
            mirrored(0, (20, -358), (18, -346), (112, -346), (98, -308)),
        ),
    ]


def flower_box() -> list[Json]:
    dice = Random("flower box")
    leaves = [puff(dice, x, -58, 36, 26, 24) for x in spread(-76, 76, 4)]
    leaves += [
        leaf(x, -44, dice.uniform(40, 66), 180 + dice.uniform(-16, 16), 0.3) for x in (-92, -66, 20, 70, 94)
    ]
    shoots = [leaf(x, -52, 30, dice.uniform(140, 220)) for x in spread(-90, 90, 7)]
    blooms = [
        bloom(x, -68 + 12 * (-1) ** i + dice.uniform(-5, 5), 13, x) for i, x in enumerate(spread(-88, 88, 8))
    ]
    return [
        shape("box", TIMBER, mirrored(0, (102, -48), (92, 0))),
        shape("leaves", "#2f6c4c", *leaves),
        shape("shoots", "#74ab60", *shoots),
        shape("blooms", PINK, *blooms),
    ]


def shuttered_window() -> list[Json]:
    slats = (rails(spread(-278, -52, 8), 11, x - 23, x + 23) for x in (-128, 128))
    return [
        place("window", "sash window", 0, 0),
        shape("shutters", TEAL, posts([-128, 128], 70, -306, -24)),
        shape("slats", SHADE, *slats),
    ]


def arched_window() -> list[Json]:
    glass = arch(-72, -300, 72, -20)
    fan = [beam((0, -226), (x, -280), 7) for x in (-52, 52)]
    return [
        shape(
            "surround",
            STONE,
            arch(-96, -324, 96, -10),
            box(-110, -20, 110, 0),
            mirrored(0, (20, -340), (12, -296)),
        ),
        shape("pane", LIT, glass),
        depth(-300, -20, glass),
        shape("bars", TIMBER, box(-5, -300, 5, -20), rails([-226, -124], 9, -72, 72), *fan),
    ]


def round_window() -> list[Json]:
    keys = box(-13, -176, 13, 0) + box(-88, -101, 88, -75)
    return [
        shape("surround", STONE, disc(0, -88, 78), keys),
        shape("pane", LIT, disc(0, -88, 58)),
        depth(-146, -30, disc(0, -88, 58)),
        shape("bars", TIMBER, box(-4, -146, 4, -30), box(-58, -92, 58, -84)),
    ]


def dormer() -> list[Json]:
    return [
        shape("cheeks", "#b9a59c", mirrored(0, (0, -326), (92, -246), (92, 0))),
        place("window", "sash window", 0, 0, (0.8, 0.68)),
        shape("roof", "#74709c", mirrored(0, (0, -358), (128, -250), (116, -228), (0, -322))),
    ]


def panel_door() -> list[Json]:
    glass = arch(-96, -540, 96, -460, 80) + posts([-42, 42], 60, -404, -244)
    fan = [beam((0, -458), end, 7) for end in [(-66, -520), (0, -542), (66, -520)]]
    return [
        shape("frame", CREAM, arch(-126, -568, 126, 0, 108), box(-144, -20, 144, 0)),
        slab("door", RED, -102, -440, 102, -20),
        shape("pane", LIT, glass),
        shape("panels", SHADE, posts([-42, 42], 60, -170, -52), box(-102, -440, 102, -426), *fan),
        shape("brass", GOLD, disc(80, -210, 11), box(-34, -216, 34, -200)),
    ]


def arched_door() -> list[Json]:
    hinges = (mirrored(0, (112, y - 9), (112, y + 9)) for y in (-330, -110))
    quoins = rails([-340, -210, -80], 52, -162, 162) + mirrored(0, (32, -528), (20, -470))
    return [
        shape("surround", STONE, arch(-146, -506, 146, 0), quoins),
        shape("door", PLANKS, arch(-112, -472, 112, 0)),
        shape("shade", down(-472, -200, "#22153f90", "#22153f10"), arch(-112, -472, 112, 0)),
        shape("ironwork", IRON, *hinges, disc(66, -220, 20), disc(66, -220, 11), fill_rule="evenodd"),
    ]


def barn_door() -> list[Json]:
    braces = [beam((x * 20, y), (x * 240, -500 - y), 24) for x in (-1, 1) for y in (-26, -474)]
    frames = posts([-246, -16, 16, 246], 28, -500, 0) + rails([-486, -14], 28, -260, 260)
    return [
        slab("door", NAVY, -260, -500, 260, 0),
        shape("joints", SHADE, posts(spread(-208, 208, 9), 6, -500, 0), box(-260, -472, 260, -450)),
        shape("braces", CREAM, frames, *braces),
        shape("track", IRON, box(-310, -530, 310, -514), *(disc(x, -522, 18) for x in (-190, -70, 70, 190))),
    ]


def awning() -> list[Json]:
    def stripe(i: int) -> str:
        top, hem = -280 + i * 560 / 9, -315 + i * 70
        slope = command("M", top, -150) + command("H", top + 560 / 9) + command("L", hem + 70, -52)
        return slope + "v24a35 28 0 0 1-70 0v-24Z"

    valance = "H315V-28" + "a35 28 0 0 1-70 0" * 9 + "V-52Z"
    return [
        shape("canvas", RED, "M-280-150H280L315-52", valance),
        shape("stripes", CREAM, *map(stripe, range(1, 9, 2))),
        shape("shade", "#3a154038", "M-280-150H280L289-124H-289ZM-315-52", valance),
    ]


def chimney(bricks: Json) -> list[Json]:
    pots = (
        mirrored(x, (23, top), (23, top + 12), (17, top + 12), (22, -300))
        for x, top in [(-34, -384), (34, -366)]
    )
    return [
        shape("pots", CLAY, *pots),
        slab("stack", bricks, -72, -290, 72, 0),
        shape("cap", STONE, box(-86, -308, 86, -282)),
        shape("shade", SHADE, boxes([(-72, -282, 72, -258), (34, -282, 72, 0)])),
    ]


def house_parts(bricks: Json) -> Prefabs:
    return {
        "panel door": panel_door(),
        "arched door": arched_door(),
        "barn door": barn_door(),
        "sash window": sash_window(),
        "shuttered window": shuttered_window(),
        "flower box window": [
            place("window", "shuttered window", 0, -34),
            place("flowers", "flower box", 0, 0),
        ],
        "arched window": arched_window(),
        "round window": round_window(),
        "dormer window": dormer(),
        "flower box": flower_box(),
        "striped awning": awning(),
        "brick chimney": chimney(bricks),
    }
