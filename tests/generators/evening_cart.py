"""A pony and its flower cart, as prefabs whose legs and wheel are keyed."""

from outlines import beam, box, disc, heading, limb, polygon, polyline
from palette import IRON, TEAL
from scene_items import Json, Prefabs, keyframes, place, shape, stroke

WHEEL = 84
COAT, SHADED_COAT, MANE = "#f0dcc4", "#c4a898", "#6a4038"
STRIDE = 0.8


def leg(name: str, x: float, color: str, lead: int) -> Json:
    """It hangs from its hip, so that its keys swing it."""
    swing = keyframes((0, 19 * lead), (STRIDE / 2, -19 * lead), (STRIDE, 19 * lead))
    outline = polygon((-24, -24), (24, -24), (12, 74), (9, 132), (16, 152), (-12, 152), (-11, 74))
    return shape(name, color, outline, position=[x, -150], animate={"rotation": swing, "loop": True})


def pony() -> list[Json]:
    nod = {"rotation": keyframes((0, -3), (STRIDE / 2, 4), (STRIDE, -3)), "loop": True}
    head = "M-34 10C-20 -50 6 -104 44 -122L50 -152L66 -122C92 -108 112 -74 134 -52"
    head += "C140 -32 116 -24 102 -34L62 -56L36 44Z"
    mane = "M-44 0C-36 -60 -4 -118 46 -130L70 -108C30 -104 4 -56 -14 8Z"
    neck = [shape("head", COAT, head), shape("mane", MANE, mane, disc(80, -86, 5))]
    return [
        leg("far-hind-leg", -74, SHADED_COAT, 1),
        leg("far-foreleg", 70, SHADED_COAT, -1),
        shape("tail", MANE, limb((-108, -232), (-172, -226), (-160, -96), 34, 10)),
        leg("hind-leg", -74, COAT, -1),
        leg("foreleg", 70, COAT, 1),
        shape("body", COAT, disc(0, -196, 122, 64)),
        {"type": "group", "id": "neck", "position": [76, -214], "animate": nod, "items": neck},
        shape("blanket", "#c8443c", "M-44 -258Q0 -266 44 -258L40 -176H-40Z"),
    ]


def cart(seconds_a_turn: float) -> list[Json]:
    spokes = [polyline((0, 0), ((way := heading(turn) * WHEEL).real, way.imag)) for turn in range(0, 360, 36)]
    roll = {"rotation": keyframes((0, 0), (seconds_a_turn, 360), ease="linear"), "loop": True}
    wheel = [
        stroke("spokes", "#f4d070", 7, *spokes),
        stroke("rim", IRON, 13, disc(0, 0, WHEEL - 6)),
        shape("hub", IRON, disc(0, 0, 15)),
    ]
    return [
        place("back-flowers", "flower box", -62, -222, 0.95),
        place("front-flowers", "flower box", 72, -214, 0.9),
        shape("bed", TEAL, polygon((-176, -226), (176, -226), (156, -112), (-156, -112))),
        shape("rails", "#f4e4c8", box(-184, -236, 184, -220), box(-162, -122, 162, -108)),
        shape("shaft", "#8a5c3c", beam((150, -140), (420, -204), 12)),
        {"type": "group", "id": "wheel", "position": [0, -WHEEL], "animate": roll, "items": wheel},
    ]


def cart_prefabs(seconds_a_turn: float) -> Prefabs:
    return {"pony": pony(), "flower cart": cart(seconds_a_turn)}
