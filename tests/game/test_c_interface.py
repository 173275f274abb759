"""C99 programs, built with pkg-config against the installed package."""

import ctypes
import os
import re
import shlex
from pathlib import Path

import numpy as np
import pytest

from support.installing import install, shell
from support.program import BUILD, SANITIZED, difference, surface, surfaces

pytestmark = pytest.mark.skipif(SANITIZED, reason="a plain program cannot link the sanitized library")


def run_c(scenery, display, source, *arguments):
    (pc_file,) = install(scenery).glob("lib/**/scenery.pc")
    env = {**scenery.env, "DISPLAY": display, "LD_LIBRARY_PATH": str(pc_file.parents[1])}
    found = {**os.environ, "PKG_CONFIG_PATH": str(pc_file.parent)}
    flags = shlex.split(shell("pkg-config", "--cflags", "--libs", "scenery", "glfw3", "gl", env=found))
    strict = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror")
    shell("cc", *strict, source, "-o", scenery.folder / "program", *flags)
    return shell(scenery.folder / "program", *arguments, env=env, cwd=scenery.folder)


def declared_calls():
    """The parameters' types, by the name of each function."""
    declarations = ctypes.CDLL(BUILD / "libscenery.so").scenery_declarations
    declarations.restype = ctypes.c_char_p
    found = re.findall(r"(\w+)\*? (scenery_\w+)\(([^)]*)\);", declarations().decode())
    return {
        name: (gives, [each.strip().rpartition(" ")[0] for each in takes.split(",")])
        for gives, name, takes in found
    }


def test_a_c_program_edits_a_scene_reads_its_bodies_and_draws_it(scenery, display):
    wall = surface("brick", 0, -50, 140, 60, properties={"sound": "thud"})
    level = scenery.scene(surfaces(wall, body="solid"), version=2, camera={"center": [0, 0], "zoom": 1})
    said = run_c(scenery, display, Path(__file__).with_name("level.c"), level, "level.rgba")
    assert said == "0 -50 60 60 thud\n80 -50 60 60 thud\n-50 20 50 50 -\nbuilds 2\n"

    steps = [{"do": "add", "surface": surface("wood", -50, 20, 50, 50)}]
    steps += [{"do": "erase", "rect": [60, -100, 20, 200]}, {"do": "commit"}, {"do": "settle"}]
    scenery.replay(level, [*steps, {"do": "screenshot", "path": "expected.png"}], "--size", "320x200")
    drawn = np.fromfile(scenery.folder / "level.rgba", np.uint8).reshape(200, 320, 4)[::-1]
    assert difference(drawn, scenery.picture("expected.png")) <= 1


def test_the_library_exports_what_it_declares_and_nothing_else():
    exported = shell("nm", "--dynamic", "--defined-only", "--just-symbols", BUILD / "libscenery.so")
    assert set(exported.split()) == set(declared_calls())


def test_no_call_crashes_on_nulls_or_on_stale_handles(scenery, display):
    lines = []
    for name, (gives, takes) in declared_calls().items():
        if gives != "SceneryStatus" or name.endswith("_destroy"):
            continue
        for state in ("live", "stale"):
            handles = {"SceneryScene": "scene", "SceneryRenderer": "renderer", "SceneryItem": "item"}
            # Counts are 1, so that a null list is read if it is not checked. Layer 1 holds the item.
            values = [
                f"{state}_{handles[t]}" if t in handles else f"({t}){{{int(t == 'size_t')}}}" for t in takes
            ]
            lines.append(f'open_all(); printf("{name} {state} %d\\n", {name}({", ".join(values)}));')
    source = """
        #include <GLFW/glfw3.h>
        #include <scenery/scenery_c.h>
        #include <stdio.h>
        static SceneryScene live_scene, stale_scene;
        static SceneryRenderer live_renderer, stale_renderer;
        static SceneryItem live_item, stale_item;
        static void open_all(void) {
            scenery_scene_destroy(stale_scene = live_scene);
            stale_item = live_item;
            scenery_scene_create(NULL, &live_scene);
            scenery_add_layer(live_scene, 1, "{\\"type\\": \\"surfaces\\"}");
            scenery_add_item(live_scene, 1, "{\\"type\\": \\"group\\"}", &live_item);
        }
        int main(void) {
            glfwInit();
            glfwMakeContextCurrent(glfwCreateWindow(64, 64, "", NULL, NULL));
            scenery_renderer_create(glfwGetProcAddress, NULL, &stale_renderer);
            scenery_renderer_destroy(stale_renderer);
            scenery_renderer_create(glfwGetProcAddress, NULL, &live_renderer);
            open_all();
            CALLS
        }
    """
    said = run_c(scenery, display, scenery.write("calls.c", source.replace("CALLS", "\n".join(lines))))
    statuses = {(name, state): int(status) for name, state, status in map(str.split, said.splitlines())}
    assert len(statuses) == len(lines) > 120
    bad_handle = 2
    for name, (_, takes) in declared_calls().items():
        if (name, "stale") in statuses and takes[0] in ("SceneryScene", "SceneryRenderer"):
            assert statuses[name, "stale"] == bad_handle != statuses[name, "live"], name
    need_no_pointer = """free scene_reload scene_watch move_layer remove_layer set_position duplicate_item
        ungroup erase_box renderer_warm_up renderer_release"""
    done = {name.removeprefix("scenery_") for (name, state), status in statuses.items() if status == 0}
    assert done == set(need_no_pointer.split())
