"""The .terrain file: its numbers, its damage, and the cache that holds it."""

import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from support.program import BINARY, ROOT, SANITIZED, difference
from terrain.ground import (
    HEADER_BYTES,
    PAGED,
    ask_heights,
    assert_within_half_a_step,
    bake,
    cached_bakes,
    flip_byte,
    hills,
    write_tiff,
)

CORNER = ("--region", "0,0,200,150")


@pytest.fixture
def paged(scenery):
    return write_tiff(scenery, "h.tif", hills(*PAGED))


def test_a_pool_of_four_tiles_answers_as_the_whole_map_does(scenery, paged):
    baked = bake(scenery, paged, "--metres-per-pixel", 2.5)
    assert_within_half_a_step(baked, hills(*PAGED))
    assert baked.step.max() < 0.0031
    samples = np.random.default_rng(1).uniform((0, 0), PAGED, (4000, 2))
    whole = baked.heights[samples[:, 1].astype(int), samples[:, 0].astype(int)]
    assert np.array_equal(ask_heights(scenery, samples * 2.5, "--pool-tiles", 4), whole)
    assert np.array_equal(ask_heights(scenery, samples * 2.5), whole)
    assert 0 < np.abs(ask_heights(scenery, samples * 2.5, "--near") - whole).max() < 3


def test_points_as_people_type_them(scenery):
    bake(scenery, write_tiff(scenery, "h.tif", [[5, np.nan], [5, 9]]))

    def ask(text, status=0):
        return scenery.run("terrain", "height", "ground.terrain", stdin=text, status=status)

    assert ask("\ufeff0 0\r\n\n  +.5\t1e0 \n2 2\n1.5 0.5\n-1 0\n1e300 0").stdout == "5\n5\n9\nnan\nnan\nnan\n"
    assert "line 2: expected X and Y in metres, with decimal points" in ask("0 0\n0,5 1,5\n", 1).stderr
    assert "line 1: expected X and Y" in ask("1 2 3\n", 1).stderr


def test_the_same_input_gives_the_same_bytes_and_no_photograph_takes_no_room(scenery, paged):
    shutil.copy(scenery.folder / paged, scenery.folder / "copy.tif")
    assert "100%" in scenery.run("terrain", "bake", paged, "-o", "a.terrain").stderr
    scenery.run(
        "terrain",
        "bake",
        "copy.tif",
        "-o",
        "b.terrain",
        wrapper=["taskset", "-c", min(os.sched_getaffinity(0))],
    )
    first = (scenery.folder / "a.terrain").read_bytes()
    assert first == (scenery.folder / "b.terrain").read_bytes()
    assert len(first) == HEADER_BYTES + (34 * 3 + 17 * 2) * (16 + 4 * 64 * 64 + 4)


def test_the_version_1_file_still_opens(scenery):
    """It was baked from heights of 100 + column + row / 2, with a hole at (3, 2), at 2 m a pixel."""
    fixture = ROOT / "tests/fixtures/v1/ground.terrain"
    heights = ask_heights(scenery, [(1, 1), (139, 79), (127, 21), (129, 21), (7, 5)], name=fixture)
    assert heights == pytest.approx([100, 188.5, 168, 169, np.nan], abs=0.001, nan_ok=True)
    picture = scenery.render(fixture, "--size", "70x40", "--clear", "#00000000")
    assert picture[2, 3, 3] == 0
    assert picture[20, 10, 0] > 150 > picture[20, 10, 2] and picture[20, 60, 2] > 150 > picture[20, 60, 0]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:50], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: data + b"\n", "damaged"),
        (lambda data: bytes(HEADER_BYTES) + data[HEADER_BYTES:], "unfinished"),
        (lambda data: b"GIF89a" + data[6:], "not a terrain file"),
        (lambda data: data[:8] + b"\2" + data[9:], "format version 2"),
    ],
)
def test_a_torn_or_foreign_file_is_refused(scenery, damage, cause):
    scenery.write("bad.terrain", damage((ROOT / "tests/fixtures/v1/ground.terrain").read_bytes()))
    result = scenery.run("terrain", "height", "bad.terrain", stdin="1 1\n", status=1)
    assert result.stdout == "" and result.stderr.startswith("bad.terrain: ") and cause in result.stderr
    scene = scenery.scene({"type": "terrain", "baked": "bad.terrain"})
    assert "/layers/0/baked: bad.terrain" in scenery.run("check", scene, status=1).stderr


def test_a_flipped_byte_in_a_paged_tile_fails_whatever_reads_it(scenery, paged):
    bake(scenery, paged)
    flip_byte(scenery.folder / "ground.terrain", HEADER_BYTES + 500)
    for command in (
        ("terrain", "height", "ground.terrain"),
        ("check", "ground.terrain"),
        ("render", "ground.terrain", "-o", "out.png", *CORNER),
    ):
        result = scenery.run(*command, stdin="1 1\n", status=1)
        assert result.stdout == "" and result.stderr.count("tile 0 fails its checksum") == 1


