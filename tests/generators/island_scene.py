"""Writes content/stages/island.scene: a harbour village on the heights that island_heights.py makes.

Places are complex numbers in metres: east is real, and south imaginary.
"""

import cmath
import itertools
import json
import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

CONTENT = Path(__file__).resolve().parents[2] / "content"
METRES_PER_PIXEL = 2.5
METRES_PER_VALUE = 0.05
UNITS_A_METRE = 100
SHADOW = "#18203058"
ROOFS = ["#c8603c", "#c8603c", "#dd8550", "#dd8550", "#a84a38", "#77808c"]
CROPS = ["#e2cf78a0", "#b8cc6890", "#4d804088", "#c9a86890", "#8fc06090"]

SQUARE = 1478 + 815j
STREETS = [
    [1105 + 925j, 1170 + 925j, 1235 + 895j, 1305 + 890j, 1335 + 866j, 1385 + 858j, 1480 + 846j, 1560 + 848j],
    [1560 + 848j, 1605 + 835j, 1655 + 862j, 1712 + 880j, 1716 + 935j, 1762 + 960j, 1766 + 1014j],
    [1478 + 848j, 1478 + 790j, 1462 + 745j, 1470 + 700j, 1450 + 668j],
    [1385 + 858j, 1380 + 815j, 1420 + 800j, 1478 + 795j, 1545 + 800j, 1572 + 845j],
    [1383 + 823j, 1335 + 785j, 1270 + 778j, 1215 + 745j],
    [1270 + 893j, 1258 + 840j, 1271 + 773j],
    [1462 + 750j, 1410 + 752j, 1353 + 798j],
    [1462 + 750j, 1520 + 752j, 1575 + 730j],
]


@dataclass(frozen=True)
class Plot:
    """A rectangle whose length lies along `heading`, a complex number of length 1."""

    middle: complex
    length: float
    width: float
    heading: complex = 1

    def at(self, along: float, across: float) -> complex:
        return self.middle + complex(along, across) * self.heading

    def part(self, along: float, across: float, length: float, width: float) -> "Plot":
        return Plot(self.at(along, across), length, width, self.heading)

    def points(self) -> list[complex]:
        steps = [i / 8 - 0.5 for i in range(9)]
        return [self.at(a * self.length, b * self.width) for a in steps for b in steps]

    def holds(self, point: complex, margin: float) -> bool:
        local = (point - self.middle) / self.heading
        return abs(local.real) < self.length / 2 + margin and abs(local.imag) < self.width / 2 + margin


def units(place: complex) -> list[int]:
    return [round(place.real * UNITS_A_METRE), round(place.imag * UNITS_A_METRE)]


def smoothed(line: list[complex]) -> list[complex]:
    for _ in range(2):
        cuts = [a + (b - a) * t for a, b in itertools.pairwise(line) for t in (0.25, 0.75)]
        line = [line[0], *cuts[1:-1], line[-1]]
    return line


