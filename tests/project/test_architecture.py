"""Includes point one way, as docs/architecture.md draws them."""

import re

import pytest

from support.program import ROOT

BASE = {"renderer/base", "renderer/system", "materials", "cache", "renderer/geometry"}
MODEL = BASE | {"renderer/scene", "renderer/terrain", "renderer/text"}
NO_GL = MODEL | {"renderer/formats", "renderer/plan"}
LIBRARY = NO_GL | {"renderer/schedule", "renderer/gl", "renderer/draw"}
MAY_INCLUDE = {
    "renderer/include": set(),
    "renderer/base": set(),
    "renderer/system": {"renderer/base"},
    "materials": {"renderer/base"},
    "renderer/geometry": {"renderer/base"},
    "cache": {"renderer/base", "materials"},
    "renderer/terrain": BASE,
    "renderer/text": BASE,
    "renderer/scene": MODEL,
    "renderer/formats": MODEL,
    "renderer/operations": MODEL | {"renderer/formats"},
    "renderer/plan": MODEL,
    "renderer/bodies": NO_GL,
    "renderer/schedule": MODEL | {"renderer/plan"},
    "renderer/gl": BASE,
    "renderer/draw": LIBRARY,
    "renderer/c": {"renderer/base", "renderer/formats"},
    "renderer/api": LIBRARY | {"renderer/operations", "renderer/bodies"},
}