@pytest.mark.skipif(SANITIZED or not shutil.which("strace"), reason="needs strace")
@pytest.mark.parametrize(
    "fault",
    [
        "pwrite64:signal=KILL:when=1",
        "pwrite64:signal=KILL:when=20",
        "fsync:signal=KILL",
        "pwrite64:error=ENOSPC",
    ],
)
def test_a_bake_that_dies_leaves_the_old_file(scenery, paged, fault):
    old = scenery.write("ground.terrain", b"the old file")
    strace = ["strace", "-f", "-o", os.devnull, "-e", f"inject={fault}"]
    result = scenery.run("terrain", "bake", paged, "-o", old, wrapper=strace, status=None)
    assert result.returncode != 0 and old.read_bytes() == b"the old file"
    assert ("No space left" in result.stderr) == ("ENOSPC" in fault)
    for left in scenery.folder.glob(".*.tmp"):
        scenery.run("terrain", "height", left, stdin="1 1\n", status=0 if "fsync" in fault else 1)


def test_an_interrupted_bake_removes_its_unfinished_file(scenery):
    scenery.write("h.png", np.zeros((6000, 2000)))
    command = [BINARY, "terrain", "bake", "h.png", "-o", "ground.terrain"]
    with subprocess.Popen(command, cwd=scenery.folder, stderr=subprocess.PIPE, text=True) as baker:
        next(line for line in baker.stderr if " 0%" not in line)
        baker.send_signal(signal.SIGTERM)
        assert baker.wait() == -signal.SIGTERM
    assert os.listdir(scenery.folder) == ["h.png"]


def test_heights_bake_on_first_use_and_again_only_when_they_change(scenery, paged):
    scene = scenery.scene({"type": "terrain", "heights": paged})
    scenery.run("check", scene)
    assert cached_bakes(scenery) == []
    first = scenery.render(scene, *CORNER)
    [cached] = cached_bakes(scenery)
    made = cached.stat()

    os.utime(scenery.folder / paged, (1, 1))
    assert difference(scenery.render(scene, *CORNER), first) == 0
    assert cached_bakes(scenery) == [cached] and cached.stat().st_mtime_ns == made.st_mtime_ns

    write_tiff(scenery, paged, hills(*PAGED)[::-1])
    os.utime(scenery.folder / paged, (1, 1))
    flipped = scenery.render(scene, *CORNER)
    assert difference(flipped, first) > 20
    flatter = scenery.scene({"type": "terrain", "heights": paged, "height_scale": 0.1})
    assert difference(scenery.render(flatter, *CORNER), flipped) > 20


def test_a_baked_layer_generates_nothing(scenery, paged):
    bake(scenery, paged)
    picture = scenery.render(scenery.scene({"type": "terrain", "baked": "ground.terrain"}), *CORNER)
    assert cached_bakes(scenery) == []
    assert difference(picture, scenery.render(paged, *CORNER)) == 0


@pytest.mark.parametrize("damage", ["header", "paged tile", "coarse tile", "truncated", "another bake"])
def test_a_bad_file_in_the_cache_is_baked_afresh(scenery, paged, damage):
    good = scenery.render(paged, *CORNER)
    [cached] = cached_bakes(scenery)
    good_bytes = cached.read_bytes()
    if damage == "truncated":
        cached.write_bytes(good_bytes[:100_000])
    elif damage == "another bake":
        bake(scenery, paged, "--height-scale", 2, name=cached)
    else:
        flip_byte(cached, {"header": 41, "paged tile": 500, "coarse tile": -500}[damage])
    assert difference(scenery.render(paged, *CORNER), good) == 0
    assert cached.read_bytes() == good_bytes


def test_processes_that_bake_at_once_do_not_harm_each_other(scenery, paged):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda i: scenery.run("render", paged, "-o", f"{i}.png", *CORNER), range(3)))
    [cached] = cached_bakes(scenery)
    assert os.listdir(cached.parent) == [cached.name]
    scenery.run("check", cached)
    assert difference(scenery.picture("0.png"), scenery.picture("1.png")) == 0
    assert difference(scenery.picture("0.png"), scenery.picture("2.png")) == 0


def test_the_cache_clears_what_killed_bakes_left_and_old_bakes_past_its_limit(scenery, paged):
    def leave(name, size, age):
        path = scenery.write(f"home/cache/scenery/terrain/{name}", b"")
        os.truncate(path, size)
        os.utime(path, (path.stat().st_mtime - age,) * 2)
        return path

    day = 86_400
    kept = [leave(".running.tmp", 1, 0), leave("newer.terrain", 5 << 30, 2 * day)]
    gone = [leave(".killed.tmp", 1, day), leave("older.terrain", 5 << 30, 3 * day)]
    scenery.render(paged, *CORNER)
    assert [path.exists() for path in kept + gone] == [True, True, False, False]
    kept[1].unlink()


def test_a_cache_folder_that_cannot_be_made_is_named(scenery, paged):
    blocked = {"XDG_CACHE_HOME": str(scenery.write("file", ""))}
    assert (
        "cannot make the cache folder"
        in scenery.run("render", paged, "-o", "o.png", env=blocked, status=1).stderr
    )


def test_render_shows_a_bake_on_a_terminal(scenery):
    heights = write_tiff(scenery, "h.tif", hills(2500, 2500))
    reader, terminal = os.openpty()
    command = [BINARY, "render", heights, "-o", "out.png", *CORNER]
    with open(reader, "rb", buffering=0) as shown, open(terminal, "wb", buffering=0) as errors:
        subprocess.run(command, cwd=scenery.folder, env=scenery.env, stderr=errors, check=True, timeout=180)
        errors.write(b"\n")
        assert b"Baking terrain [" in shown.read(4096)
