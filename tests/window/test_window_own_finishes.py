"""A finish of the user's own, and a group's clip, in the real window."""

from support.program import group, surface, surfaces
from support.shapes import circle, shape

# World units and the window's pixels coincide.
VIEW = ("--size", "1120x800", "--center", "560,400", "--zoom", "1")


def test_a_finish_is_made_used_and_edited_from_a_wall(scenery, open_window):
    ground = surface("paint", 400, 160, 80, 80, tint="#357")
    dot = shape("paint", circle(480, 200, 20), tint="#fc3", id="dot")
    window = open_window(scenery.scene(surfaces(ground, dot), version=2), *VIEW)
    window.keys("ctrl+a")
    window.click("Props")
    window.click("Make Finish...")
    window.type("dots\n")
    window.drag((400, 400), (720, 640))
    window.wait(
        lambda: tuple(window.picture()[440, 645]) == (255, 204, 51, 255),
        "the dot to come in at the other edge",
    )

    window.keys("v")
    window.click(520, 520)
    window.click("Edit this finish")
    window.fill("Period/W", 60)
    window.click("Done")
    window.wait_until_gone("Done")
    scene = window.saved("test.scene")
    assert scene["finishes"] == {"dots": {"prefab": "dots", "period": [60, 80]}}
    assert [item.get("prefab", item.get("finish")) for item in scene["layers"][0]["surfaces"]] == [
        "dots",
        "dots",
    ]


def test_a_group_is_isolated_and_its_clip_released(scenery, open_window):
    clipped = group(surface("brick", 400, 300, 200, 200), clip=circle(500, 400, 60), id="porthole")
    window = open_window(scenery.scene(surfaces(clipped), version=2), *VIEW)
    window.click(500, 400)
    window.click("Isolate")
    window.click("Clip/Release")
    changed = window.saved("test.scene")["layers"][0]["surfaces"][0]
    assert changed["isolate"] and "clip" not in changed
