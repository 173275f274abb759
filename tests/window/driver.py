"""Drives the real window with xdotool. The program takes input in order, so only results are waited for.

A place is a pixel, (x, y), or a widget's name: see widgets.py. Pixels are for the scene on the canvas.
"""

import io
import json
import subprocess
import time
from pathlib import Path

from support.program import BINARY, read_png
from window.widgets import Layout

PATIENCE = 120
# GLFW takes two presses of one key within a millisecond for one.
KEY_DELAY_MS = 4


def wait_for(condition, what):
    """The first true value of `condition`. `what` may be a function, called only on giving up."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(0.03)
    return value


class Window:
    def __init__(self, program, display, probe, args):
        self.folder = program.folder
        self.probe = program.folder / "home" / "probe"
        self.probe.mkdir(parents=True, exist_ok=True)
        (self.probe / "frames").write_text("")
        (self.probe / "marks").write_text("")
        self.x11 = {**program.env, "DISPLAY": display}
        env = {**self.program_env(), "LD_PRELOAD": str(probe), "PROBE_FOLDER": str(self.probe)}
        env["SCENERY_WIDGET_MAP"] = str(self.probe / "widgets.json")
        env["ASAN_OPTIONS"] = env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        self.xdotool("mouseup", 1, "mousemove", 1919, 1199)
        with (self.probe / "errors").open("w") as errors:
            command = [BINARY, *map(str, args), "--stats", self.probe / "stats.json"]
            self.process = subprocess.Popen(command, cwd=self.folder, env=env, stderr=errors)
        self.id = None

    def program_env(self):
        # On a Wayland desktop GLFW would find the compositor even without WAYLAND_DISPLAY.
        return {**self.x11, "XDG_SESSION_TYPE": "x11"}

    def wait(self, condition, what):
        def alive_and_true():
            assert self.process.poll() is None, (self.probe / "errors").read_text()
            return condition()

        return wait_for(alive_and_true, what)

    def attach(self):
        """Finds the program's window, or the one that has taken its place."""

        def other_window():
            found = self.xdotool(
                "search",
                "--all",
                "--onlyvisible",
                "--pid",
                self.process.pid,
                "--name",
                "Scenery",
                check=False,
            )
            return next((window for window in found.split() if window != self.id), None)

        self.id = self.wait(other_window, "the window")
        self.wait(self.frames, "the first frame")
        self.xdotool("windowfocus", self.id)

    def xdotool(self, *args, check=True):
        command = ["xdotool", *map(str, args)]
        return subprocess.run(command, env=self.x11, check=check, capture_output=True, text=True).stdout

    def last_layout(self):
        return Layout((self.probe / "widgets.json").read_text())

    def layout(self):
        """The panels, once they have taken all the input so far and come to rest."""
        marks = self.probe / "marks"
        before = marks.stat().st_size
        self.keys("F12")
        self.wait(lambda: marks.stat().st_size > before, "the input to be taken")
        return self.wait(lambda: (seen := self.last_layout()).settled and seen, "the panels to settle")

    def canvas(self):
        return self.layout().canvas

    def find(self, name):
        """The box of that widget. Waits for it to appear, and scrolls its panel to it."""

        def in_sight():
            if not (widget := self.layout().one(name)):
                return None
            y = widget.box.at()[1]
            if widget.clip.top <= y < widget.clip.bottom:
                return widget.box
            self.click(*widget.clip.at(0.02), button=4 if y < widget.clip.top else 5)
            return None

        return self.wait(in_sight, lambda: f"{name}, among:\n{self.last_layout()}")

    def wait_until_gone(self, name):
        self.wait(lambda: name not in self.layout(), f"{name} to go")

    def pixel(self, *place):
        return self.find(*place).at() if isinstance(place[0], str) else place

    def at(self, *place):
        return ["mousemove", "--window", self.id, *self.pixel(*place)]

    def move(self, *place):
        self.xdotool(*self.at(*place))

    def click(self, *place, button=1, repeat=1):
        self.xdotool(*self.at(*place), "click", "--repeat", repeat, "--delay", 0, button)

    def fill(self, name, text):
        """Types over what a field holds, and presses Enter."""
        self.click(name)
        self.type(f"{text}\n")

    def drag(self, start, end, button=1):
        start, end = (self.pixel(place) if isinstance(place, str) else place for place in (start, end))
        middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        self.xdotool(
            *self.at(*start), "mousedown", button, *self.at(*middle), *self.at(*end), "mouseup", button
        )

    def keys(self, *keys):
        self.xdotool("key", "--delay", KEY_DELAY_MS, *keys)

    def type(self, text):
        self.xdotool("type", "--delay", KEY_DELAY_MS, "--", text.replace("\n", "\r"))

    def title(self):
        return self.xdotool("getwindowname", self.id).strip()

    def wait_for_title(self, title):
        self.wait(lambda: self.title() == title, f"the title {title}")

    def picture(self):
        command = ["import", "-silent", "-window", self.id, "-depth", "8", "ppm:-"]
        return read_png(
            io.BytesIO(subprocess.run(command, env=self.x11, check=True, capture_output=True).stdout)
        )

    def wait_for_picture(self, expected, part=(slice(None), slice(None))):
        def matches():
            seen = self.picture()
            return seen.shape == expected.shape and abs(seen - expected)[part].max() <= 2

        self.wait(matches, "the picture")

    def wait_for_red(self, box):
        """Until what is pure red fills just that (left, top, right, bottom)."""

        def red():
            rows, columns = (self.picture() == (255, 0, 0, 255)).all(axis=2).nonzero()
            return len(rows) and (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)

        self.wait(lambda: red() == box, lambda: f"red at {box}, not {red()}")

    def frames(self):
        return (self.probe / "frames").stat().st_size

    def cpu_ticks(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])

    def order(self, text):
        """Has the probe do something at the end of a frame: see glfw_probe.c."""
        (self.probe / "next").write_text(text)
        (self.probe / "next").rename(self.probe / "order")
        self.keys("F11")
        self.wait(lambda: not (self.probe / "order").exists(), text)

    def scroll(self, x, y, times):
        """By fractions of a notch, which X11 cannot send, after all the input so far."""
        self.layout()
        self.order(f"scroll {x} {y} {times}")

    def saved(self, name, keys="ctrl+s"):
        """The scene that Ctrl+S writes."""
        file = self.folder / name
        before = file.stat().st_ino
        self.keys(keys)
        self.wait(lambda: file.stat().st_ino != before, "the save")
        return json.loads(file.read_text())

    def quit(self):
        """The last counters."""
        self.keys("ctrl+q")
        return self.finished()

    def finished(self):
        assert self.process.wait(PATIENCE) == 0, (self.probe / "errors").read_text()
        return json.loads((self.probe / "stats.json").read_text())
