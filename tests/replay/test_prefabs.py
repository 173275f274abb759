"""Making, editing, unlinking, erasing and reloading prefabs and other props."""

import json

import numpy as np
import pytest

from support.program import difference, group, surface, surfaces
from support.props import DEJAVU, by_hand, instance, prefabs, text
from support.shapes import circle, draw, pixel_centres, shape, trim
from support.steps import COMMIT, FLAT, REDO, STATS, UNDO, by_id, do, key, replaying, saved, shot

BLACK = {"version": 2, "clear_color": "#000"}
KNOWN = prefabs(
    pane=[surface("paint", 0, 0, 40, 40, tint="#fe9")],
    house=[
        surface("brick", 0, 0, 160, 120, id="wall"),
        group(shape("wood", "M0 0 L80 -50 L160 0 Z", id="roof"), id="top"),
        instance("pane", 20, 60, id="left"),
        instance("pane", 100, 60, id="right", overrides={"s1": {"tint": "#346"}}),
        text("Inn", 40, 45, id="sign", font_size=50, tint="#fff"),
    ],
)
TWO_HOUSES = [
    instance("house", 20, 100, id="a"),
    instance("house", 380, 120, id="b", scale=[-1, 1.1], rotation=5),
]


def street(scenery, *items):
    return scenery.scene(surfaces(*(items or TWO_HOUSES)), prefabs=KNOWN, **BLACK)


def test_making_a_prefab_and_unlinking_it_change_no_pixel(scenery):
    items = [
        surface("brick", 33, 41, 200, 150, id="wall"),
        group(
            shape("wood", "M0 0 L80 -50 L160 0 Z", id="roof", trims=[trim("brick", 9)]),
            id="top",
            position=[50, 70],
            rotation=7,
        ),
        text("Inn", 60, 150, id="sign", font_size=70, finish="wood"),
    ]
    file = scenery.scene(surfaces(*items), **BLACK)
    make = do("make_prefab", ids=["wall", "top", "sign"], name="old inn", id="inn")
    steps = [
        *shot("0.png"),
        make,
        *shot("1.png"),
        do("save", path="made.scene"),
        do("unlink", id="inn"),
        *shot("2.png"),
    ]
    unlinked = by_id(saved(scenery, file, steps, *FLAT))
    made = json.loads((scenery.folder / "made.scene").read_text())
    assert [item["id"] for item in made["prefabs"]["old inn"]["items"]] == ["wall", "top", "sign"]
    assert made["layers"][0]["surfaces"] == [instance("old inn", 133, 191, id="inn")]
    assert unlinked["inn"]["type"] == "group" and {"wall", "roof", "sign"} < set(unlinked)
    for picture in (scenery.picture("1.png"), scenery.picture("2.png"), scenery.render("made.scene", *FLAT)):
        assert difference(scenery.picture("0.png"), picture) <= 1


def test_a_prefab_raises_version_1_and_undo_gives_the_file_back(scenery):
    file = scenery.scene(surfaces(surface("brick", 0, 0, 50, 50, id="a", type="door")))
    make = do("make_prefab", ids=["a"], name="wall")
    raised = saved(scenery, file, [make])
    assert raised["version"] == 2 and raised["prefabs"]["wall"]["items"][0]["properties"] == {"type": "door"}
    saved(scenery, file, [make, UNDO, REDO, UNDO])
    assert (scenery.folder / "saved.scene").read_text() == file.read_text()


def test_every_instance_follows_an_edit_in_place_and_keeps_its_overrides(scenery):
    steps = [
        *shot("before.png"),
        do("edit_prefab", id="b"),
        do("edit_prefab", id="left"),
        do("set", id="s1", values={"size": [30, 55], "tint": "#f0f"}),
        do("add", surface=surface("paint", 0, -10, 30, 6, id="lintel")),
        *shot("after.png"),
        do("save", path="after.scene"),
        do("select", ids=["a"]),
        UNDO,
        UNDO,
        *shot("undone.png"),
    ]
    scenery.replay(street(scenery), steps, *FLAT)
    pane = [surface("paint", 0, 0, 30, 55, id="s1", tint="#f0f"), surface("paint", 0, -10, 30, 6)]
    expected = draw(scenery, by_hand(TWO_HOUSES, KNOWN | prefabs(pane=pane)))
    assert difference(scenery.picture("after.png"), expected) <= 1
    assert difference(scenery.render("after.scene", *FLAT), expected) <= 1
    assert difference(scenery.picture("undone.png"), scenery.picture("before.png")) == 0


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([do("edit_prefab", id="a"), do("add", surface=instance("house"))], 'cycle: "house" holds "house"'),
        ([do("add", surface=instance("barn"))], 'there is no prefab called "barn"'),
        (
            [do("set", id="a", values={"overrides": {"wall": {"tint": 3}}})],
            'instance "a": /overrides/wall/tint: expected',
        ),
        ([do("make_prefab", ids=["a"], name="pane")], 'there is already a prefab called "pane"'),
        (
            [do("edit_prefab", id="a"), do("group", ids=["wall", "b"])],
            "cannot move into a prefab or out of one",
        ),
        ([do("boolean", op="union", ids=["a", "b"])], 'instance "a": unlink it first'),
    ],
)
def test_a_bad_edit_is_refused_by_name(scenery, steps, message):
    assert message in scenery.run("replay", street(scenery), scenery.write("s.json", steps), status=1).stderr


