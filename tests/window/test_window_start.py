"""Starting the window, and what it does while nobody touches it."""

import json
import shutil
import time

import numpy as np
import pytest

from support.program import BINARY, STAGES, surface, surfaces
from window import driver

SIZE = ("--size", "800x600")


def wait_until_quiet(window):
    """Until a whole second passes with no frame and next to no CPU time."""

    def quiet():
        frames, ticks = window.frames(), window.cpu_ticks()
        time.sleep(1)
        return window.frames() == frames and window.cpu_ticks() - ticks <= 1

    window.wait(quiet, "the window to rest")


def test_no_display_is_a_clear_error(scenery):
    errors = scenery.run(status=1).stderr
    assert "no display" in errors and "scenery render" in errors


def test_an_old_driver_is_a_clear_error(scenery, display):
    errors = scenery.run(status=1, env={"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "2.1"}).stderr
    assert "OpenGL 3.3" in errors


def test_a_broken_file_is_reported_before_a_display_is_needed(scenery):
    errors = scenery.run(scenery.scene(surfaces(surface("brik", 0, 0, 9, 9))), status=1).stderr
    assert "/layers/0/surfaces/0/finish" in errors and "display" not in errors


@pytest.mark.parametrize("program", ["scenery", "bin/scenery"])
def test_the_bundled_stage_is_found_from_the_program(scenery, open_window, monkeypatch, program):
    copy = scenery.folder / "prefix" / program
    copy.parent.mkdir(parents=True)
    shutil.copy(BINARY, copy)
    monkeypatch.setattr(driver, "BINARY", copy)
    scenery.scene(surfaces(surface("paint", 0, 0, 9, 9)), name="prefix/share/scenery/stages/fps.scene")
    window = open_window(*SIZE)
    assert window.title() == "fps.scene - Scenery"
    entry = (STAGES.parent / "desktop/scenery.desktop").read_text()
    window_class = entry.partition("StartupWMClass=")[2].split()[0]
    assert window.id in window.xdotool("search", "--class", f"^{window_class}$").split()
    assert window.quit()["surfaces"] == 1
    assert sorted(path.name for path in scenery.folder.iterdir()) == ["home", "prefix"]


def test_an_idle_window_draws_nothing(scenery, open_window):
    scene = scenery.scene(surfaces(surface("brick", 0, 0, 400, 300)))
    window = open_window(scene, *SIZE)
    window.click("stats/Details")
    wait_until_quiet(window)
    frames = window.frames()
    window.move(200, 200)
    window.wait(lambda: window.frames() > frames, "a frame for the pointer")
    assert window.quit()["builds"] == 1


def test_an_animation_runs_only_while_the_window_shows(scenery, open_window):
    scenery.write("stripes.png", np.tile(np.arange(0, 256, 4)[None, :, None], (8, 1, 3)))
    window = open_window(
        scenery.scene({"type": "backdrop", "image": "stripes.png", "scroll": [30, 0]}), *SIZE
    )
    first = window.picture()[300, 100:400]
    window.wait(
        lambda: window.frames() > 10 and (window.picture()[300, 100:400] != first).any(), "the scrolling"
    )
    window.xdotool("windowunmap", window.id)
    wait_until_quiet(window)
    frames = window.frames()
    window.xdotool("windowmap", window.id)
    window.wait(lambda: window.frames() > frames + 5, "the scrolling to go on")


def test_a_replay_in_the_window_gives_the_headless_picture_and_counters(scenery, display):
    steps = [
        {"do": "settle"},
        {"do": "tour", "count": 3},
        {"do": "screenshot", "path": "a.png"},
        {"do": "stats"},
    ]
    args = ["replay", STAGES / "fps.scene", scenery.write("steps.json", steps), "--size", "640x400"]
    headless = json.loads(scenery.run(*args).stdout)
    picture = scenery.picture("a.png")
    (scenery.folder / "a.png").unlink()
    shown = json.loads(scenery.run(*args, "--window", env={"DISPLAY": display}).stdout)
    del shown["gl_objects"], headless["gl_objects"]
    assert shown == headless
    assert (scenery.picture("a.png") == picture).all()
