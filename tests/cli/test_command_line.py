"""Usage, exit statuses, and jobs that fail."""

import json
import re

import numpy as np
import pytest

from support.program import SANITIZED, difference, surface, surfaces

COMMANDS = [
    "",
    "render",
    "replay",
    "check",
    "bench",
    "material",
    "colliders",
    "devices",
    "terrain",
    "terrain bake",
    "terrain height",
]


@pytest.fixture
def scene(scenery):
    return scenery.scene(surfaces(surface("paint", 0, 0, 40, 20, tint="#f00"))).name


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_version_works_everywhere(scenery, command):
    assert re.search(rf"Example:\s+.*scenery {command}", scenery.run(*command.split(), "--help").stdout)
    assert re.fullmatch(r"scenery \d+\.\d+\.\d+\n", scenery.run(*command.split(), "--version").stdout)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--size 0x10", "--size"),
        ("--size 100000x100000", "limit of 65536"),
        ("--zoom 0", "0.0001 to 64"),
        ("--zoom nan", "--zoom"),
        ("--zoom 1,5", "decimal point"),
        ("--center 5", "X,Y"),
        ("--center 1e13,0", "limit"),
        ("--region 0,0,1e6,10", "limit of 65536"),
        ("--region 0,0,10,10 --size 5x5", "excludes"),
        ("--clear red", "#rrggbb"),
        ("--over-budget flat", "base-color or coarse"),
        ("--frames 5:5", "A:B"),
        ("--frames 0:2", "%04d"),
        ("--sise 10x10", "--sise"),
    ],
)
def test_wrong_usage_is_status_2(scenery, scene, options, said):
    assert said in scenery.run("render", scene, "-o", "out.png", *options.split(), status=2).stderr


def test_a_scene_with_no_camera_is_fitted(scenery, scene):
    assert difference(scenery.render(scene, "--size", "80x40"), (255, 0, 0, 255)) == 0


@pytest.mark.parametrize(
    ("output", "cause"),
    [("nowhere/out.png", "No such file"), ("/dev/full", "No space left"), (".", "directory")],
)
def test_an_unwritable_output_is_one_message(scenery, scene, output, cause):
    [line] = scenery.run("render", scene, "-o", output, status=1).stderr.splitlines()
    assert line.startswith(output) and cause in line


def test_a_name_of_another_format_is_refused(scenery, scene):
    shot = scenery.write("steps.json", [{"do": "screenshot", "path": "out.PDF"}])
    assert ".png" in scenery.run("replay", scene, shot, status=1).stderr
    script = scenery.write("steps.json", [{"do": "save", "path": "out.tmx"}])
    assert ".scene" in scenery.run("replay", scene, script, status=1).stderr
    assert list(scenery.folder.glob("out.*")) == []


def test_stats_can_join_standard_output(scenery, scene):
    wrapper = ["sh", "-c", 'exec >log; echo before; "$@"; echo after', "sh"]
    scenery.run("render", scene, "-o", "out.png", "--stats", "/dev/stdout", wrapper=wrapper)
    before, stats, after = (scenery.folder / "log").read_text().splitlines()
    assert (before, json.loads(stats)["surfaces"], after) == ("before", 1, "after")


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3"),
        ({"__EGL_VENDOR_LIBRARY_FILENAMES": "/nowhere"}, "no OpenGL driver"),
    ],
)
def test_a_missing_driver_is_named_and_check_needs_none(scenery, scene, env, cause):
    assert cause in scenery.run("render", scene, "-o", "out.png", env=env, status=1).stderr
    assert scenery.run("check", scene, env=env).stdout == "test.scene: ok\n"


def test_a_device_is_chosen_by_its_number_or_a_part_of_its_name(scenery, scene):
    number, name = re.match(
        r"(\d+): (.+), OpenGL \d", scenery.run("devices").stdout.splitlines()[-1]
    ).groups()
    for choice in (number, name[1:].swapcase()):
        figures = scenery.run("bench", scene, "--frames", 1, "--size", "16x16", "--device", choice).stdout
        assert json.loads(figures)["renderer"] == name


@pytest.mark.parametrize(
    "command",
    ["render {} -o o.png", "replay {} s.json", "bench {}", "material brick -o o.png", "export {} -o o.tmx"],
)
def test_a_device_that_is_not_there_is_refused_with_those_that_are(scenery, scene, command):
    scenery.write("s.json", [])
    refusal = scenery.run(*command.format(scene).split(), "--device", 99, status=1).stderr
    assert '"99" means none' in refusal and refusal.endswith(scenery.run("devices").stdout)


def test_the_window_has_no_choice_of_device(scenery, scene):
    assert "--device" in scenery.run("bench", scene, "--window", "--device", 0, status=2).stderr


