"""Each bundled stage, as Tiled's and Godot's own programs show its export."""

import json

import pytest

from export.peers import in_godot, mean_difference, over, tiled_origin, tiled_picture
from support.program import SANITIZED, STAGES

pytestmark = pytest.mark.skipif(SANITIZED, reason="slow, and the other tests of exports reach the same code")
# The evening is the street again.
STILL_STAGES = sorted(set(STAGES.glob("*.scene")) - {STAGES / "evening.scene"})
each_stage = pytest.mark.parametrize("stage", STILL_STAGES, ids=lambda stage: stage.stem)


@each_stage
def test_tiled_shows_what_the_camera_does(scenery, stage):
    scene = json.loads(stage.read_text())
    # The power of two that makes the camera's view 160 to 320 pixels wide.
    scale = next(2.0**-n for n in range(20) if 1280 / scene["camera"]["zoom"] * 2.0**-n <= 320)
    # tmxrasterizer shrinks tiles without averaging them, so these get a pixel each of their own.
    scale = 0.1 if stage.stem == "village" else scale
    scenery.run("export", stage, "-o", "out.tmx", "--scale", scale)
    whole = tiled_picture(scenery, "out.tmx", "--scale", scale)
    origin = tiled_origin(scenery.folder / "out.tmx")
    x, y = (round((scene["camera"]["center"][axis] - origin[axis]) * scale) for axis in (0, 1))
    left, top = max(x - 128, 0), max(y - 72, 0)
    theirs = over(whole[top : y + 72, left : x + 128], scene["clear_color"])
    region = (
        origin[0] + left / scale,
        origin[1] + top / scale,
        theirs.shape[1] / scale,
        theirs.shape[0] / scale,
    )
    ours = scenery.render(
        stage, "--region={},{},{},{}".format(*region), "--zoom", scale, "--no-parallax", "--budget-mib", 512
    )
    assert theirs.size > 200 * 100 * 4 and ours[..., :3].std() > 20
    assert mean_difference(ours, theirs) < 3


@each_stage
def test_godot_shows_what_the_camera_does(scenery, display, stage):
    scenery.run("export", stage, "-o", "out.tscn", "--godot", 3)
    ((theirs, _),) = in_godot(scenery, display, ["out.tscn"], [1280, 720])
    assert mean_difference(scenery.render(stage), theirs) < 3
