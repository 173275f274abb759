"""Backdrops and image finishes."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from support.program import difference, surface, surfaces

MAGENTA = (255, 0, 255, 255)
CLEAR = ("--clear", "#00000000")


def noise(width, height):
    """Opaque, and with no red, so that any magenta shows."""
    pixels = np.random.default_rng(1).integers(0, 256, (height, width, 4))
    pixels[..., 0], pixels[..., 3] = 0, 255
    return pixels


def backdrop(**keys):
    return {"type": "backdrop", "image": "art.png", **keys}


def write_sheet(scenery, picture, x, y):
    sheet = np.full((500, 211, 4), MAGENTA)
    sheet[y : y + picture.shape[0], x : x + picture.shape[1]] = picture
    scenery.write("art.png", sheet)
    return [x, y, picture.shape[1], picture.shape[0]]


@pytest.mark.parametrize("filter_name", ["linear", "nearest"])
def test_a_region_wraps_at_its_own_size(scenery, filter_name):
    art = noise(211, 192)
    scene = scenery.scene(backdrop(region=write_sheet(scenery, art, 0, 0), scroll=[0, 1], filter=filter_name))
    # The bilinear blits of Mesa 26's llvmpipe lose up to two levels.
    levels = 2 if filter_name == "linear" else 1
    for moved in (-1, 0, 191, 192, 499, 500):
        picture = scenery.render(scene, "--region", "0,0,211,384", "--time", moved)
        assert difference(picture, np.roll(np.tile(art, (2, 1, 1)), moved, axis=0)) <= levels
        assert scenery.stats["quads"] == 1


@pytest.mark.parametrize("zoom", [0.003, 0.07, 0.37, 1.37, 5.9])
def test_no_neighbour_bleeds_into_a_region(scenery, zoom):
    scene = scenery.scene(backdrop(region=write_sheet(scenery, noise(61, 45), 37, 101)))
    picture = scenery.render(scene, "--size", "120x90", "--center", "0.3,0.3", "--zoom", zoom)
    assert picture[..., 0].max() == 0 and picture[..., 3].min() == 255


@pytest.mark.parametrize("in_sheet", [False, True])
def test_zooming_out_does_not_shimmer(scenery, in_sheet):
    checks = np.zeros((64, 64, 4)) + (0, 0, 0, 255)
    checks[::2, ::2, 1] = checks[1::2, 1::2, 1] = 255
    scenery.write("art.png", checks)
    scene = scenery.scene(backdrop(region=write_sheet(scenery, checks, 37, 101)) if in_sheet else backdrop())
    for zoom in (0.01, 0.11, 0.43):
        green = scenery.render(scene, "--size", "100x100", "--center", "0.3,0.3", "--zoom", zoom)[..., 1]
        assert difference(green, 127) <= 3


def test_a_region_filters_across_its_wrap_as_a_whole_image_does(scenery):
    art = noise(16, 12)
    view = ("--size", "200x150", "--center", "0.3,0.3", "--zoom", 5.9)
    part = scenery.render(scenery.scene(backdrop(region=write_sheet(scenery, art, 37, 101))), *view)
    scenery.write("art.png", art)
    assert difference(part, scenery.render(scenery.scene(backdrop()), *view)) <= 3


def test_layers_share_one_sheet(scenery):
    scenery.write("art.png", noise(64, 64))
    layers = [backdrop(region=[0, 8 * i, 64, 20], opacity=0.5) for i in range(4)]
    scenery.render(scenery.scene(*layers), "--size", "64x64")
    assert (scenery.stats["images"]["builds"], scenery.stats["quads"], scenery.stats["builds"]) == (1, 4, 0)


@pytest.mark.parametrize("zoom", [1, 0.1])
def test_a_small_backdrop_covers_any_view_with_one_quad(scenery, zoom):
    scenery.write("art.png", noise(64, 64))
    picture = scenery.render(scenery.scene(backdrop()), "--size", "1280x40", "--zoom", zoom, *CLEAR)
    assert picture[..., 3].min() == 255 and scenery.stats["quads"] == 1


@pytest.mark.parametrize(("x", "y"), [(-10000, -300), (10000, 300)])
def test_parallax_covers_the_view_and_moves_by_its_share(scenery, x, y):
    scenery.write("art.png", noise(64, 64))
    scene = scenery.scene(backdrop(position=[-5, 7], parallax=[0.5, 0.5]))
    here, there = (
        scenery.render(scene, "--size", "200x100", "--zoom", 1, "--center", f"{at},{y}", *CLEAR)
        for at in (x, x + 100)
    )
    assert here[..., 3].min() == 255
    assert difference(here[:, 50:], there[:, :-50]) <= 1


def test_scrolling_stays_exact_after_hours_and_far_away(scenery):
    scenery.write("art.png", noise(64, 64))
    scene = scenery.scene(backdrop(scroll=[-640, 0]))
    view = ("--size", "100x100", "--zoom", 4)
    late = scenery.render(scene, *view, "--center", "64000000.25,0", "--time", 360000.5)
    assert difference(late, scenery.render(scene, *view, "--center", "0.25,0")) <= 1


@pytest.mark.parametrize(("repeat", "covered"), [("none", 400), ("x", 2000), ("y", 2000), ("xy", 10000)])
def test_repeat_chooses_the_axes(scenery, repeat, covered):
    scenery.write("art.png", noise(10, 10))
    picture = scenery.render(
        scenery.scene(backdrop(repeat=repeat, position=[30, 40], scale=2)), "--region", "0,0,100,100", *CLEAR
    )
    assert (picture[..., 3] > 0).sum() == covered and picture[45, 35, 3] == 255


def test_transparent_edges_have_no_dark_fringe(scenery):
    art = np.zeros((8, 8, 4))
    art[2:6, 2:6] = 255
    scenery.write("art.png", art)
    for zoom in (0.4, 7):
        assert (
            scenery.render(
                scenery.scene(backdrop()), "--size", "64x64", "--zoom", zoom, "--clear", "#fff"
            ).min()
            >= 254
        )


def test_backdrops_keep_their_place_among_the_layers(scenery):
    scenery.write("art.png", np.full((4, 4, 4), (0, 0, 255, 255)))
    scene = scenery.scene(
        surfaces(surface("brick", 0, 0, 3, 1)),
        backdrop(),
        surfaces(surface("paint", 1, 0, 2, 1, tint="#f00")),
        backdrop(repeat="none", position=[2, 0], opacity=0.5),
    )
    row = scenery.render(scene, "--region", "0,0,3,1")[0, :, :3]
    assert difference(row, np.array([(0, 0, 255), (255, 0, 0), (127, 0, 128)])) <= 1
    assert scenery.stats["builds"] == 0, "the opaque backdrop hides the brick"
    scenery.render(scene, "--region", "1,0,1,1")
    assert (scenery.stats["quads"], scenery.stats["images"]["builds"]) == (1, 0)


def test_the_solid_rows_of_a_skyline_hide_only_what_they_cover(scenery):
    art = noise(32, 64)
    art[:20, ::2, 3] = 0
    scenery.write("art.png", art)
    wall = surfaces(surface("paint", -999, -999, 1998, 1998, tint="#f00"), surface("brick", 0, 36, 50, 10))
    scene = scenery.scene(wall, backdrop(repeat="x"))
    for zoom in (0.7, 1, 3.3):
        assert scenery.render(scene, "--region", "0,-10,100,90", "--zoom", zoom, *CLEAR)[..., 3].min() == 255
        assert scenery.stats["builds"] == 0


def finish_scene(scenery, image="art.png", tint="#fff", **keys):
    layer = surfaces(surface("Slate", -1000, -1000, 2000, 2000, tint=tint))
    return scenery.scene(layer, finishes={"slate": {"image": image, **keys}})


def test_an_image_finish_repeats_is_tinted_and_counts_as_a_style(scenery):
    art = noise(37, 21)
    scenery.write("art.png", art)
    picture = scenery.render(
        finish_scene(scenery, tint="#ff80ff", period=[74, 42], filter="nearest"), "--region", "-74,0,148,42"
    )
    expected = np.tile(art.repeat(2, 0).repeat(2, 1), (1, 2, 1)) * (1, 128 / 255, 1, 1)
    assert difference(picture, expected) <= 1
    assert [scenery.stats[name] for name in ("builds", "entries", "quads")] == [1, 1, 1]
    assert scenery.stats["resident_bytes"] == 4 * (37 * 21 + 18 * 10 + 9 * 5 + 4 * 2 + 2 + 1)


@pytest.mark.parametrize(
    ("mode", "name"),
    [("L", "a.png"), ("LA", "a.png"), ("P", "a.png"), ("RGBA", "a.png"), ("I;16", "a.png"), ("RGB", "a.jpg")],
)
def test_every_kind_of_image_loads_right(scenery, mode, name):
    grey = np.linspace(0, 255, 16 * 16).reshape(16, 16).astype(np.uint8)
    image = (
        Image.fromarray(grey.astype(np.uint16) * 257)
        if mode == "I;16"
        else Image.fromarray(grey).convert(mode)
    )
    if "A" in mode:
        image.putalpha(200)
    image.save(scenery.folder / name, quality=100)
    picture = scenery.render(finish_scene(scenery, name), "--region", "0,0,16,16", *CLEAR)
    assert difference(picture[..., 1], grey) <= 2
    assert (picture[..., 3] == (200 if "A" in mode else 255)).all()


def encoded(format_name):
    file = io.BytesIO()
    Image.fromarray(noise(64, 64).astype(np.uint8)).convert("RGB").save(file, format_name)
    return file.getvalue()


def oversized():
    header = b"IHDR" + struct.pack(">IIBBBBB", 30000, 30000, 8, 2, 0, 0, 0)
    return encoded("PNG")[:12] + header + struct.pack(">I", zlib.crc32(header)) + encoded("PNG")[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (encoded("PNG")[:3000], "truncated"),
        (encoded("JPEG")[:1500], "truncated"),
        (oversized(), "limit"),
        (b"text", "not a PNG"),
    ],
    ids=["missing", "short-png", "short-jpeg", "oversized", "text"],
)
def test_a_broken_image_is_named_with_its_place(scenery, content, cause):
    if content:
        scenery.write("art.png", content)
    scene = scenery.scene(surfaces(), backdrop(), finishes={"slate": {"image": "art.png"}})
    for command in (("check", scene), ("render", scene, "-o", "out.png")):
        lines = scenery.run(*command, status=1).stderr.splitlines()
        assert [line.split(": ")[1] for line in lines] == ["/finishes/slate/image", "/layers/1/image"]
        assert all("art.png" in line and cause in line for line in lines)
    assert not (scenery.folder / "out.png").exists()
