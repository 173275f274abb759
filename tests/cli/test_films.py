"""Films through ffmpeg, and the options of a print."""

import json
import subprocess

import numpy as np
import pytest
from PIL import Image

from support.animation import keys
from support.program import STAGES, difference, group, surface, surfaces


@pytest.fixture
def scene(scenery):
    """Half a second of a square that slides."""
    slides = {"position": keys((0, [-30, -10]), (0.5, [10, -10]))}
    square = surface("paint", 0, 0, 20, 20, tint="#e03020", animate=slides)
    return scenery.scene(surfaces(square), version=2, clear_color="#2060c0", camera={})


def probe(file):
    command = ["ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", f"file:{file}"]
    (stream,) = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["streams"]
    return stream


def decoded(file, width, height, *options):
    command = [
        "ffmpeg",
        "-v",
        "error",
        *options,
        "-i",
        f"file:{file}",
        "-f",
        "rawvideo",
        "-pix_fmt",
        "rgba",
        "-",
    ]
    pixels = subprocess.run(command, capture_output=True, check=True).stdout
    return np.frombuffer(pixels, np.uint8).reshape(-1, height, width, 4).astype(np.int16)


def leftovers(scenery):
    return {path.name for path in scenery.folder.iterdir() if path.is_file()} - {"test.scene"}


@pytest.mark.parametrize(("name", "size"), [("a.mp4", (66, 42)), ("a.WEBM", (65, 41)), ("a.gif", (65, 41))])
def test_a_film_has_its_size_rate_and_frames(scenery, scene, name, size):
    errors = scenery.run("render", scene, "-o", name, "--size", "65x41", "--fps", 20).stderr
    assert ("to make it 66 x 42" in errors) == (name == "a.mp4")
    stream = probe(scenery.folder / name)
    assert (stream["width"], stream["height"], stream["r_frame_rate"], stream["nb_read_frames"]) == (
        *size,
        "20/1",
        "10",
    )
    frames = decoded(scenery.folder / name, *size)
    wanted = scenery.render(scene, "--size", "65x41", "--time", 0.25)
    assert np.abs(frames[5, :41, :65] - wanted).mean() < 3


def test_an_mp4_is_tagged_and_close_to_the_png(scenery):
    stage, size = STAGES / "evening.scene", ("--size", "1280x720")
    scenery.run("render", stage, *size, "--frames", "30:33", "-o", "a.mp4")
    stream = probe(scenery.folder / "a.mp4")
    tags = [
        stream[key] for key in ("pix_fmt", "color_space", "color_primaries", "color_transfer", "color_range")
    ]
    assert tags == ["yuv420p", "bt709", "bt709", "iec61966-2-1", "tv"] and stream["nb_read_frames"] == "3"
    frame = decoded(scenery.folder / "a.mp4", 1280, 720)[0]
    assert np.abs(frame - scenery.render(stage, *size, "--time", 1))[..., :3].mean() < 3


def test_a_webm_keeps_alpha_and_an_mp4_is_over_white(scenery, scene):
    for name in ("a.webm", "a.mp4"):
        scenery.run("render", scene, "-o", name, "--size", "64x40", "--clear", "#0000", "--frames", "0:2")
    frame = decoded(scenery.folder / "a.webm", 64, 40, "-c:v", "libvpx-vp9")[0]
    assert frame[2, 60, 3] <= 2 and difference(frame[20, 12], np.array([224, 48, 32, 255])) <= 4
    assert decoded(scenery.folder / "a.mp4", 64, 40)[0, 2, 60].min() >= 253


def test_a_long_gif_takes_its_colours_from_samples_and_leaves_them_out(scenery, scene):
    scenery.run("render", scene, "-o", "a.gif", "--size", "2600x1000", "--zoom", 20, "--fps", 50)
    with Image.open(scenery.folder / "a.gif") as film:
        assert film.n_frames == 25
        assert film.convert("RGB").getpixel((1300 - 400, 500)) == (224, 48, 32)


@pytest.mark.parametrize("name", ["-y.mp4", "a b; $(touch x) 'c'.gif", "http:%d.webm"])
def test_any_name_is_only_a_name(scenery, scene, name):
    scenery.run("render", scene, "-o", name, "--size", "32x32", "--frames", "0:2")
    assert leftovers(scenery) == {name}
    assert probe(scenery.folder / name)["nb_read_frames"] == "2"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "needs the ffmpeg program, which was not found"),
        ("echo junk; echo no such encoder >&2; exit 3", "ffmpeg ended with status 3: no such encoder"),
        ("/bin/cat >/dev/null; echo junk; kill -9 $$", "ffmpeg was killed by signal 9"),
        ("/bin/cat >/dev/null", "ffmpeg ended, and wrote nothing"),
    ],
    ids=["missing", "fails at once", "dies at the end", "writes nothing"],
)
def test_when_ffmpeg_fails_the_message_says_so_and_the_old_film_stays(scenery, scene, script, message):
    old = scenery.write("a.mp4", "old")
    if script:
        scenery.write("bin/ffmpeg", f"#!/bin/sh\n{script}\n").chmod(0o755)
    result = scenery.run(
        "render",
        scene,
        "-o",
        "a.mp4",
        "--size",
        "640x360",
        env={"PATH": str(scenery.folder / "bin")},
        status=1,
    )
    assert message in result.stderr and "a.mp4: " in result.stderr
    assert old.read_text() == "old" and leftovers(scenery) == {"a.mp4"}


def test_a_failure_is_seen_though_our_parent_ignores_its_children(scenery, scene):
    scenery.write("bin/ffmpeg", "#!/bin/sh\n/bin/cat; exit 3\n").chmod(0o755)
    wrapper = ("env", "--ignore-signal=CHLD", f"PATH={scenery.folder / 'bin'}")
    result = scenery.run("render", scene, "-o", "a.mp4", "--size", "8x8", wrapper=wrapper, status=1)
    assert "ended with status 3" in result.stderr


def test_a_film_of_a_still_scene_needs_frames(scenery):
    assert (
        "add --frames A:B" in scenery.run("render", scenery.scene(surfaces()), "-o", "a.mp4", status=2).stderr
    )


def test_a_print_has_its_dpi_its_grid_and_only_the_named_items(scenery):
    rug = surface("paint", 0, 0, 100, 100, id="rug", tint="#fff")
    floor = surface("paint", 0, 0, 300, 200)
    scene = scenery.scene(surfaces(floor, group(rug, floor, position=[100, 0])), version=2)
    options = ("--region", "0,0,300,200", "--only", "rug", "--clear", "#0000", "--grid", 50, "--dpi", 150)
    picture = scenery.render(scene, *options, "--grid-color", "#f00")
    on_lines = (np.arange(300) % 50 == 0) | (np.arange(200) % 50 == 0)[:, None]
    wanted = np.zeros((200, 300, 4))
    wanted[:100, 100:200] = 255
    wanted[on_lines] = (255, 0, 0, 255)
    assert difference(picture, wanted) == 0
    scenery.run("render", scene, *options, "-o", "a.jpg")
    for name in ("render.png", "a.jpg"):
        with Image.open(scenery.folder / name) as image:
            assert image.info["dpi"] == pytest.approx((150, 150), abs=0.1)
    assert (
        'no item has the id "mat"'
        in scenery.run("render", scene, "-o", "a.png", "--only", "mat", status=1).stderr
    )
