"""Images, text, prefabs and scatter in the real window."""

import json

import numpy as np

from support.program import surface, surfaces
from support.steps import do, key, saved

# World units and the window's pixels coincide.
VIEW = ("--size", "1120x800", "--center", "560,400", "--zoom", "1")
PANES = [(500, 480), (600, 480), (700, 480), (800, 480)]
YELLOW, GREEN = (255, 224, 128, 255), (0, 255, 0, 255)


def items_of(scene):
    return scene["layers"][0]["surfaces"]


def find_asset(window, name):
    window.click("Find an asset")
    window.keys("ctrl+a")
    window.type(f"{name}\n")
    return f"assets/{name}"


def wait_for_color(window, pixels, color):
    window.wait(
        lambda: all(tuple(window.picture()[y, x]) == color for x, y in pixels), f"{color} at {pixels}"
    )


def build_a_house(window):
    window.keys("r")
    window.drag((440, 400), (860, 640))
    window.keys("d")
    window.click("Pen/wood")
    for corner in [(420, 400), (650, 280), (880, 400), (420, 400)]:
        window.click(*corner)
    window.keys("t")
    window.click(590, 590)
    window.type("Bakery")
    window.keys("Escape")


def add_four_windows(window):
    window.keys("r")
    window.click("Place/paint")
    window.drag((475, 440), (525, 520))
    window.keys("ctrl+k")
    window.type("pane\n")
    window.drag("assets/pane", (600, 520))
    window.click("assets/pane")
    window.click(700, 520)
    window.click(800, 520)


def scatter_a_wood_behind(window):
    window.keys("shift+a")
    window.click(find_asset(window, "pine tree"))
    window.keys("shift+a")
    window.drag((340, 600), (960, 600))
    window.keys("End", "v", "Escape")


def test_a_house_is_built_with_the_mouse_and_keys_and_reopens(scenery, open_window):
    window = open_window(scenery.scene(surfaces()), "--size", "1280x800")
    window.keys("ctrl+n")
    window.wait_for_title("Untitled - Scenery")
    window.keys("minus", "minus")
    build_a_house(window)
    add_four_windows(window)

    window.keys("v")
    window.click(*PANES[2], repeat=2)
    window.find("open prefab/Done")
    window.fill("Surface/Tint/hex", "#ffe080")
    wait_for_color(window, PANES, YELLOW)
    window.keys("Escape")
    window.wait_until_gone("open prefab")

    scatter_a_wood_behind(window)
    window.keys("ctrl+s")
    window.type("house\n")
    window.wait_for_title("house.scene - Scenery")
    scene = json.loads((scenery.folder / "house.scene").read_text())
    *wood, wall, gable, sign = items_of(scene)[:-4]
    assert len(wood) >= 4 and {tree["prefab"] for tree in wood} == {"pine tree"}
    assert (wall["finish"], gable["path"].count("L"), sign["text"]) == ("brick", 2, "Bakery")
    assert [item["prefab"] for item in items_of(scene)[-4:]] == ["pane"] * 4
    assert scene["prefabs"]["pane"]["items"][0]["tint"] == "#ffe080"

    window.click("top bar/View")
    window.click("Open the Scene at This View")
    window.saved("house.scene")
    window.move("status bar")
    picture = window.picture()
    red, green, *_ = np.moveaxis(picture[300:600, 300:420], 2, 0)
    assert (green > red + 20).mean() > 0.1, "no trees beside the house"
    window.keys("ctrl+n")
    window.wait_for_title("Untitled - Scenery")
    window.keys("ctrl+o")
    window.type("house.scene\n")
    window.wait_for_title("house.scene - Scenery")
    window.wait_for_picture(picture, np.s_[100:650, 300:1000])


def test_thumbnails_follow_a_prefab_and_cost_the_scene_nothing(scenery, open_window):
    prefabs = {"box": {"items": [surface("paint", 0, 0, 80, 80, id="lid", tint="#ffe080")]}}
    box = {"type": "instance", "prefab": "box", "position": [400, 200]}
    window = open_window(scenery.scene(surfaces(box), version=2, prefabs=prefabs), *VIEW)
    door = window.find(find_asset(window, "barn door"))
    window.wait(lambda: len(np.unique(window.picture()[door.pixels()][8:48, :, 0])) > 30, "the door")
    window.click("assets/Scene")
    thumbnail = window.find("assets/box").at(0.5, 0.3)
    wait_for_color(window, [thumbnail], YELLOW)
    window.click(440, 240, repeat=2)
    window.fill("Surface/Tint/hex", "#00ff00")
    wait_for_color(window, [thumbnail], GREEN)

    window.click("open prefab/Done")
    window.click("assets/box", button=3)
    window.click("Rename...")
    window.type("crate\n")
    window.click("Overrides/lid/title")
    window.fill("lid/Tint/hex", "#ff0000")
    window.click("lid/Hide it here")
    (crate,) = items_of(window.saved("test.scene"))
    assert (crate["prefab"], crate["overrides"]) == ("crate", {"lid": {"tint": "#ff0000", "visible": False}})
    window.click("lid/Follow the prefab again")
    assert "overrides" not in items_of(window.saved("test.scene"))[0]
    stats = window.quit()
    assert (stats["builds"], stats["readbacks"]) == (0, 0)


def test_images_are_dropped_and_stamped_from_a_folder_that_is_remembered(scenery, open_window):
    leaf = scenery.write("art/leaf.png", np.full((20, 40, 4), GREEN))
    scene = scenery.scene(surfaces(), version=2)
    window = open_window(scene, *VIEW)
    window.move(500, 300)
    window.layout()
    window.order(f"drop {leaf}")
    window.fill("Image/Size/W", 80)
    window.click("assets/Choose a Folder of Images...")
    window.type("art\n\n")
    wait_for_color(window, [window.find("assets/leaf.png").at(0.5, 0.35)], GREEN)
    window.drag("assets/leaf.png", (700, 500))
    dropped, stamped = items_of(window.saved("test.scene"))
    assert (dropped["image"], dropped["position"], dropped["size"]) == ("art/leaf.png", [480, 290], [80, 20])
    assert (stamped["image"], stamped["position"]) == ("art/leaf.png", [680, 490])
    window.quit()

    window = open_window(scene, *VIEW)
    window.click("assets/Folder")
    window.find("assets/leaf.png")


def test_typing_takes_the_keys_and_the_clipboard(scenery, open_window):
    window = open_window(scenery.scene(surfaces(), version=2), *VIEW)
    window.click("tools/Text")
    window.click(400, 300)
    window.type("red pen 1")
    window.keys("shift+Home", "ctrl+c", "End", "Return", "ctrl+v", "BackSpace", "Escape")
    window.click("Justify/Centre")
    (text,) = items_of(window.saved("test.scene"))
    assert (text["text"], text["position"], text["align"]) == ("red pen 1\nred pen ", [400, 300], "center")
    window.click("Text/Text/text")
    window.keys("ctrl+a")
    window.type("Inn")
    assert items_of(window.saved("test.scene"))[0]["text"] == "Inn"


def test_a_replay_types_and_drops_at_a_pixel(scenery):
    scenery.write("leaf.png", np.full((20, 40, 4), GREEN))
    steps = [key("T"), do("pointer", event="click", at=[400, 300]), do("type", text="Caf\u00e9")]
    steps += [do("drop", path="leaf.png", at=[100, 100])]
    text, image = items_of(saved(scenery, scenery.scene(surfaces(), version=2), steps, *VIEW))
    assert (text["text"], image["position"]) == ("Caf\u00e9", [80, 90])
