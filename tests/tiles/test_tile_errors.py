"""Broken and hostile maps get a quick error that names the file, the place and the cause."""

import base64
import zlib

import pytest

from support.program import SANITIZED
from support.tiles import FIXTURES, H, csv_layer, inline, tmx

LITTLE_MEMORY = () if SANITIZED else ("prlimit", f"--as={1 << 30}")


def packed_layer(data, size=(2, 1), compression="zlib"):
    return (
        f'<layer width="{size[0]}" height="{size[1]}"><data encoding="base64" compression="{compression}">'
        f"{base64.b64encode(data).decode()}</data></layer>"
    )


def refusal(scenery, path):
    return scenery.run("check", path, status=1, wrapper=LITTLE_MEMORY, timeout=20).stderr


CAUSES = {
    "a.tmx: line 3, column 43: the data is truncated": csv_layer([[1, 2]])
    .replace("1,2", "1")
    .replace('" >', '">'),
    "the compressed data is truncated": packed_layer(zlib.compress(bytes(8))[:-5]),
    "the compressed data is damaged": packed_layer(b"not zstd", compression="zstd"),
    "more than the 2 cells": packed_layer(zlib.compress(bytes(20_000_000))),
    "limit of 536870912 cells": packed_layer(b"", (1_000_000, 1_000_000)),
    'cell (1, 0): expected a tile number, found "x"': csv_layer([["1", "x"]]),
    'layer "ground", cell (1, 0): tile 9 is past the tileset "sheet"': csv_layer([[1, 9 | H]]),
    "decimal point, not a comma": csv_layer([[1, 2]], 'opacity="0,5"'),
    'duplicate attribute "offsetx"': csv_layer([[1, 2]], 'offsetx="1" offsetx="2"'),
    "nested deeper than the limit": "<group>" * 5000 + "</group>" * 5000,
    "not well-formed XML": "<layer",
    "gone.tsx: cannot read": '<tileset firstgid="9" source="gone.tsx"/>' + csv_layer([[1, 9]]),
    "a cycle of references: a.tmx -> a.tmx": '<tileset firstgid="9" source="a.tmx"/>' + csv_layer([[1, 9]]),
    "gone.tx: cannot read": '<objectgroup><object template="gone.tx"/></objectgroup>',
}


@pytest.mark.parametrize("cause", CAUSES)
def test_the_cause_is_named(scenery, cause):
    assert cause in refusal(scenery, scenery.write("a.tmx", tmx(CAUSES[cause])))


def test_templates_that_name_each_other_are_a_cycle(scenery):
    scenery.write("one.tx", '<template><object template="two.tx"/></template>')
    scenery.write("two.tx", '<template><object template="one.tx"/></template>')
    path = scenery.write("a.tmx", tmx('<objectgroup><object template="one.tx"/></objectgroup>'))
    assert "one.tx -> two.tx -> one.tx" in refusal(scenery, path)


def test_a_huge_tile_id_is_past_a_limit(scenery):
    tile = f'<tile id="200000000"><image source="{FIXTURES / "sheet.png"}"/></tile>'
    tileset = f'<tileset tilewidth="1" tileheight="1">{tile}</tileset>'
    assert "limit of 1000000 tiles" in refusal(scenery, scenery.write("a.tmx", tmx("", tileset=tileset)))


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        (inline([[1]], tileset="gone.png", tile_size=[16, 16]), "/layers/0/tileset: gone.png: cannot read"),
        (inline([[1, 5]]), "/layers/0/layers/0: cell (1, 0): tile 5 is past the tileset"),
        ({"type": "tilemap", "map": "gone.tmx"}, "/layers/0/map: gone.tmx: cannot read"),
    ],
)
def test_a_broken_asset_fails_render_and_check_but_opens_with_a_marker(scenery, layer, cause):
    scene = scenery.scene(layer)
    assert cause in refusal(scenery, scene)
    assert cause in scenery.run("render", scene, "-o", "a.png", status=1).stderr
    steps = scenery.write("steps.json", [{"do": "screenshot", "path": "marked.png"}])
    scenery.run("replay", scene, steps, "--size", "64x64", status=None)
    red, green, blue, _ = scenery.picture("marked.png").transpose(2, 0, 1)
    assert ((red > 200) & (green < 80) & (blue > 100)).any()


def test_phasers_empty_cell_is_explained(scenery):
    assert "/data/0/1: expected 0 for an empty cell" in refusal(scenery, scenery.scene(inline([[1, -1]])))
