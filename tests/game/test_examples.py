"""The examples and the manual's first game, played with real keys."""

import re
import subprocess

import pytest

from game.player import playing
from support.installing import install, shell
from support.program import BUILD, ROOT, SANITIZED, surface, surfaces

PLATFORMER = BUILD / "examples" / "platformer"
PLAIN_ONLY = pytest.mark.skipif(SANITIZED, reason="a plain program cannot link the sanitized library")


@pytest.mark.parametrize(
    ("command", "shows_hero"),
    [
        pytest.param([PLATFORMER], lambda r, g, b: r > 200 > g > b, id="platformer"),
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


def test_a_level_drawn_as_in_the_tutorial_is_played_and_follows_a_save(scenery, display):
    level = scenery.scene(surfaces(name="ground", body="solid"), version=2)
    corners = [[100, 400], [1100, 400], [1100, 600], [100, 600], [100, 400]]
    coin = surface("paint", 500, 350, 40, 40, shape="ellipse", body="sensor")
    steps = [
        {"do": "key", "key": "D"},
        *({"do": "pointer", "event": "click", "at": corner} for corner in corners),
        {"do": "add", "surface": surface("wood", 150, 200, 200, 20, id="ledge", body="one_way")},
        {"do": "add", "surface": surface("paint", 240, 100, 20, 100, name="start", body="none")},
        {"do": "add", "surface": coin},
        {"do": "add", "surface": surface("stone", 600, 0, 100, 400)},
        {"do": "save"},
    ]
    scenery.replay(level, steps, "--center", "640,360", "--zoom", 1)

    with playing(scenery, display, [PLATFORMER, level], "Arrows walk") as game:
        game.wait_for_floor("ledge", range(197, 202))
        assert "1 coins left" in game.title()
        scenery.replay(level, [{"do": "delete", "id": "ledge"}, {"do": "save"}])
        game.wait_for_floor("brick-1", range(397, 402))
        game.xdotool("keydown", "Right")
        game.wait(lambda: "0 coins left" in game.title(), game.title)


def test_a_level_with_no_start_puts_the_hero_on_its_ground(scenery, display):
    ground = surface("soil", 9000, 5000, 600, 100, id="far", body="solid")
    level = scenery.scene(surfaces(ground), version=2, camera={"center": [0, 0], "zoom": 1})
    with playing(scenery, display, [PLATFORMER, level], "Arrows walk") as game:
        game.wait_for_floor("far", range(4997, 5002))


@pytest.mark.parametrize(
    ("file", "cause"), [("test.scene", "set its Body to Solid"), ("lost.scene", "cannot read the file")]
)
def test_the_platformer_says_why_it_cannot_play_a_level(scenery, file, cause):
    scenery.scene(surfaces(surface("soil", 0, 0, 600, 100)), version=2)
    done = subprocess.run(
        [PLATFORMER, file], cwd=scenery.folder, env=scenery.env, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert done.stderr.startswith(f"{file}: ") and cause in done.stderr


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
