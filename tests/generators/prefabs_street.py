"""Draws the starter library's lamps, fences, signs and furniture."""

from outlines import arch, beam, box, command, disc, mirrored, polygon, polyline, posts, rails, spread
from palette import (
    BOARDS,
    CLAY,
    CREAM,
    GOLD,
    IRON,
    LAMPLIGHT,
    LIT,
    NAVY,
    OAK,
    PLANKS,
    RED,
    SHADE,
    SHINE,
    STONE,
    TEAL,
    TIMBER,
)
from scene_items import Json, Prefabs, across, around, glow, place, shape, slab, stroke, trim, words


def lantern() -> list[Json]:
    cap = mirrored(0, (0, -206), (7, -186), (7, -172), (20, -166), (32, -144), (64, -128), (64, -118))
    bars = [beam((way * 50, -120), (way * 30, -14), 8) for way in (-1, 1)]
    return [
        glow("glow", 0, -70, 250, LAMPLIGHT),
        shape("glass", around(0, -66, 70, "#ffffff", "#ffd070"), mirrored(0, (50, -120), (30, -14))),
        shape("frame", IRON, cap, *bars, mirrored(0, (38, -18), (36, -8), (12, 0))),
    ]


def lamp_post(top: float) -> str:
    side = [(14, top), (8, top + 30), (10, -250), (19, -242), (19, -228), (14, -220), (19, -170), (26, -160)]
    return mirrored(0, *side, (26, -40), (40, -22), (40, 0))


def street_lamp() -> list[Json]:

    ladder_bar = box(-54, -586, 54, -578) + disc(-56, -582, 9) + disc(56, -582, 9)
    return [place("lantern", "lantern lamp", 0, -630), shape("post", IRON, lamp_post(-634), ladder_bar)]


def twin_lamp() -> list[Json]:
    arms = (
        f"M0-520Q{way * 130} -500 {way * 130} -600M0-590Q{way * 60} -620 {way * 70} -560" for way in (-1, 1)
    )
    return [
        place("left", "lantern lamp", -130, -600, 0.8),
        place("right", "lantern lamp", 130, -600, 0.8),
        stroke("arms", IRON, 11, *arms),
        shape("post", IRON, lamp_post(-680), disc(0, -692, 18)),
    ]


def wall_lamp() -> list[Json]:
    return [
        place("lantern", "lantern lamp", 0, -56, 0.7),
        stroke("bracket", IRON, 9, "M0-56Q0-14-64-24M-66-70V-4M-64-50Q-34-66-30-34"),
    ]


def picket_fence() -> list[Json]:
    places = spread(-210, 210, 8)
    return [
        shape("rails", "#b8a79c", rails([-160, -60], 22, -240, 240)),
        shape("pickets", CREAM, *(mirrored(x, (0, -240), (20, -208), (20, 0)) for x in places)),
        shape(
            "shade",
            "#22153f24",
            *(polygon((x, -240), (x + 20, -208), (x + 20, 0), (x + 8, 0)) for x in places),
        ),
    ]


def iron_fence() -> list[Json]:
    spears = (mirrored(x, (0, -268), (11, -238), (4, -228), (4, 0)) for x in spread(-216, 216, 10))
    return [shape("bars", IRON, rails([-200, -36], 10, -240, 240), *spears)]


def farm_fence() -> list[Json]:
    return [
        shape("rails", BOARDS, rails([-176, -86], 34, -240, 240)),
        shape("shade", SHADE, rails([-163, -73], 8, -240, 240)),
        shape("posts", "#7c5238", *(mirrored(x, (12, -240), (22, -226), (22, 0)) for x in (-120, 120))),
        shape("nails", IRON, *(disc(x, y, 5) for x in (-120, 120) for y in (-176, -86))),
    ]


def garden_wall(bricks: Json) -> list[Json]:
    return [
        slab("wall", bricks, -240, -130, 240, 0),
        place("railing", "iron fence", 0, -140, (1, 0.7)),
        slab("shade", SHADE, -240, -128, 240, -112),
        slab("coping", STONE, -240, -150, 240, -126),
    ]


