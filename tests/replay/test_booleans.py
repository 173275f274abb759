"""The exact eraser and the booleans, against the same operations on a pixel mask."""

import itertools
import math
import random

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.steps import COMMIT, FLAT, STATS, UNDO, by_id, do, saved, shot

CLEAR = [255, 0, 255, 255]
SAMPLES = 3  # Of the mask, along a pixel's side.
Y, X = (np.mgrid[0 : 300 * SAMPLES, 0 : 400 * SAMPLES] + 0.5) / SAMPLES


def path_through(points):
    return "M" + " L".join(f"{x} {y}" for x, y in points) + " Z"


def winding(points, x, y):
    total = np.zeros(x.shape, int)
    for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True):
        side = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        total += (y0 <= y) & (y < y1) & (side > 0)
        total -= (y1 <= y) & (y < y0) & (side < 0)
    return total


def random_points(dice, count, left, top, side):
    return [(left + dice.randrange(side), top + dice.randrange(side)) for _ in range(count)]


def random_surface(dice, side):
    """Its keys, and its mask."""
    width, height = (dice.randrange(side // 2, side) for _ in "wh")
    degrees, flip = dice.choice([0, 90, dice.uniform(0, 360)]), dice.choice([1, -1])
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    left = dice.randrange(130, 270) - (flip * width * cos - height * sin) / 2
    top = dice.randrange(100, 200) - (flip * width * sin + height * cos) / 2
    x, y = ((X - left) * cos + (Y - top) * sin) * flip, (Y - top) * cos - (X - left) * sin
    keys = {"finish": "brick", "position": [left, top], "rotation": degrees, "scale": [flip, 1]}
    kind = dice.choice(["rectangle", "rounded", "ellipse", "nonzero", "evenodd"])
    if kind in ("nonzero", "evenodd"):
        points = random_points(dice, 7, 0, 0, side)
        turns = winding(points, x, y)
        return {**keys, "path": path_through(points), "fill_rule": kind}, (
            turns % 2 if kind == "evenodd" else turns
        ) != 0
    keys["size"] = [width, height]
    x, y = abs(x - width / 2), abs(y - height / 2)
    if kind == "ellipse":
        return {**keys, "shape": "ellipse"}, np.hypot(x / width, y / height) < 0.5
    radius = 20 if kind == "rounded" else 0
    past = np.hypot(np.maximum(x - width / 2 + radius, 0), np.maximum(y - height / 2 + radius, 0))
    return {**keys, "radius": radius}, past <= radius


def random_eraser(dice):
    """The keys of an `erase` step, and its mask."""
    left, top = dice.randrange(300), dice.randrange(200)
    kind = dice.choice(["rect", "path", "brush"])
    if kind == "rect":
        width, height = dice.randrange(10, 90), dice.randrange(10, 90)
        return {"rect": [left, top, width, height]}, (abs(X - left - width / 2) < width / 2) & (
            abs(Y - top - height / 2) < height / 2
        )
    points = random_points(dice, 5, left, top, 110)
    if kind == "path":
        return {"path": path_through(points)}, winding(points, X, Y) != 0
    radius, mask = dice.randrange(3, 14), np.zeros(X.shape, bool)
    for (x0, y0), (x1, y1) in itertools.pairwise(points):
        dx, dy = x1 - x0, y1 - y0
        along = np.clip(((X - x0) * dx + (Y - y0) * dy) / max(dx * dx + dy * dy, 1), 0, 1)
        mask |= np.hypot(X - x0 - along * dx, Y - y0 - along * dy) < radius
    return {"brush": points, "radius": radius}, mask


def well_inside(mask):
    """The pixels that the mask covers, with their neighbours."""
    whole = np.pad(mask.reshape(300, SAMPLES, 400, SAMPLES).all(axis=(1, 3)), 1, mode="edge")
    return np.lib.stride_tricks.sliding_window_view(whole, (3, 3)).all(axis=(2, 3))


@pytest.mark.parametrize("seed", range(8))
def test_random_erases_and_booleans_equal_a_pixel_mask_and_bake_nothing(scenery, seed):
    dice = random.Random(seed)
    ground = surface(
        "brick", -700, -800, 3000, 3000, id="ground", rotation=3 * seed, pattern_rotation=seed % 2 * 20
    )
    mask = np.ones(X.shape, bool)
    steps = [*shot("whole.png"), STATS]
    for op in ["intersect", "union", *dice.choices(["union", "subtract", "erase", "erase"], k=10)]:
        if op == "erase":
            keys, other = random_eraser(dice)
            steps += [do("erase", **keys)]
        else:
            keys, other = random_surface(dice, 340 if op == "intersect" else 130)
            steps += [
                do("add", surface={**keys, "id": "other"}),
                do("boolean", op=op, ids=["ground", "other"]),
            ]
        mask = mask | other if op == "union" else mask & other if op == "intersect" else mask & ~other
    steps += [*shot("cut.png"), STATS, do("save", path="out.scene")]
    file = scenery.scene(surfaces(ground), version=2, clear_color="#f0f")
    before, after = scenery.replay(file, steps, *FLAT)

    kept, gone = well_inside(mask), well_inside(~mask)
    assert min(kept.mean(), gone.mean()) > 0.03
    for picture in (scenery.picture("cut.png"), scenery.render("out.scene", *FLAT)):
        wrong = kept & (np.abs(picture - scenery.picture("whole.png")).max(axis=2) > 2)
        wrong |= gone & (picture != CLEAR).any(axis=2)
        # The tip of a thin wedge can pass between the mask's samples.
        assert wrong.sum() <= 8
    assert before["builds"] == after["builds"] == after["surfaces"] == 1


def test_a_turned_square_keeps_exactly_its_upper_triangle(scenery):
    file = scenery.scene(surfaces(surface("paint", 0, -200, 283, 283, rotation=45)), clear_color="#f0f")
    scene = saved(scenery, file, [do("erase", rect=[-250, 0, 500, 250])])
    assert scene["version"] == 2
    painted = (scenery.render("saved.scene", "--region", "-250,-250,500,500") != CLEAR).any(axis=2)
    y, x = np.mgrid[-250:250, -250:250] + 0.5
    depth = np.minimum(-y, y + 200 - abs(x))
    assert painted[depth > 0.1].all() and not painted[depth < -0.1].any()


def test_trims_follow_the_new_edge_and_no_seam(scenery):
    trims = [{"finish": "paint", "tint": "#0f0", "width": 6, "align": "inside"}]
    lawn = surface("paint", 20, 20, 360, 260, tint="#00f", trims=trims)
    file = scenery.scene(surfaces(lawn), version=2, clear_color="#f0f")
    scenery.replay(file, [do("erase", rect=[150, 100, 100, 100]), *shot("a.png")], *FLAT)
    picture = scenery.picture("a.png")[:, :, :3]
    assert (picture[100:200, 145:149] == [0, 255, 0]).all()
    assert (picture[30:270, 30:140] == [0, 0, 255]).all()


def test_a_gradient_and_a_scaled_pattern_stay_put_and_their_fragments_join(scenery):
    gradient = {"type": "linear", "from": [0.1, 0], "to": [400, 150], "stops": [[0, "#000"], [1, "#fff"]]}
    sky = surface("paint", 0, 0, 400, 150, gradient=gradient)
    wall = surface("brick", 0, 150, 400, 150, pattern_scale=0.7, pattern_rotation=25)
    file = scenery.scene(surfaces(sky, wall), version=2)
    cuts = [do("erase", rect=[100, y, 50, 40.5]) for y in (-20.3, *range(20, 300, 40))]
    (stats,) = scenery.replay(file, [*shot("whole.png"), *cuts, COMMIT, *shot("cut.png"), STATS], *FLAT)
    assert stats["surfaces"] == 4
    assert difference(scenery.picture("cut.png")[:, 151:], scenery.picture("whole.png")[:, 151:]) <= 2


def test_ids_limit_the_eraser_and_a_boolean_is_one_undo_step(scenery):
    def box(name, x):
        return surface("paint", x, 0, 20, 20, id=name)

    file = scenery.scene(surfaces(box("a", 0), group(box("b", 0), id="g"), box("c", 10)), version=2)
    top = "M-5 -5 H50 V10 H-5 Z"
    items = by_id(saved(scenery, file, [do("erase", path=top, ids=[]), do("erase", path=top, ids=["g"])]))
    assert [items[name].get("path") for name in "abc"] == [None, "M20 20 H0 V10 H20 Z", None]

    union = do("boolean", op="union", ids=["c", "a"])
    items = by_id(saved(scenery, file, [union]))
    assert items.keys() == {"g", "b", "c"} and items["c"]["path"] == "M20 0 V20 H-10 V0 Z"
    assert by_id(saved(scenery, file, [union, UNDO])).keys() == {"a", "g", "b", "c"}


@pytest.mark.parametrize("version", [1, 2])
def test_a_step_adds_and_sets_a_path_with_the_scenes_own_finish_as_a_trim(scenery, version):
    scenery.write("rope.png", np.zeros((4, 4, 3)))
    file = scenery.scene(surfaces(), version=version, finishes={"rope": {"image": "rope.png"}})
    line = {"id": "line", "finish": "none", "position": [5, 5], "path": "M0 0 H9"}
    trims = [{"finish": "rope", "width": 2}]
    steps = [do("add", surface={**line, "trims": trims}), do("set", id="line", values={"path": "m0 0 v7"})]
    assert by_id(saved(scenery, file, steps))["line"] == {**line, "path": "M0 0 V7", "trims": trims}


BAD_PATH = {"id": "hill", "finish": "paint", "position": [0, 0], "path": "M0 0 L5 x"}


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (do("add", surface=BAD_PATH), '/0/surface/path: bad path data of "hill" at character 9'),
        (
            do("set", id="a", values={"path": "M0 0 L5 x"}),
            '/0/values/path: bad path data of "a" at character 9',
        ),
        (do("erase", path="M0 0 L5 x"), "/0/path: bad path data at character 9"),
        (do("erase"), '/0: expected one of "rect", "path" and "brush"'),
        (do("erase", rect=[0, 0, 1, 1], path="M0 0"), "/0: expected one of"),
        (do("erase", brush=[[0, 0]]), 'missing "radius"'),
        (do("erase", brush=[], radius=1), "/0/brush: expected one or more points"),
        (do("erase", brush=[[0, 0]], radius=0), "/0/radius: expected a radius above 0"),
        (do("erase", rect=[0, 0, 1, 1], ids=["nobody"]), '"nobody"'),
        (do("boolean", op="xor", ids=["a", "b"]), "/0/op: "),
        (do("boolean", op="union", ids=["a"]), "/0/ids: expected two or more ids"),
        (do("boolean", op="union", ids=["a", "b"]), "locked"),
    ],
)
def test_a_bad_step_says_where_and_why(scenery, step, message):
    boxes = surface("paint", 0, 0, 9, 9, id="a"), surface("paint", 0, 0, 9, 9, id="b", locked=True)
    file = scenery.scene(surfaces(*boxes), version=2)
    error = scenery.run("replay", file, scenery.write("bad.json", [step]), status=1).stderr
    assert "bad.json: /0" in error and message in error
