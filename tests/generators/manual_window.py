"""The manual's pictures of the window's tools and panels."""

import shutil
import tempfile
from pathlib import Path

from manual_studio import Studio, snapshot, store

from support.program import ROOT, surface, surfaces

STAGES = "content/stages"
# World units and the window's pixels coincide.
IN_PIXELS = ("--center", "720,450", "--zoom", "1")
SKY = "#9fd4f5"
GRASS = {"finish": "grass", "width": 24, "align": "inside", "facing": [-60, 60]}
HILL = "M340 520 C420 520 460 400 560 400 C660 400 700 500 800 500 C860 500 900 460 940 440 V600 H340 Z"


def scene(studio: Studio, *items: object) -> str:
    studio.program.scene(surfaces(*items, name="level"), name="level.scene", version=2, clear_color=SKY)
    return "level.scene"


def street(studio: Studio) -> None:
    with studio.window("--center", "7200,-640", "--zoom", "0.2") as window:
        window.click("outliner/Search")
        window.type("narrowboat")
        window.click("outliner/narrowboat")
        window.click("outliner/Search")
        window.keys("ctrl+a", "BackSpace", "Return")
        window.move(1919, 1199)
        store(snapshot(window), "window.jpg")
        window.click("stats/Details")
        store(snapshot(window, (0, 375, 232, 872)), "stats.png")


def tools(studio: Studio) -> None:
    with studio.window(scene(studio)) as window:
        window.click("top bar/Tool")
        store(snapshot(window, (234, 0, 590, 510)), "tools.png")


def points(studio: Studio) -> None:
    hill = {"finish": "soil", "path": HILL, "trims": [GRASS]}
    with studio.window(scene(studio, hill), *IN_PIXELS) as window:
        window.click(560, 520, repeat=2)
        window.click(560, 400)
        store(snapshot(window, (310, 360, 970, 630)), "points.jpg")


def gradient(studio: Studio) -> None:
    stops = [[0, "#4a3f8f"], [0.6, "#f0788c"], [1, "#ffd88a"]]
    fade = {"from": [200, 30], "to": [200, 230], "stops": stops}
    frame = {"finish": "stone", "width": 22}
    pane = surface("paint", 720, 330, 400, 260, radius=50, gradient=fade, trims=[frame])
    with studio.window(scene(studio, pane), *IN_PIXELS) as window:
        window.click(800, 450)
        store(snapshot(window, (670, 262, 1440, 622)), "gradient.jpg")


def eraser(studio: Studio) -> None:
    hill = {"finish": "soil", "path": HILL, "trims": [GRASS]}
    with studio.window(scene(studio, surface("brick", 700, 360, 220, 180), hill), *IN_PIXELS) as window:
        window.keys("e")
        window.drag((780, 390), (860, 450))
        window.keys("w")
        window.drag((450, 420), (520, 520))
        window.drag((520, 520), (640, 540))
        store(snapshot(window, (310, 340, 970, 620)), "eraser.jpg")


def own_finish(studio: Studio) -> None:
    ground = surface("paint", 660, 400, 100, 100, tint="#24476b")
    moon = surface("paint", 735, 415, 50, 50, tint="#ffcc55", shape="ellipse")
    leaf = {"finish": "paint", "tint": "#7fd0c0", "path": "M675 490 Q675 450 715 450 Q715 490 675 490 Z"}
    with studio.window(scene(studio, ground, moon, leaf), *IN_PIXELS) as window:
        window.keys("ctrl+a")
        window.click("top bar/Props")
        window.click("Make Finish...")
        window.type("wallpaper\n")
        window.drag((900, 300), (1140, 600))
        window.keys("v")
        window.click(710, 430, repeat=2)
        store(snapshot(window, (232, 40, 1440, 630)), "own-finish.png")


