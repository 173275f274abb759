"""Real maps against the pictures that Tiled and LDtk make of them."""

import json

import numpy as np
import pytest
from PIL import Image

from support.program import CORPUS, difference

pytestmark = pytest.mark.skipif(CORPUS is None, reason="SCENERY_CORPUS is not set")

CASES = json.loads((CORPUS / "tiled" / "cases.json").read_text()) if CORPUS else []
# Only these scale or turn tiles, where two rasterisers may round an edge differently.
RESAMPLED = ("hex-rotations", "sticker-", "groups-objects", "iso-infinite", "json-templates")


def premultiplied(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA").convert("RGBa"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["expected"])
def test_tiled_map_matches_tmxrasterizer(scenery, case):
    hidden = [word for name in case["hide"] for word in ("--hide-layer", name)]
    region = ",".join(map(str, case["region"]))
    options = [f"--region={region}", "--no-parallax", "--clear", "#00000000", "--time", case["time"], *hidden]
    scenery.run("render", CORPUS / "tiled" / case["map"], "-o", "out.png", *options)

    ours, theirs = (
        premultiplied(scenery.folder / "out.png"),
        premultiplied(CORPUS / "tiled" / case["expected"]),
    )
    wrong = (np.maximum(ours, theirs) - np.minimum(ours, theirs) > 2).any(axis=2).mean()
    print(f"{case['expected']}: {wrong:.4%}")
    assert wrong <= (0.005 if case["map"].startswith(RESAMPLED) else 0)


@pytest.mark.parametrize("level", range(4))
def test_ldtk_level_matches_its_own_export(scenery, level):
    folder = CORPUS / "ldtk" / "level-backgrounds"
    exports = folder / "levelBgs" / "png"
    for hidden, export in (("Collisions", "bg"), ("background", "_Collisions")):
        expected = premultiplied(exports / f"Level_{level}_{export}.png").astype(np.int16)
        region = f"{level * (256 + 48)},0,256,{expected.shape[0]}"
        picture = scenery.render(
            folder / "levelBgs.ldtk", "--region", region, "--clear", "#00000000", "--hide-layer", hidden
        )
        assert difference(picture, expected) == 0


@pytest.mark.parametrize("name", ["platformer", "topdown", "all-features"])
def test_ldtk_sample_opens_and_has_bodies(scenery, name):
    (project,) = (CORPUS / "ldtk" / name).glob("*.ldtk")
    picture = scenery.render(project, "--size", "400x300")
    assert len(np.unique(picture.reshape(-1, 4), axis=0)) > 100
    assert len(json.loads(scenery.run("colliders", project).stdout)["bodies"]) > 10
