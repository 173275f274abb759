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
EVERY_LAYER = FIXTURES / "every_layer.scene"
EVERY_NEW_KEY = FIXTURES.parent / "v2" / "every_key.scene"
EVERY_SHAPE = FIXTURES.parent / "v2" / "every_shape.scene"
EVERY_PROP = FIXTURES.parent / "v2" / "every_prop.scene"
EVERY_NESTING = FIXTURES.parent / "v2" / "every_nesting.scene"
EVERY_MATERIAL = FIXTURES.parent / "v2" / "every_material.scene"
EVERY_STROKE = FIXTURES.parent / "v2" / "every_stroke.scene"
EVERY_BODY = FIXTURES.parent / "v2" / "every_body.scene"
EVERY_MOTION = FIXTURES.parent / "v2" / "every_motion.scene"
SAMPLES = [
    EVERY_LAYER,
    EVERY_NEW_KEY,
    EVERY_SHAPE,
    EVERY_PROP,
    EVERY_NESTING,
    EVERY_MATERIAL,
    EVERY_STROKE,
    EVERY_BODY,
    EVERY_MOTION,
]
READERS = [
    "scene_reader.cpp",
    "layers.cpp",
    "items.cpp",
    "prefabs.cpp",
    "shaping.cpp",
    "animation.cpp",
    "*_item.cpp",
    "*_layer.cpp",
    "tiles/inline_cells.cpp",
]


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
    return {path[-1] for path, _ in members(SCHEMA) if path[-2:-1] == ("properties",)} - {"$ref"}


def test_the_schema_and_the_readers_know_the_same_keys():
    sources = "".join(
        path.read_text() for name in READERS for path in (ROOT / "renderer" / "formats").glob(name)
    )
    asked_for = set(
        re.findall(
            r'(?:(?:find|read|required|optional|clearable)\(|read_list\(object, |\w\[)"(\w+)"', sources
        )
    )
    assert asked_for | {"$schema"} == schema_keys()
    assert schema_keys() <= {path[-1] for path, _ in members([read_scene(file) for file in SAMPLES])}


@pytest.mark.parametrize(
    "path", [*SAMPLES, *sorted(STAGES.parent.glob("*/*.scene"))], ids=lambda path: path.stem
)
def test_our_own_scenes_are_valid(path):
    VALIDATOR.validate(read_scene(path))


def test_the_keys_of_version_2_are_not_valid_in_version_1():
    scene = read_scene(EVERY_NEW_KEY)
    faults = {
        fault.instance
        for fault in VALIDATOR.iter_errors({**scene, "version": 1})
        if isinstance(fault.instance, str)
    }
    assert faults >= {"grid", "properties", "type", "name", "scale"}


@pytest.mark.parametrize("file", SAMPLES, ids=lambda path: path.stem)
def test_they_agree_on_each_key_with_other_values(scenery, file):
    scene = read_scene(file)
    for name in ("sheet.png", "heights.png", "map.tmx", "ground.terrain"):
        scenery.write(name, (FIXTURES / name).read_bytes())
    for name in ("prop.png", "linked.scene"):
        scenery.write(name, (EVERY_PROP.parent / name).read_bytes())
    # Other values of this draw only a warning.
    scene.pop("$schema", None)
    choices = {
        path[-2]: value
        for path, value in members(SCHEMA)
        if path[-1] == "enum" and path[-2] not in ("type", "not")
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
