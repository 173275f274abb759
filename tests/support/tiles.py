"""What the tests of tile maps share."""

import json
import shutil

import numpy as np

from support.program import ROOT

FIXTURES = ROOT / "tests" / "fixtures" / "tiles"
FAULTS = ROOT / "tests" / "fixtures" / "faults"
RED, GREEN, BLUE, YELLOW = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 0, 255)
MAGENTA, NOTHING = (255, 0, 255, 255), (0, 0, 0, 0)
H, V, D = 1 << 31, 1 << 30, 1 << 29
CLEAR = ("--clear", "#00000000")
# The tiles of sheet.tsj. WATER is blue for 100 ms and then green for 200.
QUADRANTS, SOLID, ONE_WAY, WATER = 1, 2, 3, 4


def copy_fixtures(scenery):
    shutil.copytree(FIXTURES, scenery.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("drawn"))


def edit(scenery, name, old, new):
    text = (scenery.folder / name).read_text()
    assert old in text
    return scenery.write(name, text.replace(old, new))


def inline(*grids, **keys):
    layers = [
        {"name": f"layer{index}", "data": np.asarray(grid).tolist()} for index, grid in enumerate(grids)
    ]
    return {
        "type": "tilemap",
        "name": "map",
        "tileset": str(FIXTURES / "sheet.tsj"),
        "layers": layers,
        **keys,
    }


def tmx(body, size=(2, 1), cell=(16, 16), attributes='orientation="orthogonal"', tileset=None):
    tileset = tileset or f'<tileset firstgid="1" source="{FIXTURES / "sheet.tsj"}"/>'
    return (
        f'<map {attributes} width="{size[0]}" height="{size[1]}" tilewidth="{cell[0]}" '
        f'tileheight="{cell[1]}">\n{tileset}\n{body}\n</map>'
    )


def csv_layer(grid, attributes=""):
    grid = np.asarray(grid)
    return (
        f'<layer name="ground" width="{grid.shape[1]}" height="{grid.shape[0]}" {attributes}>'
        f'<data encoding="csv">{",".join(map(str, grid.flat))}</data></layer>'
    )


def region(scenery, file, x, y, width, height, *options):
    return scenery.render(file, f"--region={x},{y},{width},{height}", *CLEAR, *options)


def color_at(picture, x, y):
    return tuple(picture[y, x])


def bodies(scenery, file):
    return json.loads(scenery.run("colliders", file).stdout)["bodies"]
