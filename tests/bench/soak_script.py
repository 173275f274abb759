"""The soak's steps. A step that fails ends a replay, so each task makes the items that it goes on to name."""

import random
from collections.abc import Callable
from typing import Any

from soak_files import DRAWINGS, IMAGES, IMPORTS, MAP_SIDE, WORKSHOP, keyed

WIDTH, HEIGHT = 160, 90
FINISHES = ["brick", "wood", "grass", "carpet", "concrete", "paint"]
FINISHES += ["stone", "cobble", "roof", "tile", "plaster", "metal", "soil", "sand", "water", "leaves"]
BLENDS = ["normal", "add", "multiply", "screen"]
EASES = ["smooth", "linear", "in", "out", "in_out", "hold"]
TOOL_KEYS = ["V", "V", "V", "N", "R", "O", "Shift+O", "D", "Shift+D", "E", "Shift+E", "W", "L"]
EDIT_KEYS = [
    "Enter",
    "Esc",
    "Delete",
    "Left",
    "PageUp",
    "End",
    "Shift+H",
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+D",
]
VIEW_KEYS = ["F", "G", "K", "Shift+K", "P", "1", "1", "1", "2"]
MAP_KEYS = ["B", "U", "Shift+U", "Shift+B", "Alt+R", "Q", "S"]
VIEWS = ["periods", "fragments", "hidden", "colliders", "shapes", "direct", "parallax"]
EXPORTS = [("tiled", "tmx"), ("tiled", "tmj"), ("godot_4", "tscn"), ("godot_3", "tscn")]

Step = dict[str, Any]
Item = dict[str, Any]
Task = Callable[[], list[Step]]


def do(step: str, /, **keys: object) -> Step:
    return {"do": step, **keys}


def press(*keys: str) -> list[Step]:
    return [do("key", key=key) for key in keys]


def choose(action: str, answer: str) -> list[Step]:
    return [do("action", name=action), do("answer", **{"with": answer})]


def add(item: Item) -> Step:
    return do("add", surface=item, version=2)


DRAW = [do("frames", count=1), do("stats")]
# Out of whatever the random keys have gone into: a drag, a path, a prefab or PLAY.
BACK_OUT = [do("mode", mode="edit"), *press(*["Esc"] * 4), do("select", ids=[])]


