"""Writes content/stages/plan.scene: a furnished house and its garden, seen from above.

Usage: python3 tests/generators/plan_scene.py
"""

from pathlib import Path

from plan_garden import garden, greenery, lawns, paths
from plan_house import floors, furniture, walls
from prefabs_garden import garden_prefabs
from prefabs_rooms import room_prefabs
from scene_items import layer, scene_file, tour

STAGE = Path(__file__).resolve().parents[2] / "content" / "stages" / "plan.scene"

SHOTS = [
    (0, 1600, 890, 0.4),
    (3, 700, 700, 0.9),
    (6, 1420, 1040, 1.8),
    (9, 2000, 760, 0.9),
    (12, 2680, 890, 1.4),
    (16, 1600, 890, 0.4),
]


def main() -> None:
    layers = [
        layer("lawns", lawns(), locked=True),
        layer("paths", paths()),
        layer("garden", garden()),
        layer("floors", floors()),
        layer("furniture", furniture()),
        layer("walls", walls()),
        layer("hedges and trees", greenery()),
    ]
    settings = {"clear_color": "#22382c", "grid": 10} | tour(SHOTS)
    STAGE.write_text(scene_file(settings, room_prefabs() | garden_prefabs(), layers), encoding="utf-8")


if __name__ == "__main__":
    main()
