import os
import subprocess
from pathlib import Path

import pytest

from window.driver import Window


@pytest.fixture(scope="session")
def glfw_probe(tmp_path_factory):
    library = tmp_path_factory.mktemp("probe") / "glfw_probe.so"
    source = Path(__file__).with_name("glfw_probe.c")
    subprocess.run(
        [os.environ.get("CC", "cc"), "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True
    )
    return library


@pytest.fixture
def open_window(scenery, display, glfw_probe):
    """Starts the program with the given arguments, and returns its window once it has drawn."""
    windows = []

    def start(*args):
        windows.append(Window(scenery, display, glfw_probe, args))
        windows[-1].attach()
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()
        window.process.wait()
