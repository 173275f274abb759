"""Groups that clip, and groups that fade as one, against `rsvg-convert`."""

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.props import instance, prefabs
from support.shapes import circle, draw, shape, svg_picture, trim
from support.steps import FLAT, REDO, UNDO, by_id, click, do, key, saved

RING = circle(200, 150, 120) + " " + circle(200, 150, 50)
DISC = circle(200, 150, 100)
PAIR = [surface("paint", 40, 40, 220, 160, tint="#f00"), shape("paint", circle(260, 180, 90), tint="#0af")]
SVG_PAIR = (
    '<rect x="40" y="40" width="220" height="160" fill="#f00"/>'
    f'<path d="{circle(260, 180, 90)}" fill="#0af"/>'
)
NESTED = group(
    surface("paint", 0, 100, 400, 60, tint="#fe0"),
    group(group(*PAIR, clip=RING, clip_rule="evenodd"), *PAIR[1:], isolate=True, opacity=0.6, rotation=10),
    clip="M20 20 L390 60 L300 290 L60 250",
)
CASES = {
    "clip": (group(*PAIR, clip=DISC), f'<g clip-path="url(#disc)">{SVG_PAIR}</g>'),
    "evenodd": (group(*PAIR, clip=RING, clip_rule="evenodd"), f'<g clip-path="url(#ring)">{SVG_PAIR}</g>'),
    "empty clip": (group(*PAIR, clip=""), ""),
    "isolate": (group(*PAIR, isolate=True, opacity=0.5), f'<g opacity="0.5">{SVG_PAIR}</g>'),
    "inherited": (group(group(*PAIR, isolate=True), opacity=0.5), f'<g opacity="0.5">{SVG_PAIR}</g>'),
    "each alone": (
        group(*PAIR, clip=DISC, opacity=0.5),
        f'<g clip-path="url(#disc)" fill-opacity="0.5">{SVG_PAIR}</g>',
    ),
    "trim": (
        group(
            shape("paint", DISC, tint="#f00", trims=[trim("paint", 30, tint="#fff")]),
            isolate=True,
            opacity=0.5,
        ),
        f'<path d="{DISC}" fill="#f00" stroke="#fff" stroke-width="30" opacity="0.5"/>',
    ),
    "nested": (
        NESTED,
        '<g clip-path="url(#kite)"><rect y="100" width="400" height="60" fill="#fe0"/>'
        f'<g opacity="0.6" transform="rotate(10)"><g clip-path="url(#ring)">{SVG_PAIR}</g>'
        f'<path d="{circle(260, 180, 90)}" fill="#0af"/></g></g>',
    ),
}
CLIPS = (
    f'<clipPath id="disc"><path d="{DISC}"/></clipPath>'
    f'<clipPath id="ring"><path d="{RING}" clip-rule="evenodd"/></clipPath>'
    '<clipPath id="kite"><path d="M20 20 L390 60 L300 290 L60 250"/></clipPath>'
)


def premultiplied(picture):
    return np.dstack([picture[..., :3] * (picture[..., 3:] / 255), picture[..., 3]])


def assert_alike(ours, theirs):
    error = np.abs(premultiplied(ours) - premultiplied(theirs))
    assert error.mean() < 0.4 and error.max() < 64


@pytest.mark.parametrize("name", CASES)
def test_it_matches_rsvg(scenery, name):
    item, body = CASES[name]
    assert_alike(draw(scenery, [item], clear="#234"), svg_picture(CLIPS + body, clear="#234"))


def test_in_a_prefab_and_on_nothing_it_matches_rsvg(scenery):
    ours = draw(scenery, [instance("art")], clear="#0000", prefabs=prefabs(art=[NESTED]))
    assert_alike(ours, svg_picture(CLIPS + CASES["nested"][1], clear="none"))


