"""What each replay step does, and what a bad script is told."""

import json

import numpy as np
import pytest

from support.program import STAGES, difference, surface, surfaces
from support.steps import FLAT, REDO, SETTLE, STATS, UNDO, by_id, do, key, saved, shot

SMALL = ("--size", "160x90")
SHOTS = [{"time": 0, "center": [0, 0], "zoom": 1}, {"time": 1, "center": [300, 100], "zoom": 0.25}]


@pytest.fixture
def blocks(scenery):
    red = surface("paint", 0, 0, 100, 100, id="red", tint="#f00")
    blue = surface("paint", 200, 50, 100, 100, id="blue", tint="#00f", note="mine")
    layers = surfaces(red, name="back"), surfaces(blue, name="front"), surfaces(name="sealed", locked=True)
    return scenery.scene(*layers, shots=SHOTS, camera={"center": [0, 0], "zoom": 1})


def test_a_tint_bakes_once_going_back_bakes_nothing_and_nor_does_a_warm_tour_in_any_mode(scenery):
    stage = json.loads((STAGES / "fps.scene").read_text())
    wall = by_id(stage)["warehouse-wall"]
    steps = [SETTLE, do("expect", stats={"builds": 4, "resident_bytes": 36_399_144})]
    steps += [do("set", id=wall["id"], values={"tint": "#336699"}), SETTLE, do("expect", stats={"builds": 5})]
    steps += [do("set", id=wall["id"], values={"tint": wall["tint"]}), SETTLE, UNDO, SETTLE, REDO]
    for mode in ("edit", "direct", "play"):
        steps += [do("mode", mode=mode), do("tour", count=24), do("frames", count=10)]
    (stats,) = scenery.replay(STAGES / "fps.scene", [*steps, STATS], "--fit", "--size", "320x180")
    assert (stats["builds"], stats["readbacks"], stats["entries"], stats["evictions"]) == (5, 5, 5, 0)


def test_only_drawing_steps_bake_and_one_style_a_frame(scenery):
    walls = [surface("carpet", 100 * n, 0, 90, 90, tint=f"#{n}00") for n in range(4)]
    steps = [do("pan", by=[1, 0]), STATS, do("frames", count=2), STATS, do("screenshot", path="a.png"), STATS]
    steps += [SETTLE, STATS, do("open", path=str(scenery.scene(name="empty.scene"))), STATS]
    printed = scenery.replay(scenery.scene(surfaces(*walls)), steps, *SMALL)
    assert [stats["readbacks"] for stats in printed] == [0, 2, 3, 4, 4]
    assert (printed[-1]["resident_bytes"], printed[-1]["surfaces"]) == (0, 0)


@pytest.mark.parametrize(
    ("steps", "center", "zoom"),
    [
        ([do("camera", center=[50, 20]), do("camera", zoom=0.5)], "50,20", 0.5),
        ([do("zoom", by=2), do("pan", by=[-40, 10])], "20,-5", 2),
        ([do("zoom", by=0.5, at=[0, 0])], "80,45", 0.5),
        ([do("tour", count=7), do("frames", count=30), do("mode", mode="direct")], "0,0", 1),
        ([do("mode", mode="play"), do("frames", count=30)], "150,50", 0.5),
        ([key("P"), do("frames", count=30), key("Esc")], "0,0", 1),
        ([do("pointer", event="drag", button="middle", at=[50, 50], to=[10, 60])], "40,-10", 1),
        ([do("pointer", event="drag", hold=["space"], at=[90, 50], to=[50, 60])], "40,-10", 1),
        ([do("pointer", event="wheel", at=[80, 45], by=5), key("Ctrl+0")], "0,0", 1),
    ],
)
def test_the_camera_ends_where_the_steps_say(scenery, blocks, steps, center, zoom):
    scenery.replay(blocks, [*steps, *shot("a.png")], *SMALL)
    expected = scenery.render(blocks, *SMALL, f"--center={center}", "--zoom", zoom)
    assert difference(scenery.picture("a.png"), expected) == 0


def test_frames_move_time_and_other_steps_do_not(scenery):
    scenery.write("noise.png", np.random.default_rng(1).integers(0, 255, (40, 40, 3)))
    file = scenery.scene({"type": "backdrop", "image": "noise.png", "scroll": [14, 0]})
    scenery.replay(file, [*shot("a.png"), do("frames", count=30), *shot("b.png")], *SMALL, "--time", 1)
    assert difference(scenery.picture("b.png"), scenery.render(file, *SMALL, "--time", 1.5)) == 0
    assert difference(scenery.picture("a.png"), scenery.picture("b.png")) > 0


def test_add_set_and_delete(scenery, blocks):
    steps = [
        do("add", surface=surface("WOOD", 1, 2, 3, 4, id="a", tint="#123"), layer="back"),
        do("add", surface=surface("grass", 0, 0, 9, 9)),
        do("set", id="a", values={"id": "b", "tint": None, "rotation": 45}),
        do("set", id="blue", values={"size": [5, 6]}),
        do("delete", id="red"),
    ]
    back, front, _ = (layer["surfaces"] for layer in saved(scenery, blocks, steps)["layers"])
    assert back == [surface("wood", 1, 2, 3, 4, id="b", rotation=45)]
    assert [(item["finish"], item["size"], item.get("note")) for item in front] == [
        ("paint", [5, 6], "mine"),
        ("grass", [9, 9], None),
    ]
    assert saved(scenery, blocks, [*steps, do("save", path="b.scene"), *[UNDO] * 6]) == saved(
        scenery, blocks, []
    )


