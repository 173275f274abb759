"""The palette of finishes in the real window."""

from support.program import surface, surfaces


def test_a_finish_is_found_by_its_use_and_given_a_tint_and_varied(scenery, open_window):
    scene = scenery.scene(surfaces(surface("brick", 400, 200, 300, 200)), version=2)
    window = open_window(scene, "--size", "1120x800", "--center", "560,400", "--zoom", "1")
    window.click(550, 300)
    window.fill("Find a finish", "Snow")
    window.wait_until_gone("Surface/brick")
    window.click("Surface/sand")
    window.click("Tint/Snow")
    window.click("Vary")
    wall = window.saved("test.scene")["layers"][0]["surfaces"][0]
    assert (wall["finish"], wall["tint"], wall["vary"]) == ("sand", "#e6edf3", True)
