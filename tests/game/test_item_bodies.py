"""Bodies from items: true to what is drawn, and with what is said of them."""

import json
import random

import numpy as np
import pytest

from support.bodies import area_of, bodies, rings_of, total_area, windings
from support.program import ROOT, STAGES, group, surface, surfaces
from support.shapes import circle, polygon, shape, trim

SIZE = (400, 300)


def solid_scene(scenery, *items, **keys):
    return scenery.scene(surfaces(*items, body="solid"), version=2, **keys)


def random_path(dice):
    def point():
        return f"{dice.uniform(-70, 70):.2f} {dice.uniform(-70, 70):.2f}"

    def segment():
        return f"L{point()}" if dice.random() < 0.5 else f"C{point()} {point()} {point()}"

    contours = [" ".join(segment() for _ in range(dice.randint(2, 5))) for _ in range(dice.randint(1, 2))]
    return " ".join(f"M{point()} {contour} Z" for contour in contours)


def random_item(dice, depth, prefabs):
    size = [dice.uniform(10, 110), dice.uniform(10, 110)]
    kinds = ["box", "ellipse", "round", "path", "path", "line", "image", "text"]
    kind = dice.choice(kinds + ["group"] * 2 * (depth > 0) + ["instance"] * 2 * bool(prefabs))
    band = trim("paint", dice.uniform(4, 16), align=dice.choice(["center", "inside", "outside"]))
    band |= dice.choice([{}, {"join": "round"}, {"facing": [-60, 60]}, {"dashes": [20, 12], "cap": "round"}])
    if kind == "group":
        item = group(*(random_item(dice, depth - 1, prefabs) for _ in range(3)))
        item |= dice.choice([{}, {"clip": circle(0, 0, 70)}])
    else:
        item = {
            "box": {"finish": "brick", "size": size},
            "ellipse": {"finish": "paint", "size": size, "shape": "ellipse"},
            "round": {"finish": "paint", "size": size, "radius": 20},
            "path": shape("paint", random_path(dice), fill_rule=dice.choice(["nonzero", "evenodd"])),
            "line": shape("none", random_path(dice).rstrip(" Z"), trims=[band]),
            "image": {"type": "image", "image": "ring.png", "filter": dice.choice(["linear", "nearest"])},
            "text": {"type": "text", "text": "Bog", "font_size": 70},
            "instance": {"type": "instance", "prefab": "thing"},
        }[kind]
    if "finish" in item and dice.random() < 0.4:
        item["trims"] = [band]
    item["position"] = [dice.uniform(-50, 50), dice.uniform(-50, 50)]
    item |= dice.choice([{}, {"rotation": dice.uniform(0, 360)}])
    item |= dice.choice([{}, {}, {"scale": [-1, 1.2]}, {"skew": 25}, {"visible": dice.random() < 0.7}])
    return item


def random_level(scenery, seed):
    """Of every type of item, and then erased here and there."""
    dice = random.Random(seed)
    radius = np.hypot(*(np.mgrid[0:80, 0:80] - 39.5))
    scenery.write("ring.png", np.where(((radius > 15) & (radius < 38))[..., None], [200, 50, 50, 255], 0))
    prefabs = {"thing": {"items": [random_item(dice, 1, None) for _ in range(2)]}}
    items = [group(random_item(dice, 2, prefabs), position=[x, y]) for x in (70, 200, 330) for y in (80, 220)]
    steps = []
    for _ in range(3):
        x, y = dice.uniform(0, 400), dice.uniform(0, 300)
        cuts = [{"rect": [x, y, 60, 25]}, {"path": circle(x, y, 22)}]
        steps += [{"do": "erase", **dice.choice(cuts)}, {"do": "commit"}]
    scenery.replay(solid_scene(scenery, *items, prefabs=prefabs), [*steps, {"do": "save"}])
    return "test.scene"


def away_from_edges(pixels):
    """Those whose neighbours are all among them too."""
    padded = np.pad(pixels, 1, mode="edge")
    return np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).all(axis=(2, 3))


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 104, 105, 127, 180])
def test_a_point_is_in_a_body_just_where_its_pixel_is_covered(scenery, seed):
    file = random_level(scenery, seed)
    alpha = scenery.render(file, "--region", "0,0,{},{}".format(*SIZE), "--clear", "#0000")[..., 3]
    covered, bare = away_from_edges(alpha == 255), away_from_edges(alpha == 0)
    assert min(covered.sum(), bare.sum()) > 3000
    for options in ((), ("--convex",), ("--chains",)):
        inside = windings(bodies(scenery, file, *options), SIZE) > 0
        assert (options, (covered & ~inside).sum(), (bare & inside).sum()) == (options, 0, 0)


