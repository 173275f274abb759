"""What is wrong with a file's prefabs is said quickly, and by name."""

import json

import pytest

from support.program import ROOT, STAGES, surface, surfaces
from support.props import instance, prefabs

BOX = surface("paint", 0, 0, 10, 10, id="box")


def check(scenery, known, *items, status=1):
    file = scenery.scene(surfaces(*items), version=2, prefabs=known)
    return scenery.run("check", file.name, status=status, timeout=20).stderr


def chain(length, copies):
    return prefabs(p0=[BOX], **{f"p{n}": [instance(f"p{n - 1}")] * copies for n in range(1, length)})


@pytest.mark.parametrize(
    ("known", "message"),
    [
        (
            prefabs(a=[instance("a")]),
            '/prefabs/a/items/0/prefab: a prefab cannot hold itself, and this is a cycle: "a" holds "a"',
        ),
        (prefabs(a=[instance("b")], b=[instance("a")]), 'cycle: "b" holds "a" holds "b"'),
        (
            prefabs(a=[instance("b", overrides={"in": {"prefab": "a"}})], b=[instance("c", id="in")], c=[]),
            'cycle: "a" holds "a"',
        ),
        (
            chain(40, 10),
            'the prefab "p5" comes to 211110 items with the prefabs in it, and the limit is 100000',
        ),
        (dict(reversed(chain(5000, 1).items())), "deeper than the limit of 50 levels"),
        (chain(60, 1), 'the prefab "p51" nests groups and prefabs deeper than the limit of 50 levels'),
        (prefabs(a=[instance("Oak")], oak=[]), 'there is no prefab called "Oak"; the scene has "a", "oak"'),
        (prefabs(a=[BOX, BOX]), '/prefabs/a/items/1/id: duplicate id "box"'),
        ({"a": [BOX]}, '/prefabs/a: expected {"items": [...]} or {"file": "other.scene"}'),
        ({"a": {"items": [], "file": "a.scene"}}, '/prefabs/a: a prefab has either "items" or "file"'),
    ],
)
def test_a_bad_prefab_is_refused(scenery, known, message):
    assert message in check(scenery, known)


def test_instances_that_multiply_past_the_scenes_limit_are_refused(scenery):
    said = check(scenery, chain(5, 10), *[instance("p4")] * 1000)
    assert said.count("the instances come to more than the limit of 20000000 items") == 1


@pytest.mark.parametrize(
    ("overrides", "status", "message"),
    [
        ({"box": {"tint": "red"}}, 1, "/0/overrides/box/tint: expected a colour"),
        ({"box": {"finish": "marble"}}, 1, "/0/overrides/box/finish: "),
        ({"box": {"id": "other"}}, 1, "/0/overrides/box/id: an override cannot change this"),
        ({"box": {"type": "image"}}, 1, "a surface cannot become an image"),
        (
            {"box": {"overrides": {"a": {}}}},
            1,
            "/0/overrides/box/overrides: an item of the type surface has no such key",
        ),
        ({"tint": "#fff"}, 1, "/0/overrides/tint: expected an object"),
        (
            {"lid": {"tint": "#fff"}},
            0,
            '/0/overrides/lid: warning: the prefab "a" has no item with the id "lid"',
        ),
        ({"box": {"colour": "#fff"}}, 0, '/0/overrides/box/colour: warning: unknown key "colour"'),
    ],
)
def test_a_bad_override_is_named_by_its_place(scenery, overrides, status, message):
    assert message in check(scenery, prefabs(a=[BOX]), instance("a", overrides=overrides), status=status)


def test_ids_are_unique_within_each_prefab_alone(scenery):
    assert check(scenery, prefabs(a=[BOX], box=[BOX]), BOX, instance("a"), status=0) == ""


def test_scenes_that_link_each_other_are_refused(scenery):
    scenery.scene(
        surfaces(instance("back")), name="other.scene", version=2, prefabs={"back": {"file": "test.scene"}}
    )
    said = check(scenery, {"other": {"file": "other.scene"}}, instance("other"))
    assert "/prefabs/other/file: " in said and "cycle: test.scene holds other.scene holds test.scene" in said


def test_a_scene_that_is_linked_many_ways_is_read_once(scenery):
    scenery.scene(surfaces(BOX), name="0.scene", version=2)
    for number in range(1, 40):
        twice = {name: {"file": f"{number - 1}.scene"} for name in "ab"}
        scenery.scene(surfaces(instance("a")), name=f"{number}.scene", version=2, prefabs=twice)
    assert check(scenery, {"top": {"file": "39.scene"}}, instance("top"), status=0) == ""


def test_a_missing_scene_is_a_gap_only_where_it_shows(scenery):
    known = {"gone": {"file": "gone.scene"}}
    assert "nothing that is shown needs it" in check(
        scenery, known, instance("gone", visible=False), status=0
    )
    assert "/prefabs/gone/file: gone.scene: cannot read" in check(scenery, known, instance("gone"))
    picture = scenery.render("test.scene", "--allow-broken", "--region", "0,0,100,100")
    assert ((picture[..., 0] > 150) & (picture[..., 1] < 100) & (picture[..., 2] > 120)).any()


def test_the_starter_library_has_every_sort_of_prop(scenery):
    library = ROOT / "content" / "library" / "starter.scene"
    assert scenery.run("check", library).stderr == ""
    names = list(json.loads(library.read_text())["prefabs"])
    assert len(names) >= 30
    sorts = ["tree", "bush", "rock", "cloud", "door", "window", "lamp", "fence", "sign", "bench"]
    assert [sort for sort in sorts if not any(sort in name for name in names)] == []


def test_the_street_is_written_in_few_items_and_keeps_its_layers_and_its_extent(scenery):
    def count(items):
        return sum(1 + count(item.get("items", [])) for item in items)

    files = STAGES / "fps.scene", ROOT / "tests/fixtures/v1/release/stages/fps.scene"
    new, old = (json.loads(file.read_text()) for file in files)
    lists = [layer["surfaces"] for layer in new["layers"]] + [
        each["items"] for each in new["prefabs"].values()
    ]
    assert sum(map(count, lists)) < 400
    assert [layer["name"] for layer in new["layers"]] == [layer["name"] for layer in old["layers"]]
    outlines = []
    for scene in (old, new):
        outlines.append(
            scenery.render(
                scenery.write("clear.scene", scene | {"clear_color": "#0000"}), "--fit", "--size", "320x180"
            )[..., 3]
            > 127
        )
    assert (outlines[0] != outlines[1]).mean() < 0.02 and scenery.stats["surfaces"] >= 100
