"""Scenery beside every peer, plain and tuned, on one scene and tour."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import runners
import scenes
from runners import Frames, Row, Tour

OUR_WAYS = {"Scenery": [], "Scenery, `--split-quads`": ["--split-quads"]}


def race(
    title: str, build: Path, case: scenes.Case, tour: Tour, rounds: int = 3, splits: bool = True
) -> Iterator[Row]:
    """A row for each program. Ours are set against the fastest peer that draws to the same place."""

    def our_frames(options: list[str], window: bool) -> Frames:
        return runners.ours(build / "scenery", case.scene, tour, *options, window=window).frames

    ways = {name: options for name, options in OUR_WAYS.items() if splits or not options}
    for place, peers in (("in a window", runners.window_peers()), ("to memory", runners.memory_peers(build))):
        runs: list[Callable[[], Frames]] = [
            partial(runners.peer, peer, case.job, tour) for peer in peers.values()
        ]
        runs += [partial(our_frames, options, place == "in a window") for options in ways.values()]
        results = dict(zip([*peers, *ways], runners.in_turns(runs, rounds), strict=True))
        fastest = min(peers, key=lambda name: results[name].median)
        yield f"**{title}, {place}**", ""
        for name, frames in results.items():
            lead = f": **{results[fastest].median / frames.median:.2f}** times as fast as {fastest}"
            yield name, f"{frames}{lead if name in ways else ''}"
