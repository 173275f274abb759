"""Exports from the File menu."""

from export.level import write_level
from support.program import surface, surfaces

VIEW = ("--size", "1120x800")


def test_the_menu_writes_what_the_command_does(scenery, open_window):
    level = write_level(scenery)
    window = open_window(level, *VIEW)
    (scenery.folder / "typed").mkdir()
    for label, name, *options in (("Tiled", "level.tmx"), ("Godot 3", "level.tscn", "--godot", 3)):
        window.click("top bar/File")
        window.click(f"Export to {label}...")
        window.keys("Return")
        window.click("question/OK")
        window.wait_until_gone("question/OK")
        scenery.run("export", level, "-o", f"typed/{name}", *options)
        assert (scenery.folder / name).read_bytes() == (scenery.folder / "typed" / name).read_bytes()
    assert window.title() == "level.scene - Scenery"


def test_a_long_export_can_be_cancelled(scenery, open_window):
    layers = [surfaces(surface("brick", 0, 0, 8000, 8000)) for _ in range(3)]
    window = open_window(scenery.scene(*layers), *VIEW)
    window.click("top bar/File")
    window.click("Export to Tiled...")
    window.keys("Return")
    window.wait(lambda: list(scenery.folder.glob("test_tmx/*.png")), "the first picture")
    window.click("question/Cancel")
    window.wait_until_gone("question/Cancel")
    assert [file.name for file in scenery.folder.glob("test*")] == ["test.scene"]
    assert not list(scenery.folder.glob(".scenery*"))
