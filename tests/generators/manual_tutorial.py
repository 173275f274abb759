"""Does the steps of docs/tutorial.md in the real window, and plays the level."""

from manual_studio import Studio, snapshot, store
from PIL import Image

from game.player import playing
from support.program import BUILD
from window.driver import Window


def choose(window: Window, field: str, choice: str) -> None:
    window.click(field)
    window.click(f"list/{choice}")


def draw_the_ground(window: Window) -> None:
    window.keys("ctrl+n")
    window.layout()
    window.keys("minus", "minus")
    window.fill("Scene/Clear/hex", "#9fd4f5")
    window.fill("Layer/Name/name", "ground")
    choose(window, "Layer/Body", "Solid")
    window.keys("d")
    window.click("Pen/soil")
    window.click(300, 560)
    for x, y in ((480, 580), (700, 530), (900, 590)):
        window.drag((x, y), (x + 60, y))
    for corner in ((1130, 540), (1130, 740), (300, 740)):
        window.click(*corner)
    window.move(300, 610)
    store(snapshot(window), "tutorial-pen.png")
    window.click(300, 560)


def grow_grass(window: Window) -> None:
    window.keys("v")
    window.click("Add a trim")
    choose(window, "Trim 1/Finish", "grass")
    window.click("Trim 1/Inside")
    choose(window, "Trim 1/Facing", "Top")
    window.move(700, 100)
    store(snapshot(window, (234, 480, 1440, 858)), "tutorial-trim.jpg")


def add_ledges_and_coins(window: Window) -> None:
    window.keys("r")
    window.click("Place/wood")
    window.drag((640, 470), (760, 482))
    window.keys("v")
    choose(window, "Surface/Body", "One way")
    window.keys("ctrl+c")
    window.move(860, 420)
    window.keys("ctrl+v", "o")
    window.click("Ellipse/paint")
    window.fill("Ellipse/Tint/hex", "#ffcc33")
    window.drag((694, 440), (708, 454))
    window.keys("v")
    choose(window, "Surface/Body", "Sensor")
    window.keys("ctrl+c")
    for place in ((540, 556), (585, 542), (840, 392), (880, 392), (1090, 532)):
        window.move(*place)
        window.keys("ctrl+v")
    window.keys("Escape")
    window.click("top bar/View")
    window.click("Colliders")
    store(snapshot(window, (286, 360, 1150, 650)), "tutorial-bodies.jpg")
    window.click("top bar/View")
    window.click("Colliders")


def add_a_layer_behind(window: Window, name: str) -> None:
    window.click("Add a layer")
    window.click("Add Surfaces Layer")
    window.fill("Layer/Name/name", name)
    window.click("Send the layer backward")


def stamp(window: Window, asset: str, *places: tuple[int, int]) -> None:
    window.click("Find an asset")
    window.keys("ctrl+a")
    window.type(asset.split()[-1])
    window.click(f"assets/{asset}")
    window.fill("Stamp/Size/x", 0.6)
    for place in places:
        window.click(*place)


def dress_the_level(window: Window) -> None:
    add_a_layer_behind(window, "trees")
    stamp(window, "oak tree", (470, 584))
    stamp(window, "blossom tree", (1020, 578))
    stamp(window, "pine tree", (790, 556))
    stamp(window, "arrow sign", (370, 574))
    window.keys("v")
    window.fill("Instance/Name/name", "start")
    window.keys("Escape")
    add_a_layer_behind(window, "clouds")
    window.fill("Parallax/X", 0.3)
    stamp(window, "big cloud", (590, 410), (980, 370), (760, 340))
    window.keys("v", "Escape", "ctrl+s")
    window.type("level\n")
    window.wait_for_title("level.scene - Scenery")
    window.move(700, 100)
    store(snapshot(window), "tutorial-level.jpg")


def tutorial(studio: Studio) -> None:
    with studio.window() as window:
        draw_the_ground(window)
        grow_grass(window)
        add_ledges_and_coins(window)
        dress_the_level(window)
    command = [BUILD / "examples" / "platformer", "level.scene"]
    with playing(studio.program, studio.display, command, "Arrows walk") as game:
        game.wait(lambda: "6 coins left | on " in game.title(), game.title)
        game.xdotool("keydown", "Right")
        game.wait(lambda: "4 coins left" in game.title(), game.title)
        game.xdotool("sleep", "0.7", "keyup", "Right", "key", "space")
        game.wait(lambda: "on wood" in game.title(), game.title)
        game.xdotool("sleep", "1")
        store(Image.fromarray(game.picture().astype("uint8")), "tutorial-game.jpg")
