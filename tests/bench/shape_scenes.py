"""The benchmark's scenes of paths and smooth edges. See scenes.py for what a job is."""

import json
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scenes import GROUND, LOT_HEIGHT, LOT_WIDTH, STYLES, Case, grid_of_lots, styled_job

BLOB_SCALES = [1500] * 7 + [380] * 56
WOOD = 2
TRIM_WIDTH = 16

Item = dict[str, object]


def style_keys(style: int) -> Item:
    return {"finish": STYLES[style][0], "tint": STYLES[style][1]}


TRIM = style_keys(WOOD) | {"width": TRIM_WIDTH, "join": "round"}


@dataclass(frozen=True)
class Ground:
    x: int
    y: int

    def item(self) -> Item:
        return style_keys(GROUND) | {"position": [self.x, self.y], "size": [LOT_WIDTH, LOT_HEIGHT]}

    def job(self) -> Iterator[str]:
        yield f"surface {GROUND} {self.x} {self.y} {LOT_WIDTH} {LOT_HEIGHT}"


@dataclass(frozen=True)
class Blob:
    style: int
    points: list[complex]
    """About its position: the start, then three for each cubic curve."""
    x: int
    y: int
    trimmed: bool

    def item(self) -> Item:
        item = style_keys(self.style) | {"path": path_data(self.points), "position": [self.x, self.y]}
        return item | {"trims": [TRIM]} if self.trimmed else item

    def job(self) -> Iterator[str]:
        placed = (f"{self.x + point.real:.1f} {self.y + point.imag:.1f}" for point in self.points)
        yield f"shape {self.style} " + " ".join(placed)
        if self.trimmed:
            yield f"trim {WOOD} {TRIM_WIDTH}"


def path_data(points: list[complex]) -> str:
    """A closed path: its start, then three points for each cubic curve."""
    start, *rest = (f"{point.real:.1f} {point.imag:.1f}" for point in points)
    curves = " ".join("C" + " ".join(rest[i : i + 3]) for i in range(0, len(rest), 3))
    return f"M{start} {curves} Z"


def smooth_loop(dice: random.Random, width: float, height: float) -> list[complex]:
    """A Catmull-Rom spline through eight knots near an ellipse."""
    knots = []
    for step in range(8):
        reach, angle = dice.uniform(0.35, 0.5), math.tau * step / 8
        knots.append(complex(reach * width * math.cos(angle), reach * height * math.sin(angle)))
    handles = [(knots[(i + 1) % 8] - knots[i - 1]) / 6 for i in range(8)]
    points = [knots[0]]
    for start in range(8):
        end = (start + 1) % 8
        points += [knots[start] + handles[start], knots[end] - handles[end], knots[end]]
    return points


def blobs(dice: random.Random, left: int, top: int) -> Iterator[Blob]:
    """Of one lot. Every fourth has a trim."""
    for number, scale in enumerate(BLOB_SCALES):
        style = dice.randrange(GROUND)
        points = smooth_loop(dice, scale * dice.uniform(0.5, 1.5), scale * dice.uniform(0.4, 0.8))
        x, y = left + dice.randint(0, LOT_WIDTH), top + dice.randint(0, LOT_HEIGHT)
        yield Blob(style, points, x, y, trimmed=number % 4 == 0)


class Landscape:
    """The town's lots, with curved shapes in place of walls. All the ground lies behind all the shapes."""

    def __init__(self, count: int) -> None:
        corners, self.center = grid_of_lots(count)
        dice = random.Random(1)
        self.things: list[Ground | Blob] = [Ground(*corner) for corner in corners]
        self.things += [blob for corner in corners for blob in blobs(dice, *corner)]
        del self.things[count:]

    def write_scene(self, folder: Path) -> Path:
        items = [thing.item() for thing in self.things]
        return write_scene(folder / f"landscape{len(items)}.scene", self.center, items)

    def write_case(self, scenery: Path, folder: Path) -> Case:
        scene = self.write_scene(folder)
        lines = styled_job(scenery, folder, self.center)
        lines += [line for thing in self.things for line in thing.job()]
        case = Case(scene, scene.with_suffix(".job"))
        case.job.write_text("\n".join(lines) + "\n")
        return case


def coastline(folder: Path, points: int) -> Path:
    """One trimmed path with a point every 8 units. The stretch in view is the same for any length."""
    reach = (points - 2) // 2
    shore = [
        (8 * i, sum(300 / 3**k * math.sin(i * 3**k / 60 + k) for k in range(5))) for i in range(-reach, reach)
    ]
    outline = [*shore, (shore[-1][0], 3000), (shore[0][0], 3000)]
    path = "M" + " L".join(f"{x} {y:.1f}" for x, y in outline) + " Z"
    land = style_keys(GROUND) | {"path": path, "trims": [TRIM]}
    return write_scene(folder / f"coastline{points}.scene", [0, 0], [land])


def turned_walls(folder: Path, count: int) -> Path:
    """On the ground, each at its own angle. All cover the 450 units round the camera."""
    width, height = 1400, 900
    items = [Ground(-LOT_WIDTH // 2, -LOT_HEIGHT // 2).item()]
    for number in range(count):
        degrees = 1 + 88 * number / count
        turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        corner = -turn * complex(width, height) / 2
        place: Item = {"position": [corner.real, corner.imag], "size": [width, height], "rotation": degrees}
        items.append(style_keys(number % GROUND) | place)
    return write_scene(folder / "turned-walls.scene", [0, 0], items)


def write_scene(file: Path, center: list[float], items: list[Item]) -> Path:
    layer = {"type": "surfaces", "name": "land", "surfaces": items}
    file.write_text(json.dumps({"version": 2, "camera": {"center": center, "zoom": 1}, "layers": [layer]}))
    return file