class Village:
    def __init__(self) -> None:
        self.random = Random(4)
        self.heights = np.asarray(Image.open(CONTENT / "art" / "island.tif")) * METRES_PER_VALUE
        self.taken: list[Plot] = []
        self.layers: dict[str, list[dict[str, object]]] = {
            name: [] for name in ("fields", "roads", "harbour", "shadows", "buildings")
        }

    def add(self, layer: str, name: str, plot: Plot, finish: str, tint: str) -> None:
        surface: dict[str, object] = {
            "id": f"{name}-{sum(map(len, self.layers.values())) + 1}",
            "finish": finish,
            "tint": tint,
            "position": units(plot.at(-plot.length / 2, -plot.width / 2)),
            "size": units(complex(plot.length, plot.width)),
        }
        if rotation := round(math.degrees(cmath.phase(plot.heading)), 2):
            surface["rotation"] = rotation
        self.layers[layer].append(surface)

    def claim(self, plot: Plot, margin: float, steepest: float) -> bool:
        """Takes the plot if it is dry, level enough and free."""
        points = plot.points()
        ground = [
            self.heights[int(p.imag / METRES_PER_PIXEL), int(p.real / METRES_PER_PIXEL)] for p in points
        ]
        if min(ground) < 0.15 or max(ground) - min(ground) > steepest * plot.length:
            return False
        near = [
            other for other in self.taken if abs(other.middle - plot.middle) < other.length + plot.length + 9
        ]
        if any(other.holds(point, margin) for other in near for point in points):
            return False
        self.taken.append(plot)
        return True

    def cast_shadow(self, plot: Plot, height: float) -> None:
        moved = Plot(plot.middle + height * (0.4 + 0.4j), plot.length, plot.width, plot.heading)
        self.add("shadows", "shadow", moved, "paint", SHADOW)

    def building(self, name: str, plot: Plot, roof: str, height: float = 5) -> None:
        """A pitched roof, with the side away from the sun in shade."""
        self.cast_shadow(plot, height)
        self.add("buildings", name, plot, "brick", roof)
        shaded_side = math.copysign(1, (plot.heading * 1j / (1 + 1j)).real)
        slope = plot.part(0, shaded_side * plot.width / 4, plot.length, plot.width / 2)
        self.add("buildings", f"{name}-shade", slope, "paint", "#20183848")

    def lay_roads(self) -> list[Plot]:
        stretches = [
            Plot((a + b) / 2, abs(b - a) + 1.2, 4.5, (b - a) / abs(b - a))
            for street in STREETS
            for a, b in itertools.pairwise(smoothed(street))
        ]
        for stretch in stretches:
            self.add("roads", "road", stretch, "paint", "#e6dcc0")
        self.taken += stretches
        return stretches

    def build_landmarks(self) -> None:
        square, church = Plot(SQUARE + 5j, 34, 26), Plot(SQUARE + 37 + 6j, 30, 12)
        self.taken += [square, church.part(-2, 0, 36, 22)]
        self.add("roads", "square", square, "concrete", "#d8cfb8")
        self.building("church", church, ROOFS[-1], 8)
        self.building("transept", Plot(church.at(5, 0), 22, 8, 1j), ROOFS[-1], 8)
        self.building("tower", church.part(-15, 0, 7, 7), ROOFS[4], 12)

        for street in (STREETS[0][::-1], STREETS[2], STREETS[4], STREETS[7]):
            yard = Plot(street[-1], 18, 16, (street[-1] - street[-2]) / abs(street[-1] - street[-2]))
            self.taken.append(yard.part(4, 4, 28, 26))
            self.add("roads", "farmyard", yard, "paint", "#e6dcc0")
            self.building("farm", Plot(yard.at(13, 2), 22, 9, yard.heading * 1j), ROOFS[0])
            self.building("barn", yard.part(-1, 12, 16, 8), ROOFS[-1])

        self.add("roads", "lighthouse-yard", Plot(1766 + 1020j, 17, 17), "concrete", "#d8cfb8")
        self.cast_shadow(Plot(1766 + 1020j, 8, 8), 10)
        for heading in (1, cmath.rect(1, math.pi / 4)):
            self.add("buildings", "lighthouse", Plot(1766 + 1020j, 8, 8, heading), "paint", "#f6f2e8")
        self.add("buildings", "lantern", Plot(1766 + 1020j, 4, 4), "paint", "#c83c30")

    def build_harbour(self) -> None:
        quay = Plot(1480 + 872j, 150, 26, cmath.rect(1, -0.06))
        self.taken.append(quay)
        self.add("harbour", "quay", quay, "concrete", "#d8cfb8")
        self.add("harbour", "slip", Plot(1478 + 854j, 14, 8, 1j), "concrete", "#d8cfb8")
        for along in (-58, -28, 30, 58):
            self.building("boathouse", quay.part(along, -4, 22, 11), ROOFS[-1], 6)
        for mole in (quay.part(71, 52, 8, 80), Plot(1530 + 973j, 66, 8, cmath.rect(1, -0.45))):
            self.cast_shadow(mole, 3)
            self.add("buildings", "mole", mole, "concrete", "#d8cfb8")
        for along in (-50, -8, 34):
            self.add("harbour", "pier", Plot(quay.at(along, 36), 46, 4, quay.heading * 1j), "wood", "#9a6b42")
            for side, out in itertools.product((-1, 1), range(21, 58, 7)):
                if self.random.random() < 0.6:
                    length = self.random.uniform(7, 11)
                    boat = quay.part(along + side * (3 + length / 2), out, length, 3)
                    self.cast_shadow(boat, 1.5)
                    self.add("buildings", "boat", boat, "paint", "#f6f2e8")
                    cabin = self.random.choice(["#c83c30", "#2c5c94", "#9a6b42"])
                    self.add("buildings", "cabin", boat.part(0, 0, length * 0.4, 2), "paint", cabin)

    def build_houses(self, roads: list[Plot]) -> None:
        """Close together by the square, and thinning out along the roads."""
        for _ in range(2500):
            road = self.random.choice(roads)
            length, width = self.random.uniform(11, 18), self.random.uniform(8, 10)
            across = self.random.choice((-1, 1)) * (width / 2 + self.random.uniform(4, 6))
            plot = road.part(self.random.uniform(-0.5, 0.5) * road.length, across, length, width)
            wanted = self.random.random() < 0.012 + math.exp(-((abs(plot.middle - SQUARE) / 88) ** 2))
            if wanted and self.claim(plot, 1.5, 0.3):
                self.building("house", plot, self.random.choice(ROOFS))

    def sow_fields(self) -> None:
        """A patchwork in rows that follow the coast, with smaller fields where a large one does not fit."""
        plain = Plot(1365 + 815j, 560, 260, cmath.rect(1, -0.2))
        for length in (52, 34, 20):
            for across, along in itertools.product(range(-120, 121, 24), range(-280, 281, 2)):
                plot = plain.part(along, across, length * self.random.uniform(0.8, 1.1), 22)
                if abs(plot.middle - SQUARE) > 95 and self.claim(plot, 1.5, 0.14):
                    self.add("fields", "field", plot, "paint", self.random.choice(CROPS))


