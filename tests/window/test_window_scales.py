"""A scale typed or dragged in the inspector flips the layer, or says why not."""

import numpy as np
import pytest

from support.program import ROOT

VIEW = ("--size", "1120x720", "--center", "560,360", "--zoom", "1")


def said(window):
    return " ".join(
        widget.path[-1] for widget in window.layout().widgets if widget.path[0].startswith("toast")
    )


def test_a_backdrop_flips_and_refuses_nothing_but_zero(scenery, open_window):
    scenery.write("art.png", np.random.default_rng(1).integers(0, 256, (40, 60, 3)))
    scene = scenery.scene({"type": "backdrop", "image": "art.png", "position": [560, 300], "repeat": "none"})
    window = open_window(scene, *VIEW)
    window.fill("Scale/X", -1)
    assert window.saved("test.scene")["layers"][0]["scale"] == [-1, 1]
    flipped = scenery.picture("art.png")[:, ::-1]
    window.wait(lambda: abs(window.picture()[300:340, 500:560] - flipped).max() <= 2, "the flipped picture")

    window.fill("Scale/Y", 0)
    assert "its negative to flip, found 0" in said(window)
    x, y = window.find("Scale/Y/grip").at()
    window.drag((x, y), (x - 100, y))
    assert window.saved("test.scene")["layers"][0]["scale"] == [-1, -0.01]


@pytest.mark.parametrize(
    ("layer", "field", "reason"),
    [
        ({"type": "tilemap", "map": "map.tmx"}, "Scale/X", "cannot be flipped"),
        ({"type": "terrain", "baked": "ground.terrain"}, "Scale/\u00d7", "no longer match its heights"),
    ],
    ids=["tilemap", "terrain"],
)
def test_other_layers_say_why_they_do_not_flip(scenery, open_window, layer, field, reason):
    for name in ("map.tmx", "sheet.png", "ground.terrain"):
        scenery.write(name, (ROOT / "tests/fixtures/v1" / name).read_bytes())
    window = open_window(scenery.scene({**layer, "scale": 2}), *VIEW)
    window.fill(field, -1)
    assert reason in said(window)
    window.fill("Opacity/%", 250)
    assert "250 is past the limit, so 100 is used" in said(window)
    assert window.saved("test.scene")["layers"][0]["scale"] == 2
