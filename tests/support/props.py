"""Builds texts and instances, and spells instances out as the groups that they should look like."""

import copy
from pathlib import Path

FONTS = Path("/usr/share/fonts/truetype")
# With Arabic and Hebrew, and with Chinese.
DEJAVU = FONTS / "dejavu" / "DejaVuSans.ttf"
MICRO_HEI = FONTS / "wqy" / "wqy-microhei.ttc"


def text(words, x=0, y=0, **keys):
    return {"type": "text", "text": words, "position": [x, y], **keys}


def instance(prefab, x=0, y=0, **keys):
    return {"type": "instance", "prefab": prefab, "position": [x, y], **keys}


def prefabs(**items):
    return {name: {"items": listed} for name, listed in items.items()}


def by_hand(items, known, overrides=()):
    """`items` with each instance as a group, and no ids. `overrides` are applied one after another."""
    placed = []
    for original in items:
        item = copy.deepcopy(original)
        inner = [item.pop("overrides", {})]
        for each in overrides:
            change = dict(each.get(item.get("id"), {}))
            if change.get("prefab", item.get("prefab")) != item.get("prefab"):
                inner = []
            inner.append(change.pop("overrides", {}))
            for rival in ("size", "shape", "radius") if "path" in change else ():
                item.pop(rival, None)
            item |= change
        item.pop("id", None)
        if item.get("type") == "instance":
            item |= {"type": "group", "items": by_hand(known[item.pop("prefab")]["items"], known, inner)}
        elif "items" in item:
            item["items"] = by_hand(item["items"], known, overrides)
        placed.append(item)
    return placed
