"""Keyed props beside the same props at rest."""

import json
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import cast

import prop_scenes
import runners
from runners import Frames, Row, Tour
from shape_scenes import Item, write_scene

TOUR = Tour(36, "pan")
AFRESH = ("--pictures-mib", "0")


def keyed(item: Item, dice: random.Random) -> Item:
    """It drifts, sways, swells and darkens, in a loop."""
    x, y = cast(list[float], item["position"])
    period = dice.uniform(0.6, 2)

    def swing(start: object, turn: object) -> list[Item]:
        return [
            {"time": step * period / 2, "value": value} for step, value in enumerate((start, turn, start))
        ]

    animate = {
        "position": swing([x, y], [x + dice.uniform(-30, 30), y + dice.uniform(-30, 30)]),
        "rotation": swing(item.get("rotation", 0), dice.uniform(-12, 12)),
        "scale": swing(item.get("scale", 1), dice.uniform(0.7, 1.4)),
        "color": swing("#ffffff", "#c0b0e0"),
    }
    return item | {"animate": animate | {"loop": True}}


def measure(scenery: Path, folder: Path) -> Iterator[Row]:
    dice = random.Random(1)
    prefabs = prop_scenes.prefabs(dice)
    cut_outs: list[Item] = json.loads(prop_scenes.sprites(folder, 1_000).scene.read_text())["layers"][0][
        "surfaces"
    ]
    upright = [item | {"rotation": 0} for item in cut_outs]
    instances: list[Item] = [
        {"type": "instance", "prefab": dice.choice(list(prefabs))}
        | {key: item[key] for key in ("position", "rotation", "scale")}
        for item in cut_outs
    ]
    far_off = [
        keyed(
            dice.choice(instances) | {"position": [3000 + 200 * (number % 400), 200 * (number // 400)]}, dice
        )
        for number in range(100_000)
    ]

    def scene(name: str, items: list[Item]) -> Path:
        file = write_scene(folder / f"{name}.scene", [0, 0], items)
        file.write_text(json.dumps(json.loads(file.read_text()) | {"prefabs": prefabs}))
        return file

    def frames(file: Path, *options: str) -> Frames:
        return runners.ours(scenery, file, TOUR, *options, window=False).frames

    for name, items in (
        ("turned cut-outs", cut_outs),
        ("upright cut-outs", upright),
        ("instances", instances),
    ):
        moving = [keyed(item, dice) for item in items]
        runs = [partial(frames, scene("moving", moving)), partial(frames, scene("still", items), *AFRESH)]
        if items is instances:
            runs.append(partial(frames, scene("more", moving + far_off)))
        animated, at_rest, *with_more = runners.in_turns(runs)
        yield f"1,000 {name}: animated, over drawn afresh at rest", runners.compared(animated, at_rest)
        for result in with_more:
            yield "With 100,000 more animated out of view, over without", runners.compared(result, animated)
