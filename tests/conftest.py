"""Fixtures for the tests that drive the built program from outside."""

import os

import pytest

from support.program import Program
from support.x_server import x_server

# Those test the Windows zip: see .ci/wine.
collect_ignore = [] if "SCENERY_ZIP" in os.environ else ["wine"]


@pytest.fixture
def scenery(tmp_path):
    """The program, run in an empty folder with no display and a home of its own."""
    return Program(tmp_path)


@pytest.fixture(scope="session")
def display():
    """The name of an Xvfb display that lasts as long as the tests."""
    with x_server() as name:
        yield name
