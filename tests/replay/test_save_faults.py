"""An error or a kill at a system call of any kind of save leaves each file wholly old or wholly new.

With SCENERY_EVERY_FAULT=1 every call of every kind is tried. Without it, every call of a scene's save, and
two of each other kind.
"""

import json
import os
import re
import shutil
import signal
import time
from dataclasses import dataclass

import numpy as np
import pytest

from support import faults
from support.faults import CAUSE, ERROR, KILL, contents
from support.program import SANITIZED, Program, surface, surfaces
from support.steps import STATS, do, key, replaying
from support.tiled_files import SAVE, paint, plain_map, with_sheet

pytestmark = pytest.mark.skipif(SANITIZED, reason="needs strace")

ADD = do("add", surface=surface("paint", 0, 0, 5, 5, id="new"))
STROKE = paint("ground", [0, 0, 3])
TINY = ("--size", "16x16")
OLD = b"the old file"


@dataclass
class Save:
    command: tuple
    # The first system call of the save.
    start: str
    # A failure after one file of several has been replaced leaves that one new.
    is_one_step: bool = True
    # Of an export: the other files are those that its old or its new text names.
    main: str = ""
    reads_terrain: bool = False


@pytest.fixture
def work(scenery):
    """The program in a folder of its own, away from the logs and the scripts."""
    program = Program(scenery.folder / "work")
    program.folder.mkdir()
    return program


def replay(work, file, edits, saves=(SAVE,), **keys):
    script = work.write("../script.json", [*edits, STATS, *saves])
    return Save(("replay", file, script, *TINY), r"^write\(1<", **keys)


def square(work, tint="#f00"):
    return work.scene(surfaces(surface("paint", 0, 0, 9, 9, tint=tint))).name


def a_map(work, name="a.tmx"):
    with_sheet(work)
    return work.write(name, plain_map([[1, 2], [2, 1]])).name


def scene(work):
    return replay(work, square(work), [ADD])


def scene_under_a_new_name(work):
    """Which also writes the list of recent files."""
    work.write("home/state/scenery/recent-files", "")
    saves = [key("Ctrl+Shift+S"), do("answer", **{"with": "new.scene"})]
    return replay(work, square(work), [ADD], saves)


def scene_through_a_link(work):
    (work.folder / "link.scene").symlink_to(square(work))
    return replay(work, "link.scene", [ADD])


def tiled_map(work):
    return replay(work, a_map(work), [STROKE])


def map_as_json(work):
    work.write("b.tmj", OLD)
    return replay(work, a_map(work), [STROKE], [do("save", path="b.tmj")])


def inline_map_as_tiled(work):
    with_sheet(work)
    layer = {"type": "tilemap", "tileset": "sheet.tsj", "layers": [{"data": [[1]]}]}
    return replay(work, work.scene(layer).name, [], [do("save", path="b.tmx")])


def scene_map_and_tileset(work):
    file = work.scene({"type": "tilemap", "map": a_map(work)}, surfaces()).name
    work.write("sheet.png", np.full((64, 64, 3), 99))
    sheet = {"image": "sheet.png", "tilewidth": 16, "tileheight": 16, "columns": 4, "tilecount": 16}
    work.write("sheet.tsj", {"type": "tileset", **sheet})
    terrain = do("add_terrain_set", layer="ground", layout="corners", tile=1, name="sand")
    return replay(work, file, [ADD, STROKE, terrain], is_one_step=False)


def world(work):
    maps = [{"fileName": a_map(work, f"{name}.tmx"), "x": 32 * x, "y": 0} for x, name in enumerate("ab")]
    strokes = [paint(f"{name}/ground", [0, 0, 3]) for name in "ab"]
    return replay(
        work, work.write("a.world", {"type": "world", "maps": maps}).name, strokes, is_one_step=False
    )


def export(name):
    def over_an_earlier_one(work):
        work.run("export", work.scene(*two_pictures(work, 1)), "-o", name)
        file = work.scene(*two_pictures(work, 2)).name
        return Save(("export", file, "-o", name), re.escape(name), main=name)

    return over_an_earlier_one


def two_pictures(work, seed):
    """The second is the same for every seed."""
    for name, level in (("a.png", seed), ("b.png", 0)):
        work.write(name, np.full((4, 4, 3), level))
    return [{"type": "backdrop", "image": name} for name in ("a.png", "b.png")]


def first_export(work):
    return Save(("export", square(work), "-o", "out.tmx"), "out.tmx", main="out.tmx")


