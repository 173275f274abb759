"""Runs the cases of tests/fixtures/v1/release, for the test and for the script that makes its references."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from support.program import ROOT, read_png

V1 = ROOT / "tests" / "fixtures" / "v1"
RELEASE = V1 / "release"
EXPECTED = RELEASE / "expected"
CASES = {name: line.split() for name, line in json.loads((RELEASE / "cases.json").read_text()).items()}
CORPUS_VIEW = ("--size", "320x200", "--time", "0.4")


class Outcome(NamedTuple):
    counters: list[dict[str, int]]  # Of each `stats` step, and at the end.
    pictures: dict[str, Path]


def flattened(stats, prefix=""):
    """With names such as "tiles.builds"."""
    counters = {}
    for name, value in stats.items():
        counters |= flattened(value, f"{name}.") if isinstance(value, dict) else {prefix + name: value}
    return counters


def run_command(program, *args):
    inputs = set(program.folder.glob("*.png"))
    printed = program.run(*args, "--stats", "stats.json").stdout.splitlines()
    printed.append((program.folder / "stats.json").read_text())
    pictures = {path.stem: path for path in sorted(set(program.folder.glob("*.png")) - inputs)}
    return Outcome([flattened(json.loads(line)) for line in printed], pictures)


def run_case(program, name):
    """In a copy of the inputs, since scripts save beside them."""
    shutil.copytree(V1, program.folder, ignore=shutil.ignore_patterns("release"), dirs_exist_ok=True)
    shutil.copytree(RELEASE, program.folder, ignore=shutil.ignore_patterns("expected"), dirs_exist_ok=True)
    return run_command(program, *CASES[name])


def run_corpus_file(program, file):
    """The counters, and the signature of the picture."""
    outcome = run_command(program, "render", file, "-o", "out.png", *CORPUS_VIEW)
    return outcome.counters[0], signature(read_png(outcome.pictures["out"]))


def signature(picture):
    """Sums of all its levels under fixed random signs. No picture can be had back from them, but the root
    mean square of the difference between two signatures is about that between their pictures."""
    sums = 16
    bits = np.unpackbits(
        np.frombuffer(hashlib.shake_128(b"signs").digest(sums * picture.size // 8), np.uint8)
    )
    signs = bits.reshape(sums, -1).astype(np.float32) * 2 - 1
    levels = picture.ravel().astype(np.float64)
    return [round(float(row @ levels) / picture.size**0.5, 2) for row in signs]


def share_that_differs(picture, expected):
    """Of the pixels, by more than drivers round."""
    assert picture.shape == expected.shape
    return (np.abs(picture - expected).max(axis=2) > 3).mean()
