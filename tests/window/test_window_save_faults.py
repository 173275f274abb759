"""The one file that only the window writes; see also replay/test_save_faults.py."""

import json

import pytest

from support import faults
from support.program import SANITIZED, surfaces
from window.driver import wait_for


@pytest.mark.skipif(SANITIZED or not faults.EVERY_CALL, reason="needs strace, and SCENERY_EVERY_FAULT=1")
def test_a_fault_leaves_the_old_settings_or_the_new(scenery, open_window):
    scene, log = scenery.scene(surfaces()), scenery.folder / "trace.txt"
    old = json.dumps({"outliner_width": 300}).encode()
    folder = scenery.folder / "home/config/scenery"

    def run(options, fault=None):
        """The files, and whether the window complained."""
        file = scenery.write(folder / "panels.json", old)
        window = open_window(scene, "--size", "1100x400")
        place = window.find("top bar/Outliner").at()
        with faults.attached(window.process, log, options):
            window.click(*place)
            wait_for(lambda: faults.struck(log.read_text()) or file.read_bytes() != old, "the save")
            if fault == faults.KILL:
                window.process.wait()
            has_complained = fault != faults.KILL and "toast 0" in window.layout()
        window.process.kill()
        window.process.wait()
        return faults.contents(folder), has_complained

    new, _ = run(faults.TRACE_ALL)
    calls = faults.calls_in(log.read_text(), folder, "")
    assert new["panels.json"] != old and calls
    for call, fault in faults.faults_at(calls):
        now, has_complained = run(call.options(fault), fault)
        assert faults.struck(log.read_text()), call
        if faults.finished(now, fault) != new:
            assert faults.finished(now, fault) == {"panels.json": old}, call
            assert has_complained or fault == faults.KILL, call
        for file in folder.iterdir():
            file.unlink()
    print(f"settings: {len(calls)} calls")
