"""Writes content/library/overhead.scene: props from above, at 100 units a metre, and a catalogue of them.

Usage: python3 tests/generators/overhead_library.py
"""

from pathlib import Path

from outlines import beam, box, disc, posts, rails, spread
from palette import GOLD, IRON, OAK, STONE, TIMBER
from plan_parts import DUSK, box_shadow, inked, part, round_part, shadow, sheen
from prefabs_garden import garden_prefabs
from prefabs_rooms import room_prefabs
from scene_items import Json, Prefabs, down, group, layer, place, scene_file, shape, slab, trim, words

LIBRARY = Path(__file__).resolve().parents[2] / "content" / "library" / "overhead.scene"

JOINT = DUSK + "60"
COLUMNS = 10
CELL = 420


def plank_door() -> list[Json]:
    """Lies over a wall, for one metre to the right of (0, 0)."""
    return [
        shadow(box(0, -20, 100, 20), height=0.5),
        part("sill", STONE, 0, -22, 100, 22),
        part("leaf", OAK, 10, -9, 90, 9),
        shape("joints", JOINT, posts(spread(26, 74, 4), 1.5, -9, 9)),
        shape("handles", IRON, disc(80, -12, 4), disc(80, 12, 4)),
        inked("posts", TIMBER, box(0, -24, 11, 24), box(89, -24, 100, 24)),
    ]


def stairs() -> list[Json]:
    """One metre by two, from a corner at (0, 0). They go down towards the top."""
    return [
        part("steps", STONE, 0, 0, 100, 200, 0),
        shape("risers", JOINT, rails(spread(20, 180, 9), 3, 0, 100)),
        slab("depth", down(0, 200, DUSK + "e0", DUSK + "00"), 0, 0, 100, 200),
    ]


def trapdoor() -> list[Json]:
    return [
        part("frame", TIMBER, -44, -44, 44, 44),
        part("lid", OAK, -37, -37, 37, 37),
        shape("joints", JOINT, posts(spread(-22, 22, 4), 1.5, -37, 37)),
        shape("hinges", IRON, rails([-22, 22], 6, -42, 10)),
        shape("ring", {"finish": "none"}, disc(22, 0, 7), trims=[trim(IRON, 3)]),
    ]


def chest() -> list[Json]:
    return [
        box_shadow(42, 26),
        part("lid", OAK, -42, -26, 42, 26, 4),
        shape("joints", JOINT, rails(spread(-13, 13, 3), 1.5, -42, 42)),
        slab("curve", down(0, 52, DUSK + "38", "#fff6dc30", DUSK + "58"), -42, -26, 42, 26, radius=4),
        shape("bands", IRON, posts([-27, 27], 8, -27, 27)),
        part("lock", GOLD, -6, 19, 6, 30),
    ]


def barrel() -> list[Json]:
    return [
        shadow(disc(0, 0, 33)),
        round_part("staves", TIMBER, 0, 0, 35),
        shape("head", OAK, disc(0, 0, 27), trims=[trim(IRON, 3, align="outside")]),
        shape("joints", JOINT, posts([-16, 16], 1.5, -21, 21), posts([-5, 5], 1.5, -26, 26)),
        sheen("sheen", 35, disc(0, 0, 35)),
    ]


def crate() -> list[Json]:
    return [
        box_shadow(38, 38),
        part("frame", OAK, -38, -38, 38, 38),
        part("boards", "#8f5f38", -29, -29, 29, 29, 0),
        shape("joints", JOINT, posts(spread(-15, 15, 3), 1.5, -29, 29)),
        inked("brace", OAK, beam((-28, 28), (28, -28), 10)),
    ]


def pillar() -> list[Json]:
    return [
        box_shadow(38, 38),
        part("plinth", "#a39a92", -38, -38, 38, 38),
        shadow(disc(0, 0, 27), name="cast"),
        round_part("shaft", STONE, 0, 0, 29),
        sheen("sheen", 29, disc(0, 0, 29)),
    ]


def long_name(name: str) -> str:
    """Tells it from the same thing seen from the side, and lets a search find all of these."""
    return f"{name} from above"


def with_long_names(items: list[Json]) -> list[Json]:
    def renamed(item: Json) -> Json:
        if isinstance(prefab := item.get("prefab"), str):
            return item | {"prefab": long_name(prefab)}
        if isinstance(inner := item.get("items"), list):
            return item | {"items": with_long_names(inner)}
        return item

    return [renamed(item) for item in items]


def main() -> None:
    for_games = (plank_door, stairs, trapdoor, chest, barrel, crate, pillar)
    drawn: Prefabs = {draw.__name__.replace("_", " "): draw() for draw in for_games}
    drawn |= room_prefabs() | garden_prefabs()
    drawn["cat"] = [group("cat", drawn["cat"], scale=0.3)]
    items = []
    for index, name in enumerate(drawn):
        row, column = divmod(index, COLUMNS)
        x, y, key = column * CELL, row * (CELL + 100), name.replace(" ", "-")
        items.append(place(key, long_name(name), x, y, 0.65 if name.endswith("tree") else 1))
        items.append(words(f"{key}-label", name, "#3d3a48", x, y + 260, 40))
    prefabs = {long_name(name): with_long_names(parts) for name, parts in drawn.items()}
    text = scene_file({"clear_color": "#d9d2c3", "grid": 100}, prefabs, [layer("catalogue", items)])
    LIBRARY.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
