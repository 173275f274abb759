"""Panning, zooming and resizing in the real window."""

import pytest

from support.program import STAGES, surface, surfaces


def test_dragging_and_zooming_change_the_picture_and_bake_nothing(scenery, open_window):
    stage = STAGES / "fps.scene"

    def rendered(x, y, zoom):
        return scenery.render(stage, "--size", "800x600", f"--center={x},{y}", "--zoom", zoom)

    first = rendered(7600, -700, 0.25)
    assert scenery.stats["builds"] == 4
    window = open_window(stage, "--size", "800x600", "--center=7600,-700", "--zoom", "0.25")
    window.keys("Tab")
    window.wait_for_picture(first)

    window.drag((300, 300), (400, 250), button=2)
    window.xdotool("keydown", "space")
    window.drag((300, 300), (350, 300))
    window.xdotool("keyup", "space")
    window.click(200, 100, button=4)
    window.xdotool("keydown", "ctrl", "click", "4", "keyup", "ctrl")
    window.move(1000, 800)
    # The drags lead to (7000, -500), where the pointer is over (6200, -1300). That point stays under it.
    zoom = 0.25 * 1.2**2
    moved = rendered(6200 + 200 / zoom, -1300 + 200 / zoom, zoom)
    assert (moved != first).mean() > 0.5
    window.wait_for_picture(moved)

    stats = window.quit()
    assert (stats["builds"], stats["readbacks"], stats["evictions"]) == (4, 4, 0)
    assert stats["resident_bytes"] == 36_399_144 and stats["hits"] > 0


def test_a_resized_window_fits_and_shows_actual_size(scenery, open_window):
    scene = scenery.scene(
        surfaces(surface("paint", 0, 0, 200, 100), surface("paint", 40, 20, 10, 10, tint="#f00"))
    )
    window = open_window(scene, "--size", "800x600")
    window.keys("Tab")
    window.xdotool("windowsize", window.id, 500, 300)
    window.wait(lambda: window.picture().shape[:2] == (300, 500), "the new size")
    window.keys("f")
    window.wait_for_picture(scenery.render(scene, "--size", "500x300", "--fit"))
    window.keys("ctrl+0")
    window.wait_for_picture(scenery.render(scene, "--size", "500x300", "--zoom", "1"))


def test_a_dense_screen_picks_and_zooms_under_the_pointer(scenery, open_window):
    scenery.env["PROBE_RETINA"] = "1"
    dot = surface("paint", 895, 995, 10, 10, id="dot", tint="#f00")
    view = ("--size", "1600x1200", "--center", "800,600", "--zoom", "1")
    window = open_window(scenery.scene(surfaces(dot)), *view)
    window.click(900, 1000, button=4, repeat=6)
    canvas = window.canvas()

    def red_area():
        rows, columns = (window.picture()[:, : int(canvas.right)] == (255, 0, 0, 255)).all(axis=2).nonzero()
        return len(rows) > 25 * 25 and (round(columns.mean()), round(rows.mean()))

    assert window.wait(red_area, "the zoom") == pytest.approx((900, 1000), abs=1)
    window.click(900, 1000)
    assert window.find("top bar").height == 80
    window.click("Surface/wood")
    assert window.saved("test.scene")["layers"][0]["surfaces"][0]["finish"] == "wood"


def test_the_panels_and_the_scene_follow_the_scale_of_another_screen(scenery, open_window):
    square = surface("paint", -20, -20, 40, 40, tint="#f00")
    window = open_window(scenery.scene(surfaces(square)), "--size", "1200x900", "--center=0,0", "--zoom", "1")
    for scale in (1.25, 1.5, 1):
        window.order(f"scale {scale}")
        half = 20 * scale
        window.wait_for_red((600 - half, 450 - half, 600 + half, 450 + half))
        assert window.find("top bar").height == 40 * scale
