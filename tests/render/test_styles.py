"""The baker and the cache, as the counters and the pictures show them."""

import json
import re
import subprocess
from collections import Counter

import numpy as np
import pytest

from support.program import SANITIZED, STAGES, difference, surface, surfaces

FPS = STAGES / "fps.scene"
PERIODS = {
    "brick": (800, 304),
    "wood": (960, 384),
    "grass": (704, 576),
    "carpet": (544, 416),
    "concrete": (1120, 760),
    "stone": (648, 432),
    "cobble": (600, 440),
    "roof": (580, 420),
    "tile": (512, 512),
    "plaster": (540, 528),
    "metal": (672, 420),
    "soil": (528, 504),
    "sand": (540, 506),
    "water": (585, 480),
    "leaves": (456, 420),
}
BYTES = {
    "brick": 5188156,
    "wood": 7864300,
    "grass": 8650720,
    "carpet": 4827776,
    "concrete": 18158532,
    "stone": 5971808,
    "cobble": 5631708,
    "roof": 5196432,
    "tile": 5592404,
    "plaster": 6082208,
    "metal": 6020844,
    "soil": 5676848,
    "sand": 5828300,
    "water": 5989632,
    "leaves": 4085504,
}
SETTLE, STATS = {"do": "settle"}, {"do": "stats"}


