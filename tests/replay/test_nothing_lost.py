"""What a save keeps, recovery after a kill, and reloading while another program writes."""

import json
import os
import re
import signal
import time

import numpy as np
import pytest

from support.program import difference, surface, surfaces
from support.steps import FLAT, SETTLE, STATS, do, key, replaying, shot

ADD = do("add", surface=surface("paint", 0, 0, 5, 5, id="new"))
TINY = ("--size", "32x32")


def test_a_save_follows_a_link_and_keeps_permissions(scenery):
    real = scenery.scene(name="store/real.scene")
    real.chmod(0o640)
    (scenery.folder / "link.scene").symlink_to("store/real.scene")
    scenery.replay("link.scene", [ADD, do("save")], *TINY)
    assert (scenery.folder / "link.scene").is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640
    assert '"new"' in real.read_text()


def test_a_missing_image_is_reported_and_saving_keeps_the_reference(scenery):
    file = scenery.scene({"type": "backdrop", "image": "gone.png"})
    result = scenery.run("replay", file, scenery.write("s.json", [SETTLE, ADD, do("save")]), *TINY)
    assert "/layers/0/image: gone.png" in result.stderr
    assert json.loads(file.read_text())["layers"][0]["image"] == "gone.png"


def test_a_save_over_another_programs_version_warns_and_keeps_it(scenery):
    file = scenery.scene(surfaces())
    theirs = json.dumps({"layers": [surfaces(surface("wood", 0, 0, 9, 9))]})
    os.mkfifo(scenery.folder / "pause.png")
    steps = [ADD, STATS, do("screenshot", path="pause.png"), do("save")]
    with replaying(scenery, file, steps, *TINY) as process:
        process.stdout.readline()
        file.write_text(theirs)
        (scenery.folder / "pause.png").read_bytes()
        assert process.wait() == 0
        assert re.search(r"test.scene: warning: .* test.conflict-1.scene", process.stderr.read())
    assert '"new"' in file.read_text()
    assert (scenery.folder / "test.conflict-1.scene").read_text() == theirs


def test_a_save_keeps_what_was_not_edited(scenery):
    image = scenery.write("art/sky.png", np.zeros((2, 2, 3)))
    text = f"""{{"mine": [12345678901234567890123, 1.0], // Keep me.
      "layers": [{{"type": "backdrop", "image": "{image}"}}, {{"type": "surfaces", "surfaces": [
        {{"id": "a", "finish": "Wood", "position": [0.0, 0], "size": [1e1, 5]}}]}}]}}"""
    file = scenery.write("a.scene", text)
    scenery.replay(file, [do("set", id="a", values={"size": [10, 6]}), do("save")], *TINY)
    assert file.read_text() == text.replace("[1e1, 5]", "[1e1, 6]")


def test_unsaved_edits_come_back_after_a_kill(scenery):
    file = scenery.scene(surfaces(surface("paint", 0, 0, 100, 100, id="old")))
    state = scenery.folder / "home/state/scenery"
    steps = [ADD, do("erase", rect=[50, -1, 99, 199]), do("wait", seconds=120)]
    with replaying(scenery, file, steps, *TINY) as process:
        while not list(state.glob("recovery/*/*.scene")):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGKILL)

    scenery.replay(
        scenery.scene(name="other.scene"), [do("action", name="file.recover"), key("Enter"), do("save")]
    )
    recovered = json.loads(file.read_text())["layers"][0]["surfaces"]
    assert [(item["id"], item["size"]) for item in recovered] == [("old", [50, 100]), ("new", [5, 5])]
    assert not list(state.glob("recovery/*"))


def scene_case(scenery):
    def text(x):
        return json.dumps({"layers": [surfaces(surface("carpet", x, 0, 200, 200))]}).encode()

    return scenery.write("a.scene", text(0)), "a.scene", text(100)