def hanging_sign() -> list[Json]:
    return [
        stroke(
            "bracket",
            IRON,
            9,
            "M-150-250V-150M-150-210H110q24-4 14-26M-150-160Q-110-164-96-208M-64-210v50M64-210v50",
        ),
        slab("board", NAVY, -104, -164, 104, 0, radius=34, trims=[trim(GOLD, 8, align="inside")]),
        words("words", "Inn", CREAM, 0, -58, 68),
    ]


def shop_sign() -> list[Json]:
    return [
        slab("board", TEAL, -320, -130, 320, 0, radius=20, trims=[trim(GOLD, 8, align="inside")]),
        shape("studs", GOLD, disc(-276, -65, 9), disc(276, -65, 9)),
        words("words", "Corner Shop", CREAM, 0, -40, 72),
    ]


def signpost() -> list[Json]:
    return [
        shape("post", across(-16, 16, "#86573f", TIMBER), mirrored(0, (0, -470), (16, -452), (16, 0))),
        shape("board", CREAM, "M-130-420H120L172-376 120-332H-130Z", trims=[trim(TIMBER, 7, join="round")]),
        words("words", "Harbour", TIMBER, 6, -357, 54),
    ]


def chalkboard() -> list[Json]:
    return [
        shape("frame", OAK, "M-76-250H76L94 0H76L72-40H-72L-76 0H-94Z"),
        shape("board", "#2b3340", mirrored(0, (62, -234), (72, -56))),
        words("words", "Open", CREAM, 0, -172, 42),
        stroke("chalk", "#f5b8b0", 5, "M-42-136q14-12 28 0t28 0t28 0M-44-106H44M-30-82H30"),
    ]


def bench() -> list[Json]:
    legs = (beam((way * 170, -110), (way * 186, 0), 16) for way in (-1, 1))
    arms = posts([-206, 206], 12, -156, -96) + disc(-206, -158, 12) + disc(206, -158, 12)
    return [
        shape("frame", IRON, posts([-166, 166], 14, -236, -90), *legs, arms),
        shape("slats", OAK, rails([-214, -178, -142], 26, -196, 196), box(-216, -112, 216, -88)),
        shape("shine", SHINE, rails([-224, -188, -152], 6, -196, 196), box(-216, -112, 216, -104)),
    ]


def table() -> list[Json]:
    return [
        shape("leg", IRON, mirrored(0, (24, -160), (6, -140), (6, -30), (54, -6), (54, 0))),
        shape(
            "top",
            CREAM,
            box(-92, -176, 92, -160),
            "M-62-204h30q0 28-15 28t-15-28ZM34-204h30q0 28-15 28t-15-28Z",
        ),
        shape("bottle", RED, "M-6-236H6V-214Q22-196 10-176H-10Q-22-196-6-214Z"),
    ]


def chair() -> list[Json]:
    return [
        stroke("frame", GOLD, 10, "M-50-5L-40-108Q-44-180-62-228M48-5L38-108M-42-108H46M-42-50Q0-100 42-50")
    ]


def barrel() -> list[Json]:
    body = "M-62-200H62Q96-100 62 0H-62Q-96-100-62-200Z"
    return [
        shape("staves", PLANKS | {"pattern_scale": 0.4}, body),
        shape("hoops", "#4a4560", rails([-180, -20], 13, -70, 70), rails([-136, -64], 13, -79, 79)),
        shape(
            "shade", across(-80, 80, "#22153f30", (0.25, "#fff3d830"), (0.55, "#22153f00"), "#22153f90"), body
        ),
    ]


def crate() -> list[Json]:
    frame = posts([-70, 70], 20, -160, 0) + rails([-150, -10], 20, -80, 80) + beam((-66, -14), (66, -146), 20)
    return [
        slab("boards", BOARDS | {"pattern_scale": 0.5}, -80, -160, 80, 0),
        shape("shade", SHADE, box(-60, -140, 60, -20)),
        shape("battens", "#c4935c", frame),
    ]


def planter() -> list[Json]:
    return [
        place("tulips", "tulip flowers", -56, -60, 0.8),
        place("daisies", "daisy flowers", 56, -66, 0.9),
        shape("trough", CLAY, mirrored(0, (132, -84), (132, -64), (124, -64), (110, 0))),
        shape("shade", SHADE, "M-124-64H124L110 0H84L92-52H-121Z"),
    ]


