"""Static bodies from tile collision shapes."""

import pytest

from support.tiles import FIXTURES, ONE_WAY, QUADRANTS, SOLID, D, H, V, bodies, csv_layer, inline, tmx


def boxes(scenery, layer):
    return [(*body["position"], *body["size"]) for body in bodies(scenery, scenery.scene(layer))]


@pytest.mark.parametrize(
    ("flips", "box"), [(0, (0, 0, 4, 8)), (H, (12, 0, 4, 8)), (V, (0, 8, 4, 8)), (H | D, (8, 0, 8, 4))]
)
def test_a_collider_is_flipped_with_its_tile(scenery, flips, box):
    assert boxes(scenery, inline([[QUADRANTS | flips]])) == [box]


def test_merging_crosses_chunks_and_keeps_a_shapes_meaning(scenery):
    grid = [[0] * 22 + [SOLID] * 20 + [ONE_WAY], [0] * 42 + [ONE_WAY]]
    found = [
        (*b["position"], *b["size"], b["properties"]) for b in bodies(scenery, scenery.scene(inline(grid)))
    ]
    one_way = {"one_way": True}
    assert found == [(352, 0, 320, 16, {}), (672, 0, 16, 16, one_way), (672, 16, 16, 16, one_way)]


def test_a_solid_block_is_one_body(scenery):
    assert boxes(scenery, inline([[SOLID] * 70] * 70)) == [(0, 0, 1120, 1120)]


def test_bodies_follow_the_layers_transform(scenery):
    layer = inline([[SOLID, SOLID]], position=[100, 50], scale=2, cell_size=[8, 4])
    assert boxes(scenery, layer) == [(100, 50, 32, 8)]
    assert boxes(scenery, {**layer, "rotation": 90}) == [(92, 50, 8, 32)]
    (body,) = bodies(scenery, scenery.scene({**layer, "rotation": 30}))
    assert (body["position"], body["size"], body["rotation"]) == ([100, 50], [32, 8], 30)


def test_polygons_stay_clockwise_and_ellipses_turn(scenery):
    layer = inline([[1 | H, 2 | D]], tileset=str(FIXTURES / "shapes.tsx"))
    ramp, ellipse = bodies(scenery, scenery.scene(layer))
    assert ramp["points"] == [[0, 16], [0, 0], [16, 16]]
    assert (ramp["name"], ramp["type"]) == ("ramp", "slope")
    assert ramp["properties"] == {"friction": 0.5, "sound.step": "grass"}
    assert (ellipse["shape"], ellipse["position"], ellipse["size"]) == ("ellipse", [20, 2], [6, 12])


def test_a_tile_object_scales_its_shapes_and_adds_its_properties(scenery):
    first, _ = bodies(scenery, FIXTURES / "objects.tmx")
    assert (first["position"], first["size"], first["properties"]) == ([4, 4], [24, 6], {"mass": 3})


def test_a_box_on_an_isometric_tileset_is_a_diamond(scenery):
    tileset = (
        f'<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{FIXTURES / "sheet.png"}"/>'
        '<grid orientation="isometric" width="16" height="8"/>'
        '<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile></tileset>'
    )
    path = scenery.write("a.tmx", tmx(csv_layer([[1]]), (1, 1), (16, 8), 'orientation="isometric"', tileset))
    assert bodies(scenery, path)[0]["points"] == [[8, 0], [16, 4], [8, 8], [0, 4]]
