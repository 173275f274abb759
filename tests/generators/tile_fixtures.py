"""Writes the maps in tests/fixtures/tiles/drawn/, and has tmxrasterizer draw each for comparison."""

import base64
import gzip
import os
import subprocess
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).resolve().parents[1] / "fixtures" / "tiles" / "drawn"
# Just past one chunk, so that overlapping tiles meet across its edges.
SIDE = 34
RANDOM = np.random.default_rng(1)


def write_sheet(name: str, size: tuple[int, int], margin: int = 0, spacing: int = 0) -> None:
    """Four tiles in a row on magenta, each of four colours, with a hole and a translucent pixel."""
    width, height = size
    pixels = np.full((height + 2 * margin, 4 * width + 3 * spacing + 2 * margin, 4), (255, 0, 255, 255))
    for index in range(4):
        colors = np.dstack([RANDOM.integers(0, 250, (2, 2, 3)), np.full((2, 2), 255)])
        tile = colors.repeat(height // 2, 0).repeat(width // 2, 1)
        tile[0, 1] = (255, 0, 255, 255)
        tile[1, 0, 3] = 0
        tile[-1, -1, 3] = 128
        left = margin + index * (width + spacing)
        pixels[margin : margin + height, left : left + width] = tile
    Image.fromarray(pixels.astype(np.uint8)).save(FOLDER / name)


def tileset(name: str, size: tuple[int, int], attributes: str = "", inside: str = "", first: int = 1) -> str:
    return (
        f'<tileset firstgid="{first}" name="{name}" tilewidth="{size[0]}" tileheight="{size[1]}" '
        f'{attributes}>{inside}<image source="{name}.png"/></tileset>\n'
    )


def layer(
    encoding: str = "zlib", attributes: str = "", side: int = SIDE, flips: int = 8, tiles: int = 4
) -> str:
    """A patch of random tiles at the far corner, which is where chunks meet."""
    cells = np.zeros((side, side), np.int64)
    shape = cells[-6:, -6:].shape
    cells[-6:, -6:] = RANDOM.integers(0, tiles + 1, shape)
    cells[-6:, -6:] |= (RANDOM.integers(0, flips, shape) << 29) * (cells[-6:, -6:] > 0)
    raw = cells.astype("<u4").tobytes()
    packed = {"base64": raw, "zlib": zlib.compress(raw), "gzip": gzip.compress(raw, mtime=0)}
    if encoding == "xml":
        data = "<data>" + "".join(f'<tile gid="{cell}"/>' if cell else "<tile/>" for cell in cells.flat)
    elif encoding == "csv":
        data = '<data encoding="csv">\n' + ",\n".join(",".join(map(str, row)) for row in cells)
    else:
        compression = "" if encoding == "base64" else f' compression="{encoding}"'
        data = f'<data encoding="base64"{compression}>{base64.b64encode(packed[encoding]).decode()}'
    return f'<layer name="{encoding}" width="{side}" height="{side}" {attributes}>{data}</data></layer>\n'


def write(name: str, attributes: str, body: str, cell: tuple[int, int] = (4, 4), side: int = SIDE) -> None:
    path = FOLDER / f"{name}.tmx"
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" {attributes} width="{side}" '
        f'height="{side}" tilewidth="{cell[0]}" tileheight="{cell[1]}">\n{body}</map>\n'
    )
    command = ["tmxrasterizer", "--no-smoothing", str(path), str(path.with_suffix(".expected.png"))]
    subprocess.run(command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True)


def tile_objects(alignment: str) -> str:
    objects = (
        '<object gid="1" x="20" y="30"/><object gid="2147483650" x="24" y="26" width="16" height="36"/>'
        '<object gid="1073741827" x="40" y="40" width="8" height="12" rotation="90"/>'
        '<object gid="4" x="30" y="30" visible="0"/>'
    )
    tall = tileset("tall", (8, 12), f'objectalignment="{alignment}"', '<tileoffset x="1" y="2"/>')
    indexed = objects.replace('x="2', 'x="4')
    return (
        f'{tall}<objectgroup>{objects}</objectgroup><objectgroup draworder="index">{indexed}</objectgroup>\n'
    )


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_sheet("small.png", (4, 4))
    write_sheet("spaced.png", (4, 4), margin=2, spacing=1)
    write_sheet("tall.png", (8, 12))
    square = 'orientation="orthogonal"'
    small = tileset("small", (4, 4))
    tall = tileset("tall", (8, 12), inside='<tileoffset x="-3" y="2"/>')

    spaced = tileset("spaced", (4, 4), 'margin="2" spacing="1"').replace("/></", ' trans="ff00ff"/></')
    for encoding in ("xml", "csv", "base64", "gzip"):
        write(f"encoding-{encoding}", square, spaced + layer(encoding, side=6), side=6)
    for order in ("right-down", "right-up", "left-down", "left-up"):
        write(f"order-{order}", f'{square} renderorder="{order}"', tall + layer())
    write("isometric", 'orientation="isometric"', tall + layer(), (6, 4))
    for axis in "xy":
        for index in ("odd", "even"):
            stagger = f'staggeraxis="{axis}" staggerindex="{index}"'
            write(f"staggered-{axis}-{index}", f'orientation="staggered" {stagger}', tall + layer(), (6, 4))
            hexagonal = f'orientation="hexagonal" hexsidelength="2" {stagger}'
            write(f"hexagonal-{axis}-{index}", hexagonal, tall + layer(flips=1), (7, 6))

    collection = (
        '<tileset firstgid="5" name="loose" tilewidth="32" tileheight="12">'
        '<tile id="0"><image source="small.png"/></tile><tile id="1"><image source="tall.png"/></tile>'
        '<tile id="7"><image source="spaced.png"/></tile></tileset>\n'
    )
    write("collection", square, small + collection + layer(side=10, tiles=6), side=10)
    inner = layer(attributes='tintcolor="#c0ff8040" offsetx="1" offsety="2.6"', side=6)
    groups = (
        f'<group name="outer" opacity="0.75" offsetx="2" tintcolor="#80ffff">{inner}</group>'
        f'<group visible="0">{layer(side=6)}</group>'
    )
    write("groups", square, small + layer(side=6) + groups, side=6)
    images = (
        '<imagelayer repeatx="1" repeaty="1" offsetx="3" offsety="1"><image source="small.png"/></imagelayer>'
        '<imagelayer repeaty="1" offsetx="5" opacity="0.5"><image source="spaced.png"/></imagelayer>'
        '<imagelayer offsetx="0" offsety="20"><image source="tall.png" trans="ff00ff"/></imagelayer>\n'
    )
    write("image-layers", square, images, side=10)
    for alignment in ("unspecified", "center", "topright"):
        write(f"objects-{alignment}", square, tile_objects(alignment), side=16)
    write("objects-isometric", 'orientation="isometric"', tile_objects("unspecified"), (8, 4), side=16)


if __name__ == "__main__":
    main()
