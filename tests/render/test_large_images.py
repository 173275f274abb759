"""What `check` passes is drawn, however large."""

import numpy as np
import pytest
from PIL import Image

from support.program import SANITIZED, difference, surface, surfaces
from support.tiles import BLUE, CLEAR, RED, color_at, region

pytestmark = pytest.mark.skipif(SANITIZED, reason="hundreds of MiB of pixels; fit_details has a unit test")


def halves(scenery, name, width, height):
    """Red on the left and blue on the right, with one blue pixel at (1, 1)."""
    image = Image.new("P", (width, height))
    image.putpalette([*RED[:3], *BLUE[:3]])
    image.paste(1, (width // 2, 0, width, height))
    image.putpixel((1, 1), 1)
    image.save(scenery.folder / name, compress_level=1)
    return {"type": "backdrop", "image": name, "repeat": "none", "filter": "nearest"}


def test_the_largest_backdrop_is_sharp_close_up_and_whole_from_afar(scenery):
    scene = scenery.scene(halves(scenery, "a.png", 8192, 8192))
    assert scenery.run("render", scene, "-o", "near.png", "--region", "0,0,3,3").stderr == ""
    assert difference(scenery.picture("near.png"), np.array([[RED] * 3, [RED, BLUE, RED], [RED] * 3])) == 0
    far = scenery.render(scene, "--size", "64x64", "--fit")
    assert (color_at(far, 16, 32), color_at(far, 48, 32)) == (RED, BLUE)
    assert scenery.stats["images"]["resident_bytes"] <= scenery.stats["images"]["budget_bytes"]


@pytest.mark.parametrize("keys", [{}, {"region": [0, 0, 32768, 2]}])
def test_a_backdrop_past_the_drivers_limit_is_drawn(scenery, keys):
    scene = scenery.scene({**halves(scenery, "a.png", 32768, 4), **keys})
    picture = region(scenery, scene, 16384 - 8, 0, 16, 1)
    assert (color_at(picture, 0, 0), color_at(picture, 15, 0)) == (RED, BLUE)


def test_check_says_that_a_finish_is_past_the_styles_budget(scenery):
    halves(scenery, "a.png", 4096, 4096)
    scene = scenery.scene(surfaces(surface("big", 0, 0, 9, 9)), finishes={"big": {"image": "a.png"}})
    assert "/finishes/big/image: warning: it takes 85 MiB" in scenery.run("check", scene).stderr
    scenery.run("render", scene, "-o", "a.jpg", *CLEAR)
