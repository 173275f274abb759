"""Bodies in the real window."""

from support.program import surface, surfaces

# World units and the window's pixels coincide.
VIEW = ("--size", "1120x800", "--center", "560,400", "--zoom", "1")


def test_the_inspector_gives_bodies_and_the_overlay_shows_their_kinds(scenery, open_window):
    blocks = [surface("paint", x, 300, 100, 100, tint="#000") for x in (400, 600)]
    window = open_window(scenery.scene(surfaces(*blocks), version=2, clear_color="#000"), *VIEW)

    def outline_at(x):
        return tuple(window.picture()[297:304, x, :3].max(axis=0) > 170)

    window.click("View")
    window.click("Colliders")
    window.click("Layer/Body")
    window.click("Solid")
    green, pink = (False, True, False), (True, False, True)
    window.wait(lambda: outline_at(430) == outline_at(630) == green, "two solid bodies")

    window.click(650, 350)
    window.click("Surface/Body")
    window.click("Sensor")
    window.click(550, 600)
    window.wait(lambda: (outline_at(430), outline_at(630)) == (green, pink), "a sensor")
    (layer,) = window.saved("test.scene")["layers"]
    assert [each.get("body") for each in (layer, *layer["surfaces"])] == ["solid", None, "sensor"]