def test_a_plain_box_or_ellipse_stays_one(scenery):
    items = [
        surface("brick", 10, 20, 30, 40, id="wall", rotation=30, trims=[trim("wood", 4, align="inside")]),
        surface("paint", 0.1, 0, 8, 6, id="egg", shape="ellipse", scale=2),
    ]
    wall, egg = bodies(scenery, solid_scene(scenery, *items))
    said = {"layer": 0, "body": "solid", "properties": {}}
    assert (
        wall == {"shape": "box", "position": [10, 20], "size": [30, 40], "rotation": 30, "id": "wall"} | said
    )
    assert (egg["shape"], egg["position"], egg["size"]) == ("ellipse", [0.1, 0], [16, 12])


def test_a_cut_leaves_a_hole_that_convex_pieces_go_round(scenery):
    frame = shape("brick", "M0.1 0 H100.1 V100 H0.1 Z M30 30 H70 V70 H30 Z", fill_rule="evenodd", id="frame")
    file = solid_scene(scenery, frame)
    (body,) = bodies(scenery, file)
    assert sorted(body["points"]) == [[0.1, 0], [0.1, 100], [100.1, 0], [100.1, 100]]
    assert [area_of(ring) for ring in rings_of(body)] == pytest.approx([10000, -1600])
    pieces = bodies(scenery, file, "--convex")
    assert len(pieces) == 4 and total_area(pieces) == pytest.approx(8400)
    assert all(piece["id"] == "frame" and "holes" not in piece for piece in pieces)


def test_a_corner_that_rounding_has_put_through_an_edge_changes_no_area(scenery):
    file = solid_scene(
        scenery, shape("paint", "M480 560 L520 340 L460 200 L700 440 L780 0 L140 400 L180 340 Z")
    )
    assert total_area(bodies(scenery, file, "--convex")) == pytest.approx(
        total_area(bodies(scenery, file)), rel=1e-4
    )


def test_the_eraser_takes_a_parts_own_body_and_leaves_an_unseen_solid_an_area(scenery):
    parts = [surface("brick", x, 0, 100, 100, id=f"at{x}", body="solid") for x in (0, 200)]
    items = [{"type": "instance", "prefab": "pair"}, surface("none", 0, 200, 100, 100)]
    file = solid_scene(scenery, *items, prefabs={"pair": {"items": parts}})
    cuts = [{"do": "erase", "rect": [-10, -10, 120, 120]}, {"do": "erase", "path": "M40 190 h20 v20 h-20 Z"}]
    scenery.replay(file, [*cuts, {"do": "commit"}, {"do": "save"}])
    part, unseen = bodies(scenery, file)
    assert (part["part"], unseen["shape"], total_area([unseen])) == ("at200", "polygon", 9800)


def test_a_clip_cuts_a_polyline(scenery):
    clipped = group(shape("none", "M0 0 H1000"), clip="M0 -10 H50 V10 H0 Z", position=[0, 5])
    assert [body["points"] for body in bodies(scenery, solid_scene(scenery, clipped))] == [[[0, 5], [50, 5]]]


def test_a_body_on_a_layer_with_no_items_is_warned_of(scenery):
    sky = {"type": "backdrop", "image": str(STAGES.parent / "art" / "sky.png"), "body": "solid"}
    assert (
        "/layers/0/body: warning: only a layer of surfaces"
        in scenery.run("check", scenery.scene(sky, version=2)).stderr
    )


def test_kinds_names_and_properties_come_down_through_groups_and_instances(scenery):
    def box(name, **keys):
        return surface("brick", 0, 0, 10, 10, id=name, **keys)

    prefabs = {
        "door": {"items": [box("leaf"), box("mat", body="sensor", properties={"to": "hall"})]},
        "house": {"items": [{"type": "instance", "id": "front", "prefab": "door"}]},
    }
    unlocked = {"front": {"overrides": {"leaf": {"body": "none"}}}}
    layer = surfaces(
        box("scenery"),
        group(
            box("ice", properties={"friction": 0}),
            box("vine", body="none"),
            {"type": "instance", "id": "gate", "prefab": "door"},
            body="one_way",
            name='the "keep"',
            properties={"friction": 1, "sound": "stone"},
        ),
        {"type": "instance", "id": "inn", "prefab": "house", "body": "solid", "overrides": unlocked},
        properties={"sound": "grass"},
    )
    found = bodies(scenery, scenery.scene(layer, version=2, prefabs=prefabs))
    assert [(b["id"], b.get("part"), b["body"], b.get("name"), b["properties"]) for b in found] == [
        ("ice", None, "one_way", 'the "keep"', {"friction": 0, "sound": "stone"}),
        ("gate", "leaf", "one_way", 'the "keep"', {"friction": 1, "sound": "stone"}),
        ("gate", "mat", "sensor", 'the "keep"', {"friction": 1, "sound": "stone", "to": "hall"}),
        ("inn", "front/mat", "sensor", None, {"sound": "grass", "to": "hall"}),
    ]


def test_what_is_hidden_has_a_body_only_if_it_says_so(scenery):
    layer = surfaces(
        surface("brick", 0, 0, 10, 10, id="shown"),
        surface("brick", 0, 0, 10, 10, id="hidden", visible=False),
        surface("brick", 0, 0, 10, 10, id="barrier", visible=False, body="solid"),
        shape("none", "M0 0 L50 10", id="rail"),
        body="solid",
        visible=False,
    )
    found = bodies(scenery, scenery.scene(layer, version=2))
    assert [body["id"] for body in found] == ["shown", "barrier", "rail"]
    assert (found[2]["shape"], found[2]["points"]) == ("polyline", [[0, 0], [50, 10]])