def test_an_unknown_material_lists_the_finishes(scenery):
    assert "brick, wood, grass" in scenery.run("material", "brik", "-o", "out.png", status=1).stderr


def test_bench_prints_its_figures(scenery, scene):
    figures = json.loads(scenery.run("bench", scene, "--frames", 5, "--size", "64x64", "--erase").stdout)
    assert (figures["frames"], figures["builds_during_tour"]) == (5, 0) and figures["renderer"]
    assert 0 < figures["load_ms"] < figures["first_frame_ms"] <= figures["settled_ms"]
    assert 0 < figures["median_ms"] <= figures["p95_ms"] <= figures["max_ms"]
    assert min(figures["floor_ms"], figures["erase_frame_ms"], figures["peak_rss_bytes"]) > 0


@pytest.mark.parametrize(("tour", "keeps"), [("pan", True), ("edit", True), ("hover", False)])
def test_bench_takes_each_tour(scenery, tour, keeps):
    walls = [surface("brick", -900, -900, 1800, 1800), surface("brick", -10, -10, 20, 20)]
    scene = scenery.scene(surfaces(*walls))
    view = ["--size", "400x300", "--center", "0,0", "--zoom", 1, "--stats", "stats.json"]
    scenery.run("bench", scene, "--frames", 5, "--tour", tour, *view)
    drawn = json.loads((scenery.folder / "stats.json").read_text())["pictures"]["pixels_drawn"]
    assert 0 < drawn < 400 * 300 / 10 if keeps else drawn == 400 * 300


def test_bench_says_what_is_wrong_with_a_tour(scenery):
    scene = scenery.scene(surfaces())
    assert "pan, edit" in scenery.run("bench", scene, "--tour", "zoom", status=2).stderr
    assert "item near the middle" in scenery.run("bench", scene, "--tour", "edit", status=1).stderr


def test_a_cold_bench_times_the_first_frames(scenery):
    scene = scenery.scene(surfaces(surface("brick", -900, -900, 1800, 1800)))
    figures = json.loads(scenery.run("bench", scene, "--frames", 1, "--size", "64x64", "--cold").stdout)
    assert figures["first_frame_ms"] < figures["settled_ms"]
    assert figures["max_ms"] <= figures["longest_unsettled_ms"]


@pytest.mark.skipif(SANITIZED, reason="the sanitizers reserve terabytes of address space")
@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (None, "512 MiB"),
        ("[" * 1_000_000, "128"),
        ('{"layers": [' + ",".join(['{"type": "surfaces"}'] * 10_001) + "]}", "10000 layers"),
        (json.dumps({"layers": [surfaces(surface("paint", 1e13, 0, 1, 1))]}), "1e+12"),
    ],
    ids=["size", "nesting", "layers", "coordinates"],
)
def test_past_a_limit_the_refusal_is_quick_and_names_it(scenery, text, limit):
    with scenery.write("big.scene", text or "").open("r+b") as file:
        file.truncate(len(text) if text else 600 << 20)
    wrapper = ["sh", "-c", 'ulimit -v 400000; exec "$@"', "sh"]
    said = scenery.run("check", "big.scene", wrapper=wrapper, timeout=20, status=1).stderr
    assert "limit" in said and limit in said


@pytest.mark.parametrize(
    "command",
    [
        "render test.scene -o ./test.scene",
        "render test.scene -o f0.png",
        "render test.scene -o f%d.png --frames 0:1",
        "render test.scene -o out.png --stats test.scene",
        "bench test.scene --stats f0.png",
        "replay test.scene steps.json --stats steps.json",
    ],
)
def test_an_output_never_overwrites_an_input(scenery, command):
    image = scenery.write("f0.png", np.full((2, 2, 3), 99))
    inputs = [image, scenery.scene({"type": "backdrop", "image": "f0.png"}), scenery.write("steps.json", [])]
    before = [file.read_bytes() for file in inputs]
    assert "would overwrite an input" in scenery.run(*command.split(), "--size", "8x8", status=1).stderr
    assert [file.read_bytes() for file in inputs] == before


def test_fitting_finds_a_parallax_layer_with_parallax_on_or_off(scenery):
    file = scenery.scene(surfaces(surface("paint", 5000, 3000, 80, 40, tint="#f00"), parallax=[0.5, 0.5]))
    for options in ([], ["--no-parallax"]):
        assert (scenery.render(file, "--size", "80x40", *options) == [255, 0, 0, 255]).all()
        steps = [{"do": "key", "key": "F"}, {"do": "screenshot", "path": "f.png"}]
        scenery.replay(file, steps, "--size", "80x40", "--center", "0,0", *options)
        assert (scenery.picture("f.png") == [255, 0, 0, 255]).all()
