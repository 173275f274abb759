"""Writes content/library/starter.scene: the prefabs, and a catalogue that shows each once.

Usage: python3 tests/generators/starter_library.py
"""

import itertools
from pathlib import Path

from prefabs_house import house_parts
from prefabs_nature import plants, rocks_and_clouds, trees
from prefabs_street import furniture, lamps_fences_and_signs
from scene_items import Json, Prefabs, layer, place, scene_file, slab, words

LIBRARY = Path(__file__).resolve().parents[2] / "content" / "library" / "starter.scene"

BRICKS: Json = {"finish": "brick", "pattern_scale": 0.6}
WIDTH = 10000
# Shares of a row, for the prefabs that need more than one.
ROOM = {"canal boat": 2.2}


def shelves(bricks: Json) -> dict[str, tuple[float, Prefabs]]:
    """The catalogue's rows, each with its height."""
    return {
        "trees": (1700, trees()),
        "rocks and clouds": (700, rocks_and_clouds()),
        "plants": (650, plants()),
        "house parts": (800, house_parts(bricks)),
        "lamps, fences and signs": (1100, lamps_fences_and_signs(bricks)),
        "furniture": (600, furniture()),
    }


def all_prefabs(bricks: Json) -> Prefabs:
    return {name: items for _, row in shelves(bricks).values() for name, items in row.items()}


def shelf(title: str, names: list[str], level: float) -> Json:
    board = f"{title.split()[-1]}-shelf"
    items = [slab(board, "#5f7391", 0, level, WIDTH, level + 140, radius=24, locked=True)]
    edges = [0, *itertools.accumulate(ROOM.get(name, 1) for name in names)]
    for name, (left, right) in zip(names, itertools.pairwise(edges), strict=True):
        x, key = round(WIDTH * (left + right) / 2 / edges[-1]), name.replace(" ", "-")
        items += [place(key, name, x, level), words(f"{key}-label", name, "#ffffff", x, level + 98, 80)]
    return layer(title, items)


def main() -> None:
    layers, level = [], 0.0
    for title, (height, row) in shelves(BRICKS).items():
        level += height
        layers.append(shelf(title, list(row), level))
    camera = {"center": [WIDTH / 2, level / 2 + 100], "zoom": 0.12}
    LIBRARY.parent.mkdir(exist_ok=True)
    text = scene_file({"clear_color": "#9db4cc", "camera": camera}, all_prefabs(BRICKS), layers)
    LIBRARY.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
