"""Runs the built program, and reads and compares its pictures."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
STAGES = ROOT / "content" / "stages"
BUILD = Path(os.environ.get("SCENERY_BUILD", ROOT / "build")).resolve()
BINARY = BUILD / "scenery"
# A sanitized program cannot run under strace, apitrace or a limit on its address space.
SANITIZED = os.environ.get("SCENERY_SANITIZED") == "ON"
# Real maps and rasters with reference pictures; tests that need them skip without.
CORPUS = Path(os.environ["SCENERY_CORPUS"]).resolve() if os.environ.get("SCENERY_CORPUS") else None

Image.MAX_IMAGE_PIXELS = None


def read_png(path):
    """Rows, columns and RGBA, as signed numbers that can be subtracted."""
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA")).astype(np.int16)


def difference(a, b):
    """The largest difference in any channel."""
    return int(np.abs(a - b).max())


def surface(finish, x, y, width, height, **keys):
    return {"finish": finish, "position": [x, y], "size": [width, height], **keys}


def surfaces(*items, **keys):
    return {"type": "surfaces", "surfaces": list(items), **keys}


def group(*items, **keys):
    return {"type": "group", "items": list(items), **keys}


class Program:
    def __init__(self, folder):
        self.folder = folder
        self.env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
        for name in ("STATE", "CACHE", "CONFIG"):
            self.env[f"XDG_{name}_HOME"] = str(folder / "home" / name.lower())
        # Shared between tests: compiling shaders would otherwise be most of a short run.
        self.env.setdefault("MESA_SHADER_CACHE_DIR", str(BUILD / "shader-cache"))

    def run(self, *args, status=0, env=None, stdin="", wrapper=(), timeout=180):
        """Fails the test unless the exit status is `status`; None accepts any."""
        result = subprocess.run(
            [*map(str, wrapper), str(BINARY), *map(str, args)],
            cwd=self.folder,
            env={**self.env, **(env or {})},
            input=stdin,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=timeout,
            check=False,
        )
        assert "Sanitizer" not in result.stderr and "runtime error:" not in result.stderr, result.stderr
        assert status is None or result.returncode == status, result.stderr
        return result

    def write(self, name, content):
        """Writes bytes or text as they are, an array as an image, and anything else as JSON."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, np.ndarray):
            Image.fromarray(content.astype(np.uint8)).save(path)
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    def scene(self, *layers, name="test.scene", **keys):
        return self.write(name, {**keys, "layers": list(layers)})

    def picture(self, name):
        return read_png(self.folder / name)

    def render(self, file, *options):
        """The picture; `stats` then holds the counters."""
        self.run("render", file, "-o", "render.png", "--stats", "stats.json", *options)
        self.stats = json.loads((self.folder / "stats.json").read_text())
        return self.picture("render.png")

    def replay(self, file, steps, *options):
        """What the `stats` steps printed."""
        result = self.run("replay", file, self.write("script.json", steps), *options)
        return [json.loads(line) for line in result.stdout.splitlines()]
