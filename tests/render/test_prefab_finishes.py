"""Finishes that are made of a prefab."""

import json

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.props import instance, prefabs, text
from support.shapes import circle, draw, shape, svg_picture, trim
from support.steps import FLAT, REDO, SETTLE, STATS, UNDO, by_id, click, do, key, replaying, saved, shot

PERIOD = [50, 40]
GROUND = surface("paint", 0, 0, *PERIOD, tint="#357", id="ground")
# Each sticks out, and the discs overlap across the edge.
MOTIFS = [
    shape("paint", circle(46, 36, 12), tint="#fc3", id="sun"),
    group(shape("paint", circle(4, 30, 9), tint="#e44c"), surface("paint", 20, -6, 9, 20, tint="#fff")),
]
WALL = surface("own", 0, 0, 400, 300, id="wall")
AT_BAKE_DENSITY = ("--center", "100,75", "--zoom", "2")


def own(items=(GROUND, *MOTIFS), period=PERIOD):
    finish = {"prefab": "tile"} | ({"period": period} if period else {})
    return {"finishes": {"own": finish}, "prefabs": prefabs(tile=list(items))}


def laid_by_hand(items, columns=5, rows=5):
    places = [[x * PERIOD[0], y * PERIOD[1]] for y in range(-1, rows) for x in range(-1, columns)]
    return [group({**item, "id": None}, position=place) for item in items for place in places]


def scene_of(scenery, *items, name="test.scene", **keys):
    return scenery.scene(surfaces(*items), name=name, version=2, clear_color="#000", **keys)


@pytest.mark.parametrize("items", [[GROUND, *MOTIFS], MOTIFS], ids=["opaque", "see-through"])
@pytest.mark.parametrize("options", [(), ("--direct",)])
@pytest.mark.usefixtures("sound_wrapping")
def test_it_is_the_prefab_laid_side_by_side(scenery, items, options):
    behind = surface("paint", 0, 0, 400, 300, tint="#0a0")
    flat = [each for item in items for each in item.get("items", [item])]
    expected = draw(scenery, [behind, *laid_by_hand(flat)], *AT_BAKE_DENSITY)
    picture = draw(scenery, [behind, WALL], *AT_BAKE_DENSITY, *options, **own(items))
    assert difference(picture, expected) <= 2
    assert scenery.stats["builds"] == scenery.stats["readbacks"] == (0 if options else 1)


def test_whatever_it_holds_it_is_one_build_and_one_readback_a_tint(scenery):
    scenery.write("dots.png", np.random.default_rng(1).integers(0, 256, (16, 16, 4)))
    keys = own(
        [
            surface("brick", 0, 0, *PERIOD),
            surface("dots", 40, 0, 20, 20),
            surface("inner", 0, 30, 30, 20),
            {"type": "image", "image": "dots.png", "position": [-8, 12]},
            text("Hi", 30, 8, font_size=20),
        ]
    )
    keys["finishes"] |= {"dots": {"image": "dots.png"}, "inner": {"prefab": "motifs", "period": [25, 20]}}
    keys["prefabs"] |= prefabs(motifs=MOTIFS)
    picture = draw(scenery, [WALL, surface("own", 0, 80, 400, 80, tint="#80ff40")], *AT_BAKE_DENSITY, **keys)
    assert [scenery.stats[name] for name in ("builds", "readbacks", "entries")] == [2, 2, 2]
    assert difference(picture[160:], picture[:140] * np.array([128, 255, 64, 255]) / 255) <= 1
    direct = scenery.render("test.scene", *AT_BAKE_DENSITY, "--size", "400x300", "--direct")
    assert np.abs(direct - picture).mean() < 1


def test_an_opaque_one_hides_and_one_with_a_pinhole_does_not(scenery):
    behind = surface("brick", 0, 0, 400, 300)
    draw(scenery, [behind, WALL], **own())
    assert scenery.stats["builds"] == 1
    holed = shape("paint", "M0 0 H50 V40 H0 Z M9 9 v0.5 h0.5 v-0.5 Z")
    draw(scenery, [behind, WALL], **own([holed]))
    assert scenery.stats["builds"] == 2


@pytest.mark.parametrize("zoom", [3.4, 8, 32])
def test_magnified_it_is_as_sharp_as_its_items(scenery, zoom):
    view = ("--center", "48,33", "--zoom", zoom)
    tinted = {**WALL, "position": [-100, -100], "tint": "#ffc080"}
    sharp = draw(scenery, [tinted], *view, **own())
    assert scenery.stats["builds"] == 1
    direct = scenery.render("test.scene", *view, "--size", "400x300", "--direct")
    soft = draw(scenery, [tinted], *view, sharp=False, **own())
    assert np.abs(sharp - direct).mean() < 0.7 * np.abs(soft - direct).mean()
    assert zoom < 4 or difference(sharp, direct) <= 1


