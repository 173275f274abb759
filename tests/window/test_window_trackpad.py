"""Scrolling by fractions of a notch, and sideways."""

import json

import pytest

from support.animation import keys
from support.program import surface, surfaces
from support.tiled_files import plain_map, with_sheet

VIEW = ("--size", "800x600", "--center", "400,300", "--zoom", "1")


@pytest.fixture
def square(scenery):
    stays = {"position": keys((0, [300, 200]), (5, [300, 200]))}
    return scenery.scene(
        surfaces(surface("paint", 300, 200, 100, 100, id="box", tint="#f00", animate=stays)), version=2
    )


def test_a_trackpad_pans_and_zooms_once_it_is_chosen(scenery, open_window, square):
    window = open_window(square, *VIEW)
    window.move(200, 100)
    window.scroll(0.3, 0.01, times=100)
    window.wait_for_red((320, 220, 440, 340))
    window.find("To pan with two fingers, choose View > Scroll to Pan")
    for item in ("Scroll to Pan (Trackpad)", "Reset the Panels"):
        window.click("top bar/View")
        window.click(item)
    window.quit()
    assert json.loads((scenery.folder / "home/config/scenery/panels.json").read_text())["trackpad"]

    window = open_window(square, *VIEW)
    window.keys("Tab")
    window.move(200, 100)
    # Each is a fifth or a tenth of a pixel.
    window.scroll(0.004, -0.002, times=500)
    window.wait_for_red((400, 150, 500, 250))
    # X11's whole notches: left, and then down with Shift, which is right.
    window.click(300, 50, button=6)
    window.wait_for_red((450, 150, 550, 250))
    window.xdotool("keydown", "shift", "click", 5, "keyup", "shift")
    window.wait_for_red((400, 150, 500, 250))

    window.xdotool("keydown", "ctrl")
    try:
        window.scroll(0, 0.01, times=100)
        window.wait_for_red((420, 170, 540, 290))
        window.click(300, 50, button=4)
        window.wait_for_red((444, 194, 588, 338))
    finally:
        window.xdotool("keyup", "ctrl")


def test_a_panel_loses_no_fraction_of_a_slow_scroll(open_window, square):
    window = open_window(square, *VIEW)
    window.click(350, 250)
    window.move(*window.find("inspector").at(0.02))

    def top():
        return window.layout().one("Position/X").box.top

    first = top()
    window.xdotool("click", 5)
    notch = first - top()
    window.scroll(0, 0.004, times=125)
    assert notch > 40 and first - top() == pytest.approx(notch / 2, abs=4)

    window.keys("2")
    key = window.find("timeline/box/5 s")
    window.move("timeline/ruler")
    window.scroll(-0.01, 0, times=100)
    assert key.left - window.find("timeline/box/5 s").left == pytest.approx(50, abs=1)


def test_a_pinch_zooms_the_tile_palette_as_far_as_the_wheel_would(scenery, open_window):
    with_sheet(scenery)
    window = open_window(scenery.write("map.tmx", plain_map([[1]])), "--size", "800x700")
    window.keys("b")
    first = window.find("tile 1").width
    window.move("tile 1")
    window.xdotool("keydown", "ctrl")
    window.scroll(0, 0.125, times=17)
    window.xdotool("keyup", "ctrl")
    assert window.find("tile 1").width == 2 * first
