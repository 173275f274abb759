"""What version 2 of the format adds, and how a version 1 scene becomes one."""

import json

import pytest

from support.program import ROOT, difference, group, read_png, surface, surfaces
from support.steps import FLAT, SETTLE, STATS, UNDO, by_id, do, key, saved

V2 = ROOT / "tests" / "fixtures" / "v2"
OWN_KEYS = """{
  "grid": "hex", "sharp": true, "author": "me",
  "layers": [{"type": "surfaces", "color": "red", "surfaces": [
    // The way in.
    {"id": "door", "type": "door", "finish": "wood", "position": [10, 10], "size": [80.0, 120], "hp": 3,
     "scale": [2, 2], "visible": false, "name": null, "path": "a/b",
     "properties": {"type": 7, "serial": 12345678901234567890123, "tags": ["a"]}}, // Oak.
    {"id": "wall", "finish": "brick", "position": [100, 10], "size": [200, 120]}
  ]}]
}"""
# Five rooms' worth of styles, which take more than 64 MiB at full density.
FLOOR_PLAN = [
    surface(finish, 80 * n, 0, 80, 300, tint=tint)
    for n, (finish, tint) in enumerate(
        [
            ("concrete", "#888"),
            ("concrete", "#a98"),
            ("concrete", "#89a"),
            ("concrete", "#8a8"),
            ("wood", "#964"),
        ]
    )
]


def test_a_stored_version_2_scene_opens_whole_and_is_saved_as_it_was(scenery):
    file = V2 / "every_key.scene"
    assert scenery.run("check", file).stderr == ""
    assert difference(scenery.render(file, "--size", "240x160"), read_png(V2 / "every_key.png")) <= 2
    saved_file = scenery.folder / "saved.scene"
    scenery.replay(file, [do("ungroup", id="house"), UNDO, do("save", path=saved_file.name)])
    assert saved_file.read_text() == file.read_text()


def test_in_version_1_the_new_keys_are_the_users_own(scenery):
    file = scenery.write("own.scene", OWN_KEYS)
    warnings = scenery.run("check", file).stderr.splitlines()
    assert [line for line in warnings if '"type"' in line and '"version": 2' in line]
    assert [line for line in warnings if '"hp"' in line and "version" not in line]
    plain = scenery.scene(surfaces(surface("wood", 10, 10, 80, 120), surface("brick", 100, 10, 200, 120)))
    assert difference(scenery.render(file, *FLAT), scenery.render(plain, *FLAT)) == 0

    steps = [do("set", id="wall", values={"type": "group", "opacity": 0}), do("save", path="kept.scene")]
    scenery.replay(file, steps)
    assert '"version"' not in (scenery.folder / "kept.scene").read_text()
    assert difference(scenery.render("kept.scene", *FLAT), scenery.render(plain, *FLAT)) == 0


def test_the_save_that_raises_it_keeps_its_look_and_every_value(scenery):
    file = scenery.write("own.scene", OWN_KEYS)
    steps = [do("group", ids=["wall"]), do("save", path="raised.scene"), UNDO, do("save", path="back.scene")]
    scenery.replay(file, steps)
    assert (scenery.folder / "back.scene").read_text() == OWN_KEYS
    assert difference(scenery.render("raised.scene", *FLAT), scenery.render(file, *FLAT)) == 0
    warnings = scenery.run("check", "raised.scene").stderr
    assert [line.split('"')[1] for line in warnings.splitlines()] == ["hp", "author"]

    text = (scenery.folder / "raised.scene").read_text()
    assert "// The way in." in text and "// Oak." in text and "80.0" in text
    scene = json.loads(text.replace("// The way in.", "").replace("// Oak.", ""))
    assert (scene["version"], scene["over_budget"], scene["sharp"]) == (2, "base-color", False)
    assert scene["properties"] == {"grid": "hex", "sharp": True}
    assert scene["layers"][0]["properties"] == {"color": "red"}
    assert by_id(scene)["door"]["properties"] == {
        "type": 7,
        "serial": 12345678901234567890123,
        "tags": '["a"]',
        "type_2": "door",
        "scale": "[2, 2]",
        "visible": False,
        "path": "a/b",
    }


def test_a_step_can_ask_for_version_2_on_a_version_1_scene(scenery):
    file = scenery.scene(surfaces(surface("brick", 0, 0, 10, 10, id="wall", name="mine")))
    scene = saved(scenery, file, [do("set", id="wall", values={"name": "Wall"}, version=2)])
    wall = by_id(scene)["wall"]
    assert (scene["version"], wall["name"], wall["properties"]) == (2, "Wall", {"name": "mine"})


