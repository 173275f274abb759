"""Saving and recovering on Windows's paths. Each test's folder has spaces and non-Latin letters."""

import contextlib
import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from support.program import surface, surfaces
from support.steps import STATS, do, key
from window.driver import wait_for
from wine.windows import PATIENCE, windows_name

OLD = surfaces(surface("paint", 0, 0, 9, 9, id="old"))
ADD = do("add", surface=surface("paint", 0, 0, 5, 5, id="new"))
RECOVER = [do("action", name="file.recover"), key("Enter"), do("save")]


@contextlib.contextmanager
def held_open(windows, *arguments):
    program = windows.compile(Path(__file__).with_name("hold.c"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        ["wine", program, *arguments], cwd=windows.folder, env=windows.env, **pipes
    ) as holder:
        assert holder.stdout.readline() == "open\n"
        yield holder


@contextlib.contextmanager
def replaying(windows, file, steps):
    """Once it has printed its first counters."""
    windows.write("long.json", steps)
    with windows.start(
        "replay", file, "long.json", "--size", "32x32", "--stats", "stats.json", stdout=subprocess.PIPE
    ) as process:
        try:
            assert process.stdout.readline()
            yield process
        finally:
            if process.poll() is None:
                windows.kill()


def test_work_is_recovered_after_a_crash_and_not_before(windows):
    windows.scene(OLD, name="мой 城.scene")
    with replaying(windows, "мой 城.scene", [ADD, do("wait", seconds=2), STATS, do("wait", seconds=600)]):
        wait_for(lambda: list(windows.local.glob("Scenery/recovery/*/unsaved.scene")), "the recovery copy")
        windows.scene(name="other.scene")
        windows.run("replay", "other.scene", windows.write("early.json", RECOVER).name, status=None)
        assert windows.ids("мой 城.scene") == ["old"]
    windows.replay("other.scene", RECOVER)
    assert windows.ids("мой 城.scene") == ["old", "new"]
    assert not list(windows.local.glob("Scenery/recovery/*"))


def test_ctrl_c_writes_the_recovery_copy_and_the_counters(windows):
    windows.scene(OLD)
    with replaying(windows, "test.scene", [ADD, STATS, do("frames", count=10**8)]) as process:
        subprocess.run(["pkill", "-INT", "-f", "^Z:.*scenery.exe replay test.scene long.json"], check=True)
        process.wait(PATIENCE)
    [copy] = windows.local.glob("Scenery/recovery/*/unsaved.scene")
    assert '"new"' in copy.read_text()
    assert json.loads((windows.folder / "stats.json").read_text())["surfaces"] == 2


def test_a_path_of_over_260_letters_is_opened_and_saved(windows):
    deep = "/".join(["длинное имя " + "x" * 50] * 5)
    windows.write(f"{deep}/art.png", np.full((4, 4, 4), 255))
    file = windows.scene(OLD, {"type": "backdrop", "image": "art.png"}, name=f"{deep}/a.scene")
    windows.replay(windows_name(file), [ADD, do("save"), do("screenshot", path=f"{deep}/out.png")])
    assert windows.ids(file) == ["old", "new"] and windows.picture(f"{deep}/out.png").any()


def test_a_folder_with_a_long_path_is_searched(windows):
    deep = "/".join(["x" * 60] * 5)
    windows.write(f"{deep}/art/sky.png", np.full((4, 4, 4), 255))
    file = windows.scene({"type": "backdrop", "image": "Q:/game/sky.png"}, name=f"{deep}/a.scene")
    assert "art/sky.png is used" in windows.run("check", windows_name(file)).stderr


def test_a_wildcard_is_expanded(windows):
    for name in ("a.scene", "б.scene"):
        windows.scene(name=name)
    assert sorted(windows.run("check", "*.scene").stdout.splitlines()) == ["a.scene: ok", "б.scene: ok"]


def test_references_are_relative_on_one_drive_and_whole_across_two(windows):
    drive = Path(windows.env["WINEPREFIX"]) / "drive_c"
    (drive / "Levels").mkdir()
    windows.write(drive / "Art/sky.png", np.full((4, 4, 4), 255))
    windows.scene({"type": "backdrop", "image": "c:\\Art\\sky.png"})
    windows.replay(
        "test.scene",
        [
            do("drop", path="C:\\Art\\sky.png"),
            do("answer", **{"with": "Backdrop"}),
            do("save"),
            do("save", path="c:\\Levels\\a.scene"),
        ],
    )

    def images(file):
        return sorted(layer["image"] for layer in json.loads(file.read_text())["layers"])

    assert images(windows.folder / "test.scene") == ["C:/Art/sky.png", "c:\\Art\\sky.png"]
    assert images(drive / "Levels/a.scene") == ["../Art/sky.png", "c:\\Art\\sky.png"]
    assert windows.run("check", "C:\\Levels\\a.scene").stderr == ""


def test_a_servers_name_is_refused_with_what_to_do(windows):
    assert "needs a drive letter" in windows.run("check", "\\\\server\\share\\a.scene", status=1).stderr


def test_a_file_is_replaced_under_a_reader_who_goes_on_with_the_old_one(windows):
    before = windows.scene(OLD).read_text()
    with held_open(windows, "test.scene", "share-delete") as holder:
        windows.replay("test.scene", [ADD, do("save")])
        assert windows.ids("test.scene") == ["old", "new"]
        assert holder.communicate()[0] == before
    assert not list(windows.folder.glob(".scenery-*"))


def test_a_file_that_its_reader_will_not_give_up_stays_whole(windows):
    before = windows.scene(OLD).read_text()
    with held_open(windows, "test.scene"):
        said = windows.run(
            "replay", "test.scene", windows.write("s.json", [ADD, do("save")]).name, status=1
        ).stderr
    assert "test.scene" in said and "another program has it open" in said
    assert (windows.folder / "test.scene").read_text() == before
    assert not list(windows.folder.glob(".scenery-*"))


@pytest.mark.parametrize("name", ["test.scene", "h.terrain"])
def test_terrain_that_is_open_is_replaced_and_reloaded(windows, name):
    def make(height):
        windows.write("heights.png", np.add.outer(np.arange(40), np.arange(40)) * height)
        windows.run("terrain", "bake", "heights.png", "-o", "h.terrain")

    make(1)
    windows.scene({"type": "terrain", "heights": "heights.png"})
    look = [do("settle"), do("screenshot", path="seen.png"), STATS, do("wait", seconds=0.5)]
    with replaying(windows, name, look * 600) as process:
        before = (windows.folder / "seen.png").read_bytes()
        make(3)
        wait_for(
            lambda: process.stdout.readline() and (windows.folder / "seen.png").read_bytes() != before,
            "a reload",
        )
