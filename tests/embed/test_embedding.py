"""The installed package, and a game that embeds the library."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from support.program import BUILD, ROOT, SANITIZED, difference, surface, surfaces

pytestmark = pytest.mark.skipif(SANITIZED, reason="a plain game cannot link the sanitized library")


def shell(*command, **options):
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=False, timeout=900, **options
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def write_level(scenery):
    """Every type of layer, with a layer called "front" on top."""
    scenery.write("heights.png", np.add.outer(np.arange(70), np.arange(90)) + 30)
    scenery.write("art.png", np.random.default_rng(1).integers(0, 256, (15, 15, 4)))
    shape = {"objects": [{"x": 0, "y": 0, "width": 5, "height": 5}]}
    tileset = {
        "image": "art.png",
        "tilewidth": 5,
        "tileheight": 5,
        "tiles": [{"id": 0, "objectgroup": shape}],
    }
    scenery.write("tiles.tsj", {**tileset, "type": "tileset", "columns": 3, "tilecount": 9})
    return scenery.scene(
        surfaces(surface("brick", -200, -200, 400, 400)),
        {"type": "terrain", "name": "ground", "heights": "heights.png", "position": [60, -100]},
        {"type": "backdrop", "image": "art.png", "repeat": "x", "position": [0, 80]},
        {
            "type": "tilemap",
            "tileset": "tiles.tsj",
            "position": [-100, -50],
            "scale": 3,
            "layers": [{"data": [[1, 1, 2], [3, 4, 1]]}],
        },
        surfaces(surface("paint", 0, -100, 20, 200, tint="#00f"), name="front"),
    )


def check_game(scenery, display, *cmake_options):
    build = scenery.folder / "game"
    shell("cmake", "-S", Path(__file__).parent, "-B", build, "-G", "Ninja", *cmake_options)
    shell("cmake", "--build", build, "--parallel", 2)
    level = write_level(scenery)
    crate = surface("wood", -50, 20, 50, 50)
    steps = [{"do": "add", "surface": crate}, {"do": "erase", "rect": [-150, -90, 30, 30]}, {"do": "commit"}]
    steps += [{"do": "settle"}, {"do": "screenshot", "path": "expected.png"}]
    scenery.replay(level, steps, "--size", "320x200", "--center", "0,0", "--zoom", 1)
    expected = scenery.picture("expected.png")
    in_front = np.zeros((200, 320), bool)
    in_front[:, 160:180] = in_front[120:170, 110:160] = True
    expected[60:140, 120:200][~in_front[60:140, 120:200]] = (255, 255, 0, 255)

    for state in ((), ("awkward",)):
        said = shell(
            build / "game",
            level,
            scenery.folder / "game.ppm",
            *state,
            env={**scenery.env, "DISPLAY": display},
        )
        assert said == "builds 2\nheight 30\nbodies 2\n"
        assert difference(scenery.picture("game.ppm"), expected) <= 1


def test_a_game_finds_the_installed_library(scenery, display):
    shell("cmake", "--install", BUILD, "--prefix", scenery.folder / "first")
    shutil.move(scenery.folder / "first", scenery.folder / "moved")
    check_game(scenery, display, f"-DCMAKE_PREFIX_PATH={scenery.folder / 'moved'}")


def test_a_game_fetches_the_source(scenery, display):
    check_game(scenery, display, f"-DSCENERY_SOURCE={ROOT}")


def test_the_package_holds_everything_and_opens_its_own_stage(scenery, display):
    shell("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", scenery.folder)
    [package] = scenery.folder.glob("scenery_*.deb")
    assert "libglfw3" in shell("dpkg-deb", "--field", package, "Depends")
    shell("dpkg-deb", "--extract", package, scenery.folder / "root")
    usr = scenery.folder / "root" / "usr"
    for name in (
        "applications/scenery.desktop",
        "icons/hicolor/scalable/apps/scenery.svg",
        "scenery/scene.schema.json",
    ):
        assert (usr / "share" / name).is_file()
    assert list(usr.glob("lib/**/libscenery.a")) and (usr / "include/scenery/renderer.h").is_file()

    program = usr / "bin" / "scenery"
    shell(program, "check", *(usr / "share/scenery/stages").glob("*.scene"), env=scenery.env)
    env = {**scenery.env, "DISPLAY": display}
    with subprocess.Popen([program], cwd="/", env=env) as window:
        try:
            assert shell(
                "xdotool", "search", "--sync", "--all", "--pid", window.pid, "--name", "fps.scene", env=env
            ).strip()
        finally:
            window.kill()