def rendered(name, *options):
    def over_an_old_file(work):
        work.write(name, OLD)
        return Save(("render", square(work), "-o", name, *TINY, *options), re.escape(name))

    return over_an_old_file


def frames(work):
    work.write("f0.png", OLD)
    command = ("render", square(work), "-o", "f%d.png", "--frames", "0:2", *TINY)
    return Save(command, "f0.png", is_one_step=False)


def material(work):
    work.write("out.png", OLD)
    work.write("a.png", np.zeros((4, 4, 3)))
    file = work.scene(finishes={"own": {"image": "a.png"}}).name
    return Save(("material", "own", "--scene", file, "-o", "out.png"), "out.png")


def counters(work):
    work.write("out.json", OLD)
    script = work.write("../script.json", [])
    return Save(("replay", square(work), script, *TINY, "--stats", "out.json"), "out.json")


def terrain(work):
    work.write("out.terrain", OLD)
    work.write("heights.png", np.arange(64).reshape(8, 8))
    return Save(("terrain", "bake", "heights.png", "-o", "out.terrain"), "out.terrain", reads_terrain=True)


def cached_terrain(work):
    work.write("heights.png", np.arange(64).reshape(8, 8))
    file = work.scene({"type": "terrain", "heights": "heights.png"}).name
    return Save(
        ("render", file, "-o", os.devnull, *TINY), "cache/scenery", is_one_step=False, reads_terrain=True
    )


SAVES = {each.__name__: each for each in (scene, scene_under_a_new_name, scene_through_a_link)}
SAVES |= {
    each.__name__: each
    for each in (tiled_map, map_as_json, inline_map_as_tiled, scene_map_and_tileset, world)
}
SAVES |= {each.__name__: each for each in (first_export, frames, material, counters, terrain, cached_terrain)}
SAVES |= {kind: export(f"out.{kind}") for kind in ("tmx", "tmj", "tscn")}
SAVES |= {kind: rendered(f"out.{kind}") for kind in ("png", "jpg", "webp")}
SAVES |= {kind: rendered(f"out.{kind}", "--frames", "0:2") for kind in ("mp4", "webm", "gif")}


def comparable(files):
    """An export numbers a picture whose namesake it cannot read."""
    number = rb"-2(?=-[0-9a-f]{12}\.png)"
    return {re.sub(number.decode(), "", name): re.sub(number, b"", data) for name, data in files.items()}


def complaints(save, call, fault, result, old, new, now):
    for name in old.keys() | now.keys():
        # A file that could not be read again is taken for another program's, and kept.
        if now.get(name) not in (old.get(name.replace(".conflict-1", "")), old.get(name), new.get(name)):
            yield f"{name} is neither old nor new"
    changed = {name for name in new if new[name] != old.get(name) and not name.startswith("home/state")}
    written = {name for name in changed if now.get(name) == new[name]}
    if save.main and not (new if save.main in written else old).items() <= now.items():
        yield "the export lacks files"
    if result.returncode == 0 and written != changed:
        yield "it reports success"
    if fault == KILL or result.returncode == 0:
        return
    # Readers of rasters and of bakes name the file, and not the system's cause.
    cause = "" if save.reads_terrain and not call.is_on_temporary() else f"({CAUSE}|ffmpeg)"
    if result.returncode != 1 or not re.search(rf"\S: .*{cause}", result.stderr.splitlines()[-1]):
        yield "the message lacks the file or the cause"
    if save.is_one_step and written:
        yield f"it reports failure, and wrote {written}"


@pytest.mark.parametrize("kind", SAVES)
def test_a_fault_leaves_each_file_old_or_new(scenery, work, kind):
    save, log = SAVES[kind](work), scenery.folder / "trace.txt"
    before = shutil.copytree(work.folder, scenery.folder / "before", symlinks=True)

    def run(options, status=None):
        shutil.rmtree(work.folder)
        shutil.copytree(before, work.folder, symlinks=True)
        return work.run(*save.command, wrapper=faults.wrapper(log, options), status=status)

    run(faults.TRACE_ALL, status=0)
    old, new = comparable(contents(before)), comparable(contents(work.folder))
    assert old != new
    calls = faults.calls_in(log.read_text(), work.folder, save.start)
    # A seek in an ordinary file cannot fail, and ffmpeg does not check.
    calls, found = [call for call in calls if call.name != "lseek"], []
    links = [call for call in calls if call.name == "readlink"][:1] if kind == "tiled_map" else []
    for call, fault in faults.faults_at(calls, faults.EVERY_CALL or kind == "scene", also=links):
        # Which thread takes a job is a race, so this one may make fewer of the calls than it did.
        for number in range(call.number, 0, -1):
            result = run(call._replace(number=number).options(fault))
            if faults.struck(log.read_text()):
                break
        now = comparable(faults.finished(contents(work.folder), fault))
        wrong = list(complaints(save, call, fault, result, old, new, now))
        wrong += [] if faults.struck(log.read_text()) else ["the call was not made"]
        found += [f"{fault} at {call}: {each}: {result.stderr}" for each in wrong]
    print(f"{kind}: {len(calls)} calls")
    assert not found, "\n".join(found)


