"""Where the window's widgets are, as it writes to the file that SCENERY_WIDGET_MAP names."""

import json
from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    def at(self, across=0.5, down=0.5):
        """The pixel at those fractions of its size."""
        return int(self.left + across * self.width), int(self.top + down * self.height)

    def holds(self, other):
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def pixels(self):
        """Indexes a picture."""
        return slice(int(self.top), int(self.bottom)), slice(int(self.left), int(self.right))


class Widget(NamedTuple):
    path: list[str]
    box: Box
    clip: Box  # What its panel shows.

    def is_called(self, name):
        """`name` ends as the path does, and may leave out any of the rest: "Position/X", "outliner/Hide"."""
        *outer, last = name.split("/")
        rest = iter(self.path[:-1])
        return self.path[-1:] == [last] and all(part in rest for part in outer)


class Layout:
    """One frame."""

    def __init__(self, text):
        read = json.loads(text)
        self.frames, self.passes, self.settled = read["frames"], read["passes"], read["settled"]
        self.canvas = Box(*read["canvas"])
        self.widgets = [
            Widget(item["path"], Box(*item["box"]), Box(*item["clip"])) for item in read["widgets"]
        ]

    def all(self, name):
        """A whole path, such as "inspector", means only that widget."""
        exact = [widget for widget in self.widgets if "/".join(widget.path) == name]
        return exact or [widget for widget in self.widgets if widget.is_called(name)]

    def one(self, name):
        """None if there is no such widget."""
        found = self.all(name)
        assert len(found) <= 1, f"{name} could be any of {['/'.join(widget.path) for widget in found]}"
        return found[0] if found else None

    def __contains__(self, name):
        return bool(self.all(name))

    def __str__(self):
        return "\n".join("/".join(widget.path) for widget in self.widgets)
