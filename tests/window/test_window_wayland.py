"""The window under Weston at scale 2. Weston shows in an X server, and so takes xdotool's input."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from support.program import BINARY, ROOT, surface, surfaces
from support.x_server import x_server
from window.driver import Window, wait_for

# Less than the X screen: Weston adds up moves, and learns where the pointer is only when that comes in.
SCREEN = (1900, 1180)
BAR_COLOUR = (0x17, 0x19, 0x1E, 255)
WESTON_INI = """[shell]
background-color=0xff004000
panel-position=none
startup-animation=none
animation=none
"""


def glfw_has_wayland():
    libraries = subprocess.run(["ldd", BINARY], check=True, capture_output=True, text=True).stdout
    glfw = re.search(r"libglfw\S* => (\S+)", libraries)
    return b"xdg_toplevel" in Path(glfw[1] if glfw else BINARY).read_bytes()


class WaylandWindow(Window):
    """Its places are its own pixels, wherever Weston has put it."""

    def __init__(self, program, display, socket, probe, args):
        self.socket = socket
        super().__init__(program, display, probe, args)

    def program_env(self):
        env = {key: value for key, value in self.x11.items() if key != "DISPLAY"}
        env |= {"XDG_RUNTIME_DIR": str(self.socket.parent), "WAYLAND_DISPLAY": self.socket.name}
        return {**env, "XDG_SESSION_TYPE": "wayland", "WAYLAND_DEBUG": "1"}

    def attach(self):
        self.id = self.xdotool("search", "--sync", "--class", "Weston").strip()
        self.xdotool("windowfocus", self.id)
        self.wait((self.probe / "widgets.json").exists, "the first frame")
        # Weston draws its pointer, which would be in the pictures.
        self.xdotool("mousemove", SCREEN[0] - 1, SCREEN[1] - 1)

        def bars():
            rows, columns = (self.screen() == BAR_COLOUR).all(axis=2).nonzero()
            return len(rows) and (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)

        self.left, self.top, self.right, self.bottom = self.wait(bars, "the top bar and the status bar")

    def screen(self):
        return super().picture()

    def picture(self):
        return self.screen()[self.top : self.bottom, self.left : self.right]

    def at(self, *place):
        x, y = self.pixel(*place)
        return super().at(self.left + x, self.top + y)

    def requests(self, name):
        """The arguments of each such request to the compositor."""
        return re.findall(rf"-> \S+\.{name}\((.*)\)", (self.probe / "errors").read_text())


@pytest.fixture
def weston():
    """An X display, and the socket of a fresh Weston on it."""
    if not glfw_has_wayland():
        pytest.skip("the program's GLFW has no Wayland")
    if not shutil.which("weston"):
        pytest.skip("weston is not installed")
    # Not among pytest's folders, whose paths may be too long for a socket.
    with x_server() as display, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "weston.ini").write_text(WESTON_INI)
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--scale=2", "--idle-time=0"]
        command += [f"--width={SCREEN[0] // 2}", f"--height={SCREEN[1] // 2}", "--socket=socket"]
        command += [f"--config={folder}/weston.ini", f"--log={folder}/log"]
        env = {**os.environ, "DISPLAY": display, "XDG_RUNTIME_DIR": name}
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as server:
            try:
                wait_for(lambda: (folder / "socket").exists() or server.poll() is not None, "Weston")
                assert server.poll() is None, (folder / "log").read_text()
                yield display, folder / "socket"
            finally:
                server.terminate()


@pytest.fixture
def open_window(scenery, weston, glfw_probe):
    windows = []

    def start(*args):
        windows.append(WaylandWindow(scenery, *weston, glfw_probe, args))
        windows[-1].attach()
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()
        window.process.wait()


def test_the_first_window_fits_the_screen_has_its_app_id_and_edits(scenery, open_window):
    scene = scenery.scene(surfaces(surface("paint", 0, 0, 101, 51, tint="#f00")))
    window = open_window(scene, "--center", "0,0", "--zoom", "1")
    width, height = SCREEN[0] * 9 // 10, SCREEN[1] * 9 // 10
    assert window.picture().shape[:2] == (height, width)
    assert window.requests("set_buffer_scale")[0] == "2"
    (desktop_entry,) = (ROOT / "content/desktop").glob("*.desktop")
    assert set(window.requests("set_app_id")) == {f'"{desktop_entry.stem}"'}

    # Odd sizes, which a picture that was drawn small and enlarged could not have.
    x, y = width // 2, height // 2
    window.wait_for_red((x, y, x + 101, y + 51))
    window.drag((x + 50, y + 24), (x - 150, y + 124))
    window.click("Surface/wood")
    saved = window.saved("test.scene")["layers"][0]["surfaces"][0]
    assert (saved["position"], saved["finish"]) == ([-200, 100], "wood")
    window.quit()


def test_a_size_is_in_pixels_and_the_picture_is_the_headless_one(scenery, open_window):
    scene = scenery.scene(surfaces(surface("brick", 0, 0, 300, 200)), camera={"center": [90, 70], "zoom": 2})
    window = open_window(scene, "--size", "1000x700")
    window.keys("Tab")
    window.wait_for_picture(scenery.render(scene, "--size", "1000x700"))
