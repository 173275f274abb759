"""Runs Scenery and its peers on a tour, at 1920 x 1080."""

import json
import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
GODOT = ["godot3-runner", "--audio-driver", "Dummy", "--path", str(HERE / "godot"), "--script", "tour.gd"]
LOVE_TUNED = ["love", str(HERE / "love_tuned")]
LOVE_SHAPES = ["love", str(HERE / "love_shapes")]
LOVE_SPRITES = ["love", str(HERE / "love_sprites")]

Row = tuple[str, str]


@dataclass(frozen=True)
class Frames:
    """Milliseconds."""

    median: float
    p95: float
    worst: float

    def __str__(self) -> str:
        return f"{self.median:.1f} / {self.p95:.1f} / {self.worst:.1f} ms"


@dataclass(frozen=True)
class Tour:
    frames: int
    name: str = "standard"
    zoom: float | None = None  # Default: the scene's own, or 1 for a peer.


@dataclass(frozen=True)
class Bench:
    """What `scenery bench` printed."""

    figures: dict[str, float]

    @property
    def frames(self) -> Frames:
        return Frames(self.figures["median_ms"], self.figures["p95_ms"], self.figures["max_ms"])

    @property
    def floor(self) -> float:
        return self.figures["floor_ms"]

    @property
    def peak_mib(self) -> float:
        return self.figures["peak_rss_bytes"] / 2**20

    def over_floor(self) -> str:
        return f"{self.frames.median / self.floor:.2f} ({self.frames}; floor {self.floor:.1f})"

    def worst_over_floor(self) -> str:
        return f"{self.frames.worst / self.floor:.2f} ({self.frames}; floor {self.floor:.1f})"


def ratio(over: float, under: float) -> str:
    return f"{over / under:.2f} ({over:.1f} to {under:.1f} ms)"


def compared(over: Frames, under: Frames) -> str:
    return f"{over.median / under.median:.2f} ({over} to {under})"


def window_peers() -> dict[str, list[str]]:
    return {
        "LOVE, plain": ["love", str(HERE / "love")],
        "LOVE, tuned, trilinear": ["env", "BENCH_TRILINEAR=1", *LOVE_TUNED],
        "LOVE, tuned": LOVE_TUNED,
        "Godot, plain": GODOT,
        "Godot, tuned": ["env", "BENCH_TUNED=1", *GODOT],
    }


def memory_peers(build: Path) -> dict[str, list[str]]:
    cairo = str(build / "cairo_tour")
    return {
        "Cairo, plain": ["env", "BENCH_PLAIN=1", cairo],
        "Cairo, tuned": [cairo],
        "Cairo, tuned, on each core": ["env", f"BENCH_THREADS={len(os.sched_getaffinity(0))}", cairo],
    }


def versions(scenery: Path, stage: Path) -> str:
    def version_of(*command: str) -> str:
        printed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        return next(re.finditer(r"\d+(\.\d+)+", printed)).group()

    printed = subprocess.check_output([scenery, "bench", stage, "--frames", "1", "--size", "64x64"])
    return (
        f"LOVE {version_of('love', '--version')}, Godot {version_of('godot3-runner', '--version')}, "
        f"Cairo {version_of('pkg-config', '--modversion', 'cairo')}; {json.loads(printed)['renderer']}"
    )


def ours(scenery: Path, scene: Path, tour: Tour, *options: str, window: bool = True) -> Bench:
    command = [str(scenery), "bench", str(scene), "--size", "1920x1080", "--frames", str(tour.frames)]
    command += ["--tour", tour.name, *options, *(["--window"] if window else [])]
    command += [] if tour.zoom is None else ["--zoom", str(tour.zoom)]
    return Bench(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))


def peer(command: list[str], job: Path, tour: Tour) -> Frames:
    """After one unmeasured tour."""
    settings = {
        "BENCH_JOB": str(job),
        "BENCH_FRAMES": str(tour.frames),
        "BENCH_ZOOM": str(tour.zoom or 1),
        "BENCH_TOUR": tour.name,
    }
    result = subprocess.run(
        command, env={**os.environ, **settings}, capture_output=True, text=True, check=False, timeout=900
    )
    times = sorted(float(line.split()[1]) for line in result.stdout.splitlines() if line.startswith("frame"))
    if len(times) != tour.frames:
        output = result.stdout[-999:] + result.stderr[-999:]
        raise RuntimeError(f"{' '.join(command)} timed {len(times)} of {tour.frames} frames:\n{output}")
    return Frames(*(times[int(share * (len(times) - 1) + 0.5)] for share in (0.5, 0.95, 1)))


def in_turns(runs: Sequence[Callable[[], Frames]], rounds: int = 3) -> list[Frames]:
    """The middle round of each, so that all meet the same machine."""
    results: list[list[Frames]] = [[] for _ in runs]
    for _ in range(rounds):
        for each, run in zip(results, runs, strict=True):
            each.append(run())
    return [sorted(each, key=lambda frames: frames.median)[rounds // 2] for each in results]


def process_ms(*commands: list[str]) -> list[float]:
    """The median of each over three rounds."""

    def time_one(command: list[str]) -> float:
        began = time.perf_counter()
        subprocess.run(
            command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, capture_output=True, check=True
        )
        return 1000 * (time.perf_counter() - began)

    rounds = [[time_one(command) for command in commands] for _ in range(3)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def peak_mib(command: list[str]) -> float:
    """The most memory that a command had resident."""
    result = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *command], stderr=subprocess.PIPE, text=True, check=True
    )
    return int(result.stderr.split()[-1]) / 1024
