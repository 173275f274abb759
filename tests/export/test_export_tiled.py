"""What a Tiled export holds."""

import json
import xml.etree.ElementTree as ET

import numpy as np
import pytest

from export.level import AWKWARD, PROPERTIES, VIEW, write_level
from export.peers import mean_difference, over, tiled_origin, tiled_picture
from support.animation import keys
from support.bodies import bodies, total_area
from support.program import difference, surface, surfaces
from support.props import instance, prefabs
from support.tiles import FIXTURES, SOLID, inline


def exported(scenery, file, *options):
    scenery.run("export", file, "-o", "out.tmj", *options)
    return json.loads((scenery.folder / "out.tmj").read_text())


def layers_of(parent):
    for layer in parent["layers"]:
        yield layer
        yield from layers_of(layer) if layer["type"] == "group" else ()


def named(things):
    return {thing["name"]: thing for thing in things}


def properties_of(thing):
    return {entry["name"]: entry["value"] for entry in thing["properties"]}


def test_each_kind_of_layer_becomes_tileds_own(scenery):
    level = write_level(scenery)
    tiled = exported(scenery, level)
    layers = named(layers_of(tiled))
    assert (tiled["tilewidth"], tiled["backgroundcolor"], properties_of(tiled)) == (
        32,
        "#203040",
        {"title": "One"},
    )
    sky = layers["sky"]
    assert (sky["type"], sky["parallaxx"], sky["repeatx"], sky["offsety"]) == ("imagelayer", 0.5, True, -24)
    cells = np.reshape(layers["layer0"]["data"], (tiled["height"], tiled["width"]))
    assert cells[3:5, 1:4].tolist() == json.loads(level.read_text())["layers"][1]["layers"][0]["data"]
    assert [frame["duration"] for frame in tiled["tilesets"][0]["tiles"][-1]["animation"]] == [100, 200]

    things = named(layers["things"]["objects"])
    assert (things["sign"]["width"], things["sign"]["height"]) == (32, 16) and things["sign"]["gid"] >> 30
    assert (things["secret"]["visible"], properties_of(things["secret"])) == (False, {"spawn": 1})
    solid = named(layers["bodies"]["objects"])
    assert [solid[AWKWARD][key] for key in ("x", "y", "width", "height")] == [-30, 10, 70, 40]
    assert properties_of(solid[AWKWARD]) == {**PROPERTIES, "body": "solid", "id": "wall"}
    assert [solid[name]["type"] for name in ("ledge", "coin")] == ["one_way", "sensor"]


def test_both_formats_look_alike_in_tiled_and_in_scenery(scenery):
    level = write_level(scenery)
    ours = scenery.render(level, *VIEW)
    for name in ("out.tmx", "out.tmj"):
        scenery.run("export", level, "-o", name)
        assert scenery.run("check", name).stderr == ""
        assert mean_difference(scenery.render(name, *VIEW, "--center", "128,70", "--zoom", 1), ours) < 0.2
        again = [
            body for body in bodies(scenery, name, "--objects", "bodies") if body["map_layer"] == "bodies"
        ]
        assert total_area(again) == pytest.approx(total_area(bodies(scenery, level)))
        assert named(body for body in again if "name" in body)[AWKWARD]["properties"][AWKWARD] == AWKWARD
    theirs = over(tiled_picture(scenery, "out.tmx"), "#203040")
    x, y = tiled_origin(scenery.folder / "out.tmx")
    assert x <= -30 and y <= -24
    whole = scenery.render(level, f"--region={x},{y},{theirs.shape[1]},{theirs.shape[0]}", "--no-parallax")
    assert mean_difference(whole, theirs) < 0.2
    # Tiled 1.8 does not repeat an image in JSON.
    assert difference(tiled_picture(scenery, "out.tmj")[-y:], tiled_picture(scenery, "out.tmx")[-y:]) == 0


@pytest.mark.parametrize(
    "name",
    [
        "world.ldtk",
        "infinite.tmj",
        "drawn/objects-isometric.tmx",
        "drawn/hexagonal-x-odd.tmx",
        "drawn/groups.tmx",
    ],
)
def test_a_map_comes_back_as_it_was(scenery, name):
    tiled = exported(scenery, FIXTURES / name)
    assert name == "drawn/objects-isometric.tmx" or any(
        any(layer.get("data", layer.get("chunks", []))) for layer in layers_of(tiled)
    )
    view = ("--region=-300,-300,700,600", "--time", 0.15)
    ours = scenery.render(FIXTURES / name, *view)
    assert ours.std(axis=(0, 1)).max() > 0 and difference(scenery.render("out.tmj", *view), ours) == 0


def test_maps_share_a_grid_where_they_can(scenery):
    file = scenery.scene(
        inline([[1, SOLID]]),
        inline([[1]], scale=3, position=[-7, 20]),
        inline([[1, 1]], rotation=90, position=[90, 0]),
    )
    assert "objects there" in scenery.run("export", file, "-o", "out.tmx").stderr
    groups = ET.parse(scenery.folder / "out.tmx").findall("group")
    assert [group[0].tag for group in groups] == ["layer", "layer", "objectgroup"]
    view = "--region=-16,-16,128,96"
    assert difference(scenery.render("out.tmx", view), scenery.render(file, view)) == 0


def test_only_chunks_that_show_something_are_drawn(scenery):
    far_apart = surfaces(
        surface("paint", 5, 5, 10, 10), surface("paint", 3e6 + 5, 2e6 + 5, 20, 10), name="specks"
    )
    tiled = exported(scenery, scenery.scene(far_apart), "--scale", 2)
    chunks = named(layers_of(tiled))["specks"]["objects"]
    assert [(chunk["x"], chunk["y"], chunk["width"]) for chunk in chunks] == [
        (5, 15, 10),
        (3e6 + 5, 2e6 + 15, 20),
    ]
    assert [tile["imagewidth"] for tile in tiled["tilesets"][0]["tiles"]] == [20, 40]


def test_what_is_too_vast_to_rasterise_is_refused(scenery):
    file = scenery.scene(surfaces(surface("paint", 0, 0, 4e7, 300), name="road"))
    said = scenery.run("export", file, "-o", "out.tmx", "--scale", 1, status=1).stderr
    assert "--scale" in said and '"road"' in said and not list(scenery.folder.glob("out*"))
    file = scenery.scene(surfaces({"finish": "paint", "path": "M0 0 H1e12 V1e12 Z"}), version=2)
    assert "--scale" in scenery.run("export", file, "-o", "out.tmx", status=1).stderr


def test_characters_that_xml_lacks_do_not_break_the_map(scenery):
    scenery.run("export", scenery.scene(surfaces(name="a\x01\uffffb")), "-o", "out.tmx")
    assert ET.parse(scenery.folder / "out.tmx").find("objectgroup").get("name") == "a\ufffd\ufffdb"


def test_keyed_items_are_as_at_time_0_with_their_colours(scenery):
    scenery.write("dot.png", np.full((16, 16, 4), 255))
    starts = {"position": keys((0, [40, 8]), (1, [0, 0])), "color": keys((0, "#f80"), (1, "#00f"))}
    dot = {"type": "image", "image": "dot.png", "animate": starts}
    ground = surface("paint", 0, 0, 64, 32, tint="#fff", color="#4080c0")
    scene = scenery.scene(surfaces(ground, instance("dot")), version=2, prefabs=prefabs(dot=[dot]))
    assert "not carried over: the keys" in scenery.run("export", scene, "-o", "out.tmx").stderr
    region = ("--region", "0,0,64,32")
    assert difference(scenery.render("out.tmx", *region), scenery.render(scene, *region)) <= 1
