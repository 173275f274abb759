"""Writes Aseprite files, by the published format."""

import struct
import zlib

import numpy as np

VISIBLE, BACKGROUND, REFERENCE = 1, 8, 64


def chunk(kind, body):
    return struct.pack("<IH", len(body) + 6, kind) + body


def layer(flags=VISIBLE, kind=0, depth=0, blend=0, opacity=255):
    head = struct.pack("<HHHHHHB3xH", flags, kind, depth, 0, 0, blend, opacity, 3) + b"art"
    return chunk(0x2004, head + (struct.pack("<I", 0) if kind == 2 else b""))


def cel(index, pixels, at=(0, 0), opacity=255, z=0, raw=False):
    pixels = np.asarray(pixels, np.uint8)
    head = struct.pack(
        "<HhhBHh5xHH", index, *at, opacity, 0 if raw else 2, z, pixels.shape[1], pixels.shape[0]
    )
    return chunk(0x2005, head + (pixels.tobytes() if raw else zlib.compress(pixels.tobytes())))


def tilemap_cel(index, cells, at=(0, 0)):
    cells = np.asarray(cells, "<u4")
    head = struct.pack("<HhhBHh5xHH", index, *at, 255, 3, 0, cells.shape[1], cells.shape[0])
    bits = struct.pack("<HIIII10x", 32, (1 << 29) - 1, 1 << 31, 1 << 30, 1 << 29)
    return chunk(0x2005, head + bits + zlib.compress(cells.tobytes()))


def tileset(tiles):
    tiles = np.asarray(tiles, np.uint8)
    data = zlib.compress(tiles.tobytes())
    head = struct.pack("<IIIHHh14xHI", 0, 6, len(tiles), tiles.shape[2], tiles.shape[1], 1, 0, len(data))
    return chunk(0x2023, head + data)


def palette(colors):
    entries = b"".join(struct.pack("<H4B", 0, *color) for color in colors)
    return chunk(0x2019, struct.pack("<III8x", len(colors), 0, len(colors) - 1) + entries)


def old_palette(colors):
    return chunk(4, struct.pack("<HBB", 1, 0, len(colors)) + b"".join(bytes(color[:3]) for color in colors))


def sprite(size, *frames, depth=32, flags=1, transparent=0):
    body = b""
    for chunks in frames:
        data = b"".join(chunks)
        body += struct.pack("<IHHH2xI", len(data) + 16, 0xF1FA, len(chunks), 100, len(chunks)) + data
    head = struct.pack(
        "<IHHHHHIH8xB", len(body) + 128, 0xA5E0, len(frames), *size, depth, flags, 100, transparent
    )
    return head.ljust(128, b"\0") + body
