"""What CMake has been told, and what it compiles, in a build folder."""

import json
import re
from pathlib import Path
from typing import NamedTuple


class Compilation(NamedTuple):
    target: str
    command: str
    sources: list[Path]  # Those that a unity file includes.


def cached_options(build):
    return dict(re.findall(r"(?m)^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text()))


def compilations(build):
    found = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        included = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        target = re.search(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[1]
        found.append(Compilation(target, entry["command"], [*map(Path, included)]))
    return found
