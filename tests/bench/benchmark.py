"""Prints the tables of docs/performance.md. `./run bench` starts it under Xvfb."""

import argparse
import json
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import animation
import films
import prop_scenes
import runners
import scenes
import shape_scenes
import terrain_bench
import tile_map
from races import race
from runners import Frames, Row, Tour, compared, ours, peer, ratio

STAGES = films.ROOT / "content" / "stages"
LONG = Tour(120)
SHORT = Tour(40)
CITY_ZOOM = 0.015


def costs(build: Path, *arguments: str | Path) -> str:
    """The ratio that shape_costs times."""
    over, under = json.loads(subprocess.check_output([build / "shape_costs", *arguments]))
    return compared(Frames(*over), Frames(*under))


def town(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    case = scenes.town(scenery, folder, 1_000)
    yield from race("The town of 1,000, standard tour", build, case, SHORT)
    yield from race("The town of 1,000, panning", build, case, replace(SHORT, name="pan"), splits=False)
    yield "**The town of 1,000**", ""
    yield "Standard tour, over the floor", ours(scenery, case.scene, LONG).over_floor()
    bare = scenes.finish(folder, "brick")
    yield "One wall that fills the screen, over the floor", ours(scenery, bare, LONG).over_floor()
    yield "The same wall with `--split-quads`", ours(scenery, bare, LONG, "--split-quads").over_floor()
    yield (
        "Dragging an item, over the floor",
        ours(scenery, case.scene, replace(LONG, name="edit")).over_floor(),
    )

    def frames_of(scene: Path) -> Frames:
        return ours(scenery, scene, LONG).frames

    both = [
        partial(frames_of, scene) for scene in (scenes.restyled(case.scene, 1, None, sharp=True), case.scene)
    ]
    yield "As version 2, with smooth edges and `sharp`, over version 1", compared(*runners.in_turns(both))


def cities(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    small, large, huge = (scenes.town(scenery, folder, count) for count in (1_000, 100_000, 1_000_000))
    far = Tour(24, zoom=CITY_ZOOM)
    yield from race(
        f"The city of 100,000, standard tour at zoom {CITY_ZOOM}", build, large, far, 1, splits=False
    )

    yield "**Cities**", ""
    base, many, most = (ours(scenery, case.scene, LONG) for case in (small, large, huge))
    yield "100,000 surfaces over 1,000, close up", compared(many.frames, base.frames)
    yield "1,000,000 surfaces over 1,000, close up", compared(most.frames, base.frames)
    forest = prop_scenes.forest(folder, 100_000)
    for name, scene in (("1,000,000 surfaces", huge.scene), ("100,000 props", forest)):
        whole = ours(scenery, scene, replace(LONG, name="hover"), "--fit")
        yield (
            f"{name}, all in view, over the floor; peak memory",
            f"{whole.over_floor()}; {whole.peak_mib:.0f} MiB",
        )
        sharp_after = (whole.figures["settled_ms"] - whole.figures["load_ms"]) / 1000
        yield "The same, from loaded until no region is rough", f"{sharp_after:.1f} s"
    for name, tour in (("close up", LONG), (f"at zoom {CITY_ZOOM}", replace(LONG, zoom=CITY_ZOOM))):
        cold = ours(scenery, large.scene, tour, "--cold")
        yield f"100,000, cold, {name}: the worst frame over the floor", cold.worst_over_floor()
    erasing = ours(scenery, large.scene, Tour(1), "--erase").figures
    yield (
        "100,000: an eraser stroke with its history and frame, over a frame drawn afresh",
        ratio(erasing["erase_frame_ms"], erasing["still_frame_ms"]),
    )
    yield "100,000, close up: peak memory", f"{many.peak_mib:.0f} MiB"
    parse = statistics.median(
        float(subprocess.check_output([build / "bare_parse", large.scene])) for _ in range(3)
    )
    load = statistics.median(ours(scenery, large.scene, Tour(1)).figures["load_ms"] for _ in range(3))
    yield "100,000: load time over a bare JSON parse", ratio(load, parse)
    yield "1,000,000: load time over that of 100,000", ratio(most.figures["load_ms"], load)
    poster = [
        str(scenery),
        "render",
        str(small.scene),
        "-o",
        str(folder / "huge.png"),
        "--size",
        "20000x20000",
        "--fit",
    ]
    yield "A 20,000 x 20,000 render of the town: peak memory", f"{runners.peak_mib(poster):.0f} MiB"


def stages(build: Path, _folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    real = {
        f"`{name}.scene`": STAGES / f"{name}.scene"
        for name in ("fps", "hills", "plan", "parallax", "village", "island")
    }
    real["The 1.0.0 street"] = films.FIRST_STREET
    for title, tour, names in (
        ("Stages on the standard tour, over the floor", SHORT, list(real)),
        ("Stages panning, over the floor", replace(SHORT, name="pan"), list(real)),
        ("Stages with an item dragged, over the floor", replace(SHORT, name="edit"), list(real)[:3]),
    ):
        yield f"**{title}**", ""
        for name in names:
            yield name, ours(scenery, real[name], tour).over_floor()
    yield "**Stages on a cold tour: the worst frame over the floor**", ""
    for name, scene in real.items():
        yield name, ours(scenery, scene, LONG, "--cold").worst_over_floor()


def shapes(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    small = shape_scenes.Landscape(1_000)
    landscape = small.write_case(scenery, folder)

    def our_frames(window: bool, *options: str) -> Frames:
        return ours(scenery, landscape.scene, SHORT, *options, window=window).frames

    cairos = runners.memory_peers(build)
    *cairo, love, to_memory, split, in_window = runners.in_turns(
        [
            *(
                partial(peer, command, landscape.job, SHORT)
                for command in [*cairos.values(), runners.LOVE_SHAPES]
            ),
            partial(our_frames, False),
            partial(our_frames, False, "--split-quads"),
            partial(our_frames, True),
        ]
    )
    yield "**Shapes**", ""
    for name, frames in zip(cairos, cairo, strict=True):
        yield f"1,000 shapes, to memory: {name}, over ours", compared(frames, to_memory)
    yield "The last, over ours with `--split-quads`", compared(cairo[-1], split)
    yield "1,000 shapes, in a window: LOVE with 4x MSAA, over ours", compared(love, in_window)
    large = shape_scenes.Landscape(100_000).write_scene(folder)
    yield "100,000 shapes over 1,000, close up", costs(build, "tours", large, landscape.scene)
    coasts = (shape_scenes.coastline(folder, points) for points in (100_000, 1_000))
    yield "A trimmed coastline of 100,000 points, close up, over one of 1,000", costs(build, "tours", *coasts)
    for name, scene in (
        ("1,000 shapes", landscape.scene),
        ("100 stacked turned walls", shape_scenes.turned_walls(folder, 100)),
    ):
        yield (
            f"{name}: a round dab and its frame, over a frame; both drawn afresh",
            costs(build, "dabs", scene),
        )


def props(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"

    def love_over_ours(case: scenes.Case, tour: Tour) -> str:
        return compared(
            *runners.in_turns(
                [
                    lambda: peer(runners.LOVE_SPRITES, case.job, tour),
                    lambda: ours(scenery, case.scene, tour, "--pictures-mib", "0").frames,
                ]
            )
        )

    yield "**Props, with no kept picture**", ""
    crowd, small_crowd = (prop_scenes.sprites(folder, 10_000, size) for size in (1, 0.5))
    # A tour of two frames stays where it starts.
    yield "10,000 cut-out sprites, all in view: LOVE over ours", love_over_ours(crowd, Tour(2))
    yield "The same, with sprites of half the size", love_over_ours(small_crowd, Tour(2))
    yield "The larger ones on the standard tour", love_over_ours(crowd, Tour(24))
    difference = prop_scenes.difference_from_love(scenery, crowd)
    yield "The mean difference of our picture of them from LOVE's", f"{difference:.2f} levels"
    small, large = (prop_scenes.forest(folder, count) for count in (1_000, 100_000))
    yield "100,000 props over 1,000, close up", costs(build, "tours", large, small)


def materials(build: Path, folder: Path) -> Iterator[Row]:
    scene = scenes.town(build / "scenery", folder, 1_000).scene

    def over_plain(zoom: float = 1, finish: str | None = None, **feature: bool) -> str:
        return costs(
            build,
            "tours",
            scenes.restyled(scene, zoom, finish, **feature),
            scenes.restyled(scene, zoom, finish),
        )

    yield "**Materials**", ""
    yield "The town toured from zoom 8, where all is magnified: `sharp` over plain", over_plain(8, sharp=True)
    yield "The town: `vary` over plain", over_plain(vary=True)
    yield "The same, all in grass, which has no joints", over_plain(finish="grass", vary=True)
    for name in ("brick", "wood", "grass", "carpet", "concrete", "stone", "leaves"):
        bench = ours(build / "scenery", scenes.finish(folder, name), Tour(24))
        yield (
            f"The longest frame while {name} bakes, over the floor",
            ratio(bench.figures["longest_unsettled_ms"], bench.floor),
        )


def edits(build: Path, folder: Path) -> Iterator[Row]:
    scene = scenes.town(build / "scenery", folder, 10_000).scene
    figures = json.loads(subprocess.check_output([build / "edit_costs", scene]))
    yield "**Edits**", ""
    for name, (small, large) in figures["tenfold"].items():
        yield name, ratio(large, small)
    for name, (dragging, plain) in figures["drags"].items():
        yield f"Dragging a group of 10,000, {name}, over a frame drawn afresh", ratio(dragging, plain)
    times = "; ".join(f"{time:.2f} ms" for time in figures["outliner"])
    yield "The outliner of 1,000,000 items: a screen of rows; the same after an edit; a search", times


def runtime(build: Path, folder: Path) -> Iterator[Row]:
    yield "**A game's frame, over one drawn afresh**", ""
    for name, scene in (
        ("The town of 1,000", scenes.town(build / "scenery", folder, 1_000).scene),
        ("The town of 10,000", scenes.town(build / "scenery", folder, 10_000).scene),
        ("1,000 props", prop_scenes.forest(folder, 1_000)),
    ):
        for case, times in json.loads(subprocess.check_output([build / "runtime_costs", scene])).items():
            yield f"{name}: {case}", ratio(*times)


def backdrops(build: Path, folder: Path) -> Iterator[Row]:
    yield from race("Five full-screen backdrops", build, scenes.backdrops(folder), Tour(24), 1, splits=False)


def tiles(build: Path, folder: Path) -> Iterator[Row]:
    scenery = build / "scenery"
    case = scenes.tiles(folder)
    yield "**A map of 2048 x 2048 cells**", ""
    # Godot takes seconds for a frame of so many cells.
    for name, tour, peer_frames in (
        ("Close up, standard tour", LONG, 60),
        ("Close up, panning", replace(LONG, name="pan"), 60),
        (
            "Nearly all its width across the screen, hovering",
            replace(LONG, name="hover", zoom=1920 / 32768 / 0.94),
            5,
        ),
    ):
        bench = ours(scenery, case.scene, replace(tour, zoom=tour.zoom or 1))
        yield f"{name}, over the floor", bench.over_floor()
        yield (
            "Godot over ours",
            compared(peer(runners.GODOT, case.job, replace(tour, frames=peer_frames)), bench.frames),
        )
    for zoom in (1, 0.2):
        cold = ours(scenery, case.scene, replace(LONG, zoom=zoom), "--cold")
        yield f"Cold, at zoom {zoom}: the worst frame over the floor", cold.worst_over_floor()
    picture = str(folder / "map.png")
    times = runners.process_ms(
        ["tmxrasterizer", "--size", "1920", str(case.scene), picture],
        [str(scenery), "render", str(case.scene), "--size", "1920x1920", "--fit", "-o", picture],
    )
    yield "A 1920 x 1920 picture of it, whole process: tmxrasterizer over ours", ratio(*times)


def tile_tools(build: Path, folder: Path) -> Iterator[Row]:
    figures = json.loads(
        subprocess.check_output([build / "tile_costs", *tile_map.write_maps_to_edit(folder)])
    )
    yield "**Editing a map of 2048 x 2048 cells**", ""
    for name, times in figures["strokes"].items():
        yield f"A stroke's move and its frame, over a frame drawn afresh: {name}", ratio(*times)
    for name, times in figures["fills"].items():
        yield f"A bucket fill of every cell, over loading the map: {name}", ratio(*times)


def terrain(build: Path, folder: Path) -> Iterator[Row]:
    yield "**Terrain**", ""
    yield from terrain_bench.measure(build / "scenery", folder)


def keys(build: Path, folder: Path) -> Iterator[Row]:
    yield "**Animation**", ""
    yield from animation.measure(build / "scenery", folder)


def film(build: Path, folder: Path) -> Iterator[Row]:
    yield "**Films**", ""
    yield from films.measure(build, folder)


PARTS: dict[str, Callable[[Path, Path], Iterator[Row]]] = {
    part.__name__: part
    for part in (
        town,
        cities,
        stages,
        backdrops,
        tiles,
        tile_tools,
        terrain,
        keys,
        film,
        shapes,
        props,
        materials,
        edits,
        runtime,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    print(runners.versions(arguments.build / "scenery", STAGES / "village.scene"))
    for part in arguments.only:
        with tempfile.TemporaryDirectory() as folder:
            for measure, result in PARTS[part](arguments.build, Path(folder)):
                is_heading = not result
                print(
                    f"\n| {measure.strip('*')} | |\n| --- | --- |"
                    if is_heading
                    else f"| {measure} | {result} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
