"""Real maps against the pictures that Tiled and LDtk make of them."""

import json
import re
import shutil

import numpy as np
import pytest
from PIL import Image

from support.program import CORPUS, difference

pytestmark = pytest.mark.skipif(CORPUS is None, reason="SCENERY_CORPUS is not set")

CASES = json.loads((CORPUS / "tiled" / "cases.json").read_text()) if CORPUS else []
# Only these scale or turn tiles, where two rasterisers may round an edge differently.
RESAMPLED = ("hex-rotations", "sticker-", "groups-objects", "iso-infinite", "json-templates")
# tmxrasterizer 1.8.2, which made the references, loads no XML template and drops repeating from JSON maps.
# Scenery draws both, so these maps are compared without them; test_tiled_maps.py covers the two features.
LOST_BY_THE_REFERENCE = {
    "sticker-knight": r'<object [^>]*template="[^>]*/>',
    "json-layer-types": r'"repeat[xy]":true,',
}


def as_the_reference_read_it(name, scratch):
    folder = name.split("/")[0]
    if folder not in LOST_BY_THE_REFERENCE:
        return CORPUS / "tiled" / name
    shutil.copytree(CORPUS / "tiled" / folder, scratch / folder, copy_function=shutil.copyfile)
    (scratch / name).write_text(re.sub(LOST_BY_THE_REFERENCE[folder], "", (scratch / name).read_text()))
    return scratch / name


def premultiplied(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA").convert("RGBa"))


@pytest.mark.parametrize("case", CASES, ids=[case["expected"] for case in CASES])
def test_tiled_map_matches_tmxrasterizer(scenery, case):
    hidden = [word for name in case["hide"] for word in ("--hide-layer", name)]
    region = ",".join(map(str, case["region"]))
    options = [f"--region={region}", "--no-parallax", "--clear", "#00000000", "--time", case["time"], *hidden]
    scenery.run("render", as_the_reference_read_it(case["map"], scenery.folder), "-o", "out.png", *options)

    ours, theirs = (
        premultiplied(scenery.folder / "out.png"),
        premultiplied(CORPUS / "tiled" / case["expected"]),
    )
    wrong = (np.maximum(ours, theirs) - np.minimum(ours, theirs) > 2).any(axis=2).mean()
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
