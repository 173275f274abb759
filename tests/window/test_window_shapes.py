"""Shapes, trims and gradients in the real window."""

from support.program import surface, surfaces

# World units and the window's pixels coincide.
VIEW = ("--size", "1120x800", "--center", "560,400", "--zoom", "1")


def items_of(window):
    return window.saved("test.scene")["layers"][0]["surfaces"]


def test_the_rail_and_the_tool_options_make_shapes(scenery, open_window):
    window = open_window(scenery.scene(surfaces(), version=2), *VIEW)
    window.click("tools/Place")
    window.fill("Radius/R", 12)
    window.drag((350, 100), (450, 180))
    window.click("tools/Polygon")
    window.fill("Sides/N", 4)
    window.click("Star")
    window.drag((500, 100), (600, 200))
    window.click("tools/Pen")
    window.fill("Line width/W", 6)
    window.click(350, 400)
    window.click(450, 300)
    window.click(550, 400, repeat=2)
    rounded, star, line = items_of(window)
    assert rounded["radius"] == 12 and star["path"].count("L") == 7
    assert (line["path"], line["trims"][0]["width"]) == ("M0 0 L100 -100 L200 0", 6)

    window.keys("v")
    window.click(400, 350, repeat=2)
    window.drag((450, 300), (470, 280))
    window.click("Points/Smooth Points")
    window.fill("Size/W", 400)
    assert " 240 -120 C" in items_of(window)[2]["path"]


def test_trims_are_added_changed_reordered_and_removed(scenery, open_window):
    hill = surface("paint", 400, 200, 300, 200, shape="ellipse")
    window = open_window(scenery.scene(surfaces(hill), version=2), *VIEW)
    window.click(550, 300)
    window.click("Surface/none")
    window.click("Add a trim")
    window.click("Trim 1/Finish")
    window.click("Finish/list/paint")
    window.fill("Trim 1/Width/W", 30)
    window.click("Trim 1/Inside")
    window.click("Trim 1/Facing")
    window.click("list/Top")
    window.click("Add a trim")
    window.click("Trim 2/Send the trim backward")
    top = {"finish": "paint", "width": 30, "align": "inside", "facing": [-50, 50]}
    (item,) = items_of(window)
    assert (item["finish"], item["trims"]) == ("none", [{"finish": "wood", "width": 15}, top])
    window.click("Trim 1/Remove the trim")
    assert items_of(window)[0]["trims"] == [top]


def test_dragging_a_trims_tint_bakes_once(scenery, open_window):
    framed = surface("paint", 400, 200, 100, 100, trims=[{"finish": "carpet", "width": 10}])
    window = open_window(scenery.scene(surfaces(framed), version=2), *VIEW)
    window.click(450, 250)
    window.click("Trim 1/Tint/swatch")
    shades = window.find("shades")
    window.xdotool(*window.at(*shades.at(0.2, 0.2)), "mousedown", 1)
    for step in range(3, 7):
        window.move(*shades.at(step / 10, 0.3))
        window.layout()
    window.xdotool("mouseup", 1)
    window.keys("Escape")
    assert "tint" in items_of(window)[0]["trims"][0]
    assert window.quit()["builds"] <= 2


def test_a_gradients_stops_are_added_moved_coloured_and_removed(scenery, open_window):
    sky = surface("paint", 400, 200, 300, 200, tint="#ffffff")
    window = open_window(scenery.scene(surfaces(sky), version=2), *VIEW)
    window.click(500, 300)
    window.click("Gradient/Linear")
    bar = window.find("Stops")
    window.drag(bar.at(0.3), bar.at(0.5))
    window.fill("Stop/hex", "#ff0000")
    stops = items_of(window)[0]["gradient"]["stops"]
    assert stops[:2] == [[0, "#ffffff"], [0.5, "#ff0000"]] and len(stops) == 3
    window.click("Remove the stop")
    assert items_of(window)[0]["gradient"]["stops"] == [stops[0], stops[2]]
    window.keys("ctrl+z", "ctrl+z", "ctrl+z")
    assert items_of(window)[0]["gradient"]["stops"] == [stops[0], stops[2]]


def test_the_inspector_subtracts_and_turns_smooth_edges_off(scenery, open_window):
    wall, door = surface("paint", 400, 200, 300, 200, id="wall"), surface("paint", 500, 300, 50, 200)
    window = open_window(scenery.scene(surfaces(wall, door), version=2), *VIEW)
    window.keys("ctrl+a")
    window.click("Combine/Subtract")
    window.click("Scene/Smooth")
    scene = window.saved("test.scene")
    (left,) = scene["layers"][0]["surfaces"]
    assert left["id"] == "wall" and "path" in left and scene["antialias"] is False