def test_a_users_own_key_pasted_into_a_new_scene_still_means_nothing(scenery):
    file = scenery.write("own.scene", OWN_KEYS)
    scene = saved(scenery, file, [do("select", ids=["door"]), key("Ctrl+C"), key("Ctrl+N"), key("Ctrl+V")])
    (door,) = scene["layers"][0]["surfaces"]
    assert scene["version"] == 2 and "type" not in door and door["properties"]["visible"] is False


def test_a_floor_plan_in_a_new_scene_fits_its_budget(scenery):
    old = scenery.scene(surfaces(*FLOOR_PLAN))
    steps = [SETTLE, STATS, key("Ctrl+N"), *(do("add", surface=room) for room in FLOOR_PLAN), SETTLE, STATS]
    before, new = scenery.replay(old, steps, *FLAT)
    assert before["refused"] > 0
    assert (new["refused"], new["entries"], new["refusals"]) == (0, 5, before["refusals"])
    assert new["resident_bytes"] <= 64 << 20


def test_every_command_takes_the_scenes_budget_and_a_flag_wins(scenery):
    file = scenery.scene(surfaces(*FLOOR_PLAN), version=2, budget_mib=20, over_budget="base-color")
    for flags, mib, refused in [
        ((), 20, 4),
        (("--over-budget", "coarse"), 20, 0),
        (("--budget-mib", 100), 100, 0),
    ]:
        picture = scenery.render(file, *FLAT, *flags)
        (replayed,) = scenery.replay(
            file, [SETTLE, do("screenshot", path="replayed.png"), STATS], *FLAT, *flags
        )
        for stats in (scenery.stats, replayed):
            assert (stats["budget_bytes"], stats["refused"]) == (mib << 20, refused)
        assert difference(scenery.picture("replayed.png"), picture) == 0


def nested(depth):
    return group(nested(depth - 1)) if depth else surface("paint", 0, 0, 1, 1)


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ({"type": "door"}, '/0/type: expected one of surface, group, image, text, instance, found "door"'),
        (group(scale=[1, 0]), "/0/scale: expected a number within the limits of 1e-06 and 1e+06"),
        (group(opacity=50), "/0/opacity: expected a finite opacity within the limits of 0 and 1, found 50"),
        (group(properties={"tags": []}), "/0/properties/tags: expected true, false, a number or text"),
        (group(group(id="a"), id="a"), '/0/items/0/id: duplicate id "a"; an earlier group has it'),
        (group({"size": [1, 1]}), '/0/items/0: missing "finish"'),
        (nested(51), "/items: groups are limited to 50 levels"),
    ],
)
def test_a_wrong_item_is_named_by_its_place(scenery, item, message):
    assert message in scenery.run("check", scenery.scene(surfaces(item), version=2), status=1).stderr


def test_nested_scales_past_all_reason_draw_nothing_and_harm_nothing(scenery):
    def scaled(depth, scale):
        return group(scaled(depth - 1, scale), scale=scale, rotation=33, skew=80) if depth else nested(0)

    wall = surface("paint", 0, 0, 400, 300, tint="#ffffff")
    file = scenery.scene(
        surfaces(wall, *(scaled(50, scale) for scale in (1e6, 1e-6, [1e6, -1e-6]))), version=2
    )
    assert (scenery.render(file) == 255).any() and scenery.stats["quads"] == 1
    steps = [
        key("Ctrl+A"),
        do("pointer", event="drag", at=[50, 50], to=[90, 90]),
        do("erase", rect=[0, 0, 9, 9]),
        STATS,
    ]
    assert scenery.replay(file, steps, *FLAT)[0]["items"] > 150


def test_an_old_scripts_own_keys_still_mean_nothing_in_the_new_scene_that_it_makes(scenery):
    steps = [key("Ctrl+N"), do("add", surface=surface("wood", 0, 0, 9, 9, id="a", type="door"))]
    steps += [
        do("set", id="a", values={"scale": "big"}),
        do("set", id="a", values={"visible": False}, version=1),
    ]
    door = by_id(saved(scenery, scenery.scene(surfaces()), steps))["a"]
    assert door["properties"] == {"type": "door", "scale": "big", "visible": False} and "visible" not in door


def test_a_version_1_scene_with_a_flipped_backdrop_is_raised_like_any_other(scenery):
    file = scenery.scene(
        {"type": "backdrop", "image": "gone.png", "scale": -1}, surfaces(surface("wood", 0, 0, 9, 9, id="a"))
    )
    assert saved(scenery, file, [do("group", ids=["a"])])["version"] == 2
