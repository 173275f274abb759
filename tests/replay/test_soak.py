"""A short soak, and the manual's example."""

import importlib
import json
import re
import subprocess
import sys

import pytest

from support.program import BINARY, ROOT, SANITIZED, STAGES, surface, surfaces
from support.steps import SETTLE, STATS, do


@pytest.mark.skipif(SANITIZED, reason="the sanitizer holds on to freed memory")
def test_a_short_soak_keeps_its_budgets_its_memory_and_its_gl_objects(scenery):
    command = [sys.executable, ROOT / "tests/bench/soak.py", "--scenery", BINARY, "--steps", "1500"]
    result = subprocess.run(command, env=scenery.env, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert json.loads(result.stdout)["builds"] > 20


def test_the_soak_has_every_step_and_every_kind_of_item_layer_and_blending(scenery, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests/bench")
    script = importlib.import_module("soak_script").Script(1, ["a.scene"])
    steps = [*script.warm_up(), *script.round(5000), *script.rest()]
    refusal = scenery.run("replay", scenery.scene(), scenery.write("s.json", [{"do": "?"}]), status=1).stderr
    known = set(re.search(r"one of (.*), found", refusal)[1].split(", "))
    assert {step["do"] for step in steps} == known

    kinds = json.loads((ROOT / "content/scene.schema.json").read_text())["definitions"]
    items = [step["surface"] for step in steps if step["do"] == "add"]
    assert {item.get("type", "surface") for item in items} == set(
        kinds["surface"]["properties"]["type"]["enum"]
    )
    assert {item.get("blend", "normal") for item in items} == set(kinds["blend"]["enum"])
    layers = importlib.import_module("soak_files").workshop()["layers"]
    of_layers = {name for name, kind in kinds.items() if "parallax" in kind.get("properties", {})}
    assert {layer["type"] for layer in layers} == of_layers


def test_thousands_of_different_zooms_do_not_overflow_the_drivers_sampler_states(scenery):
    """Each blends two mip levels by another share. Mesa 22.3 aborted if an earlier one came in between."""
    zooms = [zoom for step in range(6500) for zoom in (0.26, 0.255 + step / 200_001)]
    steps = [each for zoom in zooms for each in (do("camera", zoom=zoom), do("frames", count=1))]
    wall = scenery.scene(surfaces(surface("brick", -500, -500, 1000, 1000)), version=2)
    [stats] = scenery.replay(wall, [SETTLE, *steps, STATS], "--size", "8x8", "--pictures-mib", 0)
    assert stats["hits"] >= len(zooms)


def test_the_example_in_the_manual_runs(scenery):
    example = re.search(r"```json\n(.*?)```", (ROOT / "docs/replay.md").read_text(), re.DOTALL).group(1)
    scenery.run("replay", STAGES / "fps.scene", scenery.write("door.json", example))
    opening = scenery.picture("door.png")[430:530, 590:670]
    assert (opening == opening[0, 0]).all()