def test_unlinking_keeps_nested_instances_and_their_overrides(scenery):
    changed = instance(
        "house", 20, 100, id="a", overrides={"right": {"overrides": {"s1": {"size": [20, 20]}}}}
    )
    file = street(scenery, changed, surface("paint", 300, 0, 9, 9, id="wall"))
    items = saved(scenery, file, [do("unlink", id="a")])["layers"][0]["surfaces"][0]["items"]
    assert items[0]["id"] != "wall" and items[3]["overrides"] == {"s1": {"tint": "#346", "size": [20, 20]}}
    assert difference(scenery.render(file, *FLAT), scenery.render("saved.scene", *FLAT)) == 0


@pytest.mark.parametrize(
    "eraser", [{"rect": [250, 60, 80, 130]}, {"path": circle(290, 150, 55)}], ids=["box", "disc"]
)
def test_the_eraser_cuts_one_instance_as_it_shows(scenery, eraser):
    file = street(scenery)
    steps = [*shot("whole.png"), do("erase", **eraser), COMMIT, *shot("cut.png")]
    scene = saved(scenery, file, steps, *FLAT)
    whole, cut = scenery.picture("whole.png"), scenery.picture("cut.png")
    x, y = pixel_centres()
    depth = (
        55 - np.hypot(x - 290, y - 150)
        if "path" in eraser
        else np.minimum(40 - abs(x - 290), 65 - abs(y - 125))
    )
    assert whole[depth > 1, :3].any(axis=1).mean() > 0.7 and not cut[depth > 1, :3].any()
    assert difference(whole[depth < -2], cut[depth < -2]) <= 3
    assert scene["prefabs"] == KNOWN and by_id(scene)["a"] == TWO_HOUSES[0]
    assert difference(scenery.render("saved.scene", *FLAT), cut) == 0


def test_an_instance_that_is_wholly_erased_goes_and_undo_brings_it_back(scenery):
    erase = [do("erase", rect=[0, 0, 195, 300]), COMMIT]
    assert list(by_id(saved(scenery, street(scenery), erase))) == ["b"]
    assert by_id(saved(scenery, street(scenery), [*erase, UNDO]))["a"] == TWO_HOUSES[0]


def test_the_eraser_inside_a_prefab_cuts_all_its_instances_and_nothing_else(scenery):
    file = street(scenery, surface("paint", 0, 0, 400, 300, id="sky", tint="#00f"), *TWO_HOUSES)
    scene = saved(scenery, file, [do("edit_prefab", id="a"), do("erase", rect=[0, 205, 400, 50]), COMMIT])
    assert scene["prefabs"]["house"]["items"][0]["path"] == "M0 0 H160 V105 H0 Z"
    assert scene["layers"] == json.loads(file.read_text())["layers"]


def test_an_erased_image_and_text_keep_their_kind(scenery):
    scenery.write("white.png", np.full((100, 100, 3), 255))
    image = {"type": "image", "id": "image", "image": "white.png"}
    file = scenery.scene(
        surfaces(image, text("HH", 100, 100, id="text", font_size=130, tint="#fff")), **BLACK
    )
    steps = [do("erase", rect=[50, 20, 300, 20]), COMMIT, do("set", id="text", values={"text": "HHH"})]
    saved(scenery, file, steps)
    picture = scenery.render("saved.scene", *FLAT)[..., 0]
    assert picture[30, :50].min() == 255 and not picture[21:39, 51:280].any() and picture[60, 300:].any()


def test_a_copy_brings_its_prefabs_to_another_scene(scenery):
    scenery.scene(surfaces(), name="empty.scene", **BLACK)
    steps = [do("select", ids=["a"]), key("Ctrl+C"), do("open", path="empty.scene"), key("Ctrl+V")]
    assert set(saved(scenery, street(scenery), steps)["prefabs"]) == {"house", "pane"}
    assert scenery.run("check", "saved.scene").stderr == ""