def test_a_fault_loses_neither_our_version_nor_another_programs(scenery, work):
    """The old file is theirs."""
    log, pause = scenery.folder / "trace.txt", scenery.folder / "pause.png"
    os.mkfifo(pause)
    theirs = json.dumps({"layers": []}).encode()

    def run(options):
        for file in work.folder.glob("*.*"):
            file.unlink()
        steps = [ADD, STATS, do("screenshot", path=str(pause)), SAVE]
        with replaying(scenery, work.folder / square(work), steps, *TINY) as process:
            process.stdout.readline()
            work.write("test.scene", theirs)
            with faults.attached(process, log, options):
                pause.read_bytes()
                return process.wait(), process.stderr.read()

    run(faults.TRACE_ALL)
    new = contents(work.folder)
    assert new["test.conflict-1.scene"] == theirs
    calls, found = faults.calls_in(log.read_text(), work.folder, ""), []
    looks = [call for call in calls if "stat" in call.name and call.paths[0].endswith("test.scene")]
    for call, fault in faults.faults_at(calls, also=looks):
        status, message = run(call.options(fault))
        now = faults.finished(contents(work.folder), fault)
        is_untouched = status != 0 and now.get("test.scene") == theirs and set(now.values()) == {theirs}
        is_told = fault == KILL or (status == 1 and CAUSE in message)
        if not (faults.struck(log.read_text()) and (now == new or (is_untouched and is_told))):
            found.append(f"{fault} at {call}: {message} { ({name: len(now[name]) for name in now}) }")
    print(f"conflict: {len(calls)} calls")
    assert not found, "\n".join(found)


def test_a_fault_leaves_the_old_recovery_copy_or_the_new(scenery, work):
    log, state = scenery.folder / "trace.txt", scenery.folder / "home/state/scenery/recovery"
    os.mkfifo(scenery.folder / "unread.png")
    file = work.scene({"type": "tilemap", "map": a_map(work)}, surfaces())
    # The first copy is begun a second after the editor sees the edits, and the second on SIGTERM.
    steps = [ADD, STROKE, do("wait", seconds=0), do("wait", seconds=1.01), do("delete", id="new")]
    steps += [paint("ground", [1, 1, 4]), STATS, do("screenshot", path="unread.png")]

    def run(options):
        """The copy before and after. Its folder's random name is FOLDER in the options and the trace."""
        shutil.rmtree(state, ignore_errors=True)
        with replaying(scenery, file, steps, *TINY) as process:
            process.stdout.readline()
            while not (last_files := list(state.glob("*/first-text"))):
                time.sleep(0.01)
            folder = last_files[0].parent
            before = contents(folder)
            with faults.attached(process, log, [word.replace("FOLDER", folder.name) for word in options]):
                process.send_signal(signal.SIGTERM)
                process.wait()
            return (
                before,
                contents(folder),
                log.read_text().replace(folder.name, "FOLDER"),
                process.stderr.read(),
            )

    old, new, trace, _ = run(faults.TRACE_ALL)
    assert all(old[name] != new[name] for name in ("unsaved.scene", "unsaved-maps"))
    calls, found = faults.calls_in(trace, state / "FOLDER", r"\.scenery-"), []
    for call, fault in faults.faults_at(calls):
        _, now, trace, message = run(call.options(fault))
        now = faults.finished(now, fault)
        is_whole = now.keys() == old.keys() and all(now[name] in (old[name], new[name]) for name in now)
        if not (faults.struck(trace) and is_whole and (fault != ERROR or now == new or CAUSE in message)):
            found.append(f"{fault} at {call}: {message} {is_whole} {faults.struck(trace)}")
    print(f"recovery: {len(calls)} calls")
    assert not found, "\n".join(found)
