"""Tiled's worlds, whose maps are read as they come into view."""

import numpy as np
import pytest

from support.program import difference
from support.steps import SETTLE, do, shot
from support.tiles import (
    BLUE,
    FAULTS,
    FIXTURES,
    GREEN,
    NOTHING,
    QUADRANTS,
    RED,
    SOLID,
    WATER,
    bodies,
    color_at,
    csv_layer,
    region,
    tmx,
)


def world(scenery, *maps, **keys):
    entries = [{"fileName": name, "x": x, "y": y, "width": 32, "height": 16} for name, x, y in maps]
    return scenery.write("a.world", {"type": "world", "maps": entries, **keys})


def put_map(scenery, name, cells=((SOLID, SOLID),), more=""):
    return scenery.write(name, tmx(csv_layer(cells) + more, np.shape(cells)[::-1]))


def test_maps_lie_where_the_world_puts_them(scenery):
    folder = FAULTS / "world-file"
    parts = [region(scenery, folder / name, 0, 0, 32, 16) for name in ("a.tmx", "b.tmx")]
    assert difference(region(scenery, folder / "map.world", 0, 0, 64, 16), np.hstack(parts)) == 0


def test_a_world_in_a_scene_follows_its_layer_and_has_bodies(scenery):
    put_map(scenery, "a.tmx", [[SOLID, 0]])
    world(scenery, ("a.tmx", 0, 0), ("a.tmx", 640, 16))
    scene = scenery.scene({"type": "tilemap", "map": "a.world", "position": [10, 0], "scale": 2})
    picture = region(scenery, scene, 1289, 32, 34, 1)
    assert [color_at(picture, x, 0) for x in (0, 1, 32, 33)] == [NOTHING, GREEN, GREEN, NOTHING]
    assert [body["position"] for body in bodies(scenery, scene)] == [[10, 0], [1290, 32]]


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        (("m-1_0.tmx", "m0_1.tmx"), {"multiplierX": 32, "multiplierY": 16, "offsetX": 32}),
        (("m0_0.tmx", "m32_16.tmx"), {}),
    ],
)
def test_patterns_place_maps_by_their_names(scenery, names, keys):
    put_map(scenery, names[0])
    put_map(scenery, names[1], [[QUADRANTS, QUADRANTS]])
    scenery.write(names[0] + ".bak", "a backup")
    path = scenery.write("a.world", {"patterns": [{"regexp": r"m(-?\d+)_(-?\d+)\.tmx", **keys}]})
    picture = scenery.render(path, "--size", "64x32", "--zoom", "1", "--clear", "#00000000")
    assert [color_at(picture, *at) for at in ((0, 0), (32, 16), (32, 0))] == [GREEN, RED, NOTHING]


def test_only_maps_near_the_view_are_read_and_check_reads_them_all(scenery):
    put_map(scenery, "here.tmx")
    path = world(scenery, ("here.tmx", 0, 0), *((f"gone{n}.tmx", 32 * n, 0) for n in range(1, 1000)))
    assert scenery.run("render", path, "-o", "a.png", "--region", "0,0,32,16").stderr == ""
    errors = scenery.run("render", path, "-o", "b.png", "--region", "3200,0,32,16", status=1).stderr
    assert errors.startswith("gone100.tmx: cannot read") and errors.count("\n") == 1
    assert not (scenery.folder / "b.png").exists()
    red, _, blue, _ = region(scenery, path, 3200, 0, 32, 16, "--allow-broken").transpose(2, 0, 1)
    assert ((red > 200) & (blue > 100)).any()
    assert "gone1.tmx" in scenery.run("check", path, status=1).stderr


def test_what_hangs_over_a_maps_edge_shows_when_the_map_does_not(scenery):
    put_map(scenery, "a.tmx", more=f'<objectgroup><object gid="{SOLID}" x="40" y="16"/></objectgroup>')
    assert color_at(region(scenery, world(scenery, ("a.tmx", 0, 0)), 40, 0, 8, 8), 0, 0) == GREEN


@pytest.mark.parametrize("zoom", [0.02, 0.3, 0.8, 1.37])
def test_no_seam_shows_between_maps(scenery, zoom):
    put_map(scenery, "a.tmx", np.full((7, 9), WATER))
    maps = [
        {"fileName": "a.tmx", "x": 144 * x, "y": 112 * y, "width": 144, "height": 112}
        for x in range(-10, 10)
        for y in range(-10, 10)
    ]
    size = "32x32" if zoom < 0.1 else "400x400"
    path = scenery.write("a.world", {"maps": maps})
    assert (scenery.render(path, "--size", size, "--center", "3,5", "--zoom", zoom) == BLUE).all()
    assert zoom > 0.5 or scenery.stats["tiles"]["draw_calls"] <= 16


@pytest.mark.parametrize("zoom", [0.25, 1])
def test_a_repeating_image_ends_at_its_maps_edge(scenery, zoom):
    scenery.write("sky.png", np.full((4, 4, 4), BLUE))
    put_map(
        scenery,
        "a.tmx",
        [[0, 0]],
        '<imagelayer repeatx="1" repeaty="1"><image source="sky.png"/></imagelayer>',
    )
    picture = region(scenery, world(scenery, ("a.tmx", 32, 16)), 0, 0, 96, 48, "--zoom", zoom)
    assert (picture == BLUE).all(axis=2).sum() == (picture[..., 3] > 2).sum() == 32 * 16 * zoom**2


def test_hiding_a_layer_reaches_into_the_maps(scenery):
    put_map(scenery, "a.tmx")
    options = ("--hide-layer", "ground", "--clear", "#00000000")
    assert scenery.run("render", world(scenery, ("a.tmx", 0, 0)), "-o", "a.png", *options).stderr == ""
    assert not scenery.picture("a.png").any()


def test_a_picture_does_not_replace_an_image_of_a_map(scenery):
    original = (FIXTURES / "sheet.png").read_bytes()
    image = scenery.write("sky.png", original)
    put_map(scenery, "a.tmx", more='<imagelayer><image source="sky.png"/></imagelayer>')
    errors = scenery.run("render", world(scenery, ("a.tmx", 0, 0)), "-o", "sky.png", status=1).stderr
    assert "would overwrite an input" in errors and image.read_bytes() == original


def test_replay_reads_maps_as_the_camera_reaches_them(scenery):
    put_map(scenery, "a.tmx")
    put_map(scenery, "b.tmx", [[QUADRANTS, QUADRANTS]])
    steps = [SETTLE, do("camera", center=[9016, 8]), *shot("far.png")]
    scenery.replay(world(scenery, ("a.tmx", 0, 0), ("b.tmx", 9000, 0)), steps, "--region", "0,0,32,16")
    assert color_at(scenery.picture("far.png"), 0, 0) == RED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"type": "world"}, 'expected "maps" or "patterns"'),
        ({"maps": [{"fileName": "a.tmx", "x": "left"}]}, "/maps/0/x: expected a number"),
        ({"maps": [{"fileName": "a.world", "width": 9, "height": 9}]}, "this is not a Tiled map"),
        ({"patterns": [{"regexp": "(a"}]}, "/patterns/0/regexp: the pattern"),
        ({"patterns": [{"regexp": r"(\d+)"}]}, "it needs two groups"),
        ({"patterns": [{"regexp": r"(a+)+(b)\d"}]}, "match limit exceeded"),
    ],
)
def test_a_faulty_world_names_the_cause(scenery, content, cause):
    put_map(scenery, "a" * 60 + "b.tmx")
    assert cause in scenery.run("check", scenery.write("a.world", content), status=1).stderr
