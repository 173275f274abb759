"""Where today's Tiled and LDtk put things."""

import numpy as np
import pytest

from support.tiles import (
    BLUE,
    FAULTS,
    GREEN,
    RED,
    SOLID,
    YELLOW,
    bodies,
    color_at,
    csv_layer,
    region,
    tmx,
)


def box_of(picture, color):
    """Left, top, right and bottom."""
    rows, columns = np.nonzero((picture == color).all(axis=2))
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def test_an_oblique_tile_stands_on_its_sheared_cell(scenery):
    assert box_of(region(scenery, FAULTS / "tiled-oblique/m.tmx", 0, 0, 32, 32), RED) == (8, 0, 24, 16)


def test_an_oblique_maps_cells_objects_and_bodies_follow_both_skews(scenery):
    def oblique(body):
        return scenery.write(
            "a.tmx", tmx(body, (3, 2), attributes='orientation="oblique" skewx="-4" skewy="2"')
        )

    cell = oblique(csv_layer([[0, 0, 0], [0, 0, SOLID]]))
    assert box_of(region(scenery, cell, 0, 0, 64, 64), GREEN) == (24, 20, 40, 36)
    assert [body["position"] for body in bodies(scenery, cell)] == [[24, 20]]
    placed = oblique(f'<objectgroup><object gid="{SOLID}" x="32" y="32"/></objectgroup>')
    assert box_of(region(scenery, placed, 0, 0, 64, 64), GREEN) == (24, 20, 40, 36)


def test_skews_that_flatten_a_map_are_refused(scenery):
    path = scenery.write("a.tmx", tmx("", attributes='orientation="oblique" skewx="16" skewy="16"'))
    assert "flatten the map into a line" in scenery.run("check", path, status=1).stderr


def test_hexagons_of_odd_size(scenery):
    assert box_of(region(scenery, FAULTS / "tiled-hex-odd/m.tmx", 1200, 900, 200, 120), GREEN)[1] == 931 - 900


def test_isometric_objects_are_sorted_by_their_place_on_screen(scenery):
    picture = region(scenery, FAULTS / "tiled-iso-object-order/m.tmx", 0, -40, 256, 160)
    assert (picture == RED).all(axis=2).sum() == 64 * 96 > (picture == GREEN).all(axis=2).sum()


def test_an_ldtk_tile_is_cut_off_at_its_levels_edge(scenery):
    picture = region(scenery, FAULTS / "ldtk-level-clip/p.ldtk", 0, 0, 64, 32)
    assert (box_of(picture, GREEN), box_of(picture, RED)) == ((16, 0, 32, 16), (32, 0, 48, 16))


@pytest.mark.parametrize(("level", "color"), list(enumerate([RED, GREEN, BLUE, YELLOW])))
def test_ldtk_parallax_is_about_each_levels_centre(scenery, level, color):
    picture = region(scenery, FAULTS / "ldtk-parallax-world/p.ldtk", 256 * level, 0, 256, 32)
    assert box_of(picture, color) == (120, 0, 136, 16)
    assert (picture[..., 3] > 0).sum() == 16 * 16


def test_a_cropped_entity_tile_follows_the_pivot(scenery):
    picture = region(scenery, FAULTS / "ldtk-cropped-pivot/p.ldtk", 0, 0, 32, 32)
    assert box_of(picture, GREEN) == (0, 0, 16, 16) and color_at(picture, 16, 0)[3] == 0


def test_a_flipped_ldtk_tile_larger_than_the_grid(scenery):
    assert box_of(region(scenery, FAULTS / "ldtk-flip-big-tile/p.ldtk", 0, 0, 96, 32), RED) == (16, 0, 48, 32)
