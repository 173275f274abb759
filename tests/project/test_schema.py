"""content/scene.schema.json says what the loader does."""

import copy
import json
import re

import jsonschema
import pytest

from support.program import ROOT, STAGES

SCHEMA = json.loads((ROOT / "content" / "scene.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
FIXTURES = ROOT / "tests" / "fixtures" / "v1"
READERS = ["scene_reader.cpp", "*_layer.cpp", "tiles/inline_cells.cpp"]


def read_scene(path):
    return json.loads(re.sub(r"(?m)^\s*//.*", "", path.read_text()))


def members(value, path=()):
    """The path and value of every member of every object."""
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        if isinstance(key, str):
            yield (*path, key), child
        yield from members(child, (*path, key))


def schema_keys():
    return {path[-1] for path, _ in members(SCHEMA) if path[-2:-1] == ("properties",)}


def test_the_schema_and_the_readers_know_the_same_keys():
    sources = "".join(
        path.read_text() for name in READERS for path in (ROOT / "renderer" / "formats").glob(name)
    )
    asked_for = set(re.findall(r'(?:find\(|read\(|required\(|\w\[)"(\w+)"', sources))
    assert asked_for | {"$schema"} == schema_keys()
    assert schema_keys() <= {path[-1] for path, _ in members(read_scene(FIXTURES / "every_layer.scene"))}


@pytest.mark.parametrize(
    "path", [FIXTURES / "every_layer.scene", *sorted(STAGES.glob("*.scene"))], ids=lambda path: path.stem
)
def test_our_own_scenes_are_valid(path):
    VALIDATOR.validate(read_scene(path))


def test_they_agree_on_each_key_with_other_values(scenery):
    scene = read_scene(FIXTURES / "every_layer.scene")
    for name in ("sheet.png", "heights.png", "map.tmx", "ground.terrain"):
        scenery.write(name, (FIXTURES / name).read_bytes())
    del scene["$schema"]
    choices = {
        path[-2]: value for path, value in members(SCHEMA) if path[-1] == "enum" and path[-2] != "type"
    }
    valid = {}
    for path, _ in members(scene):
        for value in [-1, 1e13, [1, 2, 3], -0.5, *choices.get(path[-1], [])]:
            changed = parent = copy.deepcopy(scene)
            for key in path[:-1]:
                parent = parent[key]
            parent[path[-1]] = value
            name = "-".join(map(str, (*path, len(valid)))) + ".scene"
            scenery.write(name, changed)
            valid[name] = VALIDATOR.is_valid(changed)
    loaded = {line.split(": ")[0] for line in scenery.run("check", *valid, status=1).stdout.splitlines()}
    assert loaded == {name for name, is_valid in valid.items() if is_valid}
