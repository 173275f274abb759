"""Where Tiled puts what falls between pixels or levels."""

import numpy as np
import pytest
from PIL import Image

from support.tiles import GREEN, QUADRANTS, SOLID, H, V, color_at, csv_layer, region, tmx


def top_left(picture):
    rows, columns = np.nonzero(picture[..., 3])
    return columns.min(), rows.min()


@pytest.mark.parametrize(("opacity", "alpha"), [(1, 255), (0.8, 203), (0.5, 127), (0.33, 83), (0.25, 63)])
def test_opacity_is_rounded_down(scenery, opacity, alpha):
    path = scenery.write("a.tmx", tmx(csv_layer([[SOLID]], f'opacity="{opacity}"'), (1, 1)))
    assert color_at(region(scenery, path, 0, 0, 16, 16), 8, 8)[3] == alpha


@pytest.mark.parametrize(("grid", "corner"), [([[1, 0], [0, 0]], (17, 1)), ([[0, 1], [0, 0]], (33, 9))])
def test_isometric_cells_of_odd_size(scenery, grid, corner):
    Image.new("RGBA", (33, 17), GREEN).save(scenery.folder / "tile.png")
    tileset = '<tileset firstgid="1" tilewidth="33" tileheight="17"><image source="tile.png"/></tileset>'
    path = scenery.write("a.tmx", tmx(csv_layer(grid), (2, 2), (33, 17), 'orientation="isometric"', tileset))
    assert top_left(region(scenery, path, 0, 0, 66, 34)) == corner


@pytest.mark.parametrize(
    ("flips", "fraction", "corner"),
    [(0, 0.5, (5, 5)), (0, 0.499, (4, 4)), (H, 0.5, (4, 5)), (V, 0.5, (5, 4)), (H | V, 0.51, (5, 5))],
)
def test_an_object_near_half_a_pixel(scenery, flips, fraction, corner):
    def drawn(x, y):
        body = f'<objectgroup><object gid="{QUADRANTS | flips}" x="{x}" y="{y + 16}"/></objectgroup>'
        return region(scenery, scenery.write("a.tmx", tmx(body, (2, 2))), 0, 0, 32, 32)

    assert np.array_equal(drawn(4 + fraction, 4 + fraction), drawn(*corner))


@pytest.mark.parametrize(("x", "y", "corner"), [(35, 48, (33, 26)), (46, 41, (43, 27))])
def test_an_isometric_object_is_placed_by_way_of_cells(scenery, x, y, corner):
    """Both stand on half a pixel, but in elevenths the second comes out a little short of it."""
    body = f'<objectgroup><object gid="{SOLID}" x="{x}" y="{y}"/></objectgroup>'
    path = scenery.write("a.tmx", tmx(body, (8, 8), (12, 11), 'orientation="isometric"'))
    assert top_left(region(scenery, path, 0, 0, 96, 88)) == corner
