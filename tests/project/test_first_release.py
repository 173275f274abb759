"""What was stored with version 1, and scripts written for it, keep working."""

import numpy as np

from support.program import ROOT, read_png

V1 = ROOT / "tests" / "fixtures" / "v1"
SCENE = V1 / "every_layer.scene"


def test_every_layer_opens_whole_and_survives_a_save(scenery):
    assert scenery.run("check", SCENE).stderr == ""
    scenery.replay(SCENE, [{"do": "save", "path": "saved.scene"}])
    for scene in (SCENE, "saved.scene"):
        off = np.abs(
            scenery.render(scene, "--size", "240x160", "--time", 1) - read_png(V1 / "every_layer.png")
        )
        off[:50, :60] = 0  # The brick's artwork may be redrawn.
        assert (off.max(axis=2) > 4).mean() < 0.002


def test_every_step_still_runs(scenery):
    result = scenery.run("replay", SCENE, V1 / "steps.json", "--size", "240x160")
    assert "unknown" not in result.stderr and '"surfaces": 6' in result.stdout
