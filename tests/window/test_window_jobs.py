"""The steps of a level designer, an animator and a map maker that cross several panels."""

import json

import numpy as np

from support.animation import keys
from support.program import difference, surface, surfaces

VIEW = ("--size", "1120x720")


def choose(window, field, choice):
    window.click(field)
    window.click(f"list/{choice}")


def test_sample_tiles_are_found_and_a_sheets_tiles_are_made_solid(scenery, open_window):
    scenery.write("art/tiles/sheet.png", np.full((32, 32, 4), 255))
    level = scenery.scene(surfaces(surface("paint", -50, -50, 100, 100)), version=2, camera={})
    window = open_window(level, *VIEW)
    window.click(560, 360)
    window.find("Scene/Sharp")
    window.keys("r")
    assert window.layout().one("inspector").box.holds(window.layout().one("Place/brick").box)

    for name in ("Add a layer", "Add Tile Layer...", "file chooser/Samples"):
        window.click(name)
    window.find("village.tsj")
    window.click("file chooser/name")
    window.type(f"{scenery.folder}/art/tiles/sheet.png\n")
    window.click("Use")
    window.find("outliner/sheet")
    window.keys("b")
    window.click(700, 300)
    choose(window, "Tilesets/Body", "One way")
    window.saved("test.scene")
    assert [body["body"] for body in json.loads(scenery.run("colliders", level).stdout)["bodies"]] == [
        "one_way"
    ]

    window.keys("ctrl+i")
    window.click("file chooser/tiles")
    window.find("sheet.png")


def test_a_wheel_spins_about_its_middle_and_the_next_scene_starts_afresh(scenery, open_window):
    spins = {"rotation": keys((0, 0), (2, 360))}
    wheel = surface("brick", -130, -90, 100, 100, id="wheel", animate=spins)
    stage = scenery.scene(surfaces(wheel), version=2, camera={}, clear_color="#00f")
    before = scenery.render(stage, "--size", "400x300")
    window = open_window(stage, *VIEW)
    window.keys("2")
    window.click("Set to 1920 x 1080")
    window.find("Frame/W")
    # Giving the scene a frame has not moved the picture.
    window.click(560 - 122, 360 - 82)
    window.find("Pose/Pivot")
    window.keys("Escape")
    window.click("outliner/wheel")
    assert "timeline" in window.layout()
    choose(window, "Pose/Pivot", "Middle")
    assert window.saved("test.scene")["layers"][0]["surfaces"][0]["position"] == [-80, -40]
    assert difference(scenery.render(stage, "--size", "400x300", "--zoom", 1), before) <= 1

    def last_key():
        (key,) = (
            one for one in window.layout().widgets if one.path[-2:-1] == [row] and one.path[-1] == "2 s"
        )
        return key.box

    row = window.saved("test.scene")["layers"][0]["surfaces"][0]["id"]
    usual = last_key()
    window.click(*window.find("timeline/ruler").at(0), button=4, repeat=3)
    assert last_key() != usual
    window.keys("ctrl+n")
    window.wait_until_gone("timeline")
    window.keys("ctrl+o")
    window.type("test.scene\n")
    window.wait_for_title("test.scene - Scenery")
    window.keys("2")
    assert last_key() == usual


def test_a_map_is_furnished_and_printed_with_and_without_its_secrets(scenery, open_window):
    room = surfaces(surface("paint", -210, -110, 420, 220, tint="#0f0"), name="rooms")
    secret = surfaces(surface("paint", 210, 0, 140, 100, tint="#f00"), name="secret")
    window = open_window(scenery.scene(secret, room, version=2, camera={}, grid=100), *VIEW)
    window.fill("Find an asset", "table from above")
    window.drag("assets/dining table from above", (560, 360))
    window.keys("g", "r")
    # The room's edge is nearer than the grid's line.
    window.drag((560 - 208, 360 + 100), (560 - 100, 360 + 200))
    saved = window.saved("test.scene")
    assert "place setting from above" in saved["prefabs"]
    assert [
        item["position"]
        for layer in saved["layers"]
        for item in layer["surfaces"]
        if item.get("finish") == "brick"
    ] == [[-200, 100]]

    def export(name):
        window.click("export dialog/Export...")
        window.type(f"{name}\n")
        window.wait((scenery.folder / f"{name}.png").exists, name)
        window.wait_until_gone("export progress")
        return scenery.picture(f"{name}.png")

    window.keys("ctrl+e")
    window.click("For/Print")
    window.click("export dialog/Grid")
    window.fill("Scale/DPI", 20)
    master = export("master")
    window.keys("ctrl+e")
    choose(window, "export dialog/Leave out", "secret")
    players = export("players")
    assert master.shape == players.shape == (4 * 20, 7 * 20, 4)
    assert master[50, 110, 0] == 255 and players[50, 110, 0] < 50
    assert difference(master[:, :100], players[:, :100]) == 0
