"""List properties, and the defaults of a Tiled project's classes."""

import json

import pytest

from support.tiles import FAULTS, FIXTURES, bodies, tmx


def member(name, value, kind=None):
    return {"name": name, "value": value, **({"propertyType": kind} if kind else {})}


def tiled_class(name, uses, *members):
    return {"name": name, "type": "class", "useAs": uses, "members": members}


def project(*classes, folders=(".",)):
    return {"folders": folders, "propertyTypes": classes}


def properties(*inside):
    return f"<properties>{''.join(inside)}</properties>"


def object_properties(scenery, file):
    done = scenery.run("colliders", file, "--objects", "o")
    return [body["properties"] for body in json.loads(done.stdout)["bodies"]]


def xml_map(scenery, objects, name="a.tmx", layer="", **keys):
    return scenery.write(name, tmx(f'<objectgroup name="o" {layer}>{objects}</objectgroup>', **keys))


@pytest.mark.parametrize("name", ["m.tmx", "m.tmj"])
def test_a_list_is_an_array(scenery, name):
    assert bodies(scenery, FAULTS / "tiled-list-property" / name)[0]["properties"] == {"hurts": ["player", 3]}


def test_a_class_gives_its_defaults(scenery):
    done = scenery.run("colliders", FAULTS / "tiled-class-defaults" / "m.tmx", "--objects", "collision")
    tile, box = json.loads(done.stdout)["bodies"]
    assert (tile["type"], tile["map_layer_type"], tile["properties"]) == ("Ice", "Solid", {"friction": 0.1})
    assert (box["position"], box["size"]) == ([0, 32], [64, 8])


def test_a_shorter_list_replaces_a_longer_one_whole(scenery):
    def listing(name, *items):
        inside = "".join(f'<item value="{item}"/>' for item in items)
        return f'<property name="{name}" type="list">{inside}</property>'

    of_layer = properties(listing("a", "x", "y"), listing("b", "x"), '<property name="c" value="x"/>')
    own = properties(listing("a", "z"), '<property name="b" value="z"/>', listing("c"))
    assert object_properties(scenery, xml_map(scenery, f"{of_layer}<object>{own}</object>")) == [
        {"a": ["z"], "b": "z", "c": []}
    ]


def test_nested_classes_enums_and_lists_are_the_same_in_xml_and_json(scenery):
    scenery.write(
        "p.tiled-project",
        project(
            {"name": "Mood", "type": "enum", "storageType": "string", "values": ["calm", "cross"]},
            tiled_class("Vec", ["property"], member("x", 1), member("y", 2)),
            tiled_class("Stats", ["property"], member("at", {"x": 5}, "Vec"), member("to", {"x": 6}, "Vec")),
            tiled_class(
                "Orc",
                ["object"],
                member("mood", "calm", "Mood"),
                member("stats", {}, "Stats"),
                member("path", [{"type": "class", "propertytype": "Vec", "value": {"y": 9}}]),
            ),
        ),
    )
    y = properties('<property name="y" type="int" value="7"/>')
    to = properties(f'<property name="to" type="class" propertytype="Vec">{y}</property>')
    own = properties(
        f'<property name="stats" type="class" propertytype="Stats">{to}</property>',
        f'<property name="more" type="list"><item type="class" propertytype="Vec">{y}</item>'
        '<item type="list"><item type="bool" value="true"/></item></property>',
    )
    more = [
        {"type": "class", "propertytype": "Vec", "value": {"y": 7}},
        {"type": "list", "value": [{"type": "bool", "value": True}]},
    ]
    orc = {
        "type": "Orc",
        "properties": [
            {"name": "stats", "type": "class", "propertytype": "Stats", "value": {"to": {"y": 7}}},
            {"name": "more", "type": "list", "value": more},
        ],
    }
    as_json = {
        "type": "map",
        "orientation": "orthogonal",
        "tilewidth": 8,
        "tileheight": 8,
        "layers": [{"type": "objectgroup", "name": "o", "objects": [orc]}],
    }
    expected = {
        "mood": "calm",
        "path": [{"x": 1, "y": 9}],
        "more": [{"x": 1, "y": 7}, [True]],
        "stats.at.x": 5,
        "stats.at.y": 2,
        "stats.to.x": 1,
        "stats.to.y": 7,
    }
    assert object_properties(scenery, xml_map(scenery, f'<object type="Orc">{own}</object>')) == [expected]
    assert object_properties(scenery, scenery.write("a.tmj", as_json)) == [expected]


def test_the_order_is_layer_class_tile_template_object(scenery):
    def says(word, names):
        return properties(*(f'<property name="{name}" value="{word}"/>' for name in names))

    scenery.write(
        "p.tiled-project",
        project(
            tiled_class("Box", ["layer"], *(member(name, "layer") for name in "abcde")),
            tiled_class("Box", ["object"], *(member(name, "class") for name in "bcde")),
            tiled_class("Box", ["map"], member("f", "map")),
        ),
    )
    scenery.write(
        "t.tsx",
        f'<tileset tilewidth="16" tileheight="16"><image source="{FIXTURES / "sheet.png"}"/>'
        f'<tile id="0" type="Box">{says("tile", "cde")}</tile></tileset>',
    )
    tileset = '<tileset firstgid="1" source="t.tsx"/>'
    scenery.write("t.tx", f'<template>{tileset}<object gid="1">{says("template", "de")}</object></template>')
    path = xml_map(
        scenery, f'<object template="t.tx">{says("own", "e")}</object>', layer='class="Box"', tileset=tileset
    )
    assert object_properties(scenery, path) == [
        {"a": "layer", "b": "class", "c": "tile", "d": "template", "e": "own"}
    ]


def test_the_project_is_the_nearest_that_holds_the_map(scenery):
    def write(name, folders):
        scenery.write(name, project(tiled_class("A", ["object"], member("from", name)), folders=folders))

    (scenery.folder / "game" / "maps").mkdir(parents=True)
    path = xml_map(scenery, '<object type="A"/>', "game/maps/a.tmx")
    for name, folders in [
        ("game/a.tiled-project", ["art"]),
        ("far.tiled-project", ["game"]),
        ("game/b.tiled-project", ["maps"]),
    ]:
        write(name, folders)
        assert object_properties(scenery, path) == [{"from": name}]


def test_a_broken_project_is_a_warning(scenery):
    scenery.write("p.tiled-project", {"propertyTypes": [{"type": "class"}]})
    said = scenery.run("check", xml_map(scenery, '<object type="A"/>')).stderr
    assert (
        'p.tiled-project: /propertyTypes/0: missing "name"; the defaults of its classes are left out' in said
    )


def test_classes_that_hold_themselves_or_multiply_come_to_an_end(scenery):
    path = xml_map(scenery, '<object type="A"/>')
    scenery.write(
        "p.tiled-project",
        project(tiled_class("A", ["object", "property"], member("n", 1), member("again", {}, "A"))),
    )
    assert object_properties(scenery, path) == [{"n": 1}]
    names = ["A", *(f"A{level}" for level in range(40))]
    doubling = (
        tiled_class(name, ["object", "property"], member("l" * 900, {}, inner), member("r" * 900, {}, inner))
        for name, inner in zip(names, names[1:], strict=False)
    )
    scenery.write("p.tiled-project", project(*doubling))
    assert "more than the limit of 4000000" in scenery.run("check", path, status=1).stderr
