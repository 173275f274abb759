"""Builds shapes, and what `rsvg-convert` makes of them."""

import io
import subprocess

import numpy as np

from support.program import read_png, surfaces


def shape(finish, path, **keys):
    return {"finish": finish, "path": path, **keys}


def trim(finish, width, **keys):
    return {"finish": finish, "width": width, **keys}


def polygon(points):
    return "M" + " L".join(f"{x!r} {y!r}" for x, y in points) + " Z"


def circle(x, y, radius):
    half = f"a{radius} {radius} 0 1 1"
    return f"M{x - radius} {y} {half} {2 * radius} 0 {half} {-2 * radius} 0 Z"


def draw(program, items, *options, size=(400, 300), clear="#000", **keys):
    """A picture in which world units are pixels, unless `options` place the camera."""
    file = program.scene(surfaces(*items), version=2, clear_color=clear, **keys)
    place = (
        ("--size", "{}x{}".format(*size)) if "--zoom" in options else ("--region", "0,0,{},{}".format(*size))
    )
    return program.render(file, *place, *options)


def svg_picture(body, size=(400, 300), clear="#000"):
    text = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">'.format(*size) + body + "</svg>"
    made = subprocess.run(["rsvg-convert", "-b", clear], input=text.encode(), capture_output=True, check=True)
    return read_png(io.BytesIO(made.stdout))


def pixel_centres(size=(400, 300)):
    y, x = np.mgrid[0 : size[1], 0 : size[0]] + 0.5
    return x, y
