"""Shapes, trims and gradients in a scene's file."""

import json

import pytest

from support.program import ROOT, STAGES, difference, read_png, surface, surfaces
from support.shapes import shape, trim
from support.steps import FLAT, UNDO, by_id, do

EVERY_SHAPE = ROOT / "tests" / "fixtures" / "v2" / "every_shape.scene"
TRIANGLE = "M0 0 H90 V90 Z"
FADE = {"from": [0, 0], "to": [9, 0], "stops": [[0, "#000"], [1, "#fff"]]}


def text_after(scenery, file, *steps):
    scenery.replay(file, [*steps, do("save", path="saved.scene")])
    return (scenery.folder / "saved.scene").read_text()


def test_stored_shapes_open_whole(scenery):
    assert scenery.run("check", EVERY_SHAPE).stderr == ""
    picture = scenery.render(EVERY_SHAPE, "--size", "240x160")
    assert difference(picture, read_png(EVERY_SHAPE.with_suffix(".png"))) <= 4


def test_undoing_every_kind_of_change_gives_the_file_back(scenery):
    steps = [
        do("set", id="sky", values={"gradient": None, "radius": 4}),
        do("set", id="hill", values={"size": [9, 9], "trims": [trim("wood", 2)]}),
        do("set", id="frame", values={"path": TRIANGLE}),
        do("erase", brush=[[0, 20], [240, 120]], radius=9),
        do("boolean", op="union", ids=["sun", "frame"]),
    ]
    assert text_after(scenery, EVERY_SHAPE, *steps, *[UNDO] * len(steps)) == EVERY_SHAPE.read_text()


def test_a_path_stays_as_it_was_typed_while_its_trim_changes(scenery):
    before = EVERY_SHAPE.read_text()
    trims = json.loads(before.split("\n", 1)[1].replace("// Only on top.", ""))["layers"][0]["surfaces"][2][
        "trims"
    ]
    trims[1]["width"] = 12
    after = text_after(scenery, EVERY_SHAPE, do("set", id="hill", values={"trims": trims}))
    assert after == before.replace('"width": 10', '"width": 12')


def test_what_is_cut_is_saved_as_it_looks(scenery):
    steps = [do("erase", path="M0 60 Q120 200 240 40 L240 60 Q120 220 0 80 Z"), do("settle")]
    steps += [do("commit"), do("save", path="cut.scene"), do("screenshot", path="cut.png")]
    scenery.replay(EVERY_SHAPE, steps, "--size", "240x160")
    assert difference(scenery.render("cut.scene", "--size", "240x160"), scenery.picture("cut.png")) <= 1


def test_a_shape_raises_a_version_1_scene_and_its_edges_stay_hard(scenery):
    file = scenery.scene(surfaces(surface("brick", 10, 10, 200, 120, rotation=20, id="wall", radius="big")))
    scene = json.loads(text_after(scenery, file, do("add", surface=shape("paint", "M-9 -9 h4 v4 Z"))))
    assert (scene["version"], scene["antialias"]) == (2, False)
    assert by_id(scene)["wall"]["properties"] == {"radius": "big"}
    assert difference(scenery.render("saved.scene", *FLAT), scenery.render(file, *FLAT)) == 0


@pytest.mark.parametrize(
    ("keys", "place", "causes"),
    [
        ({"path": "M0 0 L10 x"}, "path", ['"hill"', "character 10"]),
        ({"path": "L10 10"}, "path", ['"hill"', "character 1"]),
        ({"path": "M0 0 L1e13 0"}, "path", ["limit"]),
        ({"size": [9, 9]}, "size", ["not both"]),
        ({"radius": 4}, "radius", ['"size"']),
        ({"fill_rule": "odd"}, "fill_rule", ["evenodd"]),
        ({"trims": [trim("wood", 0)]}, "trims/0/width", ["above 0"]),
        ({"trims": [trim("wod", 1)]}, "trims/0/finish", ["wood"]),
        ({"trims": [trim("wood", 1, facing=45)]}, "trims/0/facing", ["[from, to]"]),
        ({"trims": [trim("wood", 1)] * 17}, "trims", ["16"]),
        ({"gradient": FADE | {"stops": ["#000", "#fff"]}}, "gradient/stops/0", ["[offset, colour]"]),
        ({"gradient": FADE | {"stops": [[50, "#fff"]]}}, "gradient/stops/0/0", ["50"]),
        ({"gradient": FADE | {"stops": []}}, "gradient", ["1 to 64"]),
    ],
)
def test_a_fault_is_named_with_its_place(scenery, keys, place, causes):
    file = scenery.scene(surfaces(shape("paint", TRIANGLE, id="hill") | keys), version=2)
    message = scenery.run("check", file, status=1).stderr
    assert f"test.scene: /layers/0/surfaces/0/{place}: " in message
    assert [cause for cause in causes if cause not in message] == []


def test_a_path_of_too_many_points_names_the_limit(scenery):
    file = scenery.scene(surfaces(shape("paint", "M0 0" + "h1v1" * 500_001)), version=2)
    assert "1000000 points" in scenery.run("check", file, status=1).stderr.replace(",", "")


def test_a_gradient_on_a_pattern_draws_a_warning(scenery):
    file = scenery.scene(surfaces(shape("brick", TRIANGLE, gradient=FADE)), version=2)
    assert 'only on the finish "paint"' in scenery.run("check", file).stderr


def test_the_hills_are_under_150_items(scenery):
    scenery.render(STAGES / "hills.scene", "--size", "64x36")
    assert 50 < scenery.stats["items"] < 150
