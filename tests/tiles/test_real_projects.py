"""Projects as they really are: paths that have gone wrong, and broken things that nothing shows."""

import json
import shutil

import numpy as np
import pytest

from support.program import difference, read_png, surface, surfaces
from support.tiles import (
    CLEAR,
    FAULTS,
    FIXTURES,
    GREEN,
    MAGENTA,
    RED,
    SOLID,
    color_at,
    copy_fixtures,
    csv_layer,
    edit,
    inline,
    tmx,
)


def drawn(scenery, file, *options, size=(32, 16)):
    """The picture, and what was said."""
    view = f"--region=0,0,{size[0]},{size[1]}"
    said = scenery.run("render", file, "-o", "out.png", view, *CLEAR, *options).stderr
    return scenery.picture("out.png"), said


@pytest.mark.parametrize(
    ("name", "wanted", "warning"),
    [
        (
            "wrong-case/map.tmx",
            "want.png",
            '"art/tiles.png" is in the wrong letter case; Art/Tiles.PNG is used',
        ),
        ("drive-letter/map.tmx", "t.png", '"D:/projects/game/t.png" is not on this machine; t.png is used'),
        ("unused-missing-tileset/map.tmx", "t.png", "gone.png: cannot read"),
        ("tiled-stale-frame/m.tmx", "tiled.png", "an animation shows tile 7"),
        ("sheet-widened/map.tmx", "want.png", "was saved with 4 columns, and its image now has 6"),
    ],
)
def test_the_picture_is_right_with_one_warning(scenery, name, wanted, warning):
    wanted = read_png((FAULTS / name).with_name(wanted))
    picture, said = drawn(scenery, FAULTS / name, size=wanted.shape[1::-1])
    assert difference(picture, wanted) == 0
    assert said.count("warning: ") == 1 and warning in said
    assert "ok, with warnings" in scenery.run("check", FAULTS / name).stdout


def test_a_tile_that_is_gone_is_an_error_unless_gaps_are_allowed(scenery):
    path = FAULTS / "sheet-shrunk/map.tmx"
    assert "cell (3, 1): tile 8" in scenery.run("render", path, "-o", "out.png", status=1).stderr
    assert not (scenery.folder / "out.png").exists()
    picture, said = drawn(scenery, path, "--allow-broken")
    sheet = read_png(path.with_name("t.png"))
    assert difference(picture[:8], sheet) == difference(picture[8:, :8], sheet[:, 24:]) == 0
    assert color_at(picture, 24, 8) == MAGENTA
    assert "warning: " in said and "cell (3, 1)" in said


def sheet_map(source, cells=((SOLID, SOLID),), attributes=""):
    tileset = f'<tileset tilewidth="16" tileheight="16" {attributes}><image source="{source}"/></tileset>'
    return tmx(csv_layer(cells), tileset=tileset)


def put_sheet(scenery, *names):
    for name in names:
        scenery.write(name, (FIXTURES / "sheet.png").read_bytes())


def test_a_narrowed_sheet_keeps_the_numbers_of_the_tiles_that_are_left(scenery):
    scenery.write("t.png", np.kron(np.array([[RED], [GREEN]]), np.ones((16, 16, 1))))
    picture, _ = drawn(scenery, scenery.write("a.tmx", sheet_map("t.png", [[1, 3]], 'columns="2"')))
    assert (color_at(picture, 0, 0), color_at(picture, 16, 0)) == (RED, GREEN)
    gone = scenery.write("a.tmx", sheet_map("t.png", [[1, 2]], 'columns="2"'))
    assert "cell (1, 0): tile 2" in scenery.run("check", gone, status=1).stderr


@pytest.mark.parametrize(
    ("reference", "meant", "others"),
    [
        ("..\\ART\\Été.PNG", "game/art/éTÉ.png", []),
        ("C:\\Users\\kim\\game\\art\\t.png", "game/art/t.png", ["game/maps/old/t.png"]),
        ("/Users/kim/Desktop/T.png", "game/maps/art/t.png", []),
        ("../../../../../../Downloads/pack/t.png", "game/t.png", []),
        ("file:///D:/game/t.png", "game/maps/t.png", []),
        ("\\\\studio\\share\\t.png", "game/maps/t.png", []),
    ],
)
def test_a_path_is_found_when_only_one_file_can_be_meant(scenery, reference, meant, others):
    put_sheet(scenery, meant)
    for other in others:
        scenery.write(other, "not this one")
    picture, said = drawn(scenery, scenery.write("game/maps/a.tmx", sheet_map(reference)))
    assert color_at(picture, 0, 0) == GREEN
    assert "warning: " in said and " is used" in said


@pytest.mark.parametrize(
    ("reference", "files"), [("t.png", ("T.png", "t.PNG")), ("D:/t.png", ("one/t.png", "two/t.png"))]
)
def test_a_path_that_could_mean_two_files_names_both(scenery, reference, files):
    put_sheet(scenery, *files)
    errors = scenery.run("check", scenery.write("a.tmx", sheet_map(reference)), status=1).stderr
    assert f"could mean {files[0]} or {files[1]}" in errors


def test_a_file_that_is_simply_missing_is_not_looked_for(scenery):
    put_sheet(scenery, "backup/t.png")
    assert (
        "t.png: cannot read"
        in scenery.run("check", scenery.write("a.tmx", sheet_map("t.png")), status=1).stderr
    )


