"""The files that the soak works on: the bundled content, and a workshop that has every kind of layer."""

import json
import shutil
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WORKSHOP = "stages/workshop.scene"
MAP_SIDE = 24
# Each opens as a scene by itself.
IMPORTS = ["stages/pond.tmx", "stages/ponds.world", "tiles/world.ldtk", "svg/figma.svg", "art/island.tif"]
IMAGES = ["art/sun.png", "art/rock.png", "art/stone.png", "art/clouds.png", "art/village.png"]
DRAWINGS = [f"svg/{name}.svg" for name in ("clips", "dashes", "figma", "gradients", "markers", "patterns")]


def keyed(*values: object) -> list[dict[str, object]]:
    return [{"time": 2 * index, "value": value} for index, value in enumerate(values)]


def pond_map() -> str:
    """Its objects are locked, so that no tool takes away the one that steps name."""
    size = f'width="{MAP_SIDE}" height="{MAP_SIDE}"'
    cells = ",".join(["1"] * MAP_SIDE**2)
    return f"""<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16"
     nextlayerid="3" nextobjectid="2">
 <tileset firstgid="1" source="../art/village.tsj"/>
 <layer id="1" name="water" {size}><data encoding="csv">{cells}</data></layer>
 <objectgroup id="2" name="things" locked="1"><object id="1" x="8" y="8" width="9" height="9"/></objectgroup>
</map>
"""


def workshop() -> dict[str, Any]:
    dot = [{"finish": "paint", "size": [40, 30]}, {"finish": "wood", "shape": "ellipse", "size": [20, 20]}]
    glow = {"finish": "paint", "tint": "#ffb050", "shape": "ellipse", "size": [200, 200]}
    items = [
        {"finish": "dots", "size": [200, 100]},
        {"finish": "photo", "position": [200, 0], "size": [200, 100], "vary": True, "body": "solid"},
        # Locked, as Enter on a linked prefab is refused.
        {"type": "instance", "prefab": "drawing", "position": [0, 100], "scale": 0.5, "locked": True},
        {"type": "instance", "prefab": "linked", "position": [200, 100], "locked": True},
    ]
    sky = {"image": "../art/clouds.png", "scroll": [12, 0], "parallax": [0.5, 1]}
    inline = {"tileset": "../art/village.tsj", "layers": [{"name": "cells", "data": [[1, 2], [72, 84]]}]}
    dusk = {"color": keyed("#ffffff", "#505890"), "opacity": keyed(1, 0.5)}
    return {
        "version": 2,
        "frame": [400, 225],
        "camera": {"center": [200, 150], "zoom": 0.4},
        "shots": [{"time": 0, "center": [0, 150]}, {"time": 6, "center": [400, 150], "zoom": 0.5}],
        "finishes": {"dots": {"prefab": "dot"}, "photo": {"image": "../art/stone.png"}},
        "prefabs": {
            "dot": {"items": dot},
            "drawing": {"file": "../svg/clips.svg"},
            "linked": {"file": "linked.scene"},
        },
        "layers": [
            {"type": "backdrop", **sky},
            {"type": "terrain", "heights": "../art/island.tif", "height_scale": 0.05, "scale": 0.1},
            {"type": "tilemap", "name": "world", "map": "ponds.world", "position": [0, 400], "locked": True},
            {"type": "tilemap", "name": "inline", **inline, "blend": "multiply"},
            {"type": "tilemap", "name": "pond", "map": "pond.tmx", "position": [100, 0]},
            {"type": "surfaces", "blend": "add", "animate": dusk, "locked": True, "surfaces": [glow]},
            {"type": "surfaces", "surfaces": items},
        ],
    }


def write_files(folder: Path) -> list[str]:
    """Returns the stages."""
    shutil.copytree(ROOT / "content", folder, dirs_exist_ok=True)
    stages = sorted(file.relative_to(folder).as_posix() for file in folder.glob("stages/*.scene"))
    for name in ("svg", "tiles"):
        shutil.copytree(ROOT / "tests/fixtures" / name, folder / name)
    (folder / "out").mkdir()
    for name in ("pond", "east", "west"):
        (folder / f"stages/{name}.tmx").write_text(pond_map())
    maps = [{"fileName": "west.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 16 * MAP_SIDE, "y": 0}]
    documents = {
        WORKSHOP: workshop(),
        "stages/ponds.world": {"type": "world", "maps": maps},
        "stages/linked.scene": {
            "layers": [
                {"type": "surfaces", "surfaces": [{"finish": "roof", "position": [0, 0], "size": [90, 60]}]}
            ]
        },
        "empty.scene": {"layers": []},
    }
    for name, document in documents.items():
        (folder / name).write_text(json.dumps(document, indent=1))
    return stages
