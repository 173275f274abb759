"""The zip's window, under real keys and a real pointer."""

import contextlib
import json

import pytest

from support.program import surfaces
from window.driver import Window
from window.widgets import Layout
from wine.windows import windows_name


class WineWindow(Window):
    """Nothing can be loaded into it to tell when input has been taken, so each widget is waited for."""

    def __init__(self, windows, *args):
        self.folder = self.probe = windows.folder
        self.x11 = windows.env
        windows.env["SCENERY_WIDGET_MAP"] = windows_name(self.probe / "widgets.json")
        with (self.probe / "errors").open("w") as errors:
            self.process = windows.start(*args, "--stats", "stats.json", stderr=errors)
        search = ("search", "--onlyvisible", "--name", " - Scenery")
        self.id = self.wait(lambda: self.xdotool(*search, check=False).strip(), "the window")
        self.layout()
        self.xdotool("windowfocus", self.id)

    def layout(self):
        def settled():
            with contextlib.suppress(FileNotFoundError):
                seen = Layout((self.probe / "widgets.json").read_text())
                return seen.settled and seen

        return self.wait(settled, "the panels to settle")


@pytest.fixture(params=[96, 144])
def dpi(request, windows):
    setting = ("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d")
    windows.wine(*setting, request.param, capture_output=True)
    yield request.param
    windows.wine(*setting, 96, capture_output=True)


def test_a_wall_is_drawn_and_saved_under_a_new_name(windows, dpi):
    windows.scene(surfaces(), name="замок.scene")
    window = WineWindow(windows, "замок.scene")
    try:
        window.keys("r")
        window.click("Place/wood")
        assert window.find("Place/wood").height == pytest.approx(44 * dpi / 96, abs=2)
        canvas = window.canvas()
        window.drag(canvas.at(0.3, 0.3), canvas.at(0.6, 0.6))
        window.wait_for_title("*замок.scene - Scenery")
        [wall] = window.saved("замок.scene")["layers"][0]["surfaces"]
        assert wall["finish"] == "wood"

        window.keys("ctrl+shift+s")
        window.find("file chooser/C:")
        window.type("copy 2\n")
        window.wait_for_title("copy 2.scene - Scenery")
        assert json.loads((windows.folder / "copy 2.scene").read_text())["layers"][0]["surfaces"] == [wall]
        assert window.quit()["surfaces"] == 1
    finally:
        if window.process.poll() is None:
            windows.kill()
