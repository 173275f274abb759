"""The stats panel's controls act on the running renderer."""

from support.program import surface, surfaces

VIEW = ("--size", "1120x640", "--center", "560,320", "--zoom", "1")
PICTURE = (slice(200, 400), slice(400, 700))


def test_a_low_budget_refuses_and_the_coarse_button_brings_the_pattern_back(scenery, open_window):
    scene = scenery.scene(surfaces(surface("brick", 400, 200, 300, 200)))
    window = open_window(scene, *VIEW)
    window.wait_for_picture(scenery.render(scene, *VIEW), PICTURE)
    window.click("stats/Details")
    window.click(*window.find("Budget/slider").at(0.01))
    window.wait_for_picture(scenery.render(scene, *VIEW, "--budget-mib", 1), PICTURE)
    window.click("Bake coarser to fit")
    window.wait_for_picture(
        scenery.render(scene, *VIEW, "--budget-mib", 1, "--over-budget", "coarse"), PICTURE
    )
    scene = window.saved("test.scene")
    assert (scene["version"], scene["budget_mib"], "over_budget" in scene) == (2, 1, False)
    stats = window.quit()
    assert (stats["budget_bytes"], stats["refusals"], stats["refused"], stats["entries"]) == (
        1 << 20,
        1,
        0,
        1,
    )
