"""Fixtures for the tests that drive the built program from outside."""

import os
import subprocess

import pytest

from support.program import Program


@pytest.fixture
def scenery(tmp_path):
    """The program, run in an empty folder with no display and a home of its own."""
    return Program(tmp_path)


@pytest.fixture(scope="session")
def display():
    """The name of an Xvfb display that lasts as long as the tests."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1200x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as announced:
            number = announced.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
        server.terminate()
