"""The built-in finishes as the manual lists them, and measures of pictures of them."""

import re

import numpy as np

from support.program import ROOT

_ROWS = re.findall(
    r"(?m)^\| `(\w+)` \| `#\w+` \| (\d+) x (\d+) \| (\d+) x (\d+) \|",
    (ROOT / "docs" / "materials.md").read_text(),
)
FINISHES = [row[0] for row in _ROWS]
CELLS = {row[0]: np.array(row[1:3], int) for row in _ROWS}
PERIODS = {row[0]: np.array(row[3:5], int) for row in _ROWS}


def brightness(picture):
    return picture[..., :3] @ np.array([0.3, 0.6, 0.1])


def crispness(picture):
    """The mean square of the second differences, which blurring lowers."""
    return sum((np.diff(brightness(picture), 2, axis) ** 2).mean() for axis in (0, 1))


def correlation(picture, right, down):
    levels = brightness(picture)
    height, width = levels.shape
    return np.corrcoef(levels[: height - down, : width - right].ravel(), levels[down:, right:].ravel())[0, 1]
