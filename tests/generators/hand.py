"""Draws with the editor's tools, as replay steps."""

import math
from typing import Any, NamedTuple

# The picture's middle is the world's origin, and a pixel is a unit.
MIDDLE = 100

Point = tuple[float, float]
Json = dict[str, Any]


class Corner(NamedTuple):
    """A point that the pen clicks. It drags the others, along the line of their neighbours."""

    x: float
    y: float


def corners(*points: Point) -> list[Point]:
    return [Corner(*point) for point in points]


class Hand:
    """Gathers replay steps. Each tool returns the id that the editor will give its shape."""

    def __init__(self) -> None:
        self.steps: list[Json] = [{"do": "camera", "center": [0, 0], "zoom": 1}]
        self.made = 0
        self.origins: dict[str, Point] = {}
        self.key("Shift+S")

    def do(self, what: str, /, **keys: object) -> None:
        self.steps.append({"do": what, **keys})

    def key(self, *names: str) -> None:
        for name in names:
            self.do("key", key=name)

    def pointer(self, event: str, x: float, y: float) -> None:
        self.do("pointer", event=event, at=[round(x) + MIDDLE, round(y) + MIDDLE])

    def stroke(self, *points: Point) -> None:
        self.pointer("down", *points[0])
        for point in points[1:]:
            self.pointer("move", *point)
        self.pointer("up", *points[-1])

    def new_id(self, origin: Point) -> str:
        self.made += 1
        self.origins[f"brick-{self.made}"] = origin
        return f"brick-{self.made}"

    def go_to(self, layer: str) -> None:
        self.do("add", layer=layer, surface={"id": "marker", "finish": "paint", "size": [1, 1]})
        self.do("select", ids=["marker"])
        self.key("Delete")

    def box(self, left: float, top: float, right: float, bottom: float, tool: str = "R") -> str:
        self.key(tool)
        self.stroke((left, top), (right, bottom))
        return self.new_id((round(left), round(top)))

    def disc(self, x: float, y: float, radius: float, height: float | None = None) -> str:
        height = height or radius
        return self.box(x - radius, y - height, x + radius, y + height, "O")

    def pen(self, *points: Point, is_open: bool = False) -> str:
        self.key("D")
        for index, point in enumerate(points):
            x, y = point
            before, after = points[index - 1], points[(index + 1) % len(points)]
            way = complex(after[0] - before[0], after[1] - before[1])
            reach = min(math.dist(point, other) for other in (before, after)) * 0.42
            handle = 0 if isinstance(point, Corner) else way / abs(way) * reach
            self.stroke(point, (x + handle.real, y + handle.imag))
        if is_open:
            self.key("Enter")
        else:
            self.pointer("click", *points[0])
        return self.new_id((round(points[0][0]), round(points[0][1])))

    def combine(self, shortcut: str, *ids: str) -> str:
        self.do("select", ids=ids)
        self.key(shortcut)
        return ids[0]

    def union(self, *ids: str) -> str:
        return self.combine("Alt+U", *ids)

    def subtract(self, *ids: str) -> str:
        return self.combine("Alt+S", *ids)

    def erase_from(self, item: str, tool: str, *points: Point) -> None:
        self.do("select", ids=[item])
        self.key(tool, "Shift+L")
        self.stroke(*points)
        self.key("Enter", "Shift+L")

    def style(self, item: str, name: str, look: Json, **more: object) -> str:
        """Gradients are given in the world's units."""
        values: Json = {"id": name, **look, **more}
        if "gradient" in values:
            x, y = self.origins[item]
            ends = {
                end: [values["gradient"][end][0] - x, values["gradient"][end][1] - y]
                for end in ("from", "to")
            }
            values["gradient"] = values["gradient"] | ends
        self.do("set", id=item, values=values)
        return name

    def group(self, name: str, *ids: str) -> None:
        self.do("group", ids=ids, id=name)