def text(studio: Studio) -> None:
    board = surface("wood", 640, 80, 480, 190, radius=24)
    edge = {"finish": "paint", "tint": "#3a2416", "width": 4, "align": "outside", "join": "round"}
    words = {"type": "text", "text": "Harbour\nInn", "font_size": 72, "align": "center", "tint": "#fff3d0"}
    sign = {**words, "position": [880, 155], "trims": [edge]}
    with studio.window(scene(studio, board, sign), *IN_PIXELS) as window:
        window.click(757, 130, repeat=2)
        window.keys("End", "shift+Home")
        store(snapshot(window, (600, 40, 1440, 310)), "text.jpg")


def scatter(studio: Studio) -> None:
    ground = surface("grass", -4000, 200, 12000, 6000)
    with studio.window(scene(studio, ground), "--center", "1440,900", "--zoom", "0.14") as window:
        window.keys("shift+a")
        window.click("assets/oak tree")
        window.xdotool("keydown", "ctrl")
        window.click("assets/autumn tree")
        window.click("assets/pine tree")
        window.xdotool("keyup", "ctrl")
        window.drag((380, 480), (1060, 480))
        window.drag((1060, 560), (520, 560))
        store(snapshot(window, (0, 40, 1440, 660)), "scatter.jpg")


def prefab(studio: Studio) -> None:
    with studio.window(scene(studio, surface("brick", 300, 240, 840, 420)), *IN_PIXELS) as window:
        window.click("Find an asset")
        window.type("window")
        window.click("assets/shuttered window")
        window.fill("Stamp/Size/x", 0.6)
        for x in (460, 720, 980):
            window.click(x, 540)
        window.keys("v")
        window.click(720, 470, repeat=2)
        store(snapshot(window, (0, 40, 1440, 680)), "prefab.jpg")


def tiles(studio: Studio) -> None:
    with studio.window(f"{STAGES}/village.scene") as window:
        window.keys("b")
        window.drag("tile 161", "tile 178")
        window.move(1000, 760)
        store(snapshot(window, (700, 40, 1440, 860)), "tile-brush.png")
        window.click("top bar/Layer")
        window.click("Add Tile Layer...")
        window.type("../art/village.png\n")
        window.find("tileset/Use")
        store(snapshot(window, (352, 182, 1088, 680)), "tileset.png")


def map_objects(studio: Studio) -> None:
    with studio.window(f"{STAGES}/village.scene") as window:
        window.click("outliner/village")
        window.click("top bar/Map")
        window.click("Save Map As...")
        window.type("village.tmx\n")
        window.layout()
        window.keys("s")
        window.click("Add a rectangle")
        window.drag((782, 482), (978, 578))
        window.fill("Objects/Name/Name", "bridge")
        window.fill("Object properties/New property", "toll")
        window.fill("Object properties/toll/Value", "5")
        window.move(900, 20)
        store(snapshot(window, (700, 40, 1440, 640)), "map-objects.png")


def bodies(studio: Studio) -> None:
    with studio.window(f"{STAGES}/hills.scene") as window:
        window.click("top bar/View")
        window.click("Colliders")
        store(snapshot(window, (290, 220, 1168, 800)), "bodies.jpg")


def export_dialog(studio: Studio) -> None:
    # The dialog shows the scene's whole path, so that must be a short one.
    folder = shutil.copytree(ROOT / "content", Path(tempfile.gettempdir()) / "house")
    try:
        with studio.window(folder / "stages" / "plan.scene") as window:
            window.keys("ctrl+e")
            for choice in ("Area/Everything", "For/Print", "Grid"):
                window.click(f"export dialog/{choice}")
            window.move(700, 100)
            store(snapshot(window, (462, 204, 978, 650)), "export-dialog.png")
    finally:
        shutil.rmtree(folder)


PICTURES = (
    street,
    tools,
    points,
    gradient,
    eraser,
    own_finish,
    text,
    scatter,
    prefab,
    tiles,
    map_objects,
    bodies,
    export_dialog,
)
