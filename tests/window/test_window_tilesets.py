"""An image becomes a tileset only once the user has said how it is cut."""

import numpy as np
import pytest

from support.program import surfaces
from support.steps import do, key, saved

VIEW = ("--size", "1120x640", "--center", "560,320", "--zoom", "1")


@pytest.fixture
def scene(scenery):
    """Beside it are two tiles of 32 x 32, black and green, and six of 24 x 24 with gutters."""
    sheet = np.zeros((32, 64, 3))
    sheet[:, 32:] = (0, 255, 0)
    scenery.write("sheet.png", sheet)
    spaced = np.zeros((52, 78, 4))
    for y, x in np.ndindex(2, 3):
        spaced[1 + 26 * y :, 1 + 26 * x :][:24, :24] = np.random.default_rng(x).integers(99, 256, (24, 24, 4))
    scenery.write("spaced.png", spaced)
    return scenery.scene(surfaces())


def cut_of(layer):
    return layer["tileset"], layer["tile_size"], layer.get("margin", 0), layer.get("spacing", 0)


def test_the_menu_suggests_a_size_and_the_tiles_can_be_painted(open_window, scene):
    window = open_window(scene, *VIEW)
    window.click("top bar/Layer")
    window.click("Add Tile Layer...")
    window.type("sheet.png\n")
    preview = window.find("tileset/preview").pixels()
    window.wait(
        lambda: (window.picture()[preview] == (0, 255, 0, 255)).all(axis=2).mean() > 0.1, "the preview"
    )
    assert window.title() == "test.scene - Scenery"
    window.keys("Return")
    window.wait_for_title("*test.scene - Scenery")
    window.keys("b")
    window.click("tile 2")
    window.click(750, 500)
    window.move(1900, 1100)
    canvas = window.canvas().pixels()
    window.wait(
        lambda: (window.picture()[canvas] == (0, 255, 0, 255)).all(axis=2).sum() == 32 * 32, "the tile"
    )
    assert cut_of(window.saved("test.scene")["layers"][1]) == ("sheet.png", [32, 32], 0, 0)


def test_a_drop_on_a_panel_asks_too_and_takes_only_a_grid_that_holds_a_tile(scenery, open_window, scene):
    window = open_window(scene, *VIEW)
    window.order(f"drop {scenery.folder / 'sheet.png'}")
    window.click("question/Tile Layer")
    window.find("tileset/Use")
    window.keys("Escape")
    assert "tileset" not in window.layout() and window.title() == "test.scene - Scenery"

    window.move("inspector")
    window.layout()
    window.order(f"drop {scenery.folder / 'sheet.png'}")
    window.click("question/Tile Layer")
    window.find("tileset/Use")
    window.type("wide\n")
    window.fill("tileset/Tile size/W", 65)
    window.find("The image holds no tile of this size.")
    window.fill("tileset/Tile size/W", "10\t12\t3\t1")
    window.wait_for_title("*test.scene - Scenery")
    assert [cut_of(layer) for layer in window.saved("test.scene")["layers"][1:]] == [
        ("sheet.png", [10, 12], 3, 1)
    ]


def test_another_image_for_a_layer_is_asked_about(scenery, open_window, scene):
    scenery.scene({"type": "tilemap", "tileset": "sheet.png", "tile_size": 32, "layers": [{"data": [[1]]}]})
    window = open_window(scene, *VIEW)
    window.click("Tileset/sheet.png")
    window.type("spaced.png\n")
    window.click("tileset/Use")
    assert cut_of(window.saved("test.scene")["layers"][0]) == ("spaced.png", [24, 24], 1, 2)


def test_a_replay_is_not_asked(scenery, scene):
    steps = [do("drop", path="sheet.png"), key("Tab"), key("Tab"), key("Enter")]
    steps += [do("action", name="layer.add_tiles"), do("answer", **{"with": "sheet.png"})]
    assert [cut_of(layer) for layer in saved(scenery, scene, steps)["layers"][1:]] == [
        ("sheet.png", [16, 16], 0, 0)
    ]
