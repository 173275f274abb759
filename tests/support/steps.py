"""Builds replay steps, and runs a replay that a test acts alongside."""

import contextlib
import json
import re
import subprocess

from support.program import BINARY

# At this size, world units are pixels.
FLAT = ("--region", "0,0,400,300")


def do(name, /, **keys):
    return {"do": name, **keys}


SETTLE, STATS, COMMIT, UNDO, REDO = map(do, ("settle", "stats", "commit", "undo", "redo"))


def shot(path):
    return [SETTLE, do("screenshot", path=path)]


def key(name):
    return do("key", key=name)


def click(x, y, *hold):
    return do("pointer", event="click", at=[x, y], hold=hold)


def drag(start, end, *hold, **keys):
    return do("pointer", event="drag", at=start, to=end, hold=hold, **keys)


def double_click(x, y):
    return do("pointer", event="double_click", at=[x, y])


def stroke(*pixels):
    """Presses at the first, goes through the rest, and lets go."""
    moves = [do("pointer", event="move", at=pixel) for pixel in pixels[1:]]
    return [do("pointer", event="down", at=pixels[0]), *moves, do("pointer", event="up", at=pixels[-1])]


def path_numbers(item):
    return [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", item["path"])]


def saved(program, file, steps, *options):
    """The scene as the steps leave it."""
    program.replay(file, [*steps, do("save", path="saved.scene")], *options)
    return json.loads((program.folder / "saved.scene").read_text())


def by_id(scene):
    """Every item, inside groups too."""

    def walk(items):
        for item in items:
            yield item
            yield from walk(item.get("items", []))

    return {item.get("id"): item for layer in scene["layers"] for item in walk(layer.get("surfaces", []))}


@contextlib.contextmanager
def replaying(program, file, steps, *options):
    """The running process. A `stats` step is a line on its `stdout`, which tells how far it has come."""
    command = [BINARY, "replay", file, program.write("running.json", steps), *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=program.folder, env=program.env, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()
