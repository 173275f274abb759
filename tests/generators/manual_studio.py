"""What the manual's pictures are taken with: the program, its window, and a way to store them small."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from support.program import ROOT, Program
from window.driver import Window

IMAGES = ROOT / "docs" / "images"
# Left, top, right and bottom, in pixels.
Crop = tuple[float, float, float, float]


def store(picture: Image.Image, name: str) -> None:
    """A `.png` gets a palette, which suits panels and pixel art."""
    if name.endswith(".png"):
        picture.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)
    else:
        picture.convert("RGB").save(IMAGES / name, quality=80, subsampling=0, optimize=True)


def side_by_side(*pictures: Image.Image) -> Image.Image:
    gap = 8
    width = sum(picture.width + gap for picture in pictures) - gap
    row = Image.new("RGB", (width, max(picture.height for picture in pictures)), "white")
    left = 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width + gap
    return row


def snapshot(window: Window, crop: Crop | None = None) -> Image.Image:
    """The window, once it has stopped drawing; or after a while, if the scene is animated."""
    window.layout()
    for _ in range(10):
        frames = window.frames()
        time.sleep(3)
        if window.frames() == frames:
            break
    picture = Image.fromarray(window.picture().astype("uint8"))
    return picture.crop(crop) if crop else picture


class Studio:
    """Works on a copy of `content/`, so that nothing is saved over a stage."""

    def __init__(self, folder: Path, display: str, probe: Path) -> None:
        self.program, self.display, self.probe = Program(folder), display, probe
        shutil.copytree(ROOT / "content", folder / "content")

    @contextmanager
    def window(self, *args: object) -> Iterator[Window]:
        window = Window(self.program, self.display, self.probe, (*args, "--size", "1440x900"))
        try:
            window.attach()
            yield window
        finally:
            window.process.kill()
            window.process.wait()

    def render(self, file: object, size: str, *options: object) -> Image.Image:
        return Image.fromarray(self.program.render(file, "--size", size, *options).astype("uint8"))