def tints(count, finish="concrete", columns=8):
    """A wall of 100 x 100 for each of `count` tints."""
    walls = [
        surface(finish, 100 * (i % columns), 100 * (i // columns), 100, 100, tint=f"#{90 + 4 * i:02x}a090")
        for i in range(count)
    ]
    return surfaces(*walls)


def camera(x, y, zoom):
    return {"do": "camera", "center": [x, y], "zoom": zoom}


def pick(stats, *names):
    return tuple(stats[name] for name in names)


def test_the_street_bakes_four_styles_and_a_tour_adds_nothing(scenery):
    steps = [SETTLE, STATS, {"do": "tour", "count": 720}, STATS]
    for stats in scenery.replay(FPS, steps, "--fit", "--size", "320x180"):
        assert pick(stats, "resident_bytes", "builds", "readbacks", "evictions") == (36399144, 4, 4, 0)
        assert pick(stats, "scratch_bytes", "queued", "active_bakers") == (0, 0, 0)


@pytest.mark.skipif(SANITIZED, reason="apitrace cannot load into a sanitized program")
def test_the_gl_calls_confirm_it_from_outside(scenery):
    script = scenery.write("steps.json", [SETTLE, {"do": "tour", "count": 60}])
    trace = scenery.folder / "gl.trace"
    scenery.run(
        "replay",
        FPS,
        script,
        "--fit",
        wrapper=["apitrace", "trace", "--api", "egl", "-o", trace],
    )
    dump = subprocess.run(
        ["apitrace", "dump", "--multiline=no", trace], capture_output=True, text=True, check=True
    ).stdout
    calls = re.findall(r"^\d+ (gl\w+)", dump, re.MULTILINE)
    assert (calls.count("glReadPixels"), calls.count("glGenerateMipmap")) == (4, 4)
    after_baking = Counter(calls[len(calls) - calls[::-1].index("glTexImage2D") :])
    assert after_baking["glDrawElements"] >= 60 * 4
    assert after_baking["glGenTextures"] == after_baking["glTexSubImage2D"] == 0


@pytest.mark.parametrize("finish", PERIODS)
@pytest.mark.usefixtures("sound_wrapping")
def test_a_baked_period_is_the_artwork_across_its_edges(scenery, finish):
    width, height = PERIODS[finish]
    scene = scenery.scene(surfaces(surface(finish, -5000, -5000, 10000, 10000)))
    # A cross over the corner of four periods, far into negative coordinates.
    x, y = -2 * width, -3 * height
    for region in (f"{x - 30},{y - height // 2},60,{height}", f"{x - width // 2},{y - 30},{width},60"):
        baked = scenery.render(scene, "--region", region, "--zoom", 2)
        assert scenery.stats["resident_bytes"] == BYTES[finish]
        direct = scenery.render(scene, "--region", region, "--zoom", 2, "--direct")
        assert scenery.stats["builds"] == 0
        assert baked[..., :3].std(axis=(0, 1)).min() > 2
        assert np.percentile(np.abs(baked - direct), 99.99) <= 3


def test_the_sampler_shows_every_finish_as_a_fill_and_as_a_trim_within_its_budget(scenery):
    stage = STAGES / "finishes.scene"
    cards = json.loads(stage.read_text())["layers"][0]["surfaces"]
    samples = [item for card in cards for item in card["items"] if "trims" in item]
    assert [sample["finish"] for sample in samples] == list(PERIODS)
    assert {sample["trims"][0]["finish"] for sample in samples} == set(PERIODS)
    scenery.render(stage, "--fit", "--size", "320x180")
    assert pick(scenery.stats, "resident_bytes", "refusals") == (sum(BYTES.values()), 0)


def test_material_writes_the_period(scenery):
    scenery.run("material", "Wood", "--tint", "#336699", "-o", "wood.png")
    scene = scenery.scene(surfaces(surface("wood", -960, 0, 960, 384, tint="#336699")))
    assert (
        difference(
            scenery.picture("wood.png"), scenery.render(scene, "--region", "-960,0,960,384", "--zoom", 2)
        )
        == 0
    )


def test_one_style_is_baked_a_frame_and_the_base_colour_shows_meanwhile(scenery):
    scene = scenery.scene(tints(3, "carpet"))
    steps = [
        {"do": "screenshot", "path": "first.png"},
        STATS,
        {"do": "frames", "count": 1},
        STATS,
        SETTLE,
        STATS,
    ]
    counted = scenery.replay(scene, steps, "--region", "0,0,300,100")
    assert [pick(stats, "builds", "queued") for stats in counted] == [(1, 2), (2, 1), (3, 0)]
    assert counted[0]["scratch_bytes"] > 0 and counted[2]["scratch_bytes"] == 0
    assert (scenery.picture("first.png")[:, 200:] == (98, 0xA0, 0x90, 255)).all()


def test_five_concrete_tints_give_three_entries_and_no_thrashing(scenery):
    steps = [SETTLE, {"do": "frames", "count": 40}, STATS, camera(450, 50, 2), SETTLE, STATS]
    crowded, moved = scenery.replay(scenery.scene(tints(5)), steps, "--size", "200x100", "--fit")
    assert pick(crowded, "entries", "refused", "refusals", "builds", "evictions") == (3, 2, 2, 3, 0)
    assert pick(moved, "refused", "builds", "evictions") == (0, 4, 1)
    assert moved["peak_bytes"] <= moved["budget_bytes"] == 64 << 20


def test_render_warns_of_refused_styles(scenery):
    result = scenery.run("render", scenery.scene(tints(2, "carpet")), "-o", "a.png", "--budget-mib", 5)
    assert "1 of the styles" in result.stderr and "--over-budget coarse" in result.stderr


@pytest.mark.parametrize(
    ("cover", "builds"),
    [
        ([surface("paint", 0, 0, 60, 100), surface("paint", 60, 0, 40, 100)], 0),
        ([surface("paint", 50, -100, 200, 200, rotation=45)], 0),
        ([surface("paint", 0, 0, 60, 100), surface("paint", 62, 0, 38, 100)], 1),
        ([surface("paint", 0, 0, 100, 100, tint="#fffffffe")], 1),
    ],
)
def test_a_hidden_surface_asks_for_nothing(scenery, cover, builds):
    scene = scenery.scene(
        surfaces(surface("carpet", 0, 0, 100, 100), surface("wood", 500, 0, 9, 9)), surfaces(*cover)
    )
    scenery.render(scene, "--region", "-20,-20,140,140")
    assert scenery.stats["builds"] == builds


def test_alpha_and_offsets_are_no_part_of_a_style(scenery):
    layer = surfaces(
        surface("carpet", 0, 0, 50, 50, tint="#804040"),
        surface("carpet", 50, 0, 50, 50, tint="#80404080", motif_origin_offset=[7, 9], rotation=10),
    )
    scenery.render(scenery.scene(layer), "--size", "100x50")
    assert scenery.stats["builds"] == 1


def test_forty_tints_fit_when_coarse_and_a_tour_stops_baking(scenery):
    tour = {"do": "tour", "count": 60}
    steps = [SETTLE, {"do": "screenshot", "path": "all.png"}, tour, tour, STATS, tour, STATS]
    steps += [camera(50, 50, 8), {"do": "frames", "count": 40}, {"do": "screenshot", "path": "one.png"}]
    scene = scenery.scene(tints(40))
    options = ("--size", "800x500", "--center", "400,250", "--zoom", 1)
    twice, thrice = scenery.replay(scene, steps, *options, "--over-budget", "coarse")
    assert thrice["refusals"] == 0 and thrice["peak_bytes"] <= 64 << 20
    assert thrice["builds"] == twice["builds"]
    walls = scenery.picture("all.png")[..., 1].reshape(5, 100, 8, 100)
    assert walls.std(axis=(1, 3)).min() > 0.5
    full_density = scenery.render(scene, "--size", "800x500", "--center", "50,50", "--zoom", 8)
    assert difference(scenery.picture("one.png"), full_density) == 0


def test_any_range_of_frames_gives_the_same_pixels_even_over_the_budget(scenery):
    shots = [{"time": 0, "center": [350, 50], "zoom": 1}, {"time": 1, "center": [100, 50], "zoom": 0.8}]
    scene = scenery.scene(tints(5, "carpet"), shots=shots)
    options = ("--fps", 4, "--size", "240x60", "--budget-mib", 10)
    assert "100%" in scenery.run("render", scene, "--frames", "0:5", "-o", "whole%d.png", *options).stderr
    scenery.run("render", scene, "--frames", "3:5", "-o", "part%s%%%03d.png", *options)
    for frame in (3, 4):
        assert difference(scenery.picture(f"whole{frame}.png"), scenery.picture(f"part%s%00{frame}.png")) == 0
    assert difference(scenery.picture("whole0.png"), scenery.picture("whole4.png")) > 0
    assert not (scenery.folder / "whole5.png").exists()
