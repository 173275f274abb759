"""The timeline and the export dialog in the real window."""

import shlex

import pytest

from support.animation import keys
from support.program import difference, surface, surfaces

VIEW = ("--size", "1280x800")


@pytest.fixture
def stage(scenery):
    box = surface("paint", -50, -50, 100, 100, id="box", tint="#f00")
    return scenery.scene(surfaces(box), version=2, frame=[640, 360], camera={}, clear_color="#00f")


def times(window, channel="position"):
    return [key["time"] for key in window.saved("test.scene")["layers"][0]["surfaces"][0]["animate"][channel]]


def test_keys_are_made_dragged_copied_and_deleted(open_window, stage):
    window = open_window(stage, *VIEW)
    window.keys("2")
    window.click("timeline/Auto-key")
    ruler = window.find("timeline/ruler")
    window.click(*ruler.at(0.2))
    x, y = window.canvas().at()
    window.click(x, y)
    window.drag((x, y), (x + 150, y))
    assert times(window) == [0, 2]

    key = window.find("timeline/box/2 s").at()
    window.drag(key, (ruler.at(0.3)[0], key[1]))
    assert times(window) == [0, 3]
    window.keys("ctrl+c")
    window.click(*ruler.at(0.5))
    window.keys("ctrl+v")
    window.click("timeline/box Position/3 s")
    window.keys("Delete")
    assert times(window) == [0, 5]
    window.click("inspector/Pose/Opacity/Add a key at the playhead")
    assert times(window, "opacity") == [5]

    window.click("timeline/Loop a Range")
    window.drag("timeline/loop end", ruler.at(0.1))
    window.keys("ctrl+e")
    window.wait(lambda: "--frames 0:30" in str(window.layout()), "the loop range in the export dialog")


def test_the_dialog_writes_what_its_command_does(scenery, open_window, stage):
    window = open_window(stage, *VIEW)
    window.click(640, 400)
    window.keys("ctrl+e")
    for name in ("Area/Selection", "For/Print", "Clear", "Grid"):
        window.click(f"export dialog/{name}")
    window.fill("export dialog/Scale/DPI", 50)
    (command,) = (
        one.path[-1] for one in window.layout().widgets if one.path[-1].startswith("scenery render")
    )
    window.click("export dialog/Export...")
    window.type("print\n")
    window.wait((scenery.folder / "print.png").exists, "the picture")
    scenery.run(*shlex.split(command)[1:])
    assert scenery.picture("print.png").shape == (300, 300, 4)
    assert difference(scenery.picture("print.png"), scenery.picture("test.png")) == 0


def test_the_window_is_usable_during_a_film_which_can_be_cancelled(scenery, open_window):
    slides = {"position": keys((0, [-50, -50]), (9000, [0, 0]))}
    box = surface("paint", -50, -50, 100, 100, animate=slides)
    window = open_window(scenery.scene(surfaces(box), version=2, frame=[320, 180], camera={}), *VIEW)
    window.keys("ctrl+e")
    window.click("export dialog/Format/MP4")
    window.keys("Return", "Return")
    window.find("export progress/time left")
    window.click(640, 400)
    window.keys("Right")
    assert window.saved("test.scene")["layers"][0]["surfaces"][0]["animate"]["position"][1]["value"] == [1, 0]
    window.click("export progress/Cancel")
    window.wait_until_gone("export progress")
    assert [path.name for path in scenery.folder.iterdir() if path.is_file()] == ["test.scene"]
