"""Makes content/stages/finishes.scene, which shows each built-in finish once as a fill and once as a trim.

Usage: python3 tests/generators/finishes_scene.py
"""

from pathlib import Path
from typing import NamedTuple

from outlines import arch, box, disc, mirrored
from scene_items import Json, down, group, layer, scene_file, shape, slab, trim, words

STAGE = Path(__file__).resolve().parents[2] / "content" / "stages" / "finishes.scene"

COLUMNS = 5
PITCH = (496, 464)
PATTERN_SCALE = 0.75
UPWARDS = [-70, 70]


class Sample(NamedTuple):
    """`outline` lies within 190 of its origin across, and 135 up and down."""

    fill: str
    outline: str
    edge: str
    width: float = 33
    keys: Json | None = None


HEDGE = "M-170 120A62 62 0 0 1 -150 5A66 66 0 0 1 -70 -85A76 76 0 0 1 70 -85"
HEDGE += "A66 66 0 0 1 150 5A62 62 0 0 1 170 120Z"
SAMPLES = [
    Sample("brick", arch(-170, -135, 170, 135), "stone", 40, {"facing": [-91, 91], "pattern_scale": 0.55}),
    Sample("wood", box(-180, -125, 180, 125), "carpet", 34),
    Sample("grass", disc(0, 0, 185, 130), "cobble", 33),
    Sample(
        "carpet",
        mirrored(0, (110, -127), (180, -57), (180, 57), (110, 127)),
        "wood",
        26,
        {"pattern_scale": 0.4},
    ),
    Sample("concrete", box(-175, -115, 175, 115), "metal", 49, {"pattern_scale": 0.7}),
    Sample("stone", arch(-180, -120, 180, 135, 90), "leaves", 52, {"facing": UPWARDS, "cap": "round"}),
    Sample("cobble", disc(0, 0, 185, 130), "tile", 32, {"pattern_scale": 0.5}),
    Sample(
        "roof", mirrored(0, (115, -120), (195, 135)), "concrete", 26, {"facing": [-10, 10], "cap": "square"}
    ),
    Sample("tile", arch(-170, -130, 170, 130), "plaster", 28),
    Sample(
        "plaster",
        mirrored(0, (0, -122), (165, -12), (165, 135)),
        "roof",
        46,
        {"facing": UPWARDS, "cap": "square", "pattern_scale": 0.55},
    ),
    Sample("metal", arch(-175, -125, 175, 135, 80), "brick", 38, {"facing": [-91, 91], "pattern_scale": 0.5}),
    Sample(
        "soil",
        "M-190 135V-20C-120 -20 -110 -115 -20 -115S100 -60 190 -60V135Z",
        "grass",
        44,
        {"facing": UPWARDS, "cap": "round"},
    ),
    Sample(
        "sand",
        "M-180 10C-180 -80 -110 -125 -40 -120S50 -85 100 -85S180 -40 180 20S110 125 10 125S-180 100 -180 10Z",
        "water",
        42,
    ),
    Sample(
        "water",
        "M-180 -10C-180 -90 -100 -125 0 -125S180 -90 180 0S130 125 70 122S-20 85 -80 90S-180 60 -180 -10Z",
        "sand",
        42,
    ),
    Sample("leaves", HEDGE, "soil", 44, {"facing": [179, 181], "cap": "round"}),
]


def card(number: int, sample: Sample) -> Json:
    name = sample.fill
    look: Json = {"finish": name, "pattern_scale": PATTERN_SCALE}
    edge = trim({"finish": sample.edge, "pattern_scale": PATTERN_SCALE} | (sample.keys or {}), sample.width)
    items = [
        slab(f"{name}-card", down(0, 440, "#343a47", "#282c36"), -236, -172, 236, 268, radius=22),
        shape(f"{name}-sample", look, sample.outline, scale=0.94, trims=[edge]),
        words(f"{name}-name", name, "#f6eedb", 0, 206, 46),
        words(f"{name}-trim-name", f"with a trim of {sample.edge}", "#a5adbd", 0, 243, 26),
    ]
    row, column = divmod(number, COLUMNS)
    return group(name, items, position=[column * PITCH[0], row * PITCH[1]])


def main() -> None:
    whole = {"center": [2 * PITCH[0], PITCH[1] + 48], "zoom": 0.5}
    stops = [
        (4, 250, 40, 1.25),
        (8, 0, 464, 4),
        (12, 1240, 500, 1.25),
        (16, 1984, 928, 3),
        (20, 740, 960, 1.25),
    ]
    shots = [{"time": time, "center": [x, y], "zoom": zoom} for time, x, y, zoom in stops]
    settings = {
        "clear_color": "#1d2027",
        "budget_mib": 128,
        "camera": whole,
        "shots": [{"time": 0} | whole, *shots, {"time": 24} | whole],
    }
    cards = [card(number, sample) for number, sample in enumerate(SAMPLES)]
    STAGE.write_text(scene_file(settings, {}, [layer("samples", cards)]), encoding="utf-8")


if __name__ == "__main__":
    main()
