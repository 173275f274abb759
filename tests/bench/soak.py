#!/usr/bin/env python3
"""Replays seeded random steps on a copy of the sample stages, and checks that nothing grows.

Every budget must hold throughout. After each round the editor returns to an empty scene, where its count
of GL objects and its memory must be what they were once it had warmed up. Memory is read from /proc.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WIDTH, HEIGHT = 160, 90
ROUNDS = 20
# Each is compiled when it is first needed, and kept. A leak adds an object every round.
LATE_SHADERS = 4
ALLOWED_GROWTH_MIB = 32
# Has glibc hand freed memory back at once. The 40 to 100 MiB that it keeps otherwise would hide a leak.
PROMPT_FREE = {"MALLOC_MMAP_THRESHOLD_": "262144", "MALLOC_TRIM_THRESHOLD_": "262144"}
FINISHES = ["brick", "wood", "grass", "carpet", "concrete", "paint"]
FINISHES += ["stone", "cobble", "roof", "tile", "plaster", "metal", "soil", "sand", "water", "leaves"]
KEYS = ["V", "V", "R", "E", "Shift+E", "B", "U", "Shift+B", "Enter", "Esc", "Delete", "Left", "PageUp", "End"]
KEYS += ["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+D", "Ctrl+C", "Ctrl+V", "F", "G", "K", "P", "1", "1", "2"]

Step = dict[str, Any]
Counters = dict[str, Any]


def do(step: str, /, **keys: object) -> Step:
    return {"do": step, **keys}


class Script:
    """Makes the steps. Each method is one thing that a user might do."""

    def __init__(self, seed: int, stages: list[Path]) -> None:
        self.random = random.Random(seed)
        self.stages = stages
        self.added = 0

    def pixel(self) -> list[int]:
        return [self.random.randrange(WIDTH), self.random.randrange(HEIGHT)]

    def rect(self) -> list[int]:
        between = self.random.randint
        return [between(-500, 4000), between(-500, 1000), between(5, 600), between(5, 600)]

    def move_camera(self) -> list[Step]:
        steps = [
            do("camera", center=self.rect()[:2], zoom=2 ** self.random.uniform(-5, 2)),
            do("pan", by=[self.random.randint(-80, 80), self.random.randint(-45, 45)]),
            do("zoom", by=2 ** self.random.uniform(-0.5, 0.5), at=self.pixel()),
        ]
        return [self.random.choice(steps)]

    def draw(self) -> list[Step]:
        return [do("frames", count=1), do("stats")]

    def use_tool(self) -> list[Step]:
        at = self.pixel()
        to = self.random.choice([at, self.pixel()])
        return [do("key", key=self.random.choice(KEYS)), do("pointer", event="drag", at=at, to=to)]

    def erase(self) -> list[Step]:
        return [do("erase", rect=self.rect()), do(self.random.choice(["commit", "cancel", "undo", "redo"]))]

    def tint(self) -> list[Step]:
        self.added += 1
        name, rect = f"soak{self.added}", self.rect()
        surface = {"id": name, "finish": self.random.choice(FINISHES), "position": rect[:2], "size": rect[2:]}
        values = {"tint": f"#{self.random.getrandbits(24):06x}", "rotation": self.random.choice([0, 0, 30])}
        return [do("add", surface=surface), do("set", id=name, values=values), do("camera", center=rect[:2])]

    def reload(self) -> list[Step]:
        """The files are touched at each `stats`, so the wait finds them changed."""
        return [do("save", path="stages/work.scene"), do("stats"), do("wait", seconds=0.15)]

    def open(self) -> list[Step]:
        return [do("open", path=str(self.random.choice(self.stages)))]

    def round(self, length: int) -> list[Step]:
        weights: dict[Callable[[], list[Step]], int] = {
            self.move_camera: 500,
            self.draw: 200,
            self.use_tool: 200,
            self.erase: 80,
            self.tint: 10,
            self.reload: 3,
            self.open: 2,
        }
        steps = [*self.open(), *self.tint(), *self.reload()]
        while len(steps) < length:
            steps += self.random.choices(list(weights), list(weights.values()))[0]()
        return steps

    def warm_up(self) -> list[Step]:
        """Shows every stage, since programs and buffers are made on first use."""
        return [step for stage in self.stages for step in (do("open", path=str(stage)), do("settle"))]


@dataclass
class Rest:
    """The editor on an empty scene, between two rounds."""

    gl_objects: int
    memory_mib: float


def budget_faults(counters: Counters, largest_budgets: dict[str, int]) -> Iterator[str]:
    for pool in ("styles", "images", "tiles", "terrain", "pictures"):
        held = counters.get(pool, counters)
        # A peak outlives its scene, and each scene has its own budget.
        most = largest_budgets[pool] = max(largest_budgets.get(pool, 0), held["budget_bytes"])
        if held["resident_bytes"] > held["budget_bytes"] or held.get("peak_bytes", 0) > most:
            yield f"{pool} went over budget: {held}"


def memory_mib(pid: int) -> float:
    found = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found.group(1)) / 1024


def soak(binary: Path, folder: Path, count: int, seed: int) -> tuple[dict[str, object], list[str]]:
    """The figures, and what went wrong."""
    shutil.copytree(ROOT / "content", folder, dirs_exist_ok=True)
    script = Script(seed, sorted(folder.glob("stages/*.scene")))
    (folder / "empty.scene").write_text('{"layers": []}')
    # Writing to a pipe holds the program still until its memory has been read.
    pause = folder / "pause.png"
    os.mkfifo(pause)
    rest = [do("open", path="empty.scene"), do("settle"), do("stats"), do("screenshot", path=pause.name)]
    steps, rest_lines = script.warm_up(), set()
    for _ in range(ROUNDS):
        steps += script.round(count // ROUNDS) + rest
        rest_lines.add(sum(step["do"] == "stats" for step in steps) - 1)
    (folder / "soak.json").write_text(json.dumps(steps))
    before_waits = [after["do"] == "wait" for step, after in pairwise(steps) if step["do"] == "stats"]

    command = [str(binary), "replay", "empty.scene", "soak.json", "--size", f"{WIDTH}x{HEIGHT}"]
    env = {
        **os.environ,
        **PROMPT_FREE,
        "XDG_STATE_HOME": str(folder / "state"),
        "XDG_CACHE_HOME": str(folder / "cache"),
    }
    watched = [file for file in folder.rglob("*") if file.is_file()] + [folder / "stages/work.scene"]
    faults: list[str] = []
    rests: list[Rest] = []
    largest_budgets: dict[str, int] = {}
    counters: Counters = {}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        for number, line in enumerate(process.stdout):
            counters = json.loads(line)
            faults += budget_faults(counters, largest_budgets)
            if number in rest_lines:
                rests.append(Rest(counters["gl_objects"], memory_mib(process.pid)))
                pause.read_bytes()
            elif before_waits[number]:
                for file in watched:
                    file.touch()
    if process.returncode != 0:
        return {}, [f"the replay ended with status {process.returncode}"]

    # The least of five rounds, since the driver lets go of textures when it sees fit. Its own heap grows in
    # the first rounds, as shaders are first needed.
    middle = rests[len(rests) // 2 :][:5]
    start, end = (min(each.memory_mib for each in five) for five in (middle, rests[-5:]))
    if end > start + ALLOWED_GROWTH_MIB:
        faults.append(f"memory grew from {start:.0f} to {end:.0f} MiB")
    if rests[-1].gl_objects > rests[len(rests) // 2].gl_objects + LATE_SHADERS:
        faults.append(f"GL objects grew: {[each.gl_objects for each in rests]}")
    figures = {
        "steps": len(steps),
        "memory_mib_halfway": round(start),
        "memory_mib_at_end": round(end),
        "memory_mib": [round(each.memory_mib) for each in rests],
        "gl_objects": [each.gl_objects for each in rests],
        **{name: counters[name] for name in ("builds", "evictions", "refusals", "failures", "peak_bytes")},
        "tile_reloads": counters["tiles"]["reloads"],
    }
    return figures, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenery", type=Path, default=ROOT / "build/scenery")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        figures, faults = soak(options.scenery.resolve(), Path(folder), options.steps, options.seed)
    print(json.dumps(figures))
    for fault in faults[:10]:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