def test_save_as_keeps_every_file_of_a_prop_in_reach(scenery):
    scenery.write("a.png", np.full((9, 9, 3), 255))
    scenery.write("b.png", np.full((9, 9, 3), 99))
    scenery.write("sign.ttf", DEJAVU.read_bytes())
    parts = [{"type": "image", "id": "i", "image": "a.png"}, text("Hi", 0, 50, id="t")]
    scenery.scene(surfaces(*parts), name="other.scene", version=2)
    items = [
        instance("other", overrides={"i": {"image": "b.png"}, "t": {"font": "sign.ttf"}}),
        text("Ho", 99, 99, font="sign.ttf"),
    ]
    file = scenery.scene(surfaces(*items), prefabs={"other": {"file": "other.scene"}}, **BLACK)
    (scenery.folder / "deep").mkdir()
    scenery.replay(file, [do("save", path="deep/moved.scene")])
    assert (scenery.folder / "deep/moved.scene").read_text().count('"../') == 4
    assert scenery.render(file, *FLAT)[4, 4, 0] == 99
    assert difference(scenery.render(file, *FLAT), scenery.render("deep/moved.scene", *FLAT)) == 0


def test_linked_scenes_and_images_are_reloaded_also_in_the_history(scenery):
    def write_files(level):
        scenery.write("dot.png", np.full((50, 50, 3), level))
        scenery.scene(
            surfaces(surface("paint", 0, 0, 50, 50, tint="#" + f"{level:02x}" * 3)), name="other.scene"
        )

    write_files(50)
    image = {"type": "image", "image": "dot.png"}
    items = [
        instance("other"),
        instance("dot", 50, 0),
        image | {"position": [100, 0]},
        image | {"id": "gone", "position": [150, 0]},
    ]
    file = scenery.scene(
        surfaces(*items), prefabs={"other": {"file": "other.scene"}} | prefabs(dot=[image]), **BLACK
    )
    steps = [
        do("delete", id="gone"),
        do("wait", seconds=0.1),
        STATS,
        do("wait", seconds=3),
        UNDO,
        *shot("new.png"),
    ]
    with replaying(scenery, file, steps, *FLAT) as process:
        process.stdout.readline()
        write_files(200)
        assert process.wait() == 0
    assert scenery.picture("new.png")[25, 25:200:50, 0].tolist() == [200] * 4


@pytest.mark.parametrize(
    "steps",
    [
        [do("set", id="wall", values={"id": "front"})],
        [do("make_prefab", ids=["wall", "top"], name="shell")],
        [do("unlink", id="left")],
        [do("edit_prefab", id="left"), do("set", id="s1", values={"id": "glass"})],
    ],
    ids=["id", "make", "unlink", "nested id"],
)
def test_overrides_follow_items_that_are_rearranged_inside_the_prefab(scenery, steps):
    overrides = {
        "wall": {"finish": "paint", "position": [5, 9]},
        "roof": {"tint": "#0f0"},
        "left": {"overrides": {"s1": {"tint": "#00f"}}},
    }
    file = street(scenery, TWO_HOUSES[0], TWO_HOUSES[1] | {"overrides": overrides})
    saved(scenery, file, [do("edit_prefab", id="a"), *steps])
    assert scenery.run("check", "saved.scene").stderr == ""
    assert difference(scenery.render(file, *FLAT), scenery.render("saved.scene", *FLAT)) <= 1


def test_a_part_that_is_cut_inside_the_prefab_keeps_its_overrides(scenery):
    blue = instance("pane", 100, 0, overrides={"s1": {"tint": "#00f", "radius": 4}})
    steps = [do("edit_prefab", id="a"), do("erase", rect=[10, 10, 20, 20]), COMMIT, *shot("cut.png")]
    scenery.replay(street(scenery, instance("pane", id="a"), blue), steps, *FLAT)
    assert scenery.picture("cut.png")[:40, 100:140, :3].sum(axis=(0, 1)).tolist() == [
        0,
        0,
        255 * (1600 - 400),
    ]


def test_an_unknown_key_that_a_new_type_would_read_becomes_a_property(scenery):
    file = street(scenery, text("Inn", id="sign", size=40), instance("pane", id="a", items=3))
    steps = [do("select", ids=["sign"]), do("action", name="path.convert"), do("unlink", id="a")]
    items = by_id(saved(scenery, file, steps))
    assert (items["sign"]["properties"], items["a"]["properties"]) == ({"size": 40}, {"items": 3})


def test_unlinking_copies_a_linked_scenes_finish_once_and_the_link_keeps_its_own(scenery):
    def write_other(level):
        scenery.write(f"{level}.png", np.full((4, 4, 3), level))
        finishes = {"own": {"image": f"{level}.png"}}
        scenery.scene(surfaces(surface("own", 0, 0, 50, 50)), name="other.scene", finishes=finishes)

    write_other(50)
    items = [instance("other", 50 * n, id=f"i{n}") for n in range(3)]
    file = scenery.scene(surfaces(*items), prefabs={"other": {"file": "other.scene"}}, **BLACK)
    assert list(saved(scenery, file, [do("unlink", id="i0"), do("unlink", id="i1")])["finishes"]) == ["own"]
    write_other(200)
    assert scenery.render("saved.scene", *FLAT)[25, 25:150:50, 0].tolist() == [50, 50, 200]
