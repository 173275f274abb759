"""Groups look like their items placed by hand, and making or dissolving one changes no pixel."""

import math
import random

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.steps import COMMIT, FLAT, REDO, STATS, UNDO, by_id, click, do, drag, key, saved, shot

HOUSE = [
    surface("brick", 0, 0, 120, 90, id="wall"),
    surface("wood", 10, -30, 90, 20, id="beam", rotation=20),
    surface("paint", 20, 20, 30, 30, id="pane", tint="#ffe9a880"),
]


def scene_of(scenery, *items, **keys):
    return scenery.scene(surfaces(*items), version=2, **keys)


def by_hand(item, position, rotation, scale):
    """`item` of a group that is evenly scaled, and mirrored if `scale` is negative."""
    x, y = item["position"][0] * scale, item["position"][1] * abs(scale)
    cos, sin = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    at = [position[0] + cos * x - sin * y, position[1] + sin * x + cos * y]
    return {
        **item,
        "position": at,
        "rotation": rotation + math.copysign(1, scale) * item.get("rotation", 0),
        "scale": [scale, abs(scale)],
        "cut_offset": [own - moved for own, moved in zip(item["position"], at, strict=True)],
    }


@pytest.mark.parametrize(
    ("rotation", "scale"), [(0, 1), (30, 1), (0, 1.5), (0, -1), (90, 0.5), (-140, -1.25)]
)
def test_a_placed_group_looks_like_its_items_placed_by_hand(scenery, rotation, scale):
    position = [200, 150]
    placed = [by_hand(item, position, rotation, scale) for item in HOUSE]
    want = scenery.render(scene_of(scenery, *placed, antialias=False), *FLAT)
    file = scenery.scene(surfaces(*HOUSE))
    steps = [
        do("group", ids=["pane", "wall", "beam"], id="inner"),
        do("group", ids=["inner"], id="outer"),
        do("set", id="inner", values={"scale": [scale, abs(scale)]}),
        do("set", id="outer", values={"position": position, "rotation": rotation}),
    ]
    assert saved(scenery, file, steps)["version"] == 2
    assert difference(scenery.render("saved.scene", *FLAT), want) == 0
    assert (scenery.stats["items"], scenery.stats["surfaces"], scenery.stats["quads"]) == (5, 3, 3)


def test_a_groups_pattern_moves_scales_and_flips_with_it(scenery):
    def picture(*options, **keys):
        return scenery.render(scene_of(scenery, group(*HOUSE, **keys)), *(options or FLAT))

    still = picture(position=[40, 60])
    assert difference(picture(position=[177, 93])[33:, 137:], still[:-33, :-137]) <= 1
    assert (
        difference(
            picture(position=[80, 120], scale=2),
            picture("--region", "0,0,200,150", "--zoom", 2, position=[40, 60]),
        )
        <= 1
    )
    off = np.abs(picture(position=[360, 60], scale=[-1, 1])[:, ::-1] - still).max(axis=2)
    assert (off > 1).sum() < 10


def test_a_stretched_turned_surface_covers_its_parallelogram(scenery):
    square = surface("paint", 0, 0, 80, 80, rotation=30, tint="#ffffff")
    file = scene_of(scenery, group(square, position=[150, 40], scale=[2.5, 1.5]), clear_color="#000000")
    y, x = np.mgrid[:300, :400] + 0.5
    x, y = (x - 150) / 2.5, (y - 40) / 1.5
    cos, sin = math.cos(math.radians(30)), math.sin(math.radians(30))
    inside = (np.abs(cos * x + sin * y - 40) < 40) & (np.abs(cos * y - sin * x - 40) < 40)
    assert ((scenery.render(file, *FLAT, "--antialias", "off")[..., 0] == 255) != inside).sum() < 5
    assert ((scenery.render(file, *FLAT)[..., 0] > 127) != inside).sum() < 5


