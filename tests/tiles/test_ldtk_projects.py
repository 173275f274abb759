"""LDtk's features, on a small project."""

import json

import pytest

from support.tiles import (
    BLUE,
    FIXTURES,
    GREEN,
    MAGENTA,
    NOTHING,
    RED,
    bodies,
    color_at,
    copy_fixtures,
    edit,
    region,
)

WORLD = FIXTURES / "world.ldtk"
BACKGROUND = (0x20, 0x20, 0x20, 255)


def changed_world(scenery, change):
    copy_fixtures(scenery)
    project = json.loads(WORLD.read_text())
    change(project)
    return scenery.write("world.ldtk", project)


def test_flips_stacks_alpha_values_and_entities(scenery):
    picture = region(scenery, WORLD, 0, 0, 64, 48)
    assert (color_at(picture, 0, 0), color_at(picture, 16, 0)) == (GREEN, BLUE)
    assert color_at(picture, 40, 8) == (0, 204, 51, 255)
    assert (color_at(picture, 0, 16), color_at(picture, 32, 47)) == ((128, 128, 128, 255), (128, 64, 0, 255))
    assert [color_at(picture, 48, y) for y in (15, 16, 31, 32)] == [BACKGROUND, RED, RED, BLUE]


def test_a_level_in_its_own_file_with_a_cropped_background(scenery):
    picture = region(scenery, WORLD, -32, 64, 32, 32)
    assert (color_at(picture, 15, 0), color_at(picture, 16, 0)) == (GREEN, MAGENTA)
    assert (color_at(picture, 3, 16), color_at(picture, 4, 16)) == (GREEN, BLUE)


@pytest.mark.parametrize(
    ("layout", "corner"),
    [("GridVania", (-32, 64)), ("LinearHorizontal", (112, 0)), ("LinearVertical", (0, 96))],
)
def test_world_layouts(scenery, layout, corner):
    path = changed_world(scenery, lambda project: project.update(worldLayout=layout))
    picture = region(scenery, path, corner[0] - 1, corner[1] - 1, 2, 2)
    assert [color_at(picture, *at) for at in ((0, 1), (1, 0), (1, 1))] == [NOTHING, NOTHING, GREEN]


def test_a_second_world_lies_below_the_first(scenery):
    def split(project):
        start, cave = project.pop("levels")
        project["worlds"] = [{"identifier": "A", "levels": [start]}, {"identifier": "B", "levels": [cave]}]

    assert color_at(region(scenery, changed_world(scenery, split), -32, 48 + 192, 1, 1), 0, 0) == GREEN


@pytest.mark.parametrize(
    ("mode", "column"),
    [
        ("FitInside", [BACKGROUND, BACKGROUND, RED, BLUE]),
        ("Repeat", [RED, BLUE, RED, BLUE]),
        ("NineSlice", [RED, RED, RED, BLUE]),
        ("FullSizeCropped", [BACKGROUND, BACKGROUND, RED, BLUE]),
        ("Cover", [RED, RED, BLUE, BLUE]),
    ],
)
def test_entity_tile_modes(scenery, mode, column):
    def set_mode(project):
        project["defs"]["entities"][0].update(tileRenderMode=mode, nineSliceBorders=[4, 4, 8, 4])

    picture = region(scenery, changed_world(scenery, set_mode), 48, 16, 16, 32)
    assert [color_at(picture, 1, y) for y in (1, 9, 17, 25)] == column


def test_int_grid_values_become_merged_bodies(scenery):
    found = {
        (body["name"], *body["position"], *body["size"], body["properties"]["value"])
        for body in bodies(scenery, WORLD)
    }
    assert found == {("stone", 0, 16, 32, 32, 1), ("ladder", 32, 16, 16, 32, 2)}


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.ldtkl", "gone.ldtkl: cannot read"), ("world.ldtk", "cycle")]
)
def test_a_broken_level_file_is_named(scenery, name, cause):
    copy_fixtures(scenery)
    assert cause in scenery.run("check", edit(scenery, "world.ldtk", "cave.ldtkl", name), status=1).stderr