def post_box() -> list[Json]:
    body = arch(-58, -340, 58, 0, 44) + box(-68, -298, 68, -278)
    return [
        shape("pillar", RED, body),
        shape("shade", across(-68, 68, "#fff3d800", (0.25, SHINE), (0.5, "#22153f00"), "#22153f80"), body),
        shape("slot", IRON, box(-36, -256, 36, -240), box(-66, -44, 66, 0)),
        slab("plate", CREAM, -40, -206, 40, -164, radius=5),
        words("words", "POST", IRON, 0, -176, 25),
    ]


def bicycle() -> list[Json]:
    frame = polyline((-116, -76), (-20, -72), (78, -176), (-58, -172), (-116, -76))
    spokes = (
        command("M", x - u, -76 - v) + command("l", 2 * u, 2 * v)
        for x in (-116, 116)
        for u, v in [(68, 0), (34, 59), (-34, 59)]
    )
    return [
        stroke("spokes", "#c9c2cf", 2, *spokes),
        stroke("wheels", IRON, 10, disc(-116, -76, 71), disc(116, -76, 71), "M-90-208h46M66-222q-4-22-42-16"),
        stroke("frame", "#58b8b0", 10, frame, "M-20-72L-68-202M116-76L66-222"),
        shape("basket", OAK, "M84-226H160L150-170H98Z"),
    ]


def rowing_boat() -> list[Json]:
    hull = "M-300-112Q0-70 330-140Q300-30 220 0H-250Q-290-40-300-112Z"
    return [
        shape("hull", RED, hull),
        shape(
            "shade", SHADE, "M-288-60Q0-28 302-72L298-64Q0-20-286-53ZM-270-24Q0-4 266-28Q246-10 220 0H-250Z"
        ),
        shape("gunwale", CREAM, "M-306-122Q0-80 338-152L330-128Q0-58-302-100Z"),
        shape("oar", "#dcae6c", beam((-120, -170), (70, -40), 11), beam((60, -47), (128, -2), 26)),
    ]


def canal_boat() -> list[Json]:
    panes = posts([-380, -220, -60], 104, -204, -136) + "".join(disc(x, -170, 30) for x in (330, 420))
    fittings = box(330, -340, 356, -252) + box(320, -350, 366, -336)
    tiller = beam((-640, -100), (-650, -190), 12) + beam((-656, -186), (-540, -214), 10)
    return [
        shape("cabin", TEAL, polygon((-470, -236), (480, -236), (500, -80), (-490, -80))),
        shape("panes", LIT, panes, trims=[trim(GOLD, 9)]),
        shape(
            "hull",
            "#403a62",
            "M-690-104Q0-70 730-136Q700-30 620 0H-640Q-690-40-690-104Z",
        ),
        shape("waterline", CREAM, "M-668-26H664L646-14H-656Z"),
        shape("stripe", RED, "M-696-112Q0-78 738-146L728-118Q0-52-692-88Z"),
        shape("roof", STONE, box(-500, -252, 510, -232)),
        shape("fittings", IRON, fittings, tiller),
        words("words", "Marigold", CREAM, 146, -152, 58),
        place("flowers", "flower box", -220, -252, (1.3, 0.9)),
    ]


def lamps_fences_and_signs(bricks: Json) -> Prefabs:
    return {
        "street lamp": street_lamp(),
        "twin lamp": twin_lamp(),
        "wall lamp": wall_lamp(),
        "lantern lamp": lantern(),
        "picket fence": picket_fence(),
        "iron fence": iron_fence(),
        "farm fence": farm_fence(),
        "brick wall fence": garden_wall(bricks),
        "shop sign": shop_sign(),
        "hanging sign": hanging_sign(),
        "arrow sign": signpost(),
        "chalkboard sign": chalkboard(),
    }


def furniture() -> Prefabs:
    return {
        "park bench": bench(),
        "cafe table": table(),
        "cafe chair": chair(),
        "table and chairs": [
            place("left", "cafe chair", -150, 0),
            place("right", "cafe chair", 150, 0, (-1, 1)),
            place("table", "cafe table", 0, 0),
        ],
        "wooden barrel": barrel(),
        "wooden crate": crate(),
        "flower planter": planter(),
        "post box": post_box(),
        "bicycle": bicycle(),
        "rowing boat": rowing_boat(),
        "canal boat": canal_boat(),
    }
