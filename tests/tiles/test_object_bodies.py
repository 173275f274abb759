"""Tiled's object layers as bodies."""

import json

import pytest

from support.program import CORPUS
from support.tiles import FIXTURES, ONE_WAY, SOLID, bodies, copy_fixtures, csv_layer, tmx


def asked(scenery, file, *names):
    flags = [word for name in names for word in ("--objects", name)]
    return json.loads(scenery.run("colliders", file, *flags).stdout)["bodies"]


def of_objects(scenery, objects, **keys):
    path = scenery.write("a.tmx", tmx(f'<objectgroup name="walls">{objects}</objectgroup>', **keys))
    return asked(scenery, path, "walls")


def geometry(body):
    return body["shape"], body.get("points") or [*body["position"], *body.get("size", [])]


@pytest.mark.parametrize(
    ("keys", "inside", "expected"),
    [
        ('width="8" height="4"', "", ("box", [10, 20, 8, 4])),
        ('width="8" height="4" rotation="90" visible="0"', "", ("box", [6, 20, 4, 8])),
        ('width="8" height="4"', "<ellipse/>", ("ellipse", [10, 20, 8, 4])),
        ("", "<point/>", ("point", [10, 20])),
        ("", '<polygon points="0,0 0,4 4,0"/>', ("polygon", [[14, 20], [10, 24], [10, 20]])),
        ("", '<polyline points="0,0 0,4 4,0"/>', ("polyline", [[10, 20], [10, 24], [14, 20]])),
        ("", "", ("point", [10, 20])),
        ('width="8"', "", ("polyline", [[10, 20], [18, 20]])),
        ('gid="4" width="32" height="8"', "", ("box", [10, 12, 32, 8])),
        ('gid="1" width="32" height="8"', "", ("box", [10, 12, 8, 4])),
    ],
)
def test_each_shape_is_one_body_with_its_id(scenery, keys, inside, expected):
    (body,) = of_objects(scenery, f'<object id="7" x="10" y="20" {keys}>{inside}</object>')
    assert (geometry(body), body["id"]) == (expected, "7")


def test_abutting_boxes_keep_their_ids_and_text_is_no_body(scenery):
    found = of_objects(
        scenery,
        '<object id="1" width="8" height="8"/><object id="2" x="8" width="8" height="8"/>'
        '<object id="3" width="8" height="8"><text>to do</text></object>',
    )
    assert [body["id"] for body in found] == ["1", "2"]


def test_an_isometric_box_is_a_diamond(scenery):
    (body,) = of_objects(
        scenery, '<object width="8" height="8"/>', cell=(16, 8), attributes='orientation="isometric"'
    )
    assert body["points"] == [[8, 0], [16, 4], [8, 8], [0, 4]]


def test_the_kind_comes_from_a_property_or_else_from_the_names(scenery):
    def box(name, body=None):
        said = f'<properties><property name="body" value="{body}"/></properties>' if body else ""
        return f'<object name="{name}" width="8" height="8">{said}</object>'

    found = of_objects(
        scenery,
        box("wall")
        + box("One-way platform")
        + box("one way 2", "solid")
        + box("exit", "sensor")
        + box("note", "none"),
    )
    assert [body.get("body", "solid") for body in found] == ["solid", "one_way", "solid", "sensor"]
    assert bodies(scenery, scenery.write("b.tmx", tmx(csv_layer([[ONE_WAY, 0]]))))[0]["body"] == "one_way"


def test_groups_templates_and_hidden_layers_in_a_world(scenery):
    copy_fixtures(scenery)
    scenery.write("door.tx", '<template><object name="door" type="Exit" width="4" height="9"/></template>')
    scenery.write(
        "a.tmx",
        tmx(
            csv_layer([[SOLID, 0]])
            + '<group name="physics" offsetx="3" visible="0"><objectgroup name="doors">'
            '<properties><property name="loud" type="bool" value="true"/></properties>'
            '<object id="5" template="door.tx" y="2"/></objectgroup></group>'
            '<objectgroup name="spawns"><object id="6"><point/></object></objectgroup>'
        ),
    )
    world = scenery.write("w.world", {"maps": [{"fileName": "a.tmx", "x": 100, "y": 0}]})
    (tile,) = bodies(scenery, world)
    door = {
        "shape": "box",
        "position": [103, 2],
        "size": [4, 9],
        "rotation": 0,
        "layer": 0,
        "map_layer": "doors",
        "id": "5",
        "name": "door",
        "type": "Exit",
        "properties": {"loud": True},
    }
    assert asked(scenery, world, "physics") == asked(scenery, world, "doors", "physics") == [tile, door]
    assert len(asked(scenery, world, "doors", "spawns")) == 3
    said = scenery.run("colliders", world, "--objects", "ground", status=1)
    assert 'no map has an object layer called "ground"; there are "doors", "physics", "spawns"' in said.stderr
    assert said.stdout == ""


def test_ldtk_entities_are_objects_too(scenery):
    (door,) = [
        body for body in asked(scenery, FIXTURES / "world.ldtk", "Things") if body.get("name") == "Door"
    ]
    assert geometry(door) == ("box", [48, 16, 16, 32])


@pytest.mark.skipif(CORPUS is None, reason="SCENERY_CORPUS is not set")
def test_a_real_level_of_objects_alone(scenery):
    level = CORPUS / "tiled" / "sticker-knight" / "sandbox.tmx"
    assert bodies(scenery, level) == []
    found = asked(scenery, level, "ground", "castle", "game")
    assert len({body["id"] for body in found}) == len(found) == 73
    assert (geometry(found[0]), found[0]["properties"]["bodyType"]) == (("box", [0, 991, 256, 96]), "static")


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ('name="thrust" type="int" value="5"', "solid"),
        ('name="see_through" type="bool" value="true"', "solid"),
        ('name="sound" value="one_way_step.wav"', "solid"),
        ('name="one_way" type="int" value="0"', "solid"),
        ('name="one_way" value="false"', "solid"),
        ('name="oneWay" value="True"', "one_way"),
        ('name="collision" value="jump-through"', "one_way"),
    ],
)
def test_only_a_plain_word_makes_a_body_one_way(scenery, said, kind):
    box = f'<object width="8" height="8"><properties><property {said}/></properties></object>'
    assert of_objects(scenery, box)[0].get("body", "solid") == kind