def scene_text(village: Village) -> str:
    whole: dict[str, object] = {"center": units(1200 + 650j), "zoom": 0.0058}
    shots: list[dict[str, object]] = [
        {"time": 0, **whole},
        {"time": 6, "center": units(SQUARE + 30j), "zoom": 0.028},
        {"time": 11, "center": units(1000 + 560j), "zoom": 0.011},
        {"time": 16, **whole},
    ]
    ground = {
        "type": "terrain",
        "name": "island",
        "heights": "../art/island.tif",
        "height_scale": METRES_PER_VALUE,
        "scale": UNITS_A_METRE,
        "sun": {"azimuth": 315, "altitude": 40, "shadows": True},
    }

    def lines(items: list[dict[str, object]], indent: int) -> str:
        return ",\n".join(" " * indent + json.dumps(item) for item in items)

    layers = [lines([ground], 4)] + [
        f'    {{"type": "surfaces", "name": "{name}", "surfaces": [\n{lines(surfaces, 6)}\n    ]}}'
        for name, surfaces in village.layers.items()
    ]
    return (
        f'{{\n  "version": 1,\n  "clear_color": "#3a6da5",\n  "camera": {json.dumps(whole)},\n'
        f'  "shots": [\n{lines(shots, 4)}\n  ],\n  "layers": [\n' + ",\n".join(layers) + "\n  ]\n}\n"
    )


def main() -> None:
    village = Village()
    roads = village.lay_roads()
    village.build_landmarks()
    village.build_harbour()
    village.build_houses(roads)
    village.sow_fields()
    (CONTENT / "stages" / "island.scene").write_text(scene_text(village), encoding="utf-8")


if __name__ == "__main__":
    main()
