"""Where the street's houses, bridge and lamps stand, for all the layers that must agree on it."""

from typing import NamedTuple

from outlines import Point, mirrored
from palette import NAVY, PLUM, TEAL
from scene_items import Json

WIDTH, TOP, BOTTOM = 15000, -5300, 2100
WATER = 270
NIGHT = "#1d2447"

# The four baked styles.
RED_BRICK: Json = {"finish": "brick", "tint": "#b0543f", "pattern_scale": 0.6}
PALE_BRICK: Json = {"finish": "brick", "tint": "#d2ab78", "pattern_scale": 0.6}
WOOD: Json = {"finish": "wood", "tint": "#9a6b42", "pattern_scale": 0.7}
CONCRETE: Json = {"finish": "concrete", "tint": "#aaa6a2", "pattern_scale": 0.4}

BRIDGE = 8530
LAMPS = [1380, 3020, 5350, 7980, 9080, 10260, 12620, 13900]


class House(NamedTuple):
    name: str
    left: float
    right: float
    eaves: float
    peak: float
    # As they show in the canal.
    color: str
    front: str

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def half(self) -> float:
        return (self.right - self.left) / 2

    def outline(self, *gable: Point) -> str:
        """The wall, with the right side of its gable from the top down."""
        return mirrored(self.middle, *gable, (self.half, self.eaves), (self.half, 0))


BOATYARD = House("boatyard", 1500, 2800, -830, -1450, "#7a5040", NAVY)
TERRACE = House("terrace", 3200, 4400, -1260, -1640, "#b08a70", "#b08a70")
WAREHOUSE = House("warehouse", 4400, 5280, -1620, -2240, "#8c4040", "#7a5040")
BAKERY = House("bakery", 5420, 6380, -1260, -1820, "#a04840", TEAL)
FLORIST = House("florist", 6380, 7040, -1340, -1850, "#5f8fa0", "#dcbca4")
BOOKSHOP = House("bookshop", 7040, 7960, -1250, -1640, "#b8906c", NAVY)
CAFE = House("cafe", 9100, 9960, -1200, -1740, "#8a5c44", PLUM)
TOWER = House("clock-tower", 10370, 11030, -2500, -3300, "#b08a70", "#8a8494")
INN = House("inn", 11030, 12500, -1300, -1720, "#984640", "#984640")
COTTAGE = House("cottage", 12760, 13700, -680, -1120, "#c9a0a0", "#c9a0a0")
HOUSES = [BOATYARD, TERRACE, WAREHOUSE, BAKERY, FLORIST, BOOKSHOP, CAFE, TOWER, INN, COTTAGE]