def noise(scenery, name, seed):
    return scenery.write(name, np.random.default_rng(seed).integers(0, 255, (32, 32, 3))).read_bytes()


def image_case(scenery):
    noise(scenery, "a.png", 1)
    layers = {"type": "backdrop", "image": "a.png"}, surfaces(surface("own", 9, 9, 99, 99, tint="#f88"))
    return scenery.scene(*layers, finishes={"own": {"image": "a.png"}}), "a.png", noise(scenery, "b.png", 2)


def map_case(scenery):
    def text(cells, color):
        return f"""<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16"
          backgroundcolor="{color}">
          <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/></tileset>
          <layer width="2" height="1"><data encoding="csv">{cells}</data></layer></map>""".encode()

    noise(scenery, "a.png", 1)
    return scenery.write("a.tmx", text("1,2", "#102030")), "a.tmx", text("3,4", "#405060")


def tileset_case(scenery):
    return map_case(scenery)[0], "a.png", noise(scenery, "b.png", 2)


def terrain_case(scenery):
    def heights(name, seed):
        return scenery.write(name, np.random.default_rng(seed).integers(0, 9, (99, 99))).read_bytes()

    heights("a.png", 1)
    return scenery.scene({"type": "terrain", "heights": "a.png"}), "a.png", heights("b.png", 2)


@pytest.mark.parametrize("case", [scene_case, image_case, map_case, tileset_case, terrain_case])
def test_a_half_written_file_keeps_the_last_picture_and_the_finished_one_loads_unaided(scenery, case):
    file, changing, finished = case(scenery)
    steps = [*shot("first.png"), STATS, do("wait", seconds=0.5), *shot("half.png"), STATS]
    steps += [do("wait", seconds=2), *shot("last.png"), STATS]
    with replaying(scenery, file, steps, *FLAT) as process:
        before = json.loads(process.stdout.readline())
        with open(scenery.folder / changing, "wb", buffering=0) as writer:
            writer.write(finished[: len(finished) // 2])
            process.stdout.readline()
            writer.write(finished[len(finished) // 2 :])
        after = json.loads(process.stdout.readline())
        assert process.wait() == 0

    assert difference(scenery.picture("half.png"), scenery.picture("first.png")) == 0
    assert difference(scenery.picture("last.png"), scenery.picture("first.png")) > 0
    assert difference(scenery.picture("last.png"), scenery.render(file, *FLAT)) == 0
    assert case is not scene_case or after["builds"] == before["builds"] == 1


@pytest.mark.parametrize(
    ("keys", "on_disk", "in_editor"),
    [
        ([], 1, 0),
        (["Tab"], 0, 0),
        (["Left"], 0, 1),
        (["Right", "Right", "Shift+Tab"], 0, 0),
        (["Tab", "Tab", "Tab"], 1, 0),
    ],
)
def test_keys_reach_save_discard_and_cancel(scenery, keys, on_disk, in_editor):
    file = scenery.scene(surfaces())
    [stats] = scenery.replay(file, [ADD, *map(key, ["Ctrl+N", *keys, "Enter"]), STATS], *TINY)
    assert (file.read_text().count('"new"'), stats["surfaces"]) == (on_disk, in_editor)


@pytest.mark.parametrize(
    ("shortcut", "typed", "written"),
    [
        ("Ctrl+Shift+S", "level 1.5", "level 1.5.scene"),
        ("Ctrl+Shift+S", "level.tmx", "level.tmx.scene"),
        ("Ctrl+Shift+S", "LEVEL.SCENE", "LEVEL.SCENE"),
        ("Ctrl+E", "take.2", "take.2.png"),
    ],
)
def test_a_typed_name_gets_its_extension_whatever_dots_it_has(scenery, shortcut, typed, written):
    scenery.replay(scenery.scene(surfaces()), [key(shortcut), do("answer", **{"with": typed})], *TINY)
    assert (scenery.folder / written).exists()