@pytest.mark.parametrize("options", [(), ("--direct",), ("--antialias", "off")])
def test_styles_images_and_gradients_look_as_they_do_without_the_clip(scenery, options):
    scenery.write("dots.png", np.random.default_rng(1).integers(0, 256, (40, 40, 4)))
    ramp = {"from": [0, 0], "to": [200, 0], "stops": [[0, "#123"], [1, "#345"]]}
    items = [
        surface("brick", 0, 0, 400, 150),
        surface("paint", 0, 150, 400, 150, gradient=ramp),
        {"type": "image", "image": "dots.png", "position": [180, 130]},
    ]
    whole = draw(scenery, items, *options)
    clipped = draw(scenery, [group(*items, clip=DISC)], *options)
    inside = svg_picture(f'<path d="{DISC}" fill="#fff"/>')[..., 0]
    assert difference(whole[inside == 255], clipped[inside == 255]) <= 1
    assert not clipped[inside == 0][:, :3].any()
    assert scenery.stats["readbacks"] == (0 if "--direct" in options else 1)
    is_blend = np.abs(clipped - whole).max(axis=2).astype(bool) & clipped[..., :3].any(axis=2)
    assert (is_blend[(inside > 0) & (inside < 255)].sum() > 100) == ("off" not in options)


def test_a_part_of_the_picture_is_the_same(scenery):
    whole = draw(scenery, [NESTED])
    part = scenery.render("test.scene", "--region", "133,71,150,131")
    assert difference(whole[71:202, 133:283], part) <= 1


def test_clipped_groups_that_abut_leave_no_seam(scenery):
    halves = ["M0 0 H150.5 L250.3 300 H0 Z", "M400 0 H150.5 L250.3 300 H400 Z"]
    tiles = [group(surface("paint", -9, -9, 420, 320, tint="#fff"), clip=half) for half in halves]
    assert draw(scenery, tiles).min() >= 254


@pytest.mark.parametrize(
    "keys, items",
    [
        ({"clip": "M40 40 H350 V270 H40 Z"}, PAIR),
        ({"isolate": True}, PAIR),
        ({"isolate": True, "opacity": 0.5}, PAIR[1:]),
    ],
)
def test_what_changes_nothing_costs_nothing(scenery, keys, items):
    plain = draw(scenery, [group(*items, opacity=keys.get("opacity", 1))])
    cost = [scenery.stats[name] for name in ("quads", "draw_calls", "gl_objects")]
    assert difference(plain, draw(scenery, [group(*items, **keys)])) == 0
    assert [scenery.stats[name] for name in ("quads", "draw_calls", "gl_objects")] == cost


def test_the_deepest_nesting_draws_each_group_once(scenery):
    item = surface("paint", 0, 0, 400, 300)
    for level in range(48):
        item = group(item, surface("paint", 0, 0, 400, 300, tint="#f001"), clip=circle(200, 150, 100 + level))
    assert draw(scenery, [item])[150, 200, 0] > 200
    assert scenery.stats["draw_calls"] < 48 * 8


def test_clicks_and_the_eraser_pass_what_the_clip_hides(scenery):
    clipped = group(surface("brick", 0, 0, 400, 300, id="wall"), clip=DISC, id="hole")
    file = scenery.scene(
        surfaces(surface("wood", 0, 0, 400, 300, id="back", locked=True), clipped), version=2
    )
    outside = [click(110, 60), key("Delete"), do("erase", rect=[0, 0, 90, 300]), do("commit")]
    assert by_id(saved(scenery, file, outside, *FLAT))["hole"] == clipped
    assert "hole" not in by_id(saved(scenery, file, [click(200, 150), key("Delete")], *FLAT))


@pytest.mark.parametrize(
    "keys, advice", [({"clip": DISC}, "release the clip"), ({"isolate": True, "opacity": 0.5}, "Isolate off")]
)
def test_no_edit_drops_a_clip_or_a_fade_unasked(scenery, keys, advice):
    before = draw(scenery, [group(*PAIR, id="g", **keys)])
    script = scenery.write("ungroup.json", [do("ungroup", id="g")])
    assert advice in scenery.run("replay", "test.scene", script, status=1).stderr
    saved(scenery, "test.scene", [do("make_prefab", ids=["g"], name="art")])
    assert difference(before, scenery.render("saved.scene", *FLAT)) <= 1


def test_undo_tells_an_empty_clip_from_none(scenery):
    file = scenery.scene(surfaces(group(*PAIR, id="g")), version=2)
    hide = do("set", id="g", values={"clip": ""})
    assert "clip" not in by_id(saved(scenery, file, [hide, UNDO]))["g"]
    assert by_id(saved(scenery, file, [hide, UNDO, REDO]))["g"]["clip"] == ""
