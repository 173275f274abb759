"""The outliner, groups and the item inspector, in the real window."""

import pytest

from support.program import group, surface, surfaces
from support.steps import by_id

# World units and the window's pixels coincide.
VIEW = ("--size", "1200x800", "--center", "600,400", "--zoom", "1")


@pytest.fixture
def street(scenery):
    house = group(
        surface("brick", 0, 0, 200, 160, id="wall"),
        surface("wood", 80, 80, 40, 80, id="door", tint="#336699"),
        id="house",
        name="Bakery",
        position=[400, 200],
    )
    return scenery.scene(
        surfaces(surface("grass", 340, 360, 500, 60, id="lawn"), house, name="street"),
        surfaces(surface("paint", 700, 200, 100, 40, id="sign"), name="front"),
        version=2,
    )


def tree(items):
    return [{item["id"]: tree(item["items"])} if "items" in item else item["id"] for item in items]


def trees(window):
    return [tree(layer["surfaces"]) for layer in window.saved("test.scene")["layers"]]


def test_rows_are_dragged_to_reorder_and_regroup(open_window, street):
    window = open_window(street, *VIEW)
    for name in ("front", "street", "Bakery"):
        window.click(f"outliner/{name}/Expand")
    window.drag("outliner/sign", "outliner/Bakery")
    window.drag("outliner/wall", window.find("outliner/door").at(down=0.1))
    window.drag("outliner/lawn", "outliner/front")
    assert trees(window) == [[{"house": ["door", "wall", "sign"]}], ["lawn"]]
    assert by_id(window.saved("test.scene"))["sign"]["position"] == [300, 0]
    window.drag("outliner/Bakery", "outliner/wall")
    window.keys("ctrl+z", "ctrl+z", "ctrl+z")
    assert trees(window) == [["lawn", {"house": ["wall", "door"]}], ["sign"]]


def test_rows_select_hide_and_lock_and_the_keys_group(open_window, street):
    window = open_window(street, *VIEW)
    window.click("outliner/street/Expand")
    window.click("outliner/Bakery")
    window.xdotool("keydown", "shift", *window.at("outliner/lawn"), "click", 1, "keyup", "shift")
    window.keys("ctrl+g")
    window.fill("Group/Name/name", "Plot")
    window.click("outliner/Plot/Expand")
    window.click("outliner/lawn/Hide")
    window.click("outliner/Bakery/Lock")
    items = by_id(window.saved("test.scene"))
    assert (items["lawn"]["visible"], items["house"]["locked"]) == (False, True)
    assert tree(items["group-1"]["items"]) == ["lawn", {"house": ["wall", "door"]}]
    window.keys("ctrl+shift+g")
    assert trees(window) == [["lawn", {"house": ["wall", "door"]}], ["sign"]]


def test_a_search_finds_an_item_among_many_and_a_double_click_frames_it(scenery, open_window):
    many = [surface("paint", 30 * n, 0, 20, 20, id=f"box-{n}") for n in range(20_000)]
    needle = surface("paint", -90_000, 5_000, 40, 40, id="n", name="The Needle", tint="#ff0000")
    window = open_window(
        scenery.scene(surfaces(*many[:9000], needle, *many[9000:], name="all"), version=2), *VIEW
    )
    window.click("outliner/all/Expand")
    window.click(*window.find("Scroll bar").at(down=0.999))
    assert "outliner/box-0" in window.layout()
    window.fill("outliner/Search", "needle")
    window.click("outliner/The Needle", repeat=2)
    x, y = window.canvas().at(0.3, 0.5)
    window.wait(lambda: tuple(window.picture()[y, x, :3]) == (255, 0, 0), "the needle to fill the canvas")
    window.click("Clear the search")
    assert "outliner/The Needle" in window.layout() and "outliner/box-9000" in window.layout()


def test_a_double_click_enters_a_group_and_a_new_finish_keeps_the_tint(open_window, street):
    window = open_window(street, *VIEW)
    window.click(500, 320, repeat=2)
    window.click("inspector/brick")
    door = by_id(window.saved("test.scene"))["door"]
    assert (door["finish"], door["tint"]) == ("brick", "#336699")
    assert "outliner/door" in window.layout()
    window.click("Use the finish's own tint")
    assert "tint" not in by_id(window.saved("test.scene"))["door"]


def test_a_typed_angle_turns_about_the_handles_pivot(open_window, street):
    window = open_window(street, *VIEW)
    window.click(750, 220)
    window.drag((750, 176), (850, 220))
    by_handle = by_id(window.saved("test.scene"))["sign"]
    assert (by_handle["rotation"], by_handle["position"]) == (90, [770, 170])
    window.keys("ctrl+z")
    window.fill("Rotation/\u00b0", 90)
    assert by_id(window.saved("test.scene"))["sign"] == by_handle


def test_properties_and_the_grid_are_saved(open_window, street):
    window = open_window(street, *VIEW)
    window.click(750, 220)
    for name, text in (("hp", "12"), ("code", "007")):
        window.fill("Properties/New property", name)
        window.fill(f"Properties/{name}/Value", text)
    window.fill("Grid/W", 32)
    scene = window.saved("test.scene")
    assert (by_id(scene)["sign"]["properties"], scene["grid"]) == ({"hp": 12, "code": "007"}, 32)
    window.click("hp/Remove the property")
    assert by_id(window.saved("test.scene"))["sign"]["properties"] == {"code": "007"}


def test_the_window_takes_each_scenes_budget_and_leaves_its_errors_behind(scenery, open_window):
    file = scenery.scene({"type": "backdrop", "image": "gone.png"}, version=2, budget_mib=20)
    assert open_window(file, *VIEW).quit()["budget_bytes"] == 20 << 20
    window = open_window(file, *VIEW)
    window.find("Dismiss")
    window.keys("ctrl+n")
    window.wait_until_gone("Dismiss")
    assert "Warnings and errors" not in window.layout()
    assert window.quit()["budget_bytes"] == 64 << 20
