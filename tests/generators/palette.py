"""The colours that the starter library and the street share. Light comes from the upper left."""

from scene_items import Json

IRON = "#2a2742"
TIMBER = "#553429"
OAK = "#b07a48"
CREAM = "#f5e6cb"
STONE = "#d8c3ac"
CLAY = "#c4653f"
GOLD = "#f4c566"
RED = "#c2443f"
PLUM = "#7a2c4a"
PINK = "#f58fa4"
NAVY = "#2c3f76"
TEAL = "#2b716d"
LEAF = "#3f8150"

LIT = "#ffdf94"
UNLIT = "#414c86"
LAMPLIGHT = "#ffc870"
SHADE = "#22153f50"
SHINE = "#fff3d848"

BOARDS: Json = {"finish": "wood", "pattern_scale": 0.7}
PLANKS: Json = BOARDS | {"pattern_rotation": 90}


def mix(first: str, second: str, share: float) -> str:
    channels = ((int(first[i : i + 2], 16), int(second[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)
