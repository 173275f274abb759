"""Writes small SVGs, and compares what Scenery and `rsvg-convert` make of them."""

import io
import subprocess

import numpy as np

from support.program import ROOT, read_png

SAMPLES = ROOT / "tests" / "fixtures" / "svg"
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body, root='width="120" height="90"'):
    return f"<svg {NAMESPACES} {root}>{body}</svg>"


def assert_drawn_as_by_rsvg(program, file):
    made = subprocess.run(["rsvg-convert", "-b", "white", file], capture_output=True, check=True)
    theirs = read_png(io.BytesIO(made.stdout))
    size = f"{theirs.shape[1]}x{theirs.shape[0]}"
    assert program.run("render", file, "-o", "ours.png", "--size", size).stderr == ""
    errors = np.abs(program.picture("ours.png") - theirs)[..., :3]
    assert (theirs != 255).any()
    # Edges may differ a little, but nothing may be missing or out of place.
    assert errors.mean() < 1 and (errors.max(axis=2) > 64).mean() < 0.002
