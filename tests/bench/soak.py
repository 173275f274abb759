#!/usr/bin/env python3
"""Replays seeded random steps on every kind of item and layer, and checks that nothing grows.

Every budget must hold throughout. After each round the editor returns to an empty scene, where its count
of GL objects and its memory must be what they were once it had warmed up.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from subprocess import PIPE
from typing import Any

from soak_files import ROOT, write_files
from soak_script import HEIGHT, WIDTH, Script, do

ROUNDS = 20
# In five rounds. A rare shader is compiled when first needed, and kept; a leak adds an object every round.
ALLOWED_GROWTH = {"gl_objects": 4, "allocated_mib": 8, "resident_mib": 16}
# Has glibc hand freed memory back at once. The 40 to 100 MiB that it keeps otherwise would hide a leak.
PROMPT_FREE = {"MALLOC_MMAP_THRESHOLD_": "262144", "MALLOC_TRIM_THRESHOLD_": "262144"}
# With threads, llvmpipe holds on to deleted textures: up to 100 MiB of them, as the machine's load has it.
NO_DRIVER_QUEUE = {"LP_NUM_THREADS": "0"}

Counters = dict[str, Any]


@dataclass
class Rest:
    """The editor on an empty scene, between two rounds."""

    gl_objects: int
    allocated_mib: float
    resident_mib: float


def budget_faults(counters: Counters, largest_budgets: dict[str, int]) -> Iterator[str]:
    for pool in ("styles", "images", "meshes", "tiles", "terrain", "pictures"):
        held = counters.get(pool, counters)
        # A peak outlives its scene, and each scene has its own budget.
        most = largest_budgets[pool] = max(largest_budgets.get(pool, 0), held["budget_bytes"])
        if held["resident_bytes"] > held["budget_bytes"] or held.get("peak_bytes", 0) > most:
            yield f"{pool} went over budget: {held}"


def resident_mib(pid: int) -> float:
    found = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found.group(1)) / 1024


def build_heap_probe(folder: Path) -> Path:
    source, library = Path(__file__).with_name("heap_probe.c"), folder / "heap_probe.so"
    subprocess.run([os.environ.get("CC", "cc"), "-shared", "-fPIC", "-o", library, source], check=True)
    return library


def growth_faults(rests: list[Rest]) -> Iterator[str]:
    """Over the second half. The first fills the driver's own heap, as shaders are first needed."""
    later = rests[len(rests) // 2 :]
    for measure, allowed in ALLOWED_GROWTH.items():
        # The least of five rounds, since the driver keeps the textures that it last drew with.
        start, end = (min(getattr(each, measure) for each in five) for five in (later[:5], later[-5:]))
        if end > start + allowed:
            yield f"{measure} grew from {start:.0f} to {end:.0f}"


def soak(binary: Path, folder: Path, count: int, seed: int) -> tuple[dict[str, object], list[str]]:
    """The figures, and what went wrong."""
    script = Script(seed, write_files(folder))
    # Writing to a pipe holds the program still until its memory has been read.
    pause = folder / "pause.png"
    os.mkfifo(pause)
    steps, rest_lines = script.warm_up(), set()
    for _ in range(ROUNDS):
        steps += [
            *script.round(count // ROUNDS),
            *script.rest(),
            do("stats"),
            do("screenshot", path=pause.name),
        ]
        rest_lines.add(sum(step["do"] == "stats" for step in steps) - 1)
    (folder / "soak.json").write_text(json.dumps(steps))
    before_waits = [after["do"] == "wait" for step, after in pairwise(steps) if step["do"] == "stats"]

    command = [str(binary), "replay", "empty.scene", "soak.json", "--size", f"{WIDTH}x{HEIGHT}"]
    env = {
        **os.environ,
        **PROMPT_FREE,
        **NO_DRIVER_QUEUE,
        "LD_PRELOAD": str(build_heap_probe(folder)),
        "XDG_STATE_HOME": str(folder / "state"),
        "XDG_CACHE_HOME": str(folder / "cache"),
    }
    watched = [file for file in folder.rglob("*") if file.is_file() and file.suffix != ".so"]
    watched.append(folder / "stages/work.scene")
    faults: list[str] = []
    rests: list[Rest] = []
    largest_budgets: dict[str, int] = {}
    counters: Counters = {}
    with subprocess.Popen(command, cwd=folder, env=env, stdin=PIPE, stdout=PIPE, text=True) as process:
        assert process.stdin and process.stdout
        for number, line in enumerate(process.stdout):
            counters = json.loads(line)
            faults += budget_faults(counters, largest_budgets)
            if number in rest_lines:
                print(file=process.stdin, flush=True)
                allocated = int(process.stdout.readline()) / 2**20
                rests.append(
                    Rest(counters["gl_objects"], round(allocated, 1), round(resident_mib(process.pid)))
                )
                pause.read_bytes()
                print(f"round {len(rests)} of {ROUNDS}: {rests[-1]}", file=sys.stderr)
            elif before_waits[number]:
                for file in watched:
                    file.touch()
    if process.returncode != 0:
        return {}, [f"the replay ended with status {process.returncode}"]

    faults += growth_faults(rests)
    figures = {
        "steps": len(steps),
        **{measure: [getattr(each, measure) for each in rests] for measure in ALLOWED_GROWTH},
        **{name: counters[name] for name in ("builds", "evictions", "refusals", "failures", "peak_bytes")},
        "tile_reloads": counters["tiles"]["reloads"],
    }
    return figures, faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenery", type=Path, default=ROOT / "build/scenery")
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder to work in, which is left with its soak.json")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.keep or Path(temporary)).resolve()
        figures, faults = soak(options.scenery.resolve(), folder, options.steps, options.seed)
    print(json.dumps(figures))
    for fault in faults[:10]:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
