"""Editing in the real window. All input comes as fast as xdotool can send it, and none may be lost."""

import json

import numpy as np
import pytest

from support.program import difference, surface, surfaces

# World units and the window's pixels coincide.
VIEW = ("--size", "1120x640", "--center", "560,320", "--zoom", "1")


def placed(scene, layer=0):
    return [(item["finish"], *item["position"], *item["size"]) for item in scene["layers"][layer]["surfaces"]]


@pytest.fixture
def wall(scenery):
    return scenery.scene(surfaces(surface("brick", 400, 200, 300, 200, id="wall"), name="walls"))


def test_a_house_is_built_cut_undone_redone_and_saved(scenery, open_window):
    window = open_window(scenery.scene(surfaces(), clear_color="#0000ff"), *VIEW)
    window.keys("r")
    for finish, start, end in [("brick", (400, 260), (700, 500)), ("wood", (380, 200), (720, 260))]:
        window.click(f"Place/{finish}")
        window.drag(start, end)
    whole = placed(window.saved("test.scene"))
    assert whole == [("brick", 400, 260, 300, 240), ("wood", 380, 200, 340, 60)]
    before = scenery.render("test.scene", *VIEW)

    window.keys("e")
    window.drag((520, 380), (580, 520))
    window.keys("Return")
    window.wait_for_title("*test.scene - Scenery")
    window.keys("ctrl+z")
    assert placed(window.saved("test.scene")) == whole
    window.keys("ctrl+shift+z")
    assert len(placed(window.saved("test.scene"))) == 4
    window.wait_for_title("test.scene - Scenery")

    after = scenery.render("test.scene", *VIEW)
    door = (slice(380, 500), slice(520, 580))
    assert (after[door] == (0, 0, 255, 255)).all()
    after[door] = before[door]
    assert difference(after, before) <= 1
    assert window.quit()["builds"] <= 2


def test_typed_values_reach_the_selection_and_run_no_shortcut(open_window, wall):
    window = open_window(wall, *VIEW)
    window.click(500, 300)
    window.click("Tint/hex")
    # Every letter here is also a shortcut, and Tab hides the panels. A decimal comma is refused.
    window.type("#feebee\t410.5\t1,5\t1111\t")
    window.type("88")
    # The last field is still open: saving takes it too.
    (item,) = window.saved("test.scene")["layers"][0]["surfaces"]
    assert (item["tint"], item["position"], item["size"]) == ("#feebee", [410.5, 200], [1111, 88])


def test_a_dragged_tint_is_one_bake_and_one_undo_step(scenery, open_window, wall):
    window = open_window(wall, *VIEW)
    part = (slice(220, 380), slice(420, 680))
    window.wait_for_picture(scenery.render(wall, *VIEW), part)
    window.click(500, 300)
    window.click("Tint/swatch")
    shades = window.find("picker/shades")
    window.xdotool(*window.at(*shades.at(0.2, 0.2)), "mousedown", 1)
    for step in range(3):
        seen = window.picture()[part]
        window.move(*shades.at(0.3 + 0.15 * step, 0.3 + 0.15 * step))
        window.wait(lambda seen=seen: (window.picture()[part] != seen).any(), "the new tint")
    window.xdotool("mouseup", 1)
    window.keys("Escape")
    assert "tint" in window.saved("test.scene")["layers"][0]["surfaces"][0]
    window.wait_for_picture(scenery.render(wall, *VIEW), part)
    window.keys("ctrl+z")
    assert "tint" not in window.saved("test.scene")["layers"][0]["surfaces"][0]
    assert window.quit()["builds"] == 2


def test_layers_are_renamed_hidden_and_reordered(scenery, open_window):
    window = open_window(scenery.scene(*(surfaces(name=name) for name in ("back", "%s%n", "%s%n##x"))), *VIEW)
    window.click("outliner/%s%n/Hide")
    window.drag("outliner/%s%n##x", "outliner/back")
    window.click("outliner/back", repeat=2)
    window.type("100%d ##sky\n")
    layers = window.saved("test.scene")["layers"]
    assert [(layer["name"], layer.get("visible", True)) for layer in layers] == [
        ("%s%n##x", True),
        ("100%d ##sky", True),
        ("%s%n", False),
    ]


