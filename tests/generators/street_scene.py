"""Writes content/stages/fps.scene: a street by a canal at dusk, with the starter library's prefabs.

Usage: python3 tests/generators/street_scene.py
"""

from pathlib import Path

from scene_items import Json, Prefabs, across, layer, scene_file, slab, tour
from starter_library import all_prefabs
from street_buildings import buildings
from street_canal import canal
from street_distance import gardens, sky, skyline
from street_fronts import shop_fronts
from street_plan import BOTTOM, NIGHT, RED_BRICK, TOP, WIDTH
from street_quay import pavement, street_furniture

STAGE = Path(__file__).resolve().parents[2] / "content" / "stages" / "fps.scene"

SHOTS = [
    (0, 7640, -680, 0.28),
    (3, 6600, -480, 0.75),
    (6.5, 3300, -600, 0.3),
    (10, 7500, -1600, 0.1),
    (13.5, 10700, -2150, 0.55),
    (17, 11700, -450, 0.3),
    (20, 7640, -680, 0.28),
]
FADE = 960


def dusk() -> list[Json]:
    """Fades both ends of the street into the clear colour."""
    colors = [NIGHT + alpha for alpha in ("ff", "d8", "80", "28", "00")]
    return [
        slab("dusk-west", across(0, FADE, *colors), 0, TOP, FADE, BOTTOM),
        slab("dusk-east", across(FADE, 0, *colors), WIDTH - FADE, TOP, WIDTH, BOTTOM),
    ]


def used(items: list[Json], library: Prefabs) -> set[str]:
    names = {item["prefab"] for item in items if "prefab" in item}
    nested = [library[name] for name in names] + [item["items"] for item in items if "items" in item]
    return names.union(*(used(inner, library) for inner in nested))


def street_layers() -> list[Json]:
    return [
        layer("sky", sky(), locked=True),
        layer("skyline", skyline(), locked=True),
        layer("gardens", gardens()),
        layer("buildings", buildings()),
        layer("shop fronts", shop_fronts()),
        layer("pavement", pavement()),
        layer("street furniture", street_furniture()),
        layer("canal", canal()),
        layer("dusk", dusk(), locked=True),
    ]


def main() -> None:
    layers = street_layers()
    library = all_prefabs(RED_BRICK)
    names = used([item for one in layers for item in one["surfaces"]], library)
    settings = {"clear_color": NIGHT} | tour(SHOTS)
    prefabs = {name: items for name, items in library.items() if name in names}
    STAGE.write_text(scene_file(settings, prefabs, layers), encoding="utf-8")


if __name__ == "__main__":
    main()
