"""The examples and the manual's first game, played with real keys."""

import io
import re
import subprocess
from contextlib import contextmanager

import pytest

from support.installing import install, shell
from support.program import BUILD, ROOT, SANITIZED, read_png
from window.driver import wait_for

PLAIN_ONLY = pytest.mark.skipif(SANITIZED, reason="a plain program cannot link the sanitized library")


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


@pytest.mark.parametrize(
    ("command", "shows_hero"),
    [
        pytest.param([BUILD / "examples" / "platformer"], lambda r, g, b: r > 200 > g > b, id="platformer"),
        pytest.param(
            ["love", ROOT / "content" / "examples" / "love"],
            lambda r, g, b: (b, g) == (255, 153),
            id="love",
            marks=PLAIN_ONLY,
        ),
    ],
)
def test_the_hero_stands_on_the_hill_blasts_down_to_the_cave_and_takes_its_coins(
    scenery, display, command, shows_hero
):
    with playing(scenery, display, command, "Arrows walk") as game:
        game.wait_for_floor("land", range(-65, -59))
        game.wait(lambda: shows_hero(*game.picture()[315, 470, :3]), "the hero in the picture")
        for depths in (range(60, 90), range(200, 230), range(440, 470)):
            game.xdotool("key", "x")
            game.wait_for_floor("land", depths)
        assert "11 coins left" in game.title()
        game.xdotool("keydown", "Right")
        game.wait(lambda: "11 coins left" not in game.title(), game.title)
        game.xdotool("keyup", "Right", "key", "Escape")
        assert game.process.wait(60) == 0


@PLAIN_ONLY
def test_the_manuals_first_game_puts_a_character_on_a_level(scenery, display):
    page = (ROOT / "docs" / "embedding.md").read_text()
    for language, name in (("json", "level.scene"), ("cpp", "game.cpp"), ("cmake", "CMakeLists.txt")):
        scenery.write(name, re.search(rf"(?ms)^```{language}\n(.*?)^```", page)[1])
    shell(
        "cmake", "-B", "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={install(scenery)}", cwd=scenery.folder
    )
    shell("cmake", "--build", "build", cwd=scenery.folder)

    def shows(game, *wanted):
        picture = game.picture()
        return all(test(*picture[y, x, :3]) for x, y, test in wanted)

    hero = (480, 270, lambda *color: color == (0xEE, 0x33, 0x33))
    grass_under_it = (480, 308, lambda r, g, b: g > r > b)
    bricks_beside_it = (440, 200, lambda r, g, b: r > b)
    with playing(scenery, display, [scenery.folder / "build" / "game"], "My game") as game:
        game.wait(lambda: shows(game, hero, grass_under_it), "the character on the ground")
        assert not shows(game, bricks_beside_it)
        game.xdotool("keydown", "Left")
        game.wait(lambda: shows(game, hero, grass_under_it, bricks_beside_it), "the character at the wall")