def test_as_a_trim_it_keeps_its_scale(scenery):
    band = shape("none", "M0 100 H400", trims=[trim("own", 80)])
    for options in ((), ("--direct",)):
        picture = draw(scenery, [band], *options, **own())[62:138]
        assert (
            difference(picture[:, :300], picture[:, 50:350])
            <= 2
            < difference(picture[:, :300], picture[:, 25:325])
        )
        assert difference(picture[:36], picture[40:]) <= 2


def test_the_material_command_writes_its_bake(scenery):
    picture = draw(scenery, [WALL], *AT_BAKE_DENSITY, **own([GROUND], period=None))
    scenery.run("material", "own", "--scene", "test.scene", "-o", "own.png")
    assert difference(scenery.picture("own.png"), picture[:80, :100]) == 0


def test_over_the_budget_it_is_coarse_or_its_own_colour(scenery):
    draw(scenery, [WALL], "--budget-mib", "0.02", **own())
    assert 0 < scenery.stats["resident_bytes"] <= 0.02 * 2**20
    picture = draw(scenery, [WALL], "--budget-mib", "0", **own([GROUND]))
    assert (picture == [0x33, 0x55, 0x77, 255]).all()


@pytest.mark.parametrize("period", [[1e-3, 1e-3], [1e9, 3]])
def test_any_period_makes_a_texture_of_a_sane_size(scenery, period):
    ground = surface("paint", 0, 0, *period, tint="#357")
    assert (draw(scenery, [WALL], **own([ground], period))[1, 1] == [0x33, 0x55, 0x77, 255]).all()
    assert scenery.stats["resident_bytes"] < 22 * 2**20


@pytest.mark.parametrize(
    "keys, words",
    [
        (own([surface("own", 0, 0, 9, 9)]), 'cycle: "own" is made of the prefab "tile", which uses "own"'),
        (own(period=[0.01, 0.01]), 'the prefab "tile" is too large to wrap'),
        ({"finishes": {"own": {"prefab": "tile"}}}, 'no prefab called "tile"'),
    ],
)
def test_what_cannot_be_drawn_is_refused_by_name(scenery, keys, words):
    errors = scenery.run("render", scene_of(scenery, WALL, **keys), "-o", "out.png", status=1).stderr
    assert "test.scene: /finishes/own/prefab" in errors and words in errors


def test_an_edit_bakes_once_however_long_the_drag_and_undo_finds_the_old_bake(scenery):
    file = scene_of(scenery, WALL, instance("tile", 100, 80, id="sample"), **own())
    moves = [
        step
        for x in range(150, 170, 4)
        for step in (do("pointer", event="move", at=[x, 112]), do("frames", count=2))
    ]
    drag = [
        do("pointer", event="down", at=[143, 110]),
        *moves,
        *shot("live.png"),
        STATS,
        do("pointer", event="up", at=[166, 112]),
    ]
    steps = [
        *shot("before.png"),
        do("edit_prefab", id="sample"),
        *drag,
        *shot("after.png"),
        STATS,
        UNDO,
        *shot("undone.png"),
        STATS,
    ]
    assert [stats["builds"] for stats in scenery.replay(file, steps, *FLAT)] == [1, 2, 2]
    far = (slice(200, None), slice(250, None))
    before, live, after, undone = (
        scenery.picture(f"{name}.png")[far] for name in ("before", "live", "after", "undone")
    )
    assert difference(before, undone) == 0 and np.abs(live - after).mean() < 2 < np.abs(before - after).mean()


def test_its_open_prefab_shows_with_its_neighbours(scenery):
    file = scene_of(scenery, instance("tile", 100, 80, id="sample"), **own())
    scenery.replay(file, [*shot("shut.png"), do("edit_prefab", id="sample"), *shot("open.png")], *FLAT)
    wall = draw(scenery, [WALL], "--direct", **own())
    middle = (slice(40, 160), slice(50, 200))
    assert difference(scenery.picture("open.png")[middle], wall[middle]) <= 2
    assert not scenery.picture("shut.png")[60, 75, :3].any()


def test_a_click_on_a_copy_picks_the_item(scenery):
    file = scene_of(scenery, WALL, instance("tile", 100, 80, id="sample"), **own())
    scene = saved(scenery, file, [do("edit_prefab", id="sample"), click(92, 72), key("Delete")], *FLAT)
    assert "wall" in by_id(scene) and "sun" not in [
        item.get("id") for item in scene["prefabs"]["tile"]["items"]
    ]


