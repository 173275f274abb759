"""Shows exports with Tiled's and Godot's own programs."""

import json
import math
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np

from support.program import read_png

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
PROJECT = """config_version=4
[display]
window/size/width=64
window/size/height=64
window/vsync/use_vsync=false
[rendering]
quality/driver/driver_name="{driver}"
[logging]
file_logging/enable_file_logging=false
file_logging/enable_file_logging.pc=false
"""


def mean_difference(a, b):
    """In levels, over red, green and blue."""
    assert a.shape == b.shape
    return float(np.abs(a[..., :3] - b[..., :3]).mean())


def over(picture, color):
    """Over `#rrggbb`."""
    alpha = picture[..., 3:] / 255
    return picture * alpha + np.array([*bytes.fromhex(color[1:]), 255]) * (1 - alpha)


def tiled_origin(file):
    """The world point at the top left corner of tmxrasterizer's picture of a finite map in TMX."""
    layers = [layer for layer in ET.parse(file).iter() if layer.tag in LAYER_TAGS]
    return [
        math.floor(min(0, *(float(layer.get(key, 0)) for layer in layers))) for key in ("offsetx", "offsety")
    ]


def tiled_picture(scenery, file, *options):
    command = ["tmxrasterizer", *map(str, options), str(file), "tiled.png"]
    environment = {**scenery.env, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, cwd=scenery.folder, env=environment, check=True, capture_output=True, timeout=600)
    return scenery.picture("tiled.png")


def in_godot(scenery, display, names, size, points=(), driver="GLES2"):
    """Each scene's picture through its own camera, and its nodes. Any complaint of Godot's fails the test."""
    scenery.write("project.godot", PROJECT.format(driver=driver))
    jobs = [
        {
            "scene": f"res://{name}",
            "pictures": [str(file) for file in (scenery.folder / name.replace(".", "_")).glob("*.png")],
            "size": size,
            "points": points,
            "picture": str(scenery.folder / f"{name}.png"),
            "nodes": str(scenery.folder / f"{name}.json"),
        }
        for name in names
    ]
    script = Path(__file__).with_name("show.gd")
    result = subprocess.run(
        ["godot3-runner", "--audio-driver", "Dummy", "--path", str(scenery.folder), "--script", str(script)],
        env={
            **scenery.env,
            "DISPLAY": display,
            "LC_ALL": "en_US",
            "LANG": "en_US",
            "HOME": str(scenery.folder / "home"),
            "SHOW_JOBS": str(scenery.write("jobs.json", jobs)),
        },
        capture_output=True,
        text=True,
        timeout=300,
        check=False,
    )
    said = result.stdout + result.stderr
    assert result.returncode == 0 and "ERROR" not in said, said[:3000]
    return [(read_png(job["picture"]), json.loads(Path(job["nodes"]).read_text())) for job in jobs]
