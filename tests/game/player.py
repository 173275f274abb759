"""Plays an example game with real keys. Its title says where the hero is."""

import io
import re
import subprocess
from contextlib import contextmanager

from support.program import BUILD, read_png
from window.driver import wait_for


class Game:
    def __init__(self, process, env, name):
        self.process, self.env = process, env
        self.id = self.wait(
            lambda: self.xdotool("search", "--onlyvisible", "--name", name), "the window"
        ).strip()
        self.xdotool("windowfocus", self.id)

    def xdotool(self, *args):
        command = ["xdotool", *args]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False).stdout

    def wait(self, condition, what):
        def alive_and_true():
            assert self.process.poll() is None
            return condition()

        return wait_for(alive_and_true, what)

    def title(self):
        return self.xdotool("getwindowname", self.id)

    def wait_for_floor(self, name, depths):
        def stands_there():
            found = re.search(rf"on {name} at depth (-?\d+)", self.title())
            return found and int(found[1]) in depths

        self.wait(stands_there, self.title)

    def picture(self):
        command = ["import", "-silent", "-window", self.id, "-depth", "8", "ppm:-"]
        return read_png(
            io.BytesIO(subprocess.run(command, env=self.env, check=True, capture_output=True).stdout)
        )


@contextmanager
def playing(scenery, display, command, name):
    env = {**scenery.env, "DISPLAY": display, "LD_LIBRARY_PATH": str(BUILD)}
    with subprocess.Popen(command, cwd=scenery.folder, env=env) as process:
        try:
            yield Game(process, env, name)
        finally:
            process.kill()
            subprocess.run(["xdotool", "keyup", "Right", "keyup", "Left"], env=env, check=True)
