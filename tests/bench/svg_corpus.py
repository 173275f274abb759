#!/usr/bin/python3
"""Compares Scenery with rsvg-convert on seeded picks of Debian's openclipart-svg. See docs/svg.md."""

import argparse
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

CORPUS = Path("/usr/share/openclipart/svg")
SIDE = 512
SECONDS_TO_HANG = 60
MOST_ERROR = 2.0


@dataclass
class Outcome:
    file: Path
    kind: str  # "compared", "warned", "refused", "crashed", "hung" or "no reference"
    error: float = 0.0
    message: str = ""


def picks(seed: int, count: int) -> list[Path]:
    files = sorted(file for file in CORPUS.rglob("*.svg") if not file.is_symlink())
    return random.Random(seed).sample(files, count)


def levels(picture: Path) -> NDArray[np.float64]:
    with Image.open(picture) as image:
        return np.asarray(image.convert("RGB"), dtype=np.float64)


def draw_reference(file: Path, picture: Path) -> bool:
    """With its longer side 512 pixels, in the top left corner of a picture of whole pixels."""
    command = ["rsvg-convert", "-a", "-w", str(SIDE), "-h", str(SIDE), "-b", "white", "-o", str(picture)]
    if not picture.exists():
        done = subprocess.run([*command, str(file)], capture_output=True, check=False)
        if done.returncode != 0:
            picture.unlink(missing_ok=True)
    return picture.exists()


def measure(program: Path, file: Path, folder: Path) -> Outcome:
    name = "-".join(file.relative_to(CORPUS).with_suffix("").parts)
    theirs, ours = folder / f"{name}.rsvg.png", folder / f"{name}.png"
    reference = levels(theirs) if draw_reference(file, theirs) else None
    height, width = (SIDE, SIDE) if reference is None else reference.shape[:2]
    command = [str(program), "render", str(file), "--size", f"{width}x{height}", "-o", str(ours)]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS_TO_HANG, check=False)
    except subprocess.TimeoutExpired:
        return Outcome(file, "hung")
    if done.returncode != 0:
        return Outcome(file, "refused" if done.returncode == 1 else "crashed", message=done.stderr.strip())
    if "warning" in done.stderr:
        return Outcome(file, "warned", message=done.stderr.strip().split("warning: ")[-1])
    if reference is None:
        return Outcome(file, "no reference")
    return Outcome(file, "compared", float(np.abs(levels(ours) - reference).mean()))


def report(outcomes: list[Outcome]) -> bool:
    """Returns whether the targets are met. A refusal counts as a warning."""
    for each in sorted(outcomes, key=lambda each: (each.kind, -each.error)):
        if each.kind != "compared" or each.error >= MOST_ERROR:
            print(f"{each.kind}: {each.file.relative_to(CORPUS)}: {each.message or f'{each.error:.2f}'}")
    kinds = [each.kind for each in outcomes]
    errors = [each.error for each in outcomes if each.kind == "compared"]
    warned = kinds.count("warned") + kinds.count("refused")
    failed = kinds.count("crashed") + kinds.count("hung")
    matching = sum(error < MOST_ERROR for error in errors)
    print(f"With a warning or refused: {warned} of {len(kinds)}, {warned / len(kinds):.1%}")
    print(
        f"Of the rest, under {MOST_ERROR:g} levels: {matching} of {len(errors)}, {matching / len(errors):.1%}"
    )
    print(f"Their median error: {np.median(errors):.2f}")
    print(f"Crashes or hangs: {failed}")
    return warned <= 0.2 * len(kinds) and matching >= 0.95 * len(errors) and failed == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the built scenery")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument(
        "--keep", type=Path, help="a folder for the pictures; those of rsvg-convert are reused"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder: Path = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        outcomes = [measure(options.program, file, folder) for file in picks(options.seed, options.count)]
    return 0 if report(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
