"""`--split-quads`, blitted backdrops and films give the pictures that the plain way does."""

import numpy as np
import pytest

from support.program import STAGES, difference, surface, surfaces

SIZE = ("--size", "500x300")


@pytest.mark.parametrize("antialias", ["on", "off"])
@pytest.mark.usefixtures("sound_wrapping")
def test_split_quads_are_many_and_within_four_levels(scenery, antialias):
    walls = [surface("brick", -3000, -3000, 6000, 6000)]
    walls += [surface("wood", 90 * i - 400, 37 * i - 200, 130.3, 90.6) for i in range(8)]
    scene = scenery.scene(surfaces(*walls))
    # Magnified, on one mip level, and between two.
    for zoom in (2.4, 0.4, 0.53):
        view = (*SIZE, "--center", "0,0", "--zoom", zoom, "--antialias", antialias)
        plain = scenery.render(scene, *view)
        whole_quads = scenery.stats["quads"]
        assert whole_quads <= len(walls)
        assert difference(scenery.render(scene, *view, "--split-quads"), plain) <= 4
        assert scenery.stats["quads"] > whole_quads
        assert scenery.stats["builds"] == 2


@pytest.mark.parametrize("keys", [{}, {"region": [16, 0, 200, 256]}, {"scale": [-1, 1]}, {"repeat": "x"}])
def test_a_backdrop_loses_no_speck_and_hides_only_what_it_covers(scenery, keys):
    """At zoom 1 each pixel is a texel, or what is behind it."""
    picture = np.zeros((256, 256, 4), np.uint8)
    picture[130:, :150] = (0, 0, 255, 255)
    picture[200, 70] = 0
    picture[60, 215] = picture[0, 16] = picture[40, 255] = (255, 255, 255, 255)
    scenery.write("hills.png", picture)
    behind = surfaces(surface("paint", -999, -999, 1999, 1999, tint="#ff0000"))
    scene = scenery.scene(behind, {"type": "backdrop", "image": "hills.png", **keys})

    period = picture[:, 16:216] if "region" in keys else picture[:, ::-1] if "scale" in keys else picture
    rows, columns = np.mgrid[-37:263, -111:389]
    texels = period[rows % 256, columns % period.shape[1]]
    shows = (texels[..., 3] == 255) & ((keys.get("repeat") != "x") | (rows == rows % 256))
    expected = np.where(shows[..., None], texels, (255, 0, 0, 255))
    assert difference(scenery.render(scene, "--region", "-111,-37,500,300"), expected) <= 1


@pytest.mark.usefixtures("llvmpipe_savings")
def test_the_opaque_part_of_a_backdrop_hides_a_style(scenery):
    picture = np.zeros((256, 256, 4), np.uint8)
    picture[:, :200] = 255
    scenery.write("cliff.png", picture)
    scene = scenery.scene(
        surfaces(surface("brick", 70, 70, 20, 20)), {"type": "backdrop", "image": "cliff.png"}
    )
    scenery.render(scene, "--region", "0,0,256,256")
    assert scenery.stats["builds"] == 0


@pytest.mark.usefixtures("llvmpipe_savings")
def test_a_replay_that_pans_draws_little_and_ends_in_the_picture_of_a_render(scenery):
    pans = [
        step
        for i in range(1, 6)
        for step in (
            {"do": "camera", "center": [7 * i, 3 * i - 200], "zoom": 1},
            {"do": "frames", "count": 1},
        )
    ]
    steps = [{"do": "settle"}, *pans, {"do": "stats"}, {"do": "screenshot", "path": "panned.png"}]
    walls = (surface("wood", 30 * i - 400, 11 * i - 500, 400, 400) for i in range(12))
    scene = scenery.scene(surfaces(*walls))
    (stats,) = scenery.replay(scene, steps, *SIZE, "--center", "0,-200", "--zoom", 1)
    assert 0 < stats["pictures"]["pixels_drawn"] < 500 * 300 / 10
    assert (
        difference(
            scenery.picture("panned.png"), scenery.render(scene, *SIZE, "--center", "35,-185", "--zoom", 1)
        )
        == 0
    )


@pytest.mark.parametrize("suffix", ["png", "jpg", "webp"])
def test_each_frame_of_a_film_is_in_its_own_file(scenery, suffix):
    stage = STAGES / "parallax.scene"
    scenery.run("render", stage, "--size", "160x90", "--frames", "0:9", "--fps", 1, "-o", f"all%d.{suffix}")
    scenery.run("render", stage, "--size", "160x90", "--frames", "6:7", "--fps", 1, "-o", f"one%d.{suffix}")
    files = [(scenery.folder / f"all{frame}.{suffix}").read_bytes() for frame in range(9)]
    assert len(set(files)) == 9 and files[6] == (scenery.folder / f"one6.{suffix}").read_bytes()


def test_a_film_that_fails_keeps_the_frames_before_and_none_after(scenery):
    scene = scenery.scene(surfaces(surface("paint", 0, 0, 9, 9)))
    (scenery.folder / "f4.png").mkdir()
    result = scenery.run("render", scene, "--size", "64x64", "--frames", "0:9", "-o", "f%d.png", status=1)
    assert "f4.png" in result.stderr
    written = sorted(
        path.name for path in scenery.folder.iterdir() if path.is_file() and path.suffix != ".scene"
    )
    assert written == ["f0.png", "f1.png", "f2.png", "f3.png"]
