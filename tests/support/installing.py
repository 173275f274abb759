"""Installs the package, for programs that are built against it."""

import shutil
import subprocess

from support.program import BUILD


def shell(*command, **options):
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=False, timeout=900, **options
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def install(scenery):
    """Its prefix, after it has been moved."""
    shell("cmake", "--install", BUILD, "--prefix", scenery.folder / "first")
    shutil.move(scenery.folder / "first", scenery.folder / "moved")
    return scenery.folder / "moved"