def test_the_chooser_saves_exports_and_opens(scenery, open_window, wall):
    scenery.scene(surfaces(), name="other/b.scene")
    window = open_window(wall, *VIEW)
    window.keys("ctrl+shift+s")
    window.type("other\nmy copy\n")
    window.wait_for_title("my copy.scene - Scenery")
    assert placed(json.loads((scenery.folder / "other/my copy.scene").read_text())) == [
        ("brick", 400, 200, 300, 200)
    ]

    window.keys("ctrl+e", "Return", "Return")
    window.wait((scenery.folder / "other/my copy.png").exists, "the export")
    assert difference(scenery.picture("other/my copy.png"), scenery.render(wall, *VIEW)) == 0

    window.keys("ctrl+o")
    window.type("no such.scene\n")
    window.keys("Down", "Return")
    window.wait_for_title("b.scene - Scenery")


def test_quitting_with_changes_asks_first(open_window, wall):
    window = open_window(wall, *VIEW)
    window.click(500, 300)
    window.keys("Right", "ctrl+q", "Escape", "Right", "ctrl+q", "Return")
    window.finished()
    assert placed(json.loads(wall.read_text())) == [("brick", 402, 200, 300, 200)]


def test_a_changed_file_reloads_in_an_idle_window(scenery, open_window, wall):
    window = open_window(wall, *VIEW)
    window.keys("Tab")
    scenery.scene(surfaces(surface("paint", 100, 100, 500, 200, tint="#0f0")))
    window.wait_for_picture(scenery.render(wall, *VIEW))


def test_shots_are_added_and_dragged_on_the_timeline(open_window, wall):
    window = open_window(wall, *VIEW)
    window.keys("2", "k")
    # The track is 10 seconds long.
    ruler, row = window.find("timeline/ruler"), window.find("timeline/shots")
    window.click(*ruler.at(0.4))
    window.drag((500, 300), (400, 300))
    window.keys("k")
    window.drag(row.at(0.4), row.at(0.7))
    shots = window.saved("test.scene")["shots"]
    assert [(shot["time"], shot["center"]) for shot in shots] == [(0, [560, 320]), (7, [660, 320])]


def test_a_dropped_image_becomes_a_finish_and_a_dropped_scene_opens(scenery, open_window, wall):
    window = open_window(wall, *VIEW)
    window.order(f"drop {scenery.write('my slate.png', np.full((8, 8, 3), 90))}")
    window.keys("Return")
    window.wait_for_title("*test.scene - Scenery")
    window.drag((400, 450), (500, 500))
    assert placed(window.saved("test.scene"))[-1] == ("my slate", 400, 450, 100, 50)
    window.order(f"drop {scenery.scene(surfaces(), name='b.scene')}")
    window.wait_for_title("b.scene - Scenery")


@pytest.mark.parametrize(("button", "left"), [("Reload", 100), ("Ignore", 401)])
def test_a_change_under_unsaved_edits_waits_for_the_bar(scenery, open_window, wall, button, left):
    window = open_window(wall, *VIEW)
    window.click(500, 300)
    window.keys("Right")
    window.wait_for_title("*test.scene - Scenery")
    scenery.scene(surfaces(surface("brick", 100, 200, 300, 200, id="wall")))
    window.click(f"changed on disk/{button}")
    if button == "Reload":
        window.wait_for_title("test.scene - Scenery")
    window.wait_until_gone("changed on disk")
    assert placed(window.saved("test.scene"))[0][1] == left


def test_a_tile_is_picked_flipped_and_painted(scenery, open_window):
    scenery.write("tiles.png", np.full((20, 60, 3), 200))
    tiles = {"type": "tilemap", "tileset": "tiles.png", "tile_size": [20, 20], "layers": [{"data": [[1]]}]}
    window = open_window(scenery.scene({**tiles, "position": [400, 300]}), *VIEW)
    window.keys("b")
    window.click("tile 3")
    window.keys("x")
    window.drag((430, 310), (450, 310))
    flipped = 3 | 1 << 31
    (inner,) = window.saved("test.scene")["layers"][0]["layers"]
    (block,) = inner.get("chunks", [inner])
    assert block["data"][0][:3] == [1, flipped, flipped]
