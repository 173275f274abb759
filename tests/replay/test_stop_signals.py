"""Logging out, Ctrl+C and a closed terminal cost no edit, and leave nothing behind."""

import json
import os
import signal
import subprocess
import time

import numpy as np
import pytest

from support.program import BINARY, STAGES, surface, surfaces
from support.steps import STATS, do, replaying

ADD = do("add", surface=surface("paint", 0, 0, 5, 5, id="new"))


@pytest.fixture(autouse=True)
def signals_not_ignored():
    """The program would inherit an ignored SIGINT from a background job, and SIGHUP from nohup."""
    before = {sent: signal.signal(sent, signal.SIG_DFL) for sent in (signal.SIGINT, signal.SIGHUP)}
    yield
    for sent, handler in before.items():
        signal.signal(sent, handler)


def leftovers(scenery):
    return list(scenery.folder.rglob("*.tmp"))


def stop_once_writing(scenery, sent, *args):
    """Runs a command, and signals it as soon as it has an unfinished file."""
    command = [BINARY, *args]
    with subprocess.Popen(command, cwd=scenery.folder, env=scenery.env, stderr=subprocess.DEVNULL) as process:
        while not leftovers(scenery):
            assert process.poll() is None
            time.sleep(0.005)
        process.send_signal(sent)
        assert process.wait() == -sent


@pytest.mark.parametrize(
    ("sent", "busy"),
    [
        (signal.SIGTERM, do("wait", seconds=600)),
        (signal.SIGINT, do("frames", count=10**8)),
        (signal.SIGHUP, do("tour", count=10**8)),
        (signal.SIGTERM, do("screenshot", path="unread.png")),
    ],
)
def test_a_stopped_replay_writes_its_recovery_copy_and_its_counters(scenery, sent, busy):
    file = scenery.scene(surfaces())
    os.mkfifo(scenery.folder / "unread.png")
    with replaying(scenery, file, [ADD, STATS, busy], "--size", "32x32", "--stats", "stats.json") as process:
        process.stdout.readline()
        process.send_signal(sent)
        assert process.wait() == -sent
    [copy] = scenery.folder.glob("home/state/scenery/recovery/*/unsaved.scene")
    assert '"new"' in copy.read_text() and '"new"' not in file.read_text()
    assert json.loads((scenery.folder / "stats.json").read_text())["surfaces"] == 1
    assert not leftovers(scenery)


def test_a_signal_that_was_ignored_stays_ignored(scenery):
    script = scenery.write("s.json", [STATS, do("wait", seconds=600)])
    command = ["nohup", BINARY, "replay", scenery.scene(), script, "--size", "32x32"]
    with subprocess.Popen(command, cwd=scenery.folder, env=scenery.env, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGHUP)
        process.send_signal(signal.SIGTERM)
        assert process.wait() == -signal.SIGTERM
    assert not list(scenery.folder.rglob("unsaved.scene"))


def test_a_stopped_render_keeps_the_old_picture_and_writes_its_counters(scenery):
    old = scenery.write("out.png", b"the old file")
    options = ("-o", old, "--size", "30000x30000", "--stats", "stats.json")
    stop_once_writing(scenery, signal.SIGTERM, "render", STAGES / "fps.scene", *options)
    assert old.read_bytes() == b"the old file" and not leftovers(scenery)
    assert "builds" in json.loads((scenery.folder / "stats.json").read_text())


def test_a_bake_is_stopped_by_a_hangup_also_while_a_replay_waits_for_it(scenery):
    scenery.write("h.png", np.zeros((6000, 2000)))
    stop_once_writing(scenery, signal.SIGHUP, "terrain", "bake", "h.png", "-o", "ground.terrain")
    scene = scenery.scene({"type": "terrain", "heights": "h.png"})
    script = scenery.write("s.json", [ADD, do("settle")])
    stop_once_writing(scenery, signal.SIGHUP, "replay", scene, script, "--size", "32x32")
    assert not leftovers(scenery) and not list(scenery.folder.rglob("*.terrain"))
    assert list(scenery.folder.rglob("unsaved.scene"))
