"""The zip's commands and DLL give what Linux's do."""

import contextlib
import json
import os
import pty
import re
import shutil
import termios
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.installing import shell
from support.program import BUILD, ROOT, STAGES, difference, surface, surfaces
from support.steps import do


@pytest.mark.parametrize("stage", sorted(stage.name for stage in STAGES.glob("*.scene")))
def test_a_stage_is_within_a_level_of_linux(scenery, windows, stage):
    drawn = windows.render(windows.unpacked / "share/scenery/stages" / stage, "--time", 6)
    assert difference(drawn, scenery.render(STAGES / stage, "--time", 6)) <= 1
    assert windows.stats["builds"] == scenery.stats["builds"]


@pytest.mark.parametrize("case", ["drive-letter", "webp-tileset", "metatileset"])
def test_a_map_finds_and_reads_its_files(scenery, windows, case):
    shutil.copytree(ROOT / "tests/fixtures/faults" / case, windows.folder / case)
    drawn = windows.render(f"{case}\\map.tmx", "--fit", "--size", "64x64")
    assert (
        difference(drawn, scenery.render(windows.folder / case / "map.tmx", "--fit", "--size", "64x64")) <= 1
    )


@pytest.mark.parametrize("name", ["o.tmx", "o.tscn"])
def test_an_export_has_the_same_text(scenery, windows, name):
    for program in (scenery, windows):
        program.scene(surfaces(surface("brick", 0, 0, 64, 32), body="solid"), version=2)
        program.run("export", "test.scene", "-o", name)
    assert (windows.folder / name).read_bytes() == (scenery.folder / name).read_bytes()


@pytest.mark.parametrize("name", ["o.png", "o.jpg", "o.webp"])
def test_a_finish_is_written_in_each_format(scenery, windows, name):
    for program in (scenery, windows):
        program.run("material", "tile", "-o", name)
    assert np.abs(windows.picture(name) - scenery.picture(name)).mean() < 0.5


def test_output_is_utf8_with_plain_line_ends(scenery, windows):
    windows.scene(surfaces(surface("brick", 0, 0, 9, 9), body="solid"), name="замок.scene", version=2)
    assert windows.run("check", "замок.scene").stdout == "замок.scene: ok\n"
    assert (
        windows.run("check", "нет.scene", status=1).stderr
        == scenery.run("check", "нет.scene", status=1).stderr
    )
    assert (
        windows.run("colliders", "замок.scene").stdout
        == scenery.run("colliders", windows.folder / "замок.scene").stdout
    )
    stats = windows.run("render", "замок.scene", "-o", "NUL", "--stats", "/dev/stdout").stdout
    assert json.loads(stats)["surfaces"] == 1


def test_a_console_shows_other_scripts(windows):
    terminal, its_end = pty.openpty()
    termios.tcsetwinsize(terminal, (25, 200))
    with windows.start("check", "нет.scene", stdin=its_end, stdout=its_end, stderr=its_end) as process:
        os.close(its_end)
        shown = b""
        with contextlib.suppress(OSError):
            while more := os.read(terminal, 4096):
                shown += more
        assert process.wait() == 1
    os.close(terminal)
    assert "нет.scene:" in re.sub(r"\x1b\[[?\d;]*\w", "", shown.decode())


def test_a_file_url_from_another_drive_is_found_nearby(windows):
    windows.write("t.png", np.full((4, 4, 4), 255))
    windows.scene({"type": "backdrop", "image": "file:///D:/game/t.png"})
    assert "t.png is used" in windows.run("check", "test.scene").stderr


def test_its_one_device_is_listed_and_timed(windows):
    [name] = re.findall(r"0: (.+), OpenGL", windows.run("devices").stdout)
    windows.scene(surfaces(surface("paint", 0, 0, 9, 9)))
    figures = json.loads(
        windows.run("bench", "test.scene", "--frames", 2, "--size", "32x32", "--device", 0).stdout
    )
    assert figures["renderer"] == name and figures["peak_rss_bytes"] > 0


@pytest.mark.parametrize("compression", ["DEFLATE", "ZSTD", "LZMA", "LERC"])
def test_a_geotiff_is_baked(scenery, windows, compression):
    Image.fromarray(np.add.outer(np.arange(40), np.arange(50)).astype(np.float32)).save(
        windows.folder / "raw.tif"
    )
    shell("gdal_translate", "-co", f"COMPRESS={compression}", "raw.tif", "горы.tif", cwd=windows.folder)
    windows.run("terrain", "bake", "горы.tif", "-o", "горы.terrain")
    height = scenery.run("terrain", "height", windows.folder / "горы.terrain", stdin="10.5 20.5\n").stdout
    assert float(height) == pytest.approx(30, abs=1.01)


