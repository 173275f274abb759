"""A failing graphics driver costs neither the document nor, for long, the picture."""

import pytest

from support.program import surface, surfaces

VIEW = ("--size", "800x600", "--center", "400,300", "--zoom", "1")


@pytest.mark.parametrize(("fault", "windows_refused"), [("memory", 0), ("lost", 0), ("lost", 4)])
def test_the_picture_and_the_unsaved_work_come_back(scenery, open_window, fault, windows_refused):
    wall = surface("brick", 0, 0, 800, 600, id="wall")
    expected = scenery.render(scenery.scene(surfaces(wall), name="after.scene"), *VIEW)
    scene = scenery.scene(surfaces(wall, surface("paint", 100, 100, 200, 200, id="poster")))
    window = open_window(scene, *VIEW)
    window.keys("Tab")
    window.click(200, 200)
    window.keys("Delete")
    window.move(1000, 800)
    window.wait_for_picture(expected)

    window.order(f"{fault} {windows_refused}")
    if fault == "lost":
        window.attach()
    window.wait(lambda: (window.picture() != expected)[540:].any(), "the message")
    window.wait_for_picture(expected, slice(0, 500))
    assert window.title() == "*test.scene - Scenery"
    window.keys("ctrl+z")
    assert [item["id"] for item in window.saved("test.scene")["layers"][0]["surfaces"]] == ["wall", "poster"]
