"""What `scenery colliders` prints, as geometry."""

import json

import numpy as np


def bodies(scenery, file, *options):
    return json.loads(scenery.run("colliders", file, *options).stdout)["bodies"]


def rings_of(body):
    """Arrays of points. A chain's is open."""
    if "points" in body:
        return [np.array(ring, float) for ring in (body["points"], *body.get("holes", []))]
    if body["shape"] == "box":
        unit = np.array([0, 1, 1 + 1j, 1j])
    else:
        unit = (np.exp(2j * np.pi * np.arange(256) / 256) + 1 + 1j) / 2
    own = unit.real * body["size"][0] + 1j * unit.imag * body["size"][1]
    world = own * np.exp(1j * np.radians(body["rotation"])) + complex(*body["position"])
    return [np.stack([world.real, world.imag], 1)]


def area_of(ring):
    """Above 0 if it runs clockwise."""
    return float(np.cross(ring - ring[0], np.roll(ring, -1, 0) - ring[0]).sum() / 2)


def total_area(found):
    return sum(area_of(ring) for body in found for ring in rings_of(body))


def windings(found, size):
    """How often the bodies wind clockwise round the centre of each pixel."""
    steps = np.zeros((size[1], size[0] + 1), int)
    for body in found:
        for ring in rings_of(body):
            ends = ring[1:] if body["shape"] == "chain" else np.roll(ring, -1, 0)
            for (x0, y0), (x1, y1) in zip(ring, ends):
                rows = np.arange(*np.clip(np.ceil(np.sort([y0, y1]) - 0.5), 0, size[1]).astype(int))
                if len(rows):
                    x = x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)
                    steps[rows, np.clip(np.ceil(x - 0.5), 0, size[0]).astype(int)] += 1 if y1 < y0 else -1
    return steps.cumsum(1)[:, :-1]
