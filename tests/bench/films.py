"""Films; and frames as files, beside the first release, which is built from the repository's history."""

import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import runners
from runners import Row

ROOT = runners.HERE.parents[1]
FIRST_RELEASE = "185cc9f"
FIRST_STREET = ROOT / "tests/fixtures/v1/release/stages/fps.scene"


def build_first_release(folder: Path) -> Path | None:
    """None if this copy of the project has no history."""
    program = folder / "build" / "scenery"
    if program.exists():
        return program
    archive = subprocess.run(["git", "-C", ROOT, "archive", FIRST_RELEASE], capture_output=True, check=False)
    if archive.returncode != 0:
        return None
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    subprocess.run(
        ["cmake", "-S", folder, "-B", program.parent, "-G", "Ninja"], capture_output=True, check=True
    )
    subprocess.run(
        ["cmake", "--build", program.parent, "--target", "scenery"], capture_output=True, check=True
    )
    return program


def cores_busy(command: list[str]) -> str:
    """Processor time, with that of ffmpeg, over the time on the clock."""
    before, started = os.times(), time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    after, seconds = os.times(), time.perf_counter() - started
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return f"{used / seconds:.2f} ({used:.1f} s in {seconds:.1f} s)"


def measure(build: Path, folder: Path) -> Iterator[Row]:
    for kind in ("mp4", "webm", "gif"):
        render = [str(build / "scenery"), "render", str(ROOT / "content/stages/evening.scene")]
        yield (
            f"The evening at 1920 x 1080 as {kind.upper()}: cores busy",
            cores_busy([*render, "--size", "1920x1080", "-o", str(folder / f"evening.{kind}")]),
        )

    def film(program: Path) -> list[str]:
        return [
            str(program),
            "render",
            str(FIRST_STREET),
            "--size",
            "1920x1080",
            "--frames",
            "0:60",
            "-o",
            str(folder / "f%02d.png"),
        ]

    name = "60 frames of the 1.0.0 street as PNG files, whole process"
    if first := build_first_release(build / "first-release"):
        yield (
            f"{name}: 1.0.0 over ours",
            runners.ratio(*runners.process_ms(film(first), film(build / "scenery"))),
        )
    else:
        yield name, f"{runners.process_ms(film(build / 'scenery'))[0]:.0f} ms"