def test_a_trim_that_can_be_seen_through_adds_nothing(scenery):
    def area_with(band):
        finishes = {"turf": {"image": str(STAGES.parent / "art" / "turf.png")}}
        item = surface("soil", 0, 0, 100, 100, trims=[band])
        return total_area(bodies(scenery, solid_scene(scenery, item, finishes=finishes)))

    assert area_with(trim("stone", 20)) == 120 * 120
    assert area_with(trim("turf", 20)) == area_with(trim("paint", 20, tint="#0004")) == 100 * 100


def test_chains_have_no_edges_where_shapes_abut(scenery):
    # The two halves flatten their common curve differently, as one has it in two pieces.
    west = shape("soil", "M0 0 H100 C140 30 60 70 100 100 H0 Z", id="west")
    east = shape("soil", "M100 0 H200 V100 H100 C80 85 90 67.5 100 50 C110 32.5 120 15 100 0 Z", id="east")
    ice = surface("paint", 200, 0, 50, 100, id="ice", properties={"friction": 0})
    coin = surface("paint", 50, -20, 10, 10, id="coin", body="sensor")
    found = bodies(scenery, solid_scene(scenery, west, east, ice, coin), "--chains")
    chains = [body for body in found if body["shape"] == "chain"]
    assert [body["id"] for body in found if body not in chains] == ["coin"]
    assert sum(np.hypot(*np.diff(chain["points"], axis=0).T).sum() for chain in chains) == pytest.approx(700)
    for chain, following in zip(chains, chains[1:] + chains[:1], strict=True):
        assert [chain["points"][-1], chain["after"]] == following["points"][:2]
        assert following["before"] == chain["points"][-2]
    (slippery,) = (chain for chain in chains if chain["properties"])
    assert (slippery["id"], slippery["points"]) == ("ice", [[200, 0], [250, 0], [250, 100], [200, 100]])


def test_a_one_way_body_is_a_chain_along_its_top(scenery):
    ledge = shape("wood", "M0 10 L50 0 L100 10 V30 H0 Z", body="one_way")
    (chain,) = bodies(scenery, solid_scene(scenery, ledge), "--chains")
    assert (chain["body"], chain["points"]) == ("one_way", [[0, 10], [50, 0], [100, 10]])
    assert (chain["before"], chain["after"]) == ([0, 30], [100, 30])


def test_a_coarser_tolerance_gives_fewer_points_that_keep_within_it(scenery):
    file = solid_scene(scenery, shape("paint", circle(0, 0, 500)))
    fine, coarse = (rings_of(bodies(scenery, file, "--tolerance", each)[0])[0] for each in (0.1, 2))
    assert len(coarse) < len(fine) / 3
    assert 498 <= np.hypot(*((coarse + np.roll(coarse, 1, 0)) / 2).T).min() < 499.9


@pytest.mark.parametrize("side", [1e-3, 1e11])
def test_the_smallest_and_largest_shapes_have_bodies(scenery, side):
    file = solid_scene(scenery, shape("paint", polygon([(0, 0), (side, 0), (side / 2, side / 4), (0, side)])))
    for options in ((), ("--convex",)):
        found = bodies(scenery, file, "--tolerance", 1e-6 if side < 1 else 0.1, *options)
        assert total_area(found) == pytest.approx(side * side * 3 / 8, rel=1e-3)


def test_a_body_survives_edits_and_raises_a_first_version_scene(scenery):
    file = scenery.scene(surfaces(surface("brick", 0, 0, 100, 100, id="wall")))
    steps = [
        {"do": "group", "ids": ["wall"], "id": "keep"},
        {"do": "set", "id": "keep", "values": {"body": "one_way"}},
        {"do": "ungroup", "id": "keep"},
        {"do": "erase", "rect": [40, -10, 20, 120]},
        {"do": "commit"},
        {"do": "save"},
    ]
    scenery.replay(file, steps)
    assert json.loads(file.read_text())["version"] == 2
    assert [(b["body"], b["size"]) for b in bodies(scenery, file)] == [("one_way", [40, 100])] * 2


def test_a_stored_scene_keeps_each_kind_of_body(scenery):
    found = bodies(scenery, ROOT / "tests" / "fixtures" / "v2" / "every_body.scene")
    assert {b["id"]: b["body"] for b in found} == {"wall": "solid", "ledge": "one_way", "pond": "sensor"}


def test_a_wrong_body_is_refused_with_its_place_and_the_choices(scenery):
    file = solid_scene(scenery, surface("brick", 0, 0, 1, 1, body="static"))
    error = scenery.run("colliders", file, status=1).stderr
    assert "/layers/0/surfaces/0/body" in error and "one_way" in error
