"""The last edit before a logout is in the recovery copy."""

import json
import signal

from support.program import surface, surfaces
from support.x_server import x_server
from window.driver import PATIENCE, Window

VIEW = ("--size", "800x600", "--center", "400,300", "--zoom", "1")
STREET = surfaces(surface("paint", 0, 0, 800, 600, id="wall"))


def delete_the_wall(window):
    window.keys("ctrl+a", "Delete")
    window.wait_for_title("*test.scene - Scenery")


def assert_nothing_lost(scenery, window):
    [copy] = scenery.folder.rglob("unsaved.scene")
    assert json.loads(copy.read_text())["layers"][0]["surfaces"] == []
    assert json.loads((window.probe / "stats.json").read_text())["surfaces"] == 0
    assert not list(scenery.folder.rglob("*.tmp"))


def test_a_signal_writes_the_copy_and_the_counters(scenery, open_window):
    window = open_window(scenery.scene(STREET), *VIEW)
    delete_the_wall(window)
    window.process.terminate()
    assert window.process.wait(PATIENCE) == -signal.SIGTERM
    assert_nothing_lost(scenery, window)


def test_so_does_the_end_of_the_display(scenery, glfw_probe):
    with x_server() as display:
        window = Window(scenery, display, glfw_probe, (scenery.scene(STREET), *VIEW))
        window.attach()
        delete_the_wall(window)
    assert window.process.wait(PATIENCE) == -signal.SIGHUP
    assert_nothing_lost(scenery, window)