@pytest.mark.parametrize("seed", range(6))
def test_ungrouping_and_grouping_change_no_pixel(scenery, seed):
    dice = random.Random(seed)

    def placement(x, y):
        scale = [dice.choice([-1, 1]) * dice.choice([1, 0.8, 1.3]) for _ in "xy"]
        return {
            "position": [x, y],
            "rotation": dice.choice([0, 90, 17.5, -60]),
            "scale": scale,
            "opacity": dice.choice([1, 0.7]),
        }

    inner = group(*HOUSE, id="inner", **placement(20, -10))
    hidden = group(surface("grass", 0, 0, 99, 99, id="lawn"), id="hidden", visible=False)
    outer = group(
        surface("concrete", -60, -60, 120, 120, id="yard"), inner, hidden, id="outer", **placement(200, 150)
    )
    file = scene_of(
        scenery,
        surface("paint", 0, 140, 400, 20, id="back"),
        outer,
        surface("wood", 190, 0, 20, 300, id="front"),
    )
    order = dice.sample(["inner", "outer", "hidden"], 3)
    steps = [
        *shot("0.png"),
        *(do("ungroup", id=name) for name in order),
        *shot("1.png"),
        do("save", path="flat.scene"),
    ]
    steps += [do("group", ids=["wall", "beam"]), *shot("2.png"), *[UNDO] * 4, *shot("3.png"), STATS]
    (stats,) = scenery.replay(file, steps, *FLAT)
    first = scenery.picture("0.png")
    assert [difference(scenery.picture(f"{n}.png"), first) for n in (1, 2, 3)] == [0, 0, 0]
    assert stats["builds"] == 3
    assert difference(scenery.render("flat.scene", *FLAT), first) == 0
    assert scenery.stats["items"] == scenery.stats["surfaces"] == 7
    assert difference(scenery.render("flat.scene"), scenery.render(file)) == 0, (
        "nor does the fitted camera move"
    )


def test_the_eraser_cuts_inside_groups_and_spares_what_is_locked_or_hidden(scenery):
    spared = [
        group(surface("paint", 0, 0, 400, 10, id="rail"), position=[0, 160], locked=True, id="fence"),
        surface("paint", 0, 0, 400, 300, id="ghost", visible=False),
    ]
    wall = group(surface("brick", 0, 0, 150, 100), position=[350, 50], scale=[-2, 2], id="house")
    file = scene_of(scenery, wall, *spared, clear_color="#0000ff")
    want = scenery.render(file, *FLAT)
    want[100:160, 120:200] = want[170:200, 120:200] = (0, 0, 255, 255)
    scene = saved(scenery, file, [do("erase", rect=[120, 100, 80, 100]), COMMIT])
    assert difference(scenery.render("saved.scene", *FLAT), want) <= 1
    assert len(scene["layers"][0]["surfaces"][0]["items"]) == 4
    assert scene["layers"][0]["surfaces"][1:] == spared


def test_steps_add_change_and_delete_any_item(scenery):
    file = scenery.scene(surfaces(surface("brick", 0, 0, 10, 10, id="wall")))
    steps = [
        do("add", surface=group({"finish": "wood", "size": [5, 5], "id": "door"}, id="house", name="House")),
        do("add", parent="house", surface={"finish": "paint", "size": [1, 1], "id": "knob", "opacity": 0.5}),
        do("set", id="door", values={"locked": True, "properties": {"opens": True}}),
        do("set", id="door", values={"locked": False}),
        do("set", id="house", values={"name": None}),
    ]
    items = by_id(saved(scenery, file, steps))
    assert [item["id"] for item in items["house"]["items"]] == ["door", "knob"]
    assert (items["door"]["properties"], items["knob"]["opacity"]) == ({"opens": True}, 0.5)
    assert "name" not in items["house"] and "locked" not in items["door"]
    counts = scenery.replay(file, [*steps, do("delete", id="house"), STATS, UNDO, STATS, REDO, STATS])
    assert [(count["items"], count["surfaces"]) for count in counts] == [(1, 1), (4, 3), (1, 1)]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (do("group", ids=["wall", "nobody"]), 'no surface has the id "nobody"'),
        (do("group", ids=[]), "a group is made of at least one item"),
        (do("group", ids=["wall"], id="pane"), 'another surface has the id "pane"'),
        (do("ungroup", id="wall"), 'surface "wall": only a group can be ungrouped'),
        (do("add", parent="wall", surface=group()), "only a group can hold items"),
        (do("add", parent="shut", surface=group()), 'the group "shut" is locked'),
        (do("delete", id="pane"), 'the group "shut" is locked'),
        (do("select", ids=["pane"]), 'the group "shut" is locked'),
        (do("set", id="wall", values={"type": "group"}), "/0/values/type: a surface cannot become a group"),
        (do("set", id="wall", values={"scale": 0}), "/0/values/scale: expected a number within the limits"),
        (do("set", id="shut", values={"items": []}), "/0/values/items: a group's items cannot be set"),
    ],
)
def test_a_wrong_step_says_why(scenery, step, message):
    file = scene_of(scenery, HOUSE[0], group(HOUSE[2], id="shut", locked=True))
    assert message in scenery.run("replay", file, scenery.write("script.json", [step]), status=1).stderr


