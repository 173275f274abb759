"""What the picture tests may expect of the driver that they run on."""

import json

import pytest

from support.program import Program, surfaces


@pytest.fixture(scope="session")
def driver(tmp_path_factory):
    """The driver's name for itself."""
    program = Program(tmp_path_factory.mktemp("driver"))
    timings = program.run("bench", program.scene(surfaces()), "--size", "16x16", "--frames", 1)
    return json.loads(timings.stdout)["renderer"]


@pytest.fixture
def llvmpipe_savings(driver):
    """For a test of work that is saved only where each pixel costs."""
    if not driver.startswith("llvmpipe"):
        pytest.skip("only llvmpipe is spared these pixels")


@pytest.fixture
def sound_wrapping(driver):
    """For a test that holds every pixel where a texture repeats."""
    if driver == "softpipe":
        pytest.skip("softpipe filters a few pixels wrongly where a texture wraps")