def test_every_kind_of_path_is_found(scenery):
    copy_fixtures(scenery)
    edit(scenery, "world.ldtk", "cave.ldtkl", "Cave.LDTKL")
    edit(scenery, "world.ldtk", "sheet.png", "E:/art/sheet.png")
    edit(scenery, "objects.tmx", "crate.tx", "CRATE.tx")
    scene = scenery.scene(
        {"type": "backdrop", "image": "Sheet.png"},
        inline([[1]], tileset="C:\\game\\sheet.tsj"),
        *({"type": "tilemap", "map": name} for name in ("Objects.tmx", "world.ldtk")),
    )
    assert scenery.run("check", scene).stderr.count(" is used") == 6


SECOND = '<tileset firstgid="9" tilewidth="16" tileheight="16">{}</tileset>'
COLLECTION = SECOND.format('<tile id="0"><image source="gone.png"/></tile>')
ANIMATION = SECOND.format(
    f'<image source="{FIXTURES / "sheet.png"}"/><tile id="0">'
    '<animation><frame tileid="0" duration="9"/><frame tileid="7" duration="9"/></animation></tile>'
)
NINE = csv_layer([[0, 9]])
BROKEN = {
    "gone.tsx": ('<tileset firstgid="9" source="gone.tsx"/>', NINE),
    "gone.png": (COLLECTION, NINE),
    "shows tile 7": (ANIMATION, NINE),
    "tilewidth": ('<tileset firstgid="9" tilewidth="wide"/>', NINE),
    "tile 9 is past": ("", NINE),
    "object: tile 9": ("", '<objectgroup><object gid="9" x="16" y="16"/></objectgroup>'),
    "gone.tx": ("", '<objectgroup><object template="gone.tx" x="16" y="16"/></objectgroup>'),
    "sky.png": ("", '<imagelayer offsetx="16"><image source="sky.png"/></imagelayer>'),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_what_is_broken_is_an_error_only_where_it_shows(scenery, cause):
    tileset, layer = BROKEN[cause]
    body = tileset + csv_layer([[SOLID, 0]]) + f'<group name="extra" {{}}>{layer}</group>'
    shown, hidden = (scenery.write(f"{flag}.tmx", tmx(body.format(f'visible="{flag}"'))) for flag in (1, 0))
    assert cause in scenery.run("check", shown, status=1).stderr
    assert cause in scenery.run("colliders", hidden, status=1).stderr
    for picture, said in (drawn(scenery, hidden), drawn(scenery, shown, "--hide-layer", "extra")):
        assert said.startswith("warning: ") and cause in said
        assert color_at(picture, 0, 0) == GREEN and not picture[:, 16:].any()


def test_damaged_cells_of_a_hidden_layer_are_a_warning(scenery):
    path = scenery.write("a.tmx", tmx(csv_layer([["1", "x"]], 'visible="0"')))
    assert "warning: a.tmx: line 3" in scenery.run("check", path).stderr


def test_tileds_own_automapping_tiles_are_left_out(scenery):
    body = '<tileset firstgid="9" source=":/automap-tiles.tsx"/>' + csv_layer([[SOLID, 9]])
    picture, said = drawn(scenery, scenery.write("a.tmx", tmx(body)))
    assert "built into Tiled" in said and color_at(picture, 0, 0) == GREEN and not picture[:, 16:].any()


def test_an_ldtk_tileset_that_no_level_uses_may_be_missing(scenery):
    shutil.copytree(FAULTS / "ldtk-level-clip", scenery.folder, dirs_exist_ok=True)
    project = json.loads((scenery.folder / "p.ldtk").read_text())
    project["defs"]["tilesets"].append({"uid": 9, "relPath": "gone.png", "tileGridSize": 16})
    assert "warning: gone.png" in scenery.run("check", scenery.write("p.ldtk", project)).stderr
    project["levels"][0]["layerInstances"][0]["__tilesetDefUid"] = 9
    assert "gone.png" in scenery.run("check", scenery.write("p.ldtk", project), status=1).stderr


def test_a_scenes_hidden_layers_and_unused_finishes_may_be_broken(scenery):
    def scene(visible):
        return scenery.scene(
            {"type": "backdrop", "image": "sky.png", "visible": visible},
            surfaces(surface("moss", 0, 0, 8, 8), visible=visible),
            inline([[99]], visible=visible),
            finishes={"moss": {"image": "moss.png"}},
        )

    assert scenery.run("check", scene(False)).stderr.count("warning: ") == 3
    assert "warning" not in scenery.run("check", scene(True), status=1).stderr
    picture, said = drawn(scenery, scene(True), "--allow-broken")
    assert said.count("warning: ") == 3 and color_at(picture, 0, 0) == MAGENTA


def test_a_save_keeps_a_path_that_had_to_be_found(scenery):
    put_sheet(scenery, "Art/Sky.png")
    layers = [{"type": "backdrop", "image": name} for name in ("art/sky.png", "D:\\game\\Art\\Sky.png")]
    scene = scenery.scene(*layers)
    before = scene.read_bytes()
    (scenery.folder / "far/away").mkdir(parents=True)
    scenery.replay(scene, [{"do": "save"}, {"do": "save", "path": "far/away/copy.scene"}])
    assert scene.read_bytes() == before
    assert scenery.run("check", "far/away/copy.scene").stderr == ""
