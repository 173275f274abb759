"""Prints the table of docs/performance.md. `./run bench` starts it under Xvfb."""

import argparse
import json
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import runners
import scenes
import terrain_bench

FRAMES = 120

Row = tuple[str, str, str]


def ratio(over: float, under: float) -> str:
    return f"{over / under:.2f} ({over:.1f} / {under:.1f} ms)"


def against_peers(job: Path, our_ms: float, frames: int, zoom: float = 1) -> str:
    times = {name: runners.peer(name, job, frames, zoom) for name in runners.PEERS}
    listed = ", ".join(f"{name} {time:.1f}" for name, time in times.items())
    return f"{min(times.values()) / our_ms:.2f} ({listed}, ours {our_ms:.1f} ms)"


def surfaces(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    small, large, huge = (scenes.town(scenery, folder, count) for count in (1_000, 100_000, 1_000_000))

    base = runners.ours(scenery, small.scene, FRAMES)
    yield (
        "1,000 surfaces: the fastest peer's frame over ours",
        "at least 3",
        against_peers(small.job, base["median_ms"], FRAMES),
    )
    yield (
        "1,000 surfaces: our frame over the floor",
        "at most 1.25",
        ratio(base["median_ms"], base["floor_ms"]),
    )

    many = runners.ours(scenery, large.scene, FRAMES, "--erase")
    most = runners.ours(scenery, huge.scene, FRAMES)
    yield "100,000 surfaces over 1,000", "at most 1.2", ratio(many["median_ms"], base["median_ms"])
    yield "1,000,000 surfaces over 1,000", "", ratio(most["median_ms"], base["median_ms"])

    far = runners.ours(scenery, large.scene, FRAMES // 2, "--zoom", "0.015")
    yield (
        "100,000, all in view: the fastest peer's frame over ours",
        "at least 4",
        against_peers(large.job, far["median_ms"], FRAMES // 2, 0.015),
    )
    memory = f"{many['peak_rss_bytes'] / 2**20:.0f} MiB; all in view, {far['peak_rss_bytes'] / 2**20:.0f} MiB"
    yield "100,000: peak memory", "at most 300 MiB", memory
    parse = statistics.median(
        float(subprocess.check_output([build / "bare_parse", large.scene])) for _ in range(3)
    )
    load = statistics.median(runners.ours(scenery, large.scene, 1)["load_ms"] for _ in range(3))
    yield "100,000: load time over a bare JSON parse", "at most 1.5", ratio(load, parse)
    yield (
        "1,000,000: load time over that of 100,000; peak memory",
        "",
        f"{ratio(most['load_ms'], load)}; {most['peak_rss_bytes'] / 2**20:.0f} MiB",
    )
    yield (
        "100,000: an eraser stroke and its frame, over a plain frame",
        "at most 1.5",
        ratio(many["erase_frame_ms"], many["still_frame_ms"]),
    )

    picture = [
        str(scenery),
        "render",
        str(small.scene),
        "-o",
        str(folder / "huge.png"),
        "--size",
        "20000x20000",
        "--fit",
    ]
    yield "A 20,000 x 20,000 render: peak memory", "at most 500 MiB", f"{runners.peak_mib(picture):.0f} MiB"


def edits(build: Path, folder: Path) -> Iterator[Row]:
    town = scenes.town(build / "scenery", folder, 10_000)
    figures = json.loads(subprocess.check_output([build / "edit_costs", town.scene]))
    for name, (small, large) in figures["tenfold"].items():
        yield name, "at most 15", ratio(large, small)
    for name, (dragging, plain) in figures["drags"].items():
        yield f"Dragging a group of 10,000, {name}, over a plain frame", "at most 1.5", ratio(dragging, plain)
    times = "; ".join(f"{time:.2f} ms" for time in figures["outliner"])
    yield "The outliner of 1,000,000 items: a screen of rows; the same after an edit; a search", "", times


def baking(build: Path, folder: Path) -> Iterator[Row]:
    for name in ("brick", "wood", "grass", "carpet", "concrete"):
        figures = runners.ours(build / "scenery", scenes.finish(folder, name), FRAMES // 2)
        yield (
            f"The longest frame while {name} bakes, over the floor",
            "at most 6",
            ratio(figures["longest_unsettled_ms"], figures["floor_ms"]),
        )


def backdrops(build: Path, folder: Path) -> Iterator[Row]:
    case = scenes.backdrops(folder)
    figures = runners.ours(build / "scenery", case.scene, FRAMES // 2)
    yield (
        "Five full-screen backdrops: the fastest peer's frame over ours",
        "above 1",
        against_peers(case.job, figures["median_ms"], FRAMES // 2),
    )


def tiles(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    case = scenes.tiles(folder)
    # Godot takes seconds for a frame with the whole map in view.
    for name, zoom, peer_frames in (("close up", 1, FRAMES // 2), ("all in view", 1080 / 32768, 5)):
        figures = runners.ours(scenery, case.scene, FRAMES, "--zoom", str(zoom))
        yield (
            f"2048 x 2048 cells, {name}: our frame over the floor",
            "at most 2",
            ratio(figures["median_ms"], figures["floor_ms"]),
        )
        yield (
            f"2048 x 2048 cells, {name}: Godot's frame over ours",
            "above 1",
            ratio(runners.peer("Godot", case.job, peer_frames, zoom), figures["median_ms"]),
        )
    picture = str(folder / "map.png")
    tiled = runners.process_ms(["tmxrasterizer", "--size", "1920", str(case.scene), picture])
    fitted = runners.process_ms(
        [str(scenery), "render", str(case.scene), "--size", "1920x1920", "--fit", "-o", picture]
    )
    yield (
        "A 1920 x 1920 picture of it, whole process: tmxrasterizer over ours",
        "at least 2",
        ratio(tiled, fitted),
    )


def terrain(build: Path, folder: Path) -> Iterator[Row]:
    yield from terrain_bench.measure(build / "scenery", folder)


PARTS: dict[str, Callable[[Path, Path], Iterator[Row]]] = {
    "surfaces": surfaces,
    "edits": edits,
    "baking": baking,
    "backdrops": backdrops,
    "tiles": tiles,
    "terrain": terrain,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    print("| Measure | Target | Result |\n| --- | --- | --- |")
    for part in arguments.only:
        with tempfile.TemporaryDirectory() as folder:
            for row in PARTS[part](arguments.build, Path(folder)):
                print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