# For app/, each folder lists all that it may include besides its own files. `*` stays within one folder,
# and `**` goes below it. A file follows the rule of the nearest folder above it that has one.
VALUES = ["renderer/base/*", "renderer/geometry/*", "materials/color.h", "materials/bitmap.h", "cache/hash.h"]
SCENE = [*VALUES, "renderer/scene/*", "renderer/text/*", "materials/finish.h"]
FILES = [
    "renderer/system/*",
    "renderer/formats/files.h",
    "renderer/formats/safe_file.h",
    "renderer/formats/json_*.h",
]
EDITOR = [*SCENE, "app/editor/*", "app/editor/commands/*", "app/editor/maps/*"]
PANEL = [*EDITOR, "app/ui/kit/*", "app/ui/ui.h", "app/ui/thumbnails.h"]
APP_MAY_INCLUDE = {
    "app/platform": [*VALUES, *FILES, "renderer/formats/p*_writer.h", "renderer/system/**"],
    "app/platform/window": [*VALUES, *FILES, "app/platform/*"],
    "app/editor": [
        *SCENE,
        "app/editor/**",
        "renderer/operations/**",
        "renderer/formats/*",
        "renderer/system/*",
        "renderer/formats/tiled/spelling/parts.h",
        "renderer/formats/tiled/conversion/conversion.h",
        "renderer/scene/tiles/*",
        "cache/background_job.h",
    ],
    "app/export": [
        *SCENE,
        *FILES,
        "app/export/**",
        "renderer/scene/tiles/*",
        "renderer/formats/properties.h",
        "renderer/formats/losses.h",
        "renderer/formats/tiled/element.h",
    ],
    "app/ui": [*EDITOR, *FILES, "app/ui/**", "app/platform/**"],
    "app/ui/kit": VALUES,
    "app/ui/inspectors": [*PANEL, "renderer/scene/tiles/*"],
    "app/ui/panels": [*PANEL, "app/ui/inspectors/*", "app/ui/panel_layout.h", "renderer/system/*"],
    "app/cli": [
        *SCENE,
        *FILES,
        "app/platform/**",
        "app/export/*",
        "app/export/rendering/*",
        "app/editor/budget_flags.h",
        "app/editor/editor.h",
        "app/editor/replay/replay.h",
        "app/ui/show_editor.h",
    ],
}
# Who may include what beyond that, and why.
APP_EXCEPTIONS = [
    ("app/platform/offscreen.h", "renderer/gl/render_target.h", "it owns the framebuffer of a picture"),
    ("app/editor/files/*", "app/platform/f*.h", "folder locks differ between systems"),
    ("app/editor/replay/*", "app/platform/stop_signals.h", "a replay can be stopped between steps"),
    ("app/editor/replay/player.cpp", "app/platform/free_memory.h", "a closed scene's memory is given back"),
    ("app/editor/replay/player.cpp", "app/platform/console.h", "it prints the editor's messages"),
    ("app/editor/inspection.cpp", "renderer/plan/hidden_surfaces.h", "the overlay shows what the plan drops"),
    ("app/editor/body_overlay.cpp", "renderer/bodies/item_bodies.h", "the overlay shows the bodies"),
    (
        "app/editor/sheet_grid.cpp",
        "renderer/formats/tiles/map_builder.h",
        "it counts tiles as the reader does",
    ),
    ("app/ui/editor_window.h", "app/editor/replay/replay.h", "a replay can be shown in the window"),
    ("app/ui/thumbnails.*", "renderer/gl/handles.h", "the panels' textures are outside every budget"),
    ("app/ui/thumbnails.*", "materials/artwork.h", "swatches are painted without the baker"),
    ("app/ui/thumbnails.*", "cache/worker_pool.h", "images are read off the main thread"),
    ("app/ui/prefab_pictures.h", "renderer/gl/render_target.h", "each picture is drawn into its own texture"),
    ("app/ui/prefab_pictures.cpp", "renderer/operations/prefab_bundle.h", "it draws a scene of one prefab"),
    (
        "app/ui/inspectors/instance_inspector.cpp",
        "renderer/operations/prefabs.h",
        "it overrides an item's copy",
    ),
    ("app/ui/kit/compat.*", "app/platform/window/*", "it feeds Dear ImGui the window's input and clipboard"),
    (
        "app/ui/inspectors/item_inspector.cpp",
        "app/editor/tools/handles.h",
        "a typed angle has the handle's pivot",
    ),
    ("app/ui/kit/fields.h", "app/editor/session.h", "a field tells the Phase of its edit"),
    ("app/ui/panels/file_chooser.cpp", "app/platform/window/samples.h", "the samples are one of its places"),
    ("app/ui/panels/file_chooser.cpp", "app/platform/process.h", "so are the drives"),
    ("app/ui/kit/theme.cpp", "app/platform/window/samples.h", "the fonts may have come with the program"),
    (
        "app/editor/picture_export.cpp",
        "app/platform/process.h",
        "the command to copy is quoted for this system",
    ),
    ("app/platform/headless_context.cpp", "renderer/gl/gl.h", "it asks each device for its name"),
    ("app/cli/arguments.cpp", "materials/style_key.h", "an option names a style's kind"),
    ("app/editor/picture_export.h", "app/export/rendering/render_order.h", "the dialog makes one"),
    ("app/ui/background_export.h", "app/export/rendering/rendering.h", "the window carries that out"),
    ("app/editor/editor.h", "app/export/export.h", "the File menu asks the host for an export"),
    (
        "app/export/period_picture.cpp",
        "renderer/operations/prefab_bundle.h",
        "it draws a scene of one period",
    ),
    ("app/export/rasterizer.h", "app/platform/offscreen.h", "it draws an export's pictures"),
    ("app/export/export_files.cpp", "renderer/formats/png_writer.h", "it writes them"),
    ("app/export/export_files.cpp", "renderer/formats/images.h", "it reads one to see if a user changed it"),
    ("app/export/**", "renderer/bodies/area.h", "polygons are cut as bodies are"),
    ("app/export/godot/*", "renderer/plan/shapes/*", "trims are laid as the renderer lays them"),
    ("app/export/godot/*", "materials/variation.h", "the exported shader varies as ours does"),
    ("app/export/godot/textures.h", "renderer/draw/sprites/shelf_packer.h", "small sprites share sheets"),
    ("app/cli/terrain.cpp", "renderer/formats/terrain_baker.h", "the command bakes without a scene"),
    ("app/cli/terrain.cpp", "renderer/formats/rasters/geo/sidecars.h", "it must not overwrite a sidecar"),
    ("app/cli/tours.cpp", "app/editor/commands/*", "the benchmark edits as the editor does"),
    ("app/cli/tours.cpp", "app/editor/tools/picking.h", "it drags what a click would pick"),
    ("app/platform/window/window.cpp", "renderer/gl/gl.h", "the window's format depends on the driver"),
    ("app/export/rendering/*", "cache/worker_pool.h", "frames are encoded while the next is drawn"),
    ("app/export/rendering/*", "app/platform/*", "it draws pictures and films, and writes them"),
    ("app/export/rendering/grid_lines.cpp", "renderer/formats/codecs/blend.h", "lines are laid over pixels"),
    ("app/cli/floor_quad.*", "renderer/gl/*", "the benchmark's yardstick draws without the renderer"),
    ("app/cli/floor_quad.cpp", "renderer/draw/mip_texture.h", "the yardstick samples as a style does"),
    ("app/cli/floor_quad.cpp", "renderer/plan/quad_planner.h", "the yardstick wraps as a style does"),
    ("app/cli/floor_quad.cpp", "materials/art/artists.h", "the yardstick's texture is a brick's size"),
]
ONLY_IN = {
    r"cassert|assert\.h": set(),  # NDEBUG would switch it off: use SCENERY_ASSERT.
    r"future": {"cache/worker_pool.h"},
    r"glad/": {"renderer/gl"},
    r"GLFW/": {"app/platform/window", "app/platform/contexts/hidden_window.cpp"},
    r"EGL/": {"app/platform/contexts/egl.cpp"},
    r"imgui|backends/": {"app/ui"},
    r"CLI/": {"app/cli/main.cpp"},
    r"hb\.h|fribidi": {"renderer/text"},
    r"nlohmann/": {"renderer/formats"},
    r"unistd|sys/|spawn|semaphore|iconv|pthread|dlfcn": {"app/platform/posix", "renderer/system/posix"},
    r"(windows|io|psapi|mlang)\.h": {"app/platform/windows", "renderer/system/windows"},
    r"fcntl": {"app/platform", "renderer/system"},
}


