"""The eraser, seen in the picture."""

import math

import numpy as np
import pytest

from support.program import difference, surface, surfaces
from support.steps import COMMIT, FLAT, REDO, STATS, UNDO, by_id, do, drag, key, saved, shot

CLEAR = [255, 0, 255, 255]
CUT = [150, 140, 80, 90]


def depth_in_cut():
    """For each pixel, how far it lies inside the eraser; negative outside."""
    left, top, width, height = CUT
    y, x = np.mgrid[0:300, 0:400] + 0.5
    x, y = x - left - width / 2, y - top - height / 2
    return np.minimum(width / 2 - abs(x), height / 2 - abs(y))


@pytest.mark.parametrize("degrees", [0, 30])
def test_a_cut_is_clear_moves_nothing_else_bakes_nothing_and_survives_a_save(scenery, degrees):
    ground = surface("carpet", 40, 110, 500, 200, rotation=degrees, motif_origin_offset=[13, 7])
    wall = surface("brick", 120, 20, 300, 160, rotation=degrees)
    file = scenery.scene(surfaces(ground), surfaces(wall), clear_color="#f0f")
    erase = do("erase", rect=CUT)
    steps = [*shot("whole.png"), STATS, erase, *shot("live.png"), do("cancel"), *shot("cancelled.png")]
    steps += [erase, erase, COMMIT, *shot("cut.png"), UNDO, *shot("undone.png"), REDO]
    steps += [do("save", path="out.scene"), do("open", path="out.scene"), *shot("reopened.png"), STATS]
    before, after = scenery.replay(file, steps, *FLAT)

    whole, depth = scenery.picture("whole.png"), depth_in_cut()
    assert (whole[depth > 1] != CLEAR).any(axis=1).mean() > 0.9
    for name in ("cancelled.png", "undone.png"):
        assert difference(scenery.picture(name), whole) == 0
    for name in ("live.png", "cut.png", "reopened.png"):
        picture = scenery.picture(name)
        assert (picture[depth > 1] == CLEAR).all()
        assert difference(picture[depth < -1], whole[depth < -1]) <= 2
    assert before["builds"] == after["builds"] == 2
    assert after["surfaces"] == (2 if degrees else 7)


def test_hidden_and_locked_layers_are_spared_and_fragments_keep_their_place(scenery):
    def paint(name):
        return surface("paint", 0, 0, 100, 100, id=name)

    file = scenery.scene(
        surfaces(paint("under"), paint("over")),
        surfaces(paint("locked"), locked=True),
        surfaces(paint("hidden"), visible=False),
        surfaces(paint("left out"), name="guide"),
    )
    scene = saved(scenery, file, [do("erase", rect=[40, 40, 20, 20])], "--hide-layer", "guide")
    names = [[item["id"].split("-")[0] for item in layer["surfaces"]] for layer in scene["layers"]]
    assert names == [["under"] * 4 + ["over"] * 4, ["locked"], ["hidden"], ["left out"]]


@pytest.mark.parametrize("options", [(), ("--no-parallax",)])
@pytest.mark.parametrize("steps", [[do("erase", rect=CUT)], [key("E"), drag([150, 140], [230, 230])]])
def test_erasing_follows_the_screen_under_parallax(scenery, steps, options):
    layer = surfaces(surface("paint", -500, -500, 1500, 1500), parallax=[0.5, 0.25])
    scenery.replay(scenery.scene(layer, clear_color="#f0f"), [*steps, *shot("a.png")], *FLAT, *options)
    assert np.array_equal((scenery.picture("a.png") == CLEAR).all(axis=2), depth_in_cut() > 0)


def test_a_brush_sweep_leaves_one_channel_and_few_pieces(scenery):
    file = scenery.scene(surfaces(surface("paint", 0, 0, 400, 300)))
    steps = [key("Shift+E"), drag([50, 100], [350, 100]), key("Enter")]
    pieces = by_id(saved(scenery, file, steps, *FLAT)).values()
    assert len(pieces) == 4
    assert sum(math.prod(piece["size"]) for piece in pieces) == 400 * 300 - 340 * 40


def test_a_rectangle_that_shrinks_again_gives_back_what_it_had_cut(scenery):
    file = scenery.scene(surfaces(surface("paint", 0, 0, 400, 300)))
    moves = [("down", [-10, -10]), ("move", [200, 200]), ("move", [500, 500]), ("up", [100, 500])]
    steps = [key("E"), *(do("pointer", event=event, at=at) for event, at in moves)]
    (left,) = by_id(saved(scenery, file, steps, *FLAT)).values()
    assert (left["position"], left["size"]) == ([100, 0], [300, 300])


def test_an_erased_image_finish_stays_aligned_after_save_as_into_another_folder(scenery):
    scenery.write("art/noise.png", np.random.default_rng(1).integers(0, 200, (37, 53, 3)))
    layer = surfaces(surface("noise", 120, 20, 300, 260, rotation=30))
    file = scenery.scene(layer, finishes={"noise": {"image": "art/noise.png"}}, clear_color="#f0f")
    (scenery.folder / "far/away").mkdir(parents=True)
    steps = [*shot("whole.png"), do("erase", rect=CUT), COMMIT, do("save", path="far/away/out.scene")]
    scenery.replay(file, steps, *FLAT)

    whole, depth = scenery.picture("whole.png"), depth_in_cut()
    picture = scenery.render("far/away/out.scene", *FLAT)
    assert (picture[depth > 1] == CLEAR).all()
    assert difference(picture[depth < -1], whole[depth < -1]) <= 2
    assert '"../../art/noise.png"' in (scenery.folder / "far/away/out.scene").read_text()


def test_joining_leaves_a_turned_surface_at_its_own_corner(scenery):
    file = scenery.scene(surfaces(surface("paint", 100, 50, 300, 120, id="wall", rotation=90)))
    strokes = [do("erase", rect=[20.1, 100, 40, 80]), do("erase", rect=[60.1, 100, 20, 80])]
    wall = by_id(saved(scenery, file, [*strokes, COMMIT]))["wall"]
    assert wall["position"] == [100, 50] and "cut_offset" not in wall


def test_a_cut_whose_fragments_could_not_be_reopened_is_refused(scenery):
    file = scenery.scene(surfaces(surface("paint", 9e11, 0, 9e11, 100, id="far")))
    script = scenery.write("cut.json", [do("erase", rect=[1e12, 0, 1e11, 50]), do("save")])
    assert '"far" past the coordinate limit' in scenery.run("replay", file, script, status=1).stderr
    scenery.run("check", file)
