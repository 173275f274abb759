"""What was stored with version 1, and scripts written for it, keep working."""

import json

import numpy as np
import pytest

from support.first_release import CASES, EXPECTED, RELEASE, V1, run_case, run_corpus_file, share_that_differs
from support.program import CORPUS, read_png

SCENE = V1 / "every_layer.scene"
COUNTERS = json.loads((EXPECTED / "counters.json").read_text())
CORPUS_FILES = json.loads((EXPECTED / "corpus.json").read_text())
# Where the first release was wrong: by a row's name, `why`, and the right `counters` or `signature`;
# by a case's name, `why`, and the `pictures` that corrected/ replaces.
CORRECTED = json.loads((RELEASE / "corrected.json").read_text())


def assert_same_counters(found, first, row):
    """Counters that have been added since are left out, as is `gl_objects`, which only finds leaks."""
    expected = first | CORRECTED.get(row, {}).get("counters", {})
    del expected["gl_objects"]
    assert {name: found.get(name) for name in expected} == expected, row


@pytest.mark.parametrize("name", CASES)
def test_a_stage_or_a_script_gives_the_same_pictures_and_counters(scenery, name):
    outcome = run_case(scenery, name)
    stored = {path.name.split(".")[1]: path for path in EXPECTED.glob(f"{name}.*.png")}
    for stem in CORRECTED.get(name, {}).get("pictures", []):
        stored[stem] = RELEASE / "corrected" / f"{name}.{stem}.png"
    assert outcome.pictures.keys() == stored.keys()
    for stem, path in outcome.pictures.items():
        assert share_that_differs(read_png(path), read_png(stored[stem])) < 0.0005, stem
    rows = [row for row in COUNTERS if row.split()[0] == name]
    for row, found in zip(rows, outcome.counters, strict=True):
        assert_same_counters(found, COUNTERS[row], row)


@pytest.mark.skipif(CORPUS is None, reason="SCENERY_CORPUS is not set")
@pytest.mark.parametrize("name", CORPUS_FILES)
def test_a_real_map_or_raster_gives_the_same_picture_and_counters(scenery, name):
    counters, signature = run_corpus_file(scenery, CORPUS / name)
    first = CORPUS_FILES[name]
    expected = CORRECTED.get(name, {}).get("signature", first["signature"])
    # llvmpipe's blits round down by about half a level.
    assert np.sqrt(np.mean(np.subtract(signature, expected) ** 2)) < 1
    assert_same_counters(counters, first["counters"], name)


def test_each_correction_gives_its_reason():
    assert CORRECTED.keys() <= CASES.keys() | COUNTERS.keys() | CORPUS_FILES.keys()
    assert [row for row, correction in CORRECTED.items() if not correction.get("why")] == []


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
