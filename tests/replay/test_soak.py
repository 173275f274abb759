"""A short soak, and the manual's example."""

import json
import re
import subprocess
import sys

import pytest

from support.program import BINARY, ROOT, SANITIZED, STAGES


@pytest.mark.skipif(SANITIZED, reason="the sanitizer holds on to freed memory")
def test_a_short_soak_keeps_its_budgets_its_memory_and_its_gl_objects(scenery):
    command = [sys.executable, ROOT / "tests/bench/soak.py", "--scenery", BINARY, "--steps", "1500"]
    result = subprocess.run(command, env=scenery.env, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert json.loads(result.stdout)["builds"] > 20


def test_the_example_in_the_manual_runs(scenery):
    example = re.search(r"```json\n(.*?)```", (ROOT / "docs/replay.md").read_text(), re.DOTALL).group(1)
    scenery.run("replay", STAGES / "fps.scene", scenery.write("door.json", example))
    opening = scenery.picture("door.png")[430:530, 590:670]
    assert (opening == opening[0, 0]).all()
