"""Prints the table of docs/performance.md. `./run bench` starts it under Xvfb."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import prop_scenes
import runners
import scenes
import shape_scenes
import terrain_bench

FRAMES = 120

Row = tuple[str, str, str]


def ratio(over: float, under: float) -> str:
    return f"{over / under:.2f} ({over:.1f} / {under:.1f} ms)"


def against_peers(job: Path, our_ms: float, frames: int, zoom: float = 1) -> str:
    times = {name: runners.peer(command, job, frames, zoom) for name, command in runners.PEERS.items()}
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


def shapes_against_peers(build: Path, landscape: scenes.Case, ground: Path) -> Iterator[Row]:
    frames = FRAMES // 3
    cairo = str(build / "cairo_tour")
    cores = len(os.sched_getaffinity(0))
    meshes_built = []

    def ours(window: bool) -> float:
        figures = runners.ours(build / "scenery", landscape.scene, frames, window=window)
        meshes_built.append(figures["meshes_built_during_tour"])
        return figures["median_ms"]

    plain, one_core, to_memory, bare, all_cores, in_window, love = runners.in_turns(
        lambda: runners.peer(["env", "BENCH_PLAIN=1", cairo], landscape.job, frames),
        lambda: runners.peer([cairo], landscape.job, frames),
        lambda: ours(window=False),
        lambda: runners.ours(build / "scenery", ground, frames, window=False)["median_ms"],
        lambda: runners.peer(["env", f"BENCH_THREADS={cores}", cairo], landscape.job, frames),
        lambda: ours(window=True),
        lambda: runners.peer(runners.LOVE_SHAPES, landscape.job, frames),
    )
    yield "1,000 shapes, to memory: plain Cairo's frame over ours", "at least 1.5", ratio(plain, to_memory)
    yield "The same, with Cairo tuned", "at least 1.5", ratio(one_core, to_memory)
    yield "The same, with a tuned Cairo on each core", "", ratio(all_cores, to_memory)
    yield "Tuned Cairo's frame over ours of the bare ground, with no shape on it", "", ratio(one_core, bare)
    yield "1,000 shapes: LOVE's frame with 4x MSAA over ours", "at least 1.5", ratio(love, in_window)
    yield "1,000 shapes: meshes built during the timed tour", "0", str(max(meshes_built))


def shapes(build: Path, folder: Path) -> Iterator[Row]:
    def costs(*arguments: str | Path) -> str:
        return ratio(*json.loads(subprocess.check_output([build / "shape_costs", *arguments])))

    def smooth_over_hard(count: int, zoom: float) -> str:
        town = scenes.town(build / "scenery", folder, count).scene
        return costs("tours", *(shape_scenes.with_edges(town, zoom, smooth) for smooth in (True, False)))

    small = shape_scenes.Landscape(1_000)
    landscape = small.write_case(build / "scenery", folder)
    yield from shapes_against_peers(build, landscape, small.write_ground(folder))
    large = shape_scenes.Landscape(100_000).write_scene(folder)
    yield "100,000 shapes over 1,000", "at most 1.2", costs("tours", large, landscape.scene)
    yield "The town of 1,000: smooth edges over hard", "at most 1.25", smooth_over_hard(1_000, 1)
    yield "The town of 100,000, all in view: smooth edges over hard", "", smooth_over_hard(100_000, 0.015)
    coasts = (shape_scenes.coastline(folder, points) for points in (100_000, 1_000))
    yield "A trimmed coastline of 100,000 points, close up, over one of 1,000", "", costs("tours", *coasts)
    for name, scene in (
        ("1,000 shapes", landscape.scene),
        ("100 stacked turned walls", shape_scenes.turned_walls(folder, 100)),
    ):
        yield f"{name}: a round dab and its frame, over a plain frame", "at most 1.5", costs("dabs", scene)


def props(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    frames = FRAMES // 5

    def standing_still(case: scenes.Case) -> str:
        love, ours = runners.in_turns(
            lambda: runners.peer(["env", "BENCH_STILL=1", *runners.LOVE_SPRITES], case.job, 5),
            # A tour of two frames stays where it starts.
            lambda: runners.ours(scenery, case.scene, 2)["median_ms"],
        )
        return ratio(love, ours)

    crowd = prop_scenes.sprites(folder, 10_000)
    yield "10,000 cut-out sprites, all in view: LOVE's frame over ours", "at least 1.5", standing_still(crowd)
    touring = runners.in_turns(
        lambda: runners.peer(runners.LOVE_SPRITES, crowd.job, frames),
        lambda: runners.ours(scenery, crowd.scene, frames)["median_ms"],
    )
    yield "The same, on the tour", "at least 1.5", ratio(*touring)
    yield (
        "The same, standing still, with sprites of half the size",
        "",
        standing_still(prop_scenes.sprites(folder, 10_000, 0.5)),
    )
    difference = prop_scenes.difference_from_love(scenery, crowd)
    yield "The mean difference of our picture of the sprites from LOVE's", "", f"{difference:.2f} levels"

    small, large = (prop_scenes.forest(folder, count) for count in (1_000, 100_000))
    tours = json.loads(subprocess.check_output([build / "shape_costs", "tours", large, small]))
    yield "100,000 props over 1,000", "at most 1.2", ratio(*tours)
    peak = runners.ours(scenery, large, frames)["peak_rss_bytes"]
    yield "100,000 props: peak memory", "at most 300 MiB", f"{peak / 2**20:.0f} MiB"


def materials(build: Path, folder: Path) -> Iterator[Row]:
    town = scenes.town(build / "scenery", folder, 1_000).scene

    def over_plain(zoom: float = 1, finish: str | None = None, **feature: bool) -> str:
        pair = (scenes.restyled(town, zoom, finish, **feature), scenes.restyled(town, zoom, finish))
        return ratio(*json.loads(subprocess.check_output([build / "shape_costs", "tours", *pair])))

    yield "The town of 1,000: `sharp` over plain", "at most 1.25", over_plain(sharp=True)
    yield "The same, toured from zoom 8, where all of it is magnified", "", over_plain(8, sharp=True)
    yield "The town of 1,000: `vary` over plain", "at most 1.35", over_plain(vary=True)
    yield "The same, all in grass, which has no joints", "", over_plain(finish="grass", vary=True)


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
    for name in ("brick", "wood", "grass", "carpet", "concrete", "stone", "leaves"):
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
            ratio(runners.peer(runners.PEERS["Godot"], case.job, peer_frames, zoom), figures["median_ms"]),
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
    "shapes": shapes,
    "props": props,
    "materials": materials,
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