def is_in(name, place):
    return name == place or name.startswith(place + "/")


def part_of(name):
    return max((part for part in [*MAY_INCLUDE, *APP_MAY_INCLUDE] if is_in(name, part)), key=len)


def matches(name, pattern):
    return re.fullmatch(re.escape(pattern).replace(r"\*\*", ".+").replace(r"\*", "[^/]*"), name) is not None


def is_allowed(file, header):
    part = part_of(file)
    if part_of(header) == part:
        return True
    if part in MAY_INCLUDE:
        return part_of(header) in MAY_INCLUDE[part]
    return any(matches(header, pattern) for pattern in APP_MAY_INCLUDE[part])


def includes():
    for folder in ("app", "cache", "materials", "renderer"):
        for path in [*(ROOT / folder).rglob("*.h"), *(ROOT / folder).rglob("*.cpp")]:
            for bracket, header in re.findall(r'(?m)^#include ([<"])(.*)[>"]', path.read_text()):
                yield path.relative_to(ROOT).as_posix(), bracket == '"', header


def test_includes_point_one_way():
    ours = [(file, header) for file, is_ours, header in includes() if is_ours]
    assert len(ours) > 100
    beyond = {(file, header) for file, header in ours if not is_allowed(file, header)}
    excused = {
        (who, what): {
            (file, header) for file, header in beyond if matches(file, who) and matches(header, what)
        }
        for who, what, _ in APP_EXCEPTIONS
    }
    assert sorted(beyond.difference(*excused.values())) == []
    assert [exception for exception, uses in excused.items() if not uses] == [], "no longer needed"


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("app/editor", r"glad/|GLFW/|EGL/|imgui"),
        ("app/cli", r"GLFW/|imgui"),
        ("app/platform", r"app/editor/|imgui"),
    ],
)
def test_nothing_comes_in_through_another_header(folder, forbidden):
    included = {}
    for file, _, header in includes():
        included.setdefault(file, set()).add(header)
    reached = {file for file in included if is_in(file, folder)}
    while more := {header for file in reached for header in included.get(file, ())} - reached:
        reached |= more
    assert len(reached) > 20
    assert sorted(header for header in reached if re.match(forbidden, header)) == []


def test_each_library_stays_in_its_place():
    strays = [
        (file, header)
        for file, _, header in includes()
        for pattern, places in ONLY_IN.items()
        if re.match(pattern, header) and not any(is_in(file, place) for place in places)
    ]
    assert strays == []


def test_public_headers_need_only_the_standard_library():
    public = {header for file, _, header in includes() if file.startswith("renderer/include/")}
    of_c = {"stdbool.h", "stddef.h", "stdint.h"}
    assert {header for header in public if "." in header and not header.startswith("scenery/")} == of_c
