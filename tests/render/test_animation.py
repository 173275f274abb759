"""Keys and shots: what they show, and that it depends on the time alone."""

import json

import numpy as np
import pytest

from support.animation import keys
from support.program import STAGES, difference, group, surface, surfaces
from support.props import instance, prefabs
from support.shapes import circle, shape
from support.steps import FLAT, STATS, do, saved, shot

MOVES = {
    "position": keys((1, [40, 40]), (3, [240, 140]), ease="linear"),
    "rotation": keys((1, 0), (3, 80), ease="in"),
    "scale": keys((1, 1), (3, [3, 2]), ease="out"),
    "opacity": keys((1, 0.8), (3, 0.2), ease="hold"),
    "color": keys((1, "#ff0000"), (3, "#0100fe")),
}
HALFWAY = {"position": [140, 90], "rotation": 20, "scale": [2.5, 1.75], "opacity": 0.8, "color": "#80007f"}


def test_keys_give_the_picture_of_those_values_in_a_prefab_too(scenery):
    def picture(time, **given):
        wall = surface("brick", 0, 0, 40, 30) | given
        layer = surfaces(wall, instance("wall", 0, 120))
        scene = scenery.scene(layer, version=2, prefabs=prefabs(wall=[wall]))
        return scenery.render(scene, *FLAT, "--time", time)

    halfway = picture(0, **HALFWAY)
    assert difference(picture(2, animate=MOVES), halfway) == 0
    assert difference(picture(6, animate=MOVES | {"loop": True}), halfway) == 0
    assert (
        difference(picture(0, animate=MOVES), picture(0, position=[40, 40], opacity=0.8, color="#f00")) == 0
    )


def test_a_frame_alone_is_the_same_in_a_sequence_and_when_scrubbing_backwards(scenery):
    stage, size = STAGES / "evening.scene", ("--size", "320x180")
    scenery.run("render", stage, *size, "--frames", "10:15", "--fps", 2, "-o", "f%d.png")
    scenery.run("render", stage, *size, "--frames", "12:13", "--fps", 2, "-o", "alone%d.png")
    steps = [do("mode", mode="direct")]
    for frame in (14, 13, 12):
        steps += [do("scrub", time=frame / 2), *shot(f"back{frame}.png")]
    scenery.replay(stage, steps, *size)

    frame = scenery.picture("f12.png")
    assert difference(frame, scenery.picture("f11.png")) > 50
    assert difference(frame, scenery.picture("alone12.png")) == 0
    assert difference(frame, scenery.render(stage, *size, "--time", 6)) == 0
    assert difference(frame, scenery.picture("back12.png")) == 0


def test_animation_bakes_nothing_and_builds_no_mesh(scenery):
    grows = {"scale": keys((0, 0.3), (1, [5, 4])), "rotation": MOVES["rotation"], "color": MOVES["color"]}
    bush = shape("brick", circle(0, 0, 20))
    layer = surfaces(
        group(bush | {"animate": grows}, position=[200, 150], scale=[1, 0.6]),
        animate={"opacity": MOVES["opacity"]},
    )
    steps = [do("mode", mode="play"), do("settle"), STATS, do("frames", count=200), STATS]
    first, last = scenery.replay(scenery.scene(layer, version=2), steps, *FLAT)
    assert last["quads"] + last["edge_blocks"] > 5 * (first["quads"] + first["edge_blocks"])
    assert (
        (last["builds"], last["meshes"]["builds"]) == (first["builds"], first["meshes"]["builds"]) == (1, 1)
    )


