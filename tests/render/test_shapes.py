"""Shapes in flat paint, against `rsvg-convert` and against arithmetic."""

import math
import random

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.shapes import circle, draw, pixel_centres, polygon, shape, svg_picture, trim
from support.steps import SETTLE, STATS, do

CELL = 160
WHITE = {"tint": "#fff"}


def random_path(rng):
    def numbers(count, relative):
        low, high = (-35, 35) if relative else (-55, 55)
        return " ".join(f"{rng.uniform(low, high):.2f}" for _ in range(count))

    words = []
    for _ in range(rng.choice([1, 1, 2, 3])):
        words.append("M" + numbers(2, False))
        for letter in rng.choices("LHVCSQTAlhvcsqta", k=rng.randint(2, 5)):
            if letter in "Aa":
                radii = f"{rng.uniform(5, 45):.1f} {rng.uniform(5, 45):.1f} {rng.uniform(0, 180):.0f}"
                words.append(
                    f"{letter}{radii} {rng.randint(0, 1)} {rng.randint(0, 1)} {numbers(2, letter == 'a')}"
                )
            else:
                count = {"L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2}[letter.upper()]
                words.append(letter + numbers(count, letter.islower()))
        words.append(rng.choice(["Z", "Z", ""]))
    return " ".join(words)


def random_item(rng, x, y):
    """The same as an item and as an SVG element."""

    def colour():
        return f"#{rng.getrandbits(24):06x}", rng.choice([255, 255, 128])

    fill, fill_alpha = colour()
    turn, scale = rng.choice([0, rng.uniform(-180, 180)]), [rng.uniform(0.6, 1.2), rng.uniform(0.6, 1.2)]
    item = {
        "finish": "paint",
        "tint": f"{fill}{fill_alpha:02x}",
        "position": [x, y],
        "rotation": turn,
        "scale": scale,
    }
    width, height = rng.uniform(5, 70), rng.uniform(5, 70)
    kind = rng.choice(["path"] * 5 + ["ellipse", "rounded", "rectangle"])
    if kind == "path":
        item |= {"path": random_path(rng), "fill_rule": rng.choice(["nonzero", "evenodd"])}
        element = f'path d="{item["path"]}" fill-rule="{item["fill_rule"]}"'
    elif kind == "ellipse":
        item |= {"size": [width, height], "shape": "ellipse"}
        element = f'ellipse cx="{width / 2}" cy="{height / 2}" rx="{width / 2}" ry="{height / 2}"'
    else:
        item |= {
            "size": [width, height],
            "radius": min(width, height) * rng.random() / 2 * (kind == "rounded"),
        }
        element = f'rect width="{width}" height="{height}" rx="{item["radius"]}"'
    if rng.random() < 0.6:
        ink, ink_alpha = colour()
        ends = {
            "join": rng.choice(["miter", "round", "bevel"]),
            "cap": rng.choice(["butt", "round", "square"]),
        }
        item["trims"] = [trim("paint", rng.uniform(0.3, 14), tint=f"{ink}{ink_alpha:02x}", **ends)]
        element += (
            f' stroke="{ink}" stroke-opacity="{ink_alpha / 255}" stroke-width="{item["trims"][0]["width"]}"'
        )
        element += f' stroke-linejoin="{ends["join"]}" stroke-linecap="{ends["cap"]}"'
        if rng.random() < 0.4:
            item["finish"] = fill = "none"
    placing = f"translate({x} {y}) rotate({turn}) scale({scale[0]} {scale[1]})"
    return item, f'<{element} fill="{fill}" fill-opacity="{fill_alpha / 255}" transform="{placing}"/>'


def test_two_hundred_random_shapes_and_strokes_match_rsvg(scenery):
    rng = random.Random(13)
    size = (20 * CELL, 10 * CELL)
    made = [random_item(rng, (n % 20 + 0.5) * CELL, (n // 20 + 0.5) * CELL) for n in range(200)]
    ours = draw(scenery, [item for item, _ in made], size=size, clear="#fff")
    theirs = svg_picture("".join(element for _, element in made), size, "#fff")
    error = np.abs(ours - theirs)[..., :3]
    print(f"mean {error.mean():.3f}, far out {(error.max(axis=2) > 64).mean():.5%}")
    assert (theirs[..., :3] < 250).any(axis=2).mean() > 0.08
    assert error.reshape(10, CELL, 20, CELL, 3).mean(axis=(1, 3, 4)).max() < 0.5
    assert (error.max(axis=2) > 64).reshape(10, CELL, 20, CELL).mean(axis=(1, 3)).max() < 0.001


@pytest.mark.parametrize(("radius", "far"), [(3, 0), (500, 1e8), (2e6, -1e8)])
def test_a_circle_is_true_at_the_highest_zoom_far_from_the_origin(scenery, radius, far):
    spot = radius * math.cos(1), -radius * math.sin(1)
    camera = ("--zoom", "64", f"--center={far + spot[0]!r},{far + spot[1]!r}")
    x, y = pixel_centres()
    depth = 64 * (radius - np.hypot(spot[0] + (x - 200) / 64, spot[1] + (y - 150) / 64))
    ellipse = surface("paint", far - radius, far - radius, 2 * radius, 2 * radius, shape="ellipse", **WHITE)
    for item in (ellipse, shape("paint", circle(far, far, radius), **WHITE)):
        picture = draw(scenery, [item], *camera)[..., 0]
        assert (picture[depth > 1] == 255).all() and (picture[depth < -1] == 0).all()
        assert ((picture > 20) & (picture < 235)).sum() > 200


@pytest.mark.parametrize("degrees", [0, 2, 30, 45, 90])
@pytest.mark.parametrize("width", [0.02, 0.1, 0.6])
def test_a_line_thinner_than_a_pixel_fades_evenly(scenery, degrees, width):
    place = {"position": [20.3, 20.6], "rotation": degrees}
    stroke = shape("none", "M0 0 H250", trims=[trim("paint", width, **WHITE)], **place)
    bar = {"finish": "paint", "size": [250, width], **WHITE, **place}
    for item in (stroke, bar):
        picture = draw(scenery, [item])[..., 0]
        ink = picture.sum(axis=1 if degrees == 90 else 0)[25:180]
        expected = 255 * width / (1 if degrees == 90 else math.cos(math.radians(degrees)))
        assert np.abs(ink - expected).max() <= 2


def test_hard_edges_go_by_the_middle_of_each_pixel(scenery):
    disc = shape("paint", circle(200.3, 150.2, 90), **WHITE)
    x, y = pixel_centres()
    depth = 90 - np.hypot(x - 200.3, y - 150.2)
    for picture in (draw(scenery, [disc], antialias=False), draw(scenery, [disc], "--antialias", "off")):
        assert set(np.unique(picture[..., 0])) == {0, 255}
        assert np.array_equal(picture[..., 0][abs(depth) > 0.02] == 255, depth[abs(depth) > 0.02] > 0)


def test_version_1_has_hard_edges_unless_asked(scenery):
    file = scenery.scene(surfaces(surface("paint", 50, 20, 90, 60, rotation=20, **WHITE)), clear_color="#000")
    region = ("--region", "0,0,200,150")
    assert len(np.unique(scenery.render(file, *region)[..., 0])) == 2
    assert len(np.unique(scenery.render(file, *region, "--antialias", "on")[..., 0])) > 50
    assert "on or off" in scenery.run("render", file, "-o", "a.png", "--antialias", "yes", status=2).stderr


def test_an_opaque_shape_hides_what_is_behind_it(scenery):
    hidden = [surface("wood", 150, 100, 100, 100), shape("carpet", circle(200, 150, 100))]
    draw(scenery, [*hidden, shape("brick", circle(200, 150, 100))])
    assert scenery.stats["builds"] == 1
    draw(scenery, [*hidden, shape("brick", circle(200, 150, 100) + circle(200, 150, 5), fill_rule="evenodd")])
    assert scenery.stats["builds"] == 2


@pytest.mark.parametrize("keys", [{}, {"rotation": 90}, {"rotation": 25}, {"pattern_scale": 2}])
def test_a_smooth_rectangle_is_still_one_quad(scenery, keys):
    draw(scenery, [surface("brick", 200.4, 20.7, 150, 120, **keys)])
    assert scenery.stats["quads"] == 1 and 0 < scenery.stats["edge_blocks"] < 250


def test_a_path_has_the_pattern_of_the_rectangle_in_its_place(scenery):
    for keys in ({}, {"rotation": 17, "scale": [-1.3, 0.8]}):
        place = {"position": [190.3, 40.6], **keys}
        box = draw(scenery, [{"finish": "brick", "size": [140, 150], **place}])
        assert difference(draw(scenery, [shape("brick", "M0 0 H140 V150 H0 Z", **place)]), box) <= 2
        hard = draw(scenery, [{"finish": "brick", "size": [140, 150], **place}], antialias=False)
        assert (np.abs(hard - box).max(axis=2) > 1).sum() < 900


@pytest.mark.parametrize(("scale", "degrees"), [(2, 0), (1, 30), (0.5, -90)])
def test_a_pattern_scales_and_turns_without_a_bake(scenery, scale, degrees):
    own = surface("brick", 0, 0, 400, 300, pattern_scale=scale, pattern_rotation=degrees)
    picture = draw(scenery, [surface("brick", 0, 0, 400, 100), own | {"position": [0, 100]}])
    assert scenery.stats["builds"] == 1
    turned = group(surface("brick", -999, -999, 2000, 2000), scale=scale, rotation=degrees)
    assert difference(picture[100:], draw(scenery, [turned])[100:]) <= 2


def test_direct_drawing_gives_the_baked_picture(scenery):
    item = shape("brick", circle(0, 0, 50), position=[100, 75], rotation=20, trims=[trim("wood", 16)])
    camera = ("--zoom", "2", "--center", "100,75")
    baked, direct = draw(scenery, [item], *camera), draw(scenery, [item], *camera, "--direct")
    assert scenery.stats["builds"] == 0
    assert np.abs(baked - direct).mean() < 1.5


def test_panning_and_moving_build_no_mesh_and_editing_bakes_nothing(scenery):
    blob = shape("brick", circle(0, 0, 120), id="blob", position=[200, 150], trims=[trim("brick", 9)])
    file = scenery.scene(surfaces(blob), version=2)
    pans = [step for x in range(5) for step in (do("camera", center=[190 + 7.3 * x, 140], zoom=1), SETTLE)]
    move, edit = (
        do("set", id="blob", values=keys) for keys in ({"rotation": 40}, {"path": circle(0, 0, 70)})
    )
    steps = [SETTLE, STATS, *pans, move, SETTLE, STATS, edit, SETTLE, STATS]
    counts = scenery.replay(file, steps, "--region", "0,0,400,300")
    assert [(each["builds"], each["meshes"]["builds"]) for each in counts] == [(1, 1), (1, 1), (1, 2)]


def test_a_long_coastline_is_right_close_up_and_far_out(scenery):
    def shore(x):
        return 150 + 60 * np.sin(x / 50)

    xs = np.arange(-50_000, 50_001)
    coast = shape(
        "paint",
        polygon([*zip(xs.tolist(), shore(xs).tolist(), strict=True), (50_000, 9000), (-50_000, 9000)]),
        **WHITE,
    )
    x, y = pixel_centres()
    picture = draw(scenery, [coast])[..., 0]
    assert (picture[y > shore(x) + 1.2] == 255).all() and (picture[y < shore(x) - 1.2] == 0).all()
    assert scenery.stats["edge_blocks"] < 600
    far = draw(scenery, [coast], "--zoom", "0.003", "--center", "0,0")[..., 0]
    assert far.sum() / 255 == pytest.approx(100_000 * 8850 * 0.003**2, rel=0.005)


DEGENERATE = ["", "M5 5", "M5 5 Z", "M5 5 L5 5", "M5 5 H90 Z", "M5 5 C5 5 5 5 5 5", "M5 5 A0 0 0 1 1 9 9 Z"]
DEGENERATE += ["M5 5 C90 90 5 90 90 5", "M-1e12 -1e12 C1e12 0 0 1e12 1e12 1e12", "M0 0 h1e-300 v1e-300 z"]


@pytest.mark.parametrize("zoom", ["0.0001", "1", "64"])
def test_degenerate_shapes_draw_and_spoil_nothing(scenery, zoom):
    trims = [
        trim("brick", 1e-9, cap="round"),
        trim("brick", 9, align="outside", facing=[10, 200], cap="square"),
    ]
    trims += [
        trim("paint", 1e12, align="inside", join="round"),
        trim("brick", 1e6, join="round", cap="round"),
    ]
    items = [
        shape("paint", path, trims=trims, scale=scale) for path in DEGENERATE for scale in (1, [1e-6, 1e6])
    ]
    cover = surface("paint", 0, -1e9, 1e9, 2e9, tint="#f00")
    picture = draw(scenery, [*items, cover], "--zoom", zoom, "--center", "0,0", size=(64, 48))
    assert (picture[:, 32:] == [255, 0, 0, 255]).all()
