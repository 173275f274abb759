"""A query stalls a threaded driver, so the program's frames make almost none."""

import re
import subprocess

import pytest

from support.program import SANITIZED, STAGES

FRAMES = 20


@pytest.mark.skipif(SANITIZED, reason="apitrace cannot load into a sanitized program")
@pytest.mark.parametrize("stage", ["fps", "village"])
def test_a_frame_asks_only_about_its_framebuffer(scenery, stage):
    tour = {"do": "tour", "count": FRAMES}
    script = scenery.write("steps.json", [{"do": "settle"}, tour, tour])
    trace = scenery.folder / "gl.trace"
    tracer = ["apitrace", "trace", "--api", "egl", "-o", trace]
    scenery.run("replay", STAGES / f"{stage}.scene", script, "--size", "320x180", wrapper=tracer)
    dump = ["apitrace", "dump", "--verbose", "--multiline=no", trace]
    calls = subprocess.run(dump, capture_output=True, text=True, check=True).stdout
    # A replay waits for each frame.
    frames = calls.split(" glFinish(")[-FRAMES - 1 : -1]
    assert len(frames) == FRAMES and all(" glDraw" in frame for frame in frames)
    queries = sorted(len(re.findall(r"(?m)^\d+ gl(Get|Is|Check)", frame)) for frame in frames)
    assert 0 < queries[FRAMES // 2] <= 8