def test_a_frame_gives_any_size_the_same_composition(scenery):
    dot = surfaces(surface("paint", 100, 40, 60, 40, tint="#fff"))
    camera = {"center": [100, 50], "zoom": 2}
    scene = scenery.scene(
        dot, version=2, clear_color="#000", frame=[400, 200], camera=camera, shots=[{"time": 0} | camera]
    )

    def box(size, *options):
        rows, columns = scenery.render(scene, "--size", size, *options)[..., 0].nonzero()
        return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1

    assert box("200x100") == box("200x100", "--time", 1) == (100, 40, 160, 80)
    assert box("800x400", "--time", 1) == (400, 160, 640, 320)
    assert box("200x300") == (100, 140, 160, 180), "all of the frame shows"
    assert box("800x400", "--zoom", 1) == (400, 190, 460, 230)


def test_a_flag_that_the_shots_override_draws_a_warning(scenery):
    scene = scenery.scene(
        surfaces(surface("paint", 0, 0, 4, 4, tint="#fff")), clear_color="#000", shots=[{"time": 0}]
    )
    frame = (
        "render",
        scene,
        "--size",
        "40x40",
        "--frames",
        "0:1",
        "-o",
        "f%d.png",
        "--zoom",
        3,
        "--center",
        "0,0",
    )
    errors = scenery.run(*frame).stderr
    assert "--zoom: warning: the shots steer the camera" in errors and "--center" in errors
    assert np.count_nonzero(scenery.picture("f0.png")[..., 0]) == 16
    assert "warning" not in scenery.run(*frame, "--no-shots").stderr
    assert np.count_nonzero(scenery.picture("f0.png")[..., 0]) == 144


@pytest.mark.parametrize(
    ("animate", "place", "cause"),
    [
        ({"rotation": keys((2, 0), (1, 5))}, "rotation/1/time", "out of order"),
        ({"rotation": keys((1, 0), (1, 5))}, "rotation/1/time", "same time"),
        ({"position": keys((1, 5))}, "position/0/value", "expected"),
        ({"color": keys((1, [1, 2, 3]))}, "color/0/value", "expected"),
        ({"opacity": keys((1, 2))}, "opacity/0/value", "limits of 0 and 1"),
        ({"scale": [[0, 1], [1, 2]]}, "scale/0", '{"time": 1'),
        ({"scale": {"time": 0, "value": 1}}, "scale", "a list of keys"),
        ({"scale": keys((0, 1), ease="bouncy")}, "scale/0/ease", "smooth"),
    ],
)
def test_a_bad_key_is_told_with_its_place(scenery, animate, place, cause):
    scene = scenery.scene(surfaces(surface("paint", 0, 0, 4, 4, animate=animate)), version=2)
    errors = scenery.run("check", scene, status=1).stderr
    assert f"/layers/0/surfaces/0/animate/{place}: " in errors and cause in errors


def test_a_layer_takes_no_keys_of_position(scenery):
    scene = scenery.scene(surfaces(animate={"position": keys((0, [0, 0]))}), version=2)
    assert (
        "/layers/0/animate/position: a layer takes keys only for"
        in scenery.run("check", scene, status=1).stderr
    )


def test_the_save_that_raises_a_scene_keeps_the_way_of_its_shots(scenery):
    shots = [{"time": 0, "ease": "mine"}, {"time": 1, "center": [50, 0]}, {"time": 2, "center": [100, 0]}]
    old = scenery.scene(
        surfaces(surface("brick", 0, 0, 90, 40, id="wall"), surface("paint", 0, 900, 5, 5, id="far")),
        shots=shots,
    )
    assert 'it is a key of "version": 2' in scenery.run("check", old).stderr
    raised = saved(scenery, old, [do("group", ids=["far"])], "--size", "90x40")
    assert raised["version"] == 2 and raised["shots"][0]["properties"] == {"ease": "mine"}
    scenery.write("flowing.scene", json.dumps(raised).replace("in_out", "smooth"))
    for name in ("test", "saved", "flowing"):
        scenery.run("render", f"{name}.scene", "--size", "90x40", "--frames", "20:21", "-o", f"{name}%d.png")
    assert difference(scenery.picture("test20.png"), scenery.picture("saved20.png")) == 0
    assert difference(scenery.picture("test20.png"), scenery.picture("flowing20.png")) > 20
