"""The items of a version 2 scene, and its text with an item a line."""

import itertools
import json
from collections.abc import Sequence
from typing import Any

from outlines import Point

Json = dict[str, Any]
Prefabs = dict[str, list[Json]]
Stop = str | tuple[float, str]


def gradient(start: Point, end: Point, *colors: Stop) -> Json:
    """Its colours are evenly spaced, or else come as (offset, colour)."""
    stops = [[i / (len(colors) - 1), c] if isinstance(c, str) else c for i, c in enumerate(colors)]
    return {"gradient": {"from": start, "to": end, "stops": stops}}


def down(top: float, bottom: float, *colors: Stop) -> Json:
    return gradient((0, top), (0, bottom), *colors)


def across(left: float, right: float, *colors: Stop) -> Json:
    return gradient((left, 0), (right, 0), *colors)


def around(x: float, y: float, radius: float, *colors: Stop) -> Json:
    return {"gradient": {"type": "radial"} | gradient((x, y), (x + radius, y), *colors)["gradient"]}


def painted(look: str | Json) -> Json:
    """A look is a colour, a gradient, or a finish with its keys."""
    return {"finish": "paint"} | ({"tint": look} if isinstance(look, str) else look)


def trim(look: str | Json, width: float, **keys: object) -> Json:
    return painted(look) | {"width": width} | keys


def shape(name: str, look: str | Json, *outlines: str, **keys: object) -> Json:
    return {"id": name} | painted(look) | keys | {"path": "".join(outlines)}


def slab(
    name: str, look: str | Json, left: float, top: float, right: float, bottom: float, **keys: object
) -> Json:
    """A plain rectangle. A gradient is measured from its top left corner."""
    return (
        {"id": name} | painted(look) | {"position": [left, top], "size": [right - left, bottom - top]} | keys
    )


def bands(name: str, left: float, right: float, stops: Sequence[tuple[float, str]]) -> list[Json]:
    """A gradient through colours at given heights. A software driver pays for each stop in every pixel."""
    return [
        slab(f"{name}-{i}", down(0, bottom - top, above, below), left, top, right, bottom)
        for i, ((top, above), (bottom, below)) in enumerate(itertools.pairwise(stops), 1)
    ]


def stroke(name: str, color: str, width: float, *lines: str) -> Json:
    return shape(name, {"finish": "none"}, *lines, trims=[trim(color, width, join="round", cap="round")])


def glow(name: str, x: float, y: float, radius: float, color: str) -> Json:
    look = around(radius, radius, radius, color + "b8", (0.42, color + "38"), color + "00")
    return slab(name, look, x - radius, y - radius, x + radius, y + radius)


def words(name: str, text: str, color: str, x: float, y: float, size: float) -> Json:
    item = {"type": "text", "id": name, "text": text, "font_size": size, "align": "center"}
    return item | {"position": [x, y], "tint": color}


def bold_words(name: str, text: str, color: str, x: float, y: float, size: float) -> Json:
    """Not for prefabs, where a new tint would leave the trim in the old one."""
    return words(name, text, color, x, y, size) | {"trims": [trim(color, round(size / 25), join="round")]}


def group(name: str, items: list[Json], **keys: object) -> Json:
    title = name.replace("-", " ").capitalize()
    return {"type": "group", "id": name, "name": title} | keys | {"items": items}


def place(
    name: str, prefab: str, x: float, y: float, scale: float | Point = 1, /, **overrides: str | Json
) -> Json:
    """An instance. An override is a tint, or the keys to change."""
    item: Json = {"type": "instance", "id": name, "prefab": prefab, "position": [x, y]}
    if scale != 1:
        item["scale"] = scale
    if overrides:
        item["overrides"] = changes(**overrides)
    return item


def changes(**overrides: str | Json) -> Json:
    return {part: {"tint": keys} if isinstance(keys, str) else keys for part, keys in overrides.items()}


def inside(**overrides: str | Json) -> Json:
    """The override of a nested instance."""
    return {"overrides": changes(**overrides)}


def layer(name: str, items: list[Json], **keys: object) -> Json:
    return {"type": "surfaces", "name": name} | keys | {"surfaces": items}


def keyframes(*stops: tuple[float, object], ease: str | None = None) -> list[Json]:
    """Keyframes, each from a time and a value."""
    return [{"time": time, "value": value} | ({"ease": ease} if ease else {}) for time, value in stops]


def tour(stops: Sequence[tuple[float, float, float, float]]) -> Json:
    """A scene's shots, each from a time, x, y and zoom, and its camera on the first."""
    shots = [{"time": time, "center": [x, y], "zoom": zoom} for time, x, y, zoom in stops]
    return {"camera": {key: shots[0][key] for key in ("center", "zoom")}, "shots": shots}


def rounded(value: object) -> object:
    if isinstance(value, dict):
        return {key: rounded(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [rounded(part) for part in value]
    if isinstance(value, float):
        short = round(value, 2 if abs(value) < 20 else 0)
        return int(short) if short.is_integer() else short
    return value


def one_line(value: object) -> str:
    return json.dumps(rounded(value), ensure_ascii=False)


def holder(keys: Json, list_key: str, indent: str = "    ") -> str:
    """A layer, a group or a prefab."""
    inner = indent + "  "
    lines = (
        inner + (holder(item, "items", inner) if "items" in item else one_line(item))
        for item in keys[list_key]
    )
    others = {key: value for key, value in keys.items() if key != list_key}
    return one_line(others | {list_key: []}).removesuffix("]}") + "\n" + ",\n".join(lines) + f"\n{indent}]}}"


def scene_file(settings: Json, prefabs: Prefabs, layers: list[Json]) -> str:
    parts = [f'  "{key}": {one_line(value)}' for key, value in ({"version": 2} | settings).items()]
    definitions = (f'    "{name}": {holder({"items": items}, "items")}' for name, items in prefabs.items())
    if prefabs:
        parts.append('  "prefabs": {\n' + ",\n".join(definitions) + "\n  }")
    parts.append('  "layers": [\n' + ",\n".join(f"    {holder(one, 'surfaces')}" for one in layers) + "\n  ]")
    return "{\n" + ",\n".join(parts) + "\n}\n"
