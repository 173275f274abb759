"""SVG in the real window."""

from support.program import surfaces
from support.steps import by_id
from support.svg import svg
from window.test_window_props import GREEN, VIEW, items_of, wait_for_color

BLUE = (0, 0, 255, 255)


def leaf(color):
    return svg(
        f'<rect id="blade" width="120" height="90" fill="{color}" stroke="#000" stroke-dasharray="4 2"/>'
    )


def test_a_dropped_svg_is_items_to_edit(scenery, open_window):
    file = scenery.write("leaf.svg", leaf("lime"))
    window = open_window(scenery.scene(surfaces(), version=2), *VIEW)
    window.move(500, 300)
    window.layout()
    window.order(f"drop {file}")
    wait_for_color(window, [(445, 260), (555, 340)], GREEN)
    window.click(500, 300, repeat=2)
    window.fill("Trim 1/Dashes/dashes", "9, 3")
    window.click("Trim 1/Gradient/Radial")
    window.click("Trim 1/Spread/Reflect")
    (trim,) = by_id(window.saved("test.scene"))["blade"]["trims"]
    assert (trim["dashes"], trim["gradient"]["type"], trim["gradient"]["spread"]) == (
        [9, 3],
        "radial",
        "reflect",
    )


def test_an_svg_of_the_folder_is_linked_and_follows_its_file(scenery, open_window):
    scenery.write("art/leaf.svg", leaf("lime"))
    window = open_window(scenery.scene(surfaces(), version=2), *VIEW)
    window.order(f"drop {scenery.folder / 'art'}")
    wait_for_color(window, [window.find("assets/leaf.svg").at(0.5, 0.35)], GREEN)
    window.drag("assets/leaf.svg", (700, 500))
    scene = window.saved("test.scene")
    assert scene["prefabs"] == {"leaf": {"file": "art/leaf.svg"}} and items_of(scene)[0]["prefab"] == "leaf"
    wait_for_color(window, [(700, 500)], GREEN)
    window.layout()
    scenery.write("art/leaf.svg", leaf("blue"))
    wait_for_color(window, [(700, 500)], BLUE)


def test_an_svg_opened_by_itself_follows_its_file(scenery, open_window):
    window = open_window(scenery.write("leaf.svg", leaf("lime")), "--size", "1120x800")
    wait_for_color(window, [(560, 400)], GREEN)
    scenery.write("leaf.svg", leaf("blue"))
    wait_for_color(window, [(560, 400)], BLUE)
