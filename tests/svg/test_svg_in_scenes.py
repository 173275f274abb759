"""An SVG is opened by itself, linked, or imported."""

import shutil

import pytest

from support.program import difference, surfaces
from support.steps import REDO, UNDO, by_id, do, saved
from support.svg import SAMPLES, svg

PAGE = ("--region", "0,0,320,240")


def blank_scene(scenery, *items, **keys):
    return scenery.scene(surfaces(*items), version=2, clear_color="#fff", **keys)


@pytest.mark.parametrize("name", ["inkscape", "illustrator", "figma"])
def test_linked_and_imported_it_has_the_same_pixels(scenery, name):
    file = shutil.copy(SAMPLES / f"{name}.svg", scenery.folder / "art.svg")
    alone = scenery.render(file, *PAGE)
    linked = blank_scene(scenery, {"type": "instance", "prefab": "art"}, prefabs={"art": {"file": "art.svg"}})
    assert difference(scenery.render(linked, *PAGE), alone) == 0
    saved(scenery, blank_scene(scenery), [do("import", path="art.svg"), UNDO, REDO])
    file.unlink()
    assert difference(scenery.render("saved.scene", *PAGE), alone) == 0


def test_an_import_is_named_items_and_one_undo_step(scenery):
    step = do("import", path=str(SAMPLES / "inkscape.svg"))
    items = by_id(saved(scenery, blank_scene(scenery), [step, step, UNDO]))
    assert (items["layer2"]["name"], items["layer3"]["visible"], items["beam"]["shape"]) == (
        "Tower",
        False,
        "ellipse",
    )
    assert items["wind"]["items"][0]["trims"][0]["dashes"] == [2.4, 0.8]
    twice = by_id(saved(scenery, blank_scene(scenery), [step, step]))
    assert len(twice) == 2 * len(items)
    assert [item["shape"] for item in twice.values() if item.get("name") == "beam"] == ["ellipse"]


def test_an_instance_overrides_by_the_files_ids_and_passes_on_its_warning(scenery):
    scenery.write("art.svg", svg('<g><rect id="door" width="50" height="50" filter="blur(2px)"/></g>'))
    instance = {"type": "instance", "prefab": "art", "overrides": {"door": {"tint": "#f00"}}}
    file = blank_scene(scenery, instance, prefabs={"art": {"file": "art.svg"}})
    assert tuple(scenery.render(file, *PAGE)[20, 20]) == (255, 0, 0, 255)
    (warning,) = scenery.run("check", file).stderr.splitlines()
    assert "/prefabs/art/file: warning: art.svg: " in warning and "filters" in warning


def test_it_is_never_saved_over(scenery):
    text = svg('<rect width="9" height="9"/>')
    file = scenery.write("art.svg", text)
    for step in (do("save"), do("save", path="art.svg")):
        scenery.run("replay", file, scenery.write("script.json", [step]), status=1)
    assert file.read_text() == text


def test_the_file_menu_imports_and_a_drop_on_a_panel_asks(scenery):
    scenery.write("art.svg", svg('<rect id="door" width="50" height="50"/>'))
    steps = [do("action", name="file.import"), do("answer", **{"with": "art.svg"})]
    assert "door" in by_id(saved(scenery, blank_scene(scenery), steps))
    steps = [do("drop", path="art.svg"), do("answer", **{"with": "Link"})]
    assert saved(scenery, blank_scene(scenery), steps)["prefabs"] == {"art": {"file": "art.svg"}}


@pytest.mark.parametrize("keys", ['stroke="#000" opacity=".9"', 'clip-path="url(#c)"'])
def test_a_linked_shape_is_tinted_by_its_id_though_it_fades_or_is_clipped(scenery, keys):
    name = "long-" * 20
    clip = '<clipPath id="c"><circle cx="20" cy="20" r="15"/></clipPath>'
    shape = f'<switch id="s"><rect id="{name}" width="40" height="40" fill="red" {keys}/></switch>'
    scenery.write("art.svg", svg(clip + shape))
    placed = {"type": "instance", "prefab": "art", "overrides": {name: {"tint": "#00f"}}}
    red, _, blue, _ = scenery.render(
        blank_scene(scenery, placed, prefabs={"art": {"file": "art.svg"}}), *PAGE
    )[20, 20]
    assert red < 40 and blue == 255


def test_a_fitted_page_starts_on_a_whole_pixel(scenery):
    file = scenery.write("art.svg", svg('<rect width="40" height="30"/>', 'width="40" height="30"'))
    assert scenery.render(file, "--size", "40x33")[:, 20, 0].tolist() == [255] + [0] * 30 + [255] * 2