class Script:
    """Each method that returns steps is one thing that a user might do."""

    def __init__(self, seed: int, stages: list[str]) -> None:
        self.random = random.Random(seed)
        self.stages = stages
        self.names = 0
        self.opened = ""
        self.place = [0, 0]

    def name(self) -> str:
        self.names += 1
        return f"soak{self.names}"

    def color(self) -> str:
        return f"#{self.random.getrandbits(24):06x}"

    def pixel(self) -> list[int]:
        return [self.random.randrange(WIDTH), self.random.randrange(HEIGHT)]

    def near(self) -> list[int]:
        return [each + self.random.randint(-40, 40) for each in self.place]

    def size(self) -> list[int]:
        return [self.random.randint(100, 300), self.random.randint(100, 300)]

    def cell(self) -> list[int]:
        return [self.random.randrange(MAP_SIDE), self.random.randrange(MAP_SIDE)]

    def go_somewhere(self) -> list[Step]:
        reach = (400, 300) if self.opened == WORKSHOP else (4000, 1000)
        self.place = [self.random.randint(-reach[1] // 2, each) for each in reach]
        return [do("camera", center=self.place, zoom=2 ** self.random.uniform(-3, 1))]

    def begin_work(self) -> list[Step]:
        return [*BACK_OUT, *self.go_somewhere()]

    def placed(self, **keys: object) -> Item:
        return {"id": self.name(), "position": self.near(), **keys}

    def wall(self) -> Item:
        return self.placed(finish=self.random.choice(FINISHES), size=self.size())

    def shape(self) -> Item:
        width, height = self.size()
        trim = {
            "finish": self.random.choice(FINISHES),
            "width": 12,
            "dashes": self.random.choice([None, [30, 9]]),
        }
        path = f"M0 0 C{width} -90 {width} 0 {width} {height} H0 Z"
        return self.placed(finish="soil", path=path, trims=[trim], vary=self.random.random() < 0.5)

    def glow(self) -> Item:
        stops = [[0, self.color()], [1, "#0000"]]
        kind = self.random.choice(["linear", "radial"])
        gradient = {"type": kind, "from": [50, 50], "to": [150, 50], "stops": stops}
        return self.placed(finish="paint", shape="ellipse", size=self.size(), gradient=gradient)

    def image(self) -> Item:
        look = {"filter": self.random.choice(["linear", "nearest"]), "rotation": self.random.choice([0, 20])}
        return self.placed(type="image", image=f"../{self.random.choice(IMAGES)}", size=self.size(), **look)

    def text(self) -> Item:
        return self.placed(
            type="text", text=f"Sign {self.names}\nΩμέγα", font_size=self.random.randint(20, 90)
        )

    def group(self) -> Item:
        items = [{**each, "position": [0, 0]} for each in (self.wall(), self.image(), self.text())]
        clip = self.random.choice([None, "M0 0 H200 L0 200 Z"])
        return self.placed(type="group", items=items, clip=clip, isolate=True, opacity=0.7)

    def item_makers(self) -> list[Callable[[], Item]]:
        return [self.wall, self.shape, self.glow, self.image, self.text, self.group]

    def item(self) -> Item:
        return self.random.choice(self.item_makers())()

    def move_camera(self) -> list[Step]:
        steps = [
            do("camera", center=self.near(), zoom=2 ** self.random.uniform(-5, 3)),
            do("pan", by=[self.random.randint(-80, 80), self.random.randint(-45, 45)]),
            do("zoom", by=2 ** self.random.uniform(-0.5, 0.5), at=self.pixel()),
            do("pointer", event="wheel", by=self.random.choice([-1, 1]), at=self.pixel()),
        ]
        return [self.random.choice(steps)]

    def draw(self) -> list[Step]:
        return DRAW

    def tour(self) -> list[Step]:
        view = do("action", name=f"view.{self.random.choice(VIEWS)}")
        return [view, do("tour", count=3), view]

    def drag(self) -> Step:
        at = self.pixel()
        return do("pointer", event="drag", at=at, to=self.random.choice([at, self.pixel()]))

    def use_tool(self) -> list[Step]:
        return [*press(self.random.choice(TOOL_KEYS + EDIT_KEYS + VIEW_KEYS)), self.drag()]

    def erase(self) -> list[Step]:
        x, y = self.near()
        erasers = [
            do("erase", rect=[x, y, *self.size()]),
            do("erase", path=f"M{x} {y} q90 -60 120 40 l-80 50 Z"),
            do("erase", brush=[[x, y], self.near()], radius=15),
        ]
        return [self.random.choice(erasers), do(self.random.choice(["commit", "cancel", "undo", "redo"]))]

    def add_each_kind(self) -> list[Step]:
        items = [{**make(), "blend": self.random.choice(BLENDS)} for make in self.item_makers()]
        deletes = [do("delete", id=item["id"]) for item in items[::2]]
        return [*self.begin_work(), *map(add, items), *DRAW, *deletes]

    def tint(self) -> list[Step]:
        wall = self.wall()
        values = {"tint": self.color(), "rotation": self.random.choice([0, 0, 30])}
        return [*self.begin_work(), add(wall), do("set", id=wall["id"], values=values), *DRAW]

    def animate(self) -> list[Step]:
        item = self.item()
        keys: dict[str, Any] = {
            "position": keyed(self.near(), self.near(), self.near()),
            "rotation": keyed(0, 90),
            "scale": keyed(1, self.random.uniform(0, 3)),
            "opacity": keyed(1, 0.2),
            "color": keyed(self.color(), self.color()),
        }
        keys["position"][0]["ease"] = self.random.choice(EASES)
        values = {"animate": {**keys, "loop": True}, "blend": self.random.choice(BLENDS)}
        steps = [*self.begin_work(), add(item), do("set", id=item["id"], values=values, version=2)]
        steps += [do("frames", count=1), do("select", ids=[item["id"]]), do("mode", mode="direct")]
        return [
            *steps,
            *press("Shift+K"),
            *self.scrub(),
            self.drag(),
            do("mode", mode="play"),
            do("frames", count=3),
        ]

    def scrub(self) -> list[Step]:
        return [do("scrub", time=self.random.uniform(0, 8)), *DRAW]

    def arrange(self) -> list[Step]:
        items, group = [self.item(), self.item()], self.name()
        steps = [
            *self.begin_work(),
            *map(add, items),
            do("group", ids=[each["id"] for each in items], id=group),
        ]
        steps += [*press("Ctrl+C", "Ctrl+V"), *DRAW, *press("Delete")]
        return [*steps, do("ungroup", id=group), do("action", name="arrange.align_left")]

    def combine(self) -> list[Step]:
        items = [self.shape(), self.wall()]
        how = self.random.choice(["union", "subtract", "intersect"])
        return [
            *self.begin_work(),
            *map(add, items),
            do("boolean", op=how, ids=[each["id"] for each in items]),
            *DRAW,
        ]

    def write(self) -> list[Step]:
        click = do("pointer", event="click", at=self.pixel())
        return [
            *self.begin_work(),
            *press("T"),
            click,
            do("type", text=self.name()),
            *DRAW,
            *press("Esc", "V"),
        ]

    def use_prefab(self) -> list[Step]:
        wall, other, prefab, first = self.wall(), self.item(), self.name(), self.name()
        second = self.placed(type="instance", prefab=prefab, overrides={wall["id"]: {"tint": self.color()}})
        x, y = self.near()
        path = f"M{x} {y} h400 v300" + self.random.choice(["", " Z"])
        return [
            *self.begin_work(),
            *map(add, (wall, other)),
            do("make_prefab", ids=[wall["id"], other["id"]], name=prefab, id=first),
            add(second),
            do("scatter", prefab=prefab, path=path, count=8, seed=self.names),
            do("edit_prefab", id=first),
            do("set", id=wall["id"], values={"size": self.size()}),
            add(self.shape()),
            *DRAW,
            do("select", ids=[second["id"]]),
            do("unlink", id=second["id"]),
        ]

    def make_finish(self) -> list[Step]:
        items, finish = [self.wall(), self.item()], self.name()
        steps = [
            *self.begin_work(),
            *map(add, items),
            do("make_finish", ids=[each["id"] for each in items], name=finish),
        ]
        return [*steps, add({**self.wall(), "finish": finish}), do("frames", count=3)]

    def bring_in(self) -> list[Step]:
        drawing = do("import", path=self.random.choice(DRAWINGS), position=self.near())
        dropped = do("drop", path=self.random.choice(IMAGES), at=self.pixel())
        return [*self.begin_work(), drawing, dropped, *DRAW]

    def try_layer(self) -> list[Step]:
        layers = [
            ("backdrop", self.random.choice(IMAGES)),
            ("map", "tiles/world.ldtk"),
            ("terrain", "art/island.tif"),
        ]
        kind, file = self.random.choice(layers)
        return [
            *self.begin_work(),
            *choose(f"layer.add_{kind}", file),
            *DRAW,
            do("action", name="layer.remove"),
        ]

    def paint_map(self) -> list[Step]:
        layer, tile = self.random.choice(["pond", "inline"]), self.random.randint(1, 200)
        steps = [do("paint", layer=layer, cells=[[*self.cell(), tile] for _ in range(9)]), *DRAW]
        steps += [
            do("fill", layer="pond", at=self.cell(), tile=tile),
            do("camera", center=[290, 190], zoom=0.5),
        ]
        for key in self.random.sample(MAP_KEYS, 3):
            steps += [*press(key), self.drag()]
        return [*BACK_OUT, *steps, *DRAW, *press("V")]

    def paint_terrain(self) -> list[Step]:
        layer = self.name()
        return [
            *BACK_OUT,
            do("add_map_layer", layer="pond", name=layer),
            do(
                "terrain", layer=layer, terrain="path", cells=[self.cell() for _ in range(9)], seed=self.names
            ),
            do("set_map_layer", layer=layer, opacity=0.8),
            do("move_map_layer", layer=layer, way="down"),
            *DRAW,
            do("delete_map_layer", layer=layer),
            do("add_terrain_set", layer="pond", layout="corners", tile=1, name=layer),
            do("undo"),
        ]

    def edit_objects(self) -> list[Step]:
        layer = "pond/things"
        return [
            *BACK_OUT,
            do("delete_object", layer=layer, id=1),
            do("undo"),
            do("set_object", layer=layer, id=1, position=self.pixel(), properties={"n": self.names}),
            do("add_object", layer=layer, tile=self.random.randint(1, 200), position=self.pixel()),
            *DRAW,
        ]

    def take_picture(self) -> list[Step]:
        picture = do("screenshot", path=f"out/view.{self.random.choice(['png', 'jpg', 'webp'])}")
        return [*BACK_OUT, picture, *choose("file.export", "out/export.png"), *press("Enter")]

    def export(self) -> list[Step]:
        """Of the workshop: a stage, or what the tools make from far out, is rasterised for seconds."""
        kind, extension = self.random.choice(EXPORTS)
        steps = [*self.open_file(WORKSHOP), *self.add_each_kind()]
        return [*steps, *choose(f"file.export_{kind}", f"out/{self.name()}.{extension}")]

    def reload(self) -> list[Step]:
        """The files are touched at the `stats`, so the wait finds them changed."""
        return [*BACK_OUT, do("save", path="stages/work.scene"), do("stats"), do("wait", seconds=0.15)]

    def open_file(self, file: str) -> list[Step]:
        self.opened = file
        return [do("open", path=file)]

    def open(self) -> list[Step]:
        return self.open_file(self.random.choice([WORKSHOP, self.random.choice(self.stages)]))

    def look_at_import(self) -> list[Step]:
        return [*self.open_file(self.random.choice(IMPORTS)), do("tour", count=3), *self.open()]

    def tasks(self) -> dict[Task, int]:
        """With how often each is done."""
        often = {self.move_camera: 400, self.draw: 150, self.use_tool: 200, self.erase: 50, self.scrub: 20}
        edits = [self.add_each_kind, self.tint, self.animate, self.arrange, self.combine, self.write]
        edits += [self.use_prefab, self.make_finish, self.bring_in, self.try_layer, self.tour]
        of_maps = [self.paint_map, self.paint_terrain, self.edit_objects] if self.opened == WORKSHOP else []
        of_files = {
            self.take_picture: 2,
            self.reload: 3,
            self.export: 1,
            self.look_at_import: 1,
            self.open: 2,
        }
        return {**often, **dict.fromkeys(edits, 6), **dict.fromkeys(of_maps, 12), **of_files}

    def round(self, length: int) -> list[Step]:
        steps = self.open()
        while len(steps) < length:
            tasks = self.tasks()
            steps += self.random.choices(list(tasks), list(tasks.values()))[0]()
        return steps

    def warm_up(self) -> list[Step]:
        """Shows every file and does every task, since programs and buffers are made on first use."""
        files = [*self.stages, *IMPORTS, WORKSHOP]
        steps = [step for file in files for step in (*self.open_file(file), do("settle"))]
        return steps + [step for task in self.tasks() for step in task()]

    def rest(self) -> list[Step]:
        empty = do("expect", stats={"items": 0, "queued": 0, "failures": 0})
        return [*self.open_file("empty.scene"), do("settle"), empty]
