"""Writes content/stages/evening.scene: ten seconds of the street, as night falls.

Usage: python3 tests/generators/evening_scene.py
"""

import math
from collections.abc import Iterator
from pathlib import Path
from random import Random

from evening_cart import WHEEL, cart_prefabs
from outlines import Point
from scene_items import Json, Prefabs, down, glow, group, keyframes, layer, place, scene_file, tour
from starter_library import all_prefabs
from street_plan import BRIDGE, LAMPS, NIGHT, RED_BRICK
from street_quay import SPAN, deck
from street_scene import street_layers, used

STAGE = Path(__file__).resolve().parents[2] / "content" / "stages" / "evening.scene"

SECONDS = 10
SHOTS = [(0, 6900, -760, 0.48), (3.5, 7420, -660, 0.54), (7, 8020, -620, 0.54), (SECONDS, 8000, -800, 0.42)]
CART_SPEED = 360
DAYLIT_GLASS = "#7c86b4"


def dusk(evening: str, night: str) -> Json:
    return {"color": keyframes((0.5, "#ffffff"), (4, evening), (8, night))}


def drift(items: list[Json], prefix: str, name: str, travel: Point) -> None:
    """Groups the items whose ids start so, where the first of them is, and moves the group."""
    members = [item for item in items if item["id"].startswith(prefix)]
    way = {"position": keyframes((0, [0, 0]), (SECONDS, list(travel)), ease="linear")}
    items.insert(items.index(members[0]), group(name, members, animate=way))
    items[:] = [item for item in items if item not in members]


def animate_sky(sky: list[Json]) -> None:
    drift(sky, "high-clouds", "high-bank", (260, 0))
    drift(sky, "clouds", "middle-bank", (480, 0))
    drift(sky, "low-clouds", "low-bank", (-620, 0))
    drift(sky, "streaks", "wisps", (-300, 0))
    drift(sky, "birds", "flock", (-700, -900))
    for item in sky:
        if item["id"] in ("sunshine", "halo", "sun"):
            item["animate"] = {"position": keyframes((0, [0, -120]), (7, [0, 480]), ease="linear")}


def sway(gardens: list[Json], dice: Random) -> None:
    for tree in gardens:
        if "tree" in tree.get("prefab", ""):
            period = dice.uniform(2.6, 3.6)
            tree["animate"] = {
                "rotation": keyframes((0, -1.6), (period / 2, 2.2), (period, -1.6)),
                "loop": True,
            }


def road(x: float) -> float:
    return 62 if abs(x - BRIDGE) > SPAN else deck(x) + 24


def on_the_road(name: str, prefab: str, start: float) -> Json:
    stops = [(step / 2, start + CART_SPEED * step / 2) for step in range(2 * SECONDS + 1)]
    way = [(time, [x, road(x)]) for time, x in stops]
    slope = [(time, math.degrees(math.atan2(road(x + 150) - road(x - 150), 300))) for time, x in stops]
    # Or it would start and end at rest.
    position = keyframes(*way)
    position[0]["ease"] = position[-2]["ease"] = "linear"
    return place(name, prefab, start, road(start)) | {
        "animate": {"position": position, "rotation": keyframes(*slope)}
    }


def panes(items: list[Json], library: Prefabs, origin: complex = 0, scale: Point = (1, 1)) -> Iterator[Json]:
    """The glass of all windows and doors, placed in the layer."""
    for item in items:
        x, y = item.get("position", (0, 0))
        at = origin + complex(x * scale[0], y * scale[1])
        own = item.get("scale", 1)
        wide, high = own if isinstance(own, list | tuple) else (own, own)
        inner = item["items"] if "items" in item else library.get(item.get("prefab", ""), [])
        yield from panes(inner, library, at, (scale[0] * wide, scale[1] * high))
        if item["id"] == "pane" or item["id"].endswith("-glass"):
            outline = {key: item[key] for key in ("size", "path", "radius") if key in item}
            yield outline | {
                "position": [at.real, at.imag],
                "scale": list(scale),
                "is_shop": item["id"] != "pane",
            }


def lit(item: Json, time: float, seconds: float) -> Json:
    return item | {"animate": {"opacity": keyframes((time, 0), (time + seconds, 1))}}


def window_lights(fronts: list[Json], library: Prefabs, dice: Random) -> list[Json]:
    items = []
    for number, pane in enumerate(panes(fronts, library), 1):
        if pane.pop("is_shop"):
            items.append(lit({"id": f"shop-{number}", "finish": "paint", "tint": "#865420"} | pane, 2, 5))
        elif dice.random() < 0.82:
            warm = {"id": f"window-{number}", "finish": "paint"} | down(-300, 0, "#c87418", "#d0983c")
            items.append(lit(warm | pane, dice.uniform(3.5, 8.5), 0.3))
    return items


def lamp_lights(bulbs: Json) -> list[Json]:
    items = [lit(bulbs | {"id": "lit-bulbs"}, 5, 0.4)]
    for number, x in enumerate(LAMPS, 1):
        lamp = [
            glow(f"halo-{number}", x, -675, 430, "#d08838"),
            glow(f"flame-{number}", x, -672, 90, "#ffe0a0"),
        ]
        items.append(lit(group(f"lamplight-{number}", lamp), 3 + x / 6000, 0.5))
    return items


def put_lights_out(value: object) -> None:
    """In overrides too, at any depth."""
    if isinstance(value, list):
        value[:] = [
            part for part in value if not (isinstance(part, dict) and part.get("id") in ("light", "glow"))
        ]
        for part in value:
            put_lights_out(part)
    if isinstance(value, dict):
        for name in ("pane", "light", "glow"):
            value.pop(name, None)
        if value.get("id") == "pane":
            value.pop("gradient", None)
            value["tint"] = DAYLIT_GLASS
        for part in value.values():
            put_lights_out(part)


def main() -> None:
    dice = Random(7)
    library = all_prefabs(RED_BRICK) | cart_prefabs(2 * math.pi * WHEEL / CART_SPEED)
    layers = {one["name"]: one for one in street_layers()}
    put_lights_out([library, list(layers.values())])
    animate_sky(layers["sky"]["surfaces"])
    sway(layers["gardens"]["surfaces"], dice)
    drift(layers["canal"]["surfaces"], "swan", "swimming-swan", (700, 0))
    furniture = layers["street furniture"]["surfaces"]
    railing = [item["id"] for item in furniture].index("bridge-railing")
    furniture[railing:railing] = [on_the_road("pony", "pony", 5900), on_the_road("cart", "flower cart", 5490)]

    for name, one in layers.items():
        if name != "dusk":
            one["animate"] = (
                dusk("#d8a4c0", "#44349c") if name.startswith("sky") else dusk("#dcb8c4", "#6668b0")
            )
    stack = list(layers.values())
    bulbs = next(item for item in furniture if item["id"] == "bulbs")
    stack.insert(-1, layer("lamplight", lamp_lights(bulbs), blend="add"))
    windows = window_lights(layers["shop fronts"]["surfaces"], library, dice)
    stack.insert(stack.index(layers["shop fronts"]) + 1, layer("lit windows", windows, blend="add"))

    names = used([item for one in stack for item in one["surfaces"]], library)
    settings = {"clear_color": NIGHT, "frame": [1920, 1080]} | tour(SHOTS)
    prefabs = {name: items for name, items in library.items() if name in names}
    STAGE.write_text(scene_file(settings, prefabs, stack), encoding="utf-8")


if __name__ == "__main__":
    main()