@pytest.fixture
def tiles(scenery):
    sheet = np.zeros((10, 20, 3))
    sheet[:, :10, 0] = sheet[:, 10:, 1] = 255
    scenery.write("tiles.png", sheet)
    layer = {"type": "tilemap", "name": "map", "tileset": "tiles.png", "tile_size": [10, 10]}
    return scenery.scene({**layer, "layers": [{"name": "ground", "data": [[1, 1], [1, 1]]}]})


@pytest.mark.parametrize("layer", ["ground", "map", "map/ground", 0])
def test_paint_changes_cells_and_undo_finds_the_old_chunk_warm(scenery, tiles, layer):
    paint = do("paint", layer=layer, cells=[[1, 0, 2], [0, 1, 0], [5, 5, 2]])
    steps = [*shot("a.png"), paint, *shot("b.png"), STATS, UNDO, *shot("c.png"), STATS]
    painted, undone = scenery.replay(tiles, steps, *FLAT, "--clear", "#000")
    cells = scenery.picture("b.png")[5::10, 5::10, :3]
    assert cells[:2, :2].tolist() == [[[255, 0, 0], [0, 255, 0]], [[0, 0, 0], [255, 0, 0]]]
    assert cells[5, 5].tolist() == [0, 255, 0]
    assert difference(scenery.picture("a.png"), scenery.picture("c.png")) == 0
    assert painted["tiles"]["builds"] == undone["tiles"]["builds"]


def test_the_tile_tools_paint_fill_and_clear_a_stroke_an_undo_step(scenery, tiles):
    def stroke(tool, start, end):
        return [key(tool), do("pointer", event="drag", at=start, to=end)]

    steps = [*stroke("B", [5, 45], [95, 45]), *stroke("U", [105, 105], [135, 125])]
    steps += [*stroke("Shift+B", [5, 5], [15, 5]), *shot("a.png"), UNDO, UNDO, *shot("b.png")]
    scenery.replay(tiles, steps, *FLAT)
    red = [(scenery.picture(name)[5::10, 5::10, 0] == 255).sum() for name in ("a.png", "b.png")]
    assert red == [4 + 10 + 12 - 2, 4 + 10]


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ('[{"do": "settle"},]', "line 1, column 19: a trailing comma"),
        ({"do": "settle"}, "expected an array of steps"),
        (["settle"], "/0: expected a step"),
        ([STATS, do("setle")], "/1/do: expected one of camera, pan, zoom"),
        ([do("camera", centre=[0, 0])], '/0: missing "center" or "zoom"'),
        ([do("frames", count=1.5)], "/0/count: expected a whole number"),
        ([do("zoom", by=0)], "/0/by: expected a factor above 0, found 0"),
        ([do("erase", rect=[0, 0, -4, 1])], "/0/rect: expected [x, y, width, height]"),
        (
            [STATS, do("expect", stats={"tiles": {"bilds": 0}})],
            '/1/stats/tiles/bilds: unknown counter "bilds"',
        ),
        (
            [do("expect", stats={"surfaces": 3, "images.builds": 0})],
            "/0/stats: expected surfaces to be 3, found 2",
        ),
        ([do("expect", stats={"images": {"hits": 1}})], "/0/stats: expected images.hits to be 1, found 0"),
        ([do("add", surface=surface("brik", 0, 0, 1, 1))], '/0/surface/finish: unknown finish "brik"; the'),
        (
            [STATS, do("add", surface=surface("wood", 0, 0, 0, 1))],
            "/1/surface/size: expected two numbers above 0",
        ),
        ([do("add", surface=surface("wood", 0, 0, 1, 1, id="red"))], '/0: another surface has the id "red"'),
        (
            [do("add", surface=surface("wood", 0, 0, 1, 1), layer="x")],
            '/0/layer: no layer is called "x"; the',
        ),
        (
            [do("add", surface=surface("wood", 0, 0, 1, 1), layer="sealed")],
            '/0: the layer "sealed" is locked',
        ),
        ([do("delete", id="green")], '/0: no surface has the id "green"'),
        ([do("paint", layer="back", cells=[[0, 0, 1]])], "/0: the scene has no tile layers"),
        ([do("open", path="gone.scene")], "/0: gone.scene: cannot read the file: No such file"),
        ([do("screenshot", path="no/a.png")], "/0: no/a.png: cannot write the file: No such file"),
        ([key("Ctrl+Shift+S"), do("answer", **{"with": "no/a"})], "/1: no/a.scene: cannot write the file"),
        ([key("Ctrl+Banana")], "/0/key: expected a key such as"),
    ],
)
def test_a_bad_script_gets_one_message_with_the_place_and_the_cause(scenery, blocks, script, message):
    result = scenery.run("replay", blocks, scenery.write("steps.json", script), *SMALL, status=1)
    errors = [line for line in result.stderr.splitlines() if "warning" not in line]
    assert len(errors) == 1
    assert errors[0].startswith("steps.json: " + message)
    assert result.stdout == ""


def test_a_script_may_have_a_byte_order_mark_comments_and_keys_of_its_own(scenery, blocks):
    script = scenery.write("steps.json", '\ufeff[\r\n// look\r\n{"do": "Stats", "why": "x"}]')
    result = scenery.run("replay", blocks, script, "--stats", "last.json")
    assert 'steps.json: /0/why: warning: stats has no key "why"' in result.stderr
    assert result.stdout == (scenery.folder / "last.json").read_text()
