"""The benchmark's scenes, each as a .scene file and as a job that the peers' scripts read.

A job is text, an item a line:

    camera X Y ZOOM
    texture FILE TEXELS_A_UNIT          numbered from 0
    surface TEXTURE X Y WIDTH HEIGHT
    shape TEXTURE X Y ...               a closed path: its start, then three points for each cubic curve
    trim TEXTURE WIDTH                  centred on the last shape's outline, with round joins
    region X Y WIDTH HEIGHT             of the one texture, which is premultiplied; numbered from 0
    sprite REGION X Y DEGREES SCALE
    backdrop TEXTURE PARALLAX
    tiles TEXTURE TILE_SIZE CELLS FILE  FILE holds CELLS x CELLS tile numbers of 4 bytes
"""

import base64
import json
import math
import random
import subprocess
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import tile_map
from PIL import Image

STYLES = [("brick", "#b5533c"), ("brick", "#c9a27a"), ("wood", "#9a6b42"), ("concrete", "#a8a8a2")]
GROUND = 3
LOT_WIDTH, LOT_HEIGHT = 3200, 1800
WALL_SCALES = [1300] * 7 + [330] * 56

Wall = tuple[int, int, int, int, int]


@dataclass(frozen=True)
class Case:
    scene: Path
    job: Path


def lot(dice: random.Random, x: int, y: int) -> Iterator[Wall]:
    """The ground, 7 large walls and 56 small ones, which cover a point 2.7 times."""
    yield GROUND, x, y, LOT_WIDTH, LOT_HEIGHT
    for scale in WALL_SCALES:
        size = dice.randint(scale // 2, scale * 3 // 2), dice.randint(scale // 3, scale * 3 // 4)
        corner = x + dice.randint(0, LOT_WIDTH - size[0]), y + dice.randint(0, LOT_HEIGHT - size[1])
        yield dice.randrange(GROUND), *corner, *size


def grid_of_lots(count: int) -> tuple[list[tuple[int, int]], list[float]]:
    """The corners of a square grid of lots for that many surfaces, and the centre of the middle one."""
    lots = math.ceil(count / (1 + len(WALL_SCALES)))
    across = math.ceil(math.sqrt(lots))
    corners = [(i % across * LOT_WIDTH, i // across * LOT_HEIGHT) for i in range(lots)]
    return corners, [(across // 2 + 0.5) * LOT_WIDTH, (math.ceil(lots / across) // 2 + 0.5) * LOT_HEIGHT]


def styled_job(scenery: Path, folder: Path, center: list[float]) -> list[str]:
    """The start of a job: its camera, and `STYLES` as we bake them."""
    lines = [f"camera {center[0]} {center[1]} 1"]
    for number, (finish, tint) in enumerate(STYLES):
        texture = folder / f"style{number}.png"
        if not texture.exists():
            subprocess.run([scenery, "material", finish, "--tint", tint, "-o", texture], check=True)
        lines.append(f"texture {texture} 2")
    return lines


def town(scenery: Path, folder: Path, count: int) -> Case:
    corners, center = grid_of_lots(count)
    dice = random.Random(1)
    walls = [wall for corner in corners for wall in lot(dice, *corner)][:count]

    surfaces = [
        {
            "finish": STYLES[style][0],
            "tint": STYLES[style][1],
            "kind": "background" if style == GROUND else "wall",
            "position": [x, y],
            "size": [width, height],
        }
        for style, x, y, width, height in walls
    ]
    lines = styled_job(scenery, folder, center)
    lines += ["surface " + " ".join(map(str, wall)) for wall in walls]
    return write_case(folder / f"town{count}", center, [{"type": "surfaces", "surfaces": surfaces}], lines)


def backdrops(folder: Path) -> Case:
    """An opaque sky and four bands of hills. All repeat both ways, so each fills the screen at any zoom."""
    rows, columns = np.mgrid[0:720, 0:1280]
    layers: list[object] = []
    lines = ["camera 0 0 1"]
    for depth in range(5):
        crest = 130 * depth + 40 * np.sin(columns * (depth + 1) * 2 * np.pi / 1280)
        alpha = np.clip(np.minimum(rows - crest, crest + 120 - rows), 0, 1) if depth else np.ones(rows.shape)
        pixels = np.dstack(
            [200 - 35 * depth + columns % 16, 220 - 30 * depth + rows % 16, rows // 4 + 60, 255 * alpha]
        )
        image = folder / f"backdrop{depth}.png"
        Image.fromarray(pixels.astype(np.uint8)).save(image)
        parallax = 0.2 * (depth + 1)
        layers.append({"type": "backdrop", "image": image.name, "parallax": [parallax, parallax]})
        lines += [f"texture {image} 1", f"backdrop {depth} {parallax}"]
    return write_case(folder / "backdrops", [0, 0], layers, lines)


def tiles(folder: Path, cells: int = 2048) -> Case:
    """The Tiled map itself, with the camera on its middle."""
    case = Case(tile_map.write_map(folder, cells), folder / "tiles.job")
    middle = cells * tile_map.TILE / 2
    lines = [f"camera {middle} {middle} 1", f"texture {folder / 'tiles.png'} 1"]
    for number, data in enumerate(ElementTree.parse(case.scene).iter("data")):
        numbers = folder / f"layer{number}.cells"
        numbers.write_bytes(zlib.decompress(base64.b64decode(data.text or "")))
        lines.append(f"tiles 0 {tile_map.TILE} {cells} {numbers}")
    case.job.write_text("\n".join(lines) + "\n")
    return case


def finish(folder: Path, name: str) -> Path:
    """One finish that fills the screen."""
    wall = {"finish": name, "position": [-9000, -9000], "size": [18000, 18000]}
    return write_case(folder / name, [0, 0], [{"type": "surfaces", "surfaces": [wall]}], []).scene


def write_case(stem: Path, center: list[float], layers: list[object], job: list[str]) -> Case:
    case = Case(stem.with_suffix(".scene"), stem.with_suffix(".job"))
    case.scene.write_text(
        json.dumps({"version": 1, "camera": {"center": center, "zoom": 1}, "layers": layers})
    )
    case.job.write_text("\n".join(job) + "\n")
    return case


def restyled(
    town_file: Path, zoom: float, finish: str | None, sharp: bool = False, vary: bool = False
) -> Path:
    """The town in version 2, with smooth edges, and all in one `finish` if that is given."""
    scene = json.loads(town_file.read_text())
    scene.update(version=2, sharp=sharp)
    scene["camera"]["zoom"] = zoom
    for surface in scene["layers"][0]["surfaces"]:
        surface.update(finish=finish or surface["finish"], vary=vary)
    file = town_file.with_stem(f"{town_file.stem}-{zoom}-{finish}-{sharp}-{vary}")
    file.write_text(json.dumps(scene))
    return file