def double_click(x, y):
    return do("pointer", event="double_click", at=[x, y])


def test_a_click_takes_the_whole_group_until_a_double_click_enters_it(scenery):
    file = scene_of(scenery, group(*HOUSE, id="house", position=[100, 100], scale=2))
    steps = [
        key("Shift+S"),
        drag([300, 250], [310, 250]),
        double_click(170, 170),
        drag([170, 170], [190, 170]),
    ]
    steps += [key("R"), drag([130, 220], [170, 260]), key("V"), key("Esc"), key("Down")]
    items = by_id(saved(scenery, file, steps, *FLAT))
    assert (items["house"]["position"], items["pane"]["position"]) == ([110, 101], [30, 20])
    placed = items["house"]["items"][-1]
    assert (placed["position"], placed["size"]) == ([10, 60], [20, 20])


def test_the_keys_group_copy_and_ungroup_and_the_handles_scale_and_turn_a_group(scenery):
    file = scene_of(
        scenery, surface("brick", 100, 100, 60, 40, id="a"), surface("wood", 160, 140, 40, 20, id="b")
    )
    grouped = [key("Ctrl+A"), key("Ctrl+G")]
    stretched = [*grouped, drag([200, 160], [300, 220])]
    (house,) = saved(scenery, file, stretched, *FLAT)["layers"][0]["surfaces"]
    assert (house["scale"], house["position"], house["items"][0]["size"]) == (2, [-100, -100], [60, 40])
    items = by_id(saved(scenery, file, [*grouped, drag([150, 76], [250, 130]), key("Ctrl+Shift+G")], *FLAT))
    assert (items["a"]["rotation"], items["a"]["position"]) == (90, [180, 80])
    steps = [*grouped, key("Ctrl+D"), key("Ctrl+C"), click(390, 290), key("Ctrl+V"), STATS]
    assert scenery.replay(file, steps, *FLAT)[0]["items"] == 9


def test_grouping_commits_pending_cuts_first(scenery):
    file = scene_of(scenery, surface("brick", 0, 0, 300, 100))
    cuts = [do("erase", rect=[140, 40, 20, 20]), do("erase", rect=[140, 0, 160, 100])]
    (made,) = saved(scenery, file, [*cuts, key("Ctrl+A"), key("Ctrl+G")])["layers"][0]["surfaces"]
    assert [item["size"] for item in made["items"]] == [[140, 100]]


def test_grouping_across_parallax_leaves_each_item_where_it_shows(scenery):
    file = scenery.scene(surfaces(HOUSE[0], parallax=0.5), surfaces(HOUSE[2]))
    scenery.replay(file, [*shot("apart.png"), key("Ctrl+A"), key("Ctrl+G"), *shot("grouped.png")], *FLAT)
    assert difference(scenery.picture("apart.png"), scenery.picture("grouped.png")) == 0


def test_a_group_keeps_its_ids_through_cut_and_paste_and_says_what_ungrouping_drops(scenery):
    file = scene_of(scenery, group(*HOUSE, id="house", properties={"hp": 1}))
    steps = [key("Ctrl+A"), key("Ctrl+X"), key("Ctrl+V")]
    assert list(by_id(saved(scenery, file, steps))) == ["house", "wall", "beam", "pane"]
    script = scenery.write("script.json", [do("ungroup", id="house")])
    assert 'group "house": warning: its properties went with it' in scenery.run("replay", file, script).stderr
