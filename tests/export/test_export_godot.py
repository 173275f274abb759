"""What a Godot export holds. Godot 3 loads its own; Godot 4's is held against that one, as text."""

import re
import struct

import pytest

from export.level import AWKWARD, PROPERTIES, VIEW, write_level
from export.peers import in_godot, mean_difference
from support.program import surface, surfaces


def walk(node):
    yield node
    for child in node["children"]:
        yield from walk(child)


def children_of(node):
    return {child["name"]: child for child in node["children"]}


def sections_of(text):
    """The heading and the one-line settings of each."""
    parts = re.split(r"(?m)^(\[.*\])\n", text)[1:]
    return [
        (heading, dict(re.findall(r"(?m)^(\S+) = (.*)$", body)))
        for heading, body in zip(parts[::2], parts[1::2], strict=True)
    ]


@pytest.mark.parametrize("driver", ["GLES2", "GLES3"])
def test_godot_3_shows_it_and_knows_its_names_and_bodies(scenery, display, driver):
    level = write_level(scenery)
    said = scenery.run("export", level, "-o", "out.tscn", "--godot", 3).stderr
    assert "not carried over: the animation of tiles" in said and "groups that clip" in said
    points = [[0, 20], [145, 15], [170, 40], [170, 93], [230, 80], [212, 62], [40, 140]]
    ((picture, root),) = in_godot(scenery, display, ["out.tscn"], [320, 200], points, driver)
    assert mean_difference(scenery.render(level, *VIEW), picture) < 1

    layers = children_of(root)
    assert list(layers) == ["Clear color", "Background", "map", "things", "Bodies", "Camera"]
    assert "Timer" not in {node["type"] for node in walk(root)} and root["meta"] == {"title": "One"}
    assert [node["type"] for node in walk(layers["map"])] == ["Node2D", "TileMap"]
    wall = layers["things"]["children"][0]
    assert wall["type"] == "Polygon2D"
    assert wall["meta"] == {**PROPERTIES, "scenery_name": AWKWARD, "scenery_id": "wall"}
    things = children_of(layers["things"])
    assert [(name, node["type"]) for name, node in children_of(things["house"]).items()][1:] == [
        ("sign", "Sprite"),
        ("twin", "Polygon2D"),
        ("twin 2", "Polygon2D"),
    ]
    assert not things["secret"]["visible"]

    assert root["bodies_at"] == [[wall["name"]], ["ring"], [], ["ledge"], ["coin"], [], ["layer0"]]
    solid = children_of(layers["Bodies"])
    assert [solid[name]["type"] for name in ("ring", "ledge", "coin")] == [
        "StaticBody2D",
        "StaticBody2D",
        "Area2D",
    ]
    assert [solid[name]["children"][0]["one_way_collision"] for name in ("ring", "ledge")] == [False, True]


def test_a_vast_varied_surface_is_one_polygon_on_one_period(scenery, display):
    ground = [
        surface(finish, x, -5e4, 1e5, 1e5, vary=True, pattern_scale=0.25, pattern_rotation=20)
        for finish, x in (("roof", -1e5), ("leaves", 0))
    ]
    file = scenery.scene(surfaces(*ground), version=2, camera={"center": [0, 0], "zoom": 1})
    scenery.run("export", file, "-o", "out.tscn", "--godot", 3)
    ((picture, root),) = in_godot(scenery, display, ["out.tscn"], [320, 200])
    assert mean_difference(scenery.render(file, *VIEW), picture) < 1
    assert [node["type"] for node in walk(root["children"][1])] == ["Node2D", "Polygon2D", "Polygon2D"]
    assert len(list(scenery.folder.glob("out_tscn/*.png"))) == 4, "a period and a table each"


def test_godot_4_gets_the_same_scene_in_its_own_words(scenery):
    level = write_level(scenery)
    texts = []
    for version in (("--godot", 3), ()):
        scenery.run("export", level, "-o", "out.tscn", *version)
        texts.append((scenery.folder / "out.tscn").read_text())
    three, four = map(sections_of, texts)
    assert four[0][0].endswith("format=3]")
    assert not re.search(
        r'Pool\w+Array|__meta__|type="(Sprite|Texture|TileMap|Parallax(Layer|Background))"', texts[1]
    )
    for kind, used in re.findall(r'(Ext|Sub)Resource\((".*?")\)', texts[1]):
        assert re.search(rf"(?m)^\[{kind.lower()}_resource .*id={used}\]$", texts[1])
    assert all((scenery.folder / path).exists() for path in re.findall(r'path="(.*?)"', texts[1]))

    def polygons(sections):
        return [settings["polygon"].split("(")[1] for _, settings in sections if "polygon" in settings]

    def only(kind):
        (settings,) = (settings for heading, settings in four if f'" type="{kind}" ' in heading)
        return settings

    assert polygons(three) == polygons(four) != []
    assert only("Camera2D") == {"position": "Vector2(128, 70)", "zoom": "Vector2(1, 1)"}
    assert [only("Parallax2D")[key] for key in ("scroll_scale", "scroll_offset")] == [
        "Vector2(0.5, 1)",
        "Vector2(320, 0)",
    ]
    data = bytes(map(int, re.findall(r"\d+", only("TileMapLayer")["tile_map_data"])))
    assert data[:2] == b"\0\0" and list(struct.iter_unpack("<6h", data[2:]))[:3] == [
        (0, 0, 0, 0, 0, 4096),
        (1, 0, 0, 0, 0, 8192 | 16384),
        (2, 0, 1, 0, 0, 0),
    ]
    assert "0:0/animation_frame_1/duration = 0.200\n" in texts[1]
    wall = next(settings for _, settings in four if settings.get("metadata/scenery_id") == '"wall"')
    assert (wall["texture_repeat"], wall["metadata/friction"], wall["metadata/scenery_properties"]) == (
        "2",
        "0.25",
        "{",
    )
    assert all(re.fullmatch(r"[\w/:]+", key, re.ASCII) for _, settings in four for key in settings)