@pytest.mark.parametrize("encoding", ["utf-16", "windows-1251", "koi8-r", "shift_jis"])
def test_an_svg_is_read_in_its_encoding(scenery, windows, encoding):
    text = f'<?xml version="1.0" encoding="{encoding}"?>'
    text += '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30">'
    file = windows.write("a.svg", f'{text}<text y="20">Дом</text></svg>'.encode(encoding))
    assert (
        difference(windows.render("a.svg", "--size", "90x30"), scenery.render(file, "--size", "90x30")) <= 1
    )


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32"])
def test_a_wide_map_is_saved_as_it_was_spelled(windows, encoding):
    windows.write("t.png", np.full((8, 16, 4), 255))
    text = (
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
        '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>'
        '<layer name="🌲" width="2" height="1"><data encoding="csv">1,1</data></layer></map>'
    )
    file = windows.write("a.tmx", text.encode(encoding))
    windows.replay("a.tmx", [do("paint", layer="🌲", cells=[[1, 0, 2]]), do("save")])
    assert file.read_bytes() == text.replace("1,1", "1,2").encode(encoding)


def test_a_film_without_ffmpeg_says_so_and_leaves_nothing(windows):
    windows.scene(surfaces())
    said = windows.run("render", "test.scene", "--frames", "0:2", "-o", "a.mp4", status=1).stderr
    assert "ffmpeg program, which was not found" in said
    assert not [*windows.folder.glob("*.mp4"), *windows.folder.glob(".scenery-*")]


def test_a_films_frames_go_to_ffmpeg_and_its_failure_is_told(windows):
    encoder = windows.compile(Path(__file__).with_name("ffmpeg.c"), "-municode")
    windows.scene(surfaces(), clear_color="#0a1a0d")
    film = ("render", "test.scene", "--frames", "0:7", "--size", "64x48", "--output=-мой фильм.mp4")
    try:
        windows.run(*film)
        windows.env["FAIL"] = "1"
        assert "ffmpeg ended with status 3: no such encoder" in windows.run(*film, status=1).stderr
    finally:
        encoder.unlink()
    assert (windows.folder / "-мой фильм.mp4").read_bytes() == b"\x0a\x1a\x0d\xff" * 64 * 48 * 7


def test_a_c_program_draws_with_the_dll(scenery, windows):
    glfw = BUILD / "windows/prefix"
    folders = [
        f"-{kind}{root / name}"
        for root in (windows.unpacked, glfw)
        for kind, name in (("I", "include"), ("L", "lib"))
    ]
    libraries = ("-lscenery_c", "-lglfw3", "-lgdi32", "-lopengl32")
    program = windows.compile(ROOT / "tests/game/level.c", *folders, *libraries)
    windows.scene(
        surfaces(surface("brick", 0, -50, 140, 60), body="solid"),
        version=2,
        camera={"center": [0, 0], "zoom": 1},
    )
    said = windows.wine(program, "test.scene", "level.rgba", capture_output=True, text=True).stdout
    assert said == "0 -50 60 60 -\n80 -50 60 60 -\n-50 20 50 50 -\nbuilds 2\n"

    steps = [do("add", surface=surface("wood", -50, 20, 50, 50)), do("erase", rect=[60, -100, 20, 200])]
    steps += [do("commit"), do("settle"), do("screenshot", path="expected.png")]
    scenery.replay(windows.folder / "test.scene", steps, "--size", "320x200")
    drawn = np.fromfile(windows.folder / "level.rgba", np.uint8).reshape(200, 320, 4)[::-1]
    assert difference(drawn, scenery.picture("expected.png")) <= 1


def test_the_zip_needs_only_windows_itself(unpacked):
    ours = {file.name.lower() for file in unpacked.glob("*.dll")}
    of_windows = {"gdi32", "kernel32", "msvcrt", "ole32", "shell32", "user32", "imm32", "advapi32"}
    for name in ("scenery.exe", *ours):
        listing = shell("x86_64-w64-mingw32-objdump", "-p", unpacked / name)
        needed = {each.lower() for each in re.findall(r"DLL Name: (\S+)", listing)}
        assert needed and {Path(each).stem for each in needed - ours} <= of_windows
