"""The installed package, and a game that embeds the library."""

import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from support.builds import cached_options, compilations
from support.first_release import EXPECTED, RELEASE, share_that_differs
from support.installing import install, shell
from support.program import BUILD, ROOT, SANITIZED, difference, read_png, surface, surfaces

HERE = Path(__file__).parent

pytestmark = pytest.mark.skipif(SANITIZED, reason="a plain game cannot link the sanitized library")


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


def configure_game(scenery, source, *cmake_options):
    build = scenery.folder / "game"
    shell("cmake", "-S", source, "-B", build, "-G", "Ninja", *cmake_options)
    return build


def check_game(scenery, display, build):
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
    check_game(scenery, display, configure_game(scenery, HERE, f"-DCMAKE_PREFIX_PATH={install(scenery)}"))


def test_the_first_releases_game_builds_unchanged_and_draws_the_same(scenery, display):
    build = configure_game(scenery, RELEASE / "embed", f"-DCMAKE_PREFIX_PATH={install(scenery)}")
    shell("cmake", "--build", build, "--parallel", 2)
    for state in ((), ("awkward",)):
        command = [build / "game", RELEASE / "embed" / "test.scene", scenery.folder / "game.ppm", *state]
        assert shell(*command, env={**scenery.env, "DISPLAY": display}) == (EXPECTED / "game.txt").read_text()
        assert share_that_differs(scenery.picture("game.ppm"), read_png(EXPECTED / "game.png")) < 0.0005


def test_a_game_fetches_the_source(scenery, display):
    """Its build would compile the library just as ours has, so it takes our objects. All else is its own."""
    shared = re.compile(r"CMAKE_(BUILD_TYPE|(C|CXX)_(COMPILER|FLAGS\w*))|SCENERY_(WERROR|UNITY)")
    options = [f"-D{name}={value}" for name, value in cached_options(BUILD).items() if shared.fullmatch(name)]
    options += [
        f"-DCMAKE_{language}_COMPILER_LAUNCHER={HERE / 'reuse_objects'};{BUILD}" for language in ("C", "CXX")
    ]
    build = configure_game(
        scenery, HERE, f"-DSCENERY_SOURCE={ROOT}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options
    )

    def library_steps(steps, *own_folders):
        folders = re.compile("|".join(re.escape(f"{folder}/") for folder in own_folders))
        return sorted(
            (folders.sub("", step.command), [folders.sub("", str(source)) for source in step.sources])
            for step in steps
            if step.target == "scenery_renderer"
        )

    fetched = compilations(build)
    assert {step.target for step in fetched} == {"game", "scenery_renderer"}
    inside = "_deps/scenery-build"
    assert library_steps(fetched, build / inside, inside) == library_steps(compilations(BUILD), BUILD)
    check_game(scenery, display, build)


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
    assert list(usr.glob("lib/**/libscenery.so.1")) and list(usr.glob("lib/**/pkgconfig/scenery.pc"))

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
