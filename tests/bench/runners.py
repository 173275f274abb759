"""Runs Scenery and its peers on the standard tour, at 1920 x 1080."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
PEERS = {
    "LOVE": ["love", str(HERE / "love")],
    "Godot": [
        "godot3-runner",
        "--audio-driver",
        "Dummy",
        "--path",
        str(HERE / "godot"),
        "--script",
        "tour.gd",
    ],
}
LOVE_SHAPES = ["love", str(HERE / "love_shapes")]
LOVE_SPRITES = ["love", str(HERE / "love_sprites")]


def ours(scenery: Path, scene: Path, frames: int, *options: str, window: bool = True) -> dict[str, float]:
    """The figures of `scenery bench`."""
    command = [
        str(scenery),
        "bench",
        str(scene),
        *(["--window"] if window else []),
        "--size",
        "1920x1080",
        "--frames",
        str(frames),
        *options,
    ]
    figures: dict[str, float] = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return figures


def peer(command: list[str], job: Path, frames: int, zoom: float = 1) -> float:
    """The median frame in milliseconds, after one unmeasured tour."""
    settings = {"BENCH_JOB": str(job), "BENCH_FRAMES": str(frames), "BENCH_ZOOM": str(zoom)}
    result = subprocess.run(
        command, env={**os.environ, **settings}, capture_output=True, text=True, check=False, timeout=900
    )
    times = [float(line.split()[1]) for line in result.stdout.splitlines() if line.startswith("frame")]
    if len(times) != frames:
        output = result.stdout[-999:] + result.stderr[-999:]
        raise RuntimeError(f"{' '.join(command)} timed {len(times)} of {frames} frames:\n{output}")
    return statistics.median(times)


def in_turns(*runs: Callable[[], float]) -> list[float]:
    """The median of each over three rounds, so that all meet the same machine."""
    rounds = [[run() for run in runs] for _ in range(3)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def process_ms(command: list[str]) -> float:
    """The median of three runs."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        subprocess.run(
            command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True
        )
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def peak_mib(command: list[str]) -> float:
    """The most memory that a command had resident."""
    result = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *command], stderr=subprocess.PIPE, text=True, check=True
    )
    return int(result.stderr.split()[-1]) / 1024
