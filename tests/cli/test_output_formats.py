"""A picture's name chooses its format."""

import pytest
from PIL import Image

from support.program import difference
from support.tiles import CLEAR, inline

VIEW = ("--region", "0,0,48,16", *CLEAR)


@pytest.fixture
def scene(scenery):
    return scenery.scene(inline([[1, 2]]))


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.jpg", "JPEG"), ("a.JPEG", "JPEG"), ("a.webp", "WEBP"), ("a.v2", "PNG"), ("a", "PNG")],
)
def test_the_name_chooses_the_format(scenery, scene, name, kind):
    wanted = scenery.render(scene, *VIEW)
    scenery.run("render", scene, "-o", name, *VIEW)
    with Image.open(scenery.folder / name) as image:
        assert image.format == kind
    picture = scenery.picture(name)
    if kind == "JPEG":
        wanted[:, 32:] = 255
    assert difference(picture * (picture[..., 3:] > 0), wanted) <= (4 if kind == "JPEG" else 0)


@pytest.mark.parametrize("name", ["x.pdf", "x.SVG", "x.bmp", "x.tif", "x.mov", "x.scene"])
def test_a_format_that_is_not_written_is_wrong_usage(scenery, scene, name):
    for command in (("render", scene), ("material", "brick")):
        assert ".png, .jpg or .webp" in scenery.run(*command, "-o", name, status=2).stderr
    assert not (scenery.folder / name).exists()


def test_a_picture_too_large_for_webp_is_refused(scenery, scene):
    errors = scenery.run("render", scene, "-o", "a.webp", "--size", "20000x1", status=1).stderr
    assert "WebP's limit of 16383" in errors
    assert not list(scenery.folder.glob("*webp*"))


def test_a_full_disk_fails_a_jpeg(scenery, scene):
    (scenery.folder / "full.jpg").symlink_to("/dev/full")
    assert "No space left" in scenery.run("render", scene, "-o", "full.jpg", status=1).stderr
