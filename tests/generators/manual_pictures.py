"""Takes the pictures of docs/images again, after `./run test` has built the program and the platformer.

    PYTHONPATH=tests python3 tests/generators/manual_pictures.py [tutorial street terrain ...]

Look at each one afterwards: the crops and the clicks go by pixels.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import manual_renders
import manual_tutorial
import manual_window
from manual_studio import Studio

from support.program import ROOT
from support.x_server import x_server


def main(names: list[str]) -> None:
    takes = {
        take.__name__: take
        for take in (manual_tutorial.tutorial, *manual_window.PICTURES, *manual_renders.PICTURES)
    }
    if unknown := [name for name in names if name not in takes]:
        sys.exit(f"there is no {unknown[0]}; choose from {' '.join(takes)}")
    with tempfile.TemporaryDirectory() as scratch, x_server() as display:
        probe = Path(scratch) / "glfw_probe.so"
        source = ROOT / "tests" / "window" / "glfw_probe.c"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", probe, source, "-ldl"], check=True)
        for name in names or takes:
            takes[name](Studio(Path(tempfile.mkdtemp(dir=scratch)), display, probe))


if __name__ == "__main__":
    main(sys.argv[1:])