def test_it_is_made_of_a_selection_whose_ground_is_the_period(scenery):
    items = [
        group(GROUND, *MOTIFS, position=[33, 21], id="art"),
        surface("paint", 100, 100, 300, 200, id="wall"),
    ]
    use = do("set", id="wall", values={"finish": "own"})
    scene = saved(
        scenery,
        scene_of(scenery, *items),
        [do("make_finish", ids=["art"], name="own"), use, UNDO, UNDO, REDO, REDO],
    )
    assert scene["finishes"] == {"own": {"prefab": "own", "period": PERIOD}}
    assert by_id(scene)["art"] == instance("own", 33, 21, id="art")
    made = scenery.render("saved.scene", *FLAT)
    assert difference(made[100:, 100:], draw(scenery, [WALL], **own())[100:, 100:]) == 0


def test_an_edit_that_makes_a_cycle_is_refused(scenery):
    file = scene_of(scenery, instance("tile", id="sample"), **own())
    steps = [do("edit_prefab", id="sample"), do("set", id="sun", values={"finish": "own"})]
    assert (
        "this is a cycle" in scenery.run("replay", file, scenery.write("script.json", steps), status=1).stderr
    )


def test_it_goes_along_with_a_paste_a_link_and_an_unlink(scenery):
    keys = own([surface("inner", 0, 0, 40, 40), *MOTIFS])
    keys["finishes"]["inner"] = {"prefab": "motifs", "period": [20, 20]}
    keys["prefabs"] |= prefabs(motifs=MOTIFS)
    expected = scenery.render(scene_of(scenery, WALL, name="home.scene", **keys), *FLAT)
    scene_of(scenery, name="empty.scene")
    paste = [do("select", ids=["wall"]), key("Ctrl+C"), do("open", path="empty.scene"), key("Ctrl+V")]
    pasted = saved(scenery, "home.scene", paste, *FLAT)
    assert pasted["finishes"] == keys["finishes"] and set(pasted["prefabs"]) == {"tile", "motifs"}
    host = scene_of(scenery, instance("home", id="a"), prefabs={"home": {"file": "home.scene"}})
    assert difference(scenery.render(host, *FLAT), expected) == 0
    assert set(saved(scenery, host, [do("unlink", id="a")])["finishes"]) == {"own", "inner"}
    assert difference(scenery.render("saved.scene", *FLAT), expected) == 0


def test_an_svg_repeats_as_its_own_pattern_element_does(scenery):
    body = '<rect width="50" height="40" fill="#357"/><circle cx="25" cy="20" r="14" fill="#fc3"/>'
    scenery.write("tile.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="50" height="40">{body}</svg>')
    picture = draw(
        scenery, [WALL], finishes={"own": {"prefab": "tile"}}, prefabs={"tile": {"file": "tile.svg"}}
    )
    pattern = f'<pattern id="p" width="50" height="40" patternUnits="userSpaceOnUse">{body}</pattern>'
    assert (
        np.abs(picture - svg_picture(pattern + '<rect width="400" height="300" fill="url(#p)"/>')).mean()
        < 0.5
    )
    assert scenery.stats["builds"] == scenery.stats["readbacks"] == 1


def test_it_follows_a_linked_file_with_one_more_bake(scenery):
    scene_of(scenery, GROUND, name="tile.scene")
    file = scene_of(
        scenery, WALL, finishes={"own": {"prefab": "tile"}}, prefabs={"tile": {"file": "tile.scene"}}
    )
    steps = [SETTLE, STATS, *[do("wait", seconds=0.2), *shot("now.png"), STATS] * 300]
    with replaying(scenery, file, steps, "--size", "16x16", "--center", "50,50") as process:
        process.stdout.readline()
        scene_of(scenery, {**GROUND, "tint": "#f00"}, name="tile.scene")
        stats = next(each for each in map(json.loads, process.stdout) if each["builds"] > 1)
        assert stats["builds"] == 2 and tuple(scenery.picture("now.png")[8, 8]) == (255, 0, 0, 255)


def test_the_history_brings_its_sample_back_only_to_be_edited(scenery):
    edit = [do("select", ids=["wall"]), do("action", name="props.edit_finish")]
    tinted = [*edit, do("set", id="sun", values={"tint": "#f00"})]
    leave = [key("Escape"), key("Escape"), key("Escape"), do("wait", seconds=0.1)]
    for steps in ([*edit, *leave, REDO], [*tinted, *leave, UNDO]):
        scene = saved(scenery, scene_of(scenery, WALL, **own()), [*steps, do("wait", seconds=0.1), *leave])
        assert list(by_id(scene)) == ["wall"]
    assert list(by_id(saved(scenery, scene_of(scenery, WALL, **own()), tinted))) == ["wall"]


def test_the_period_of_an_svg_is_its_page(scenery):
    dot = '<circle cx="20" cy="20" r="8" fill="#fff"/>'
    scenery.write("dot.svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="50" height="40">{dot}</svg>')
    keys = {"finishes": {"own": {"prefab": "dot"}}, "prefabs": {"dot": {"file": "dot.svg"}}}
    picture = draw(scenery, [WALL], **keys)
    assert (picture[20::40, 20::50, :3] == 255).all() and not picture[20::40, 45::50, :3].any()
