#include <utility>

#include "app/editor/actions/menus.h"
#include "app/editor/commands/layer_commands.h"
#include "app/editor/editor.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"

namespace scenery {
namespace {

void ask_for_backdrop(Editor& editor) {
    editor.files.request_image(std::string("Add Backdrop"),
                               [&editor](ImageRef image) { add_backdrop(editor.session, std::move(image)); });
}

void ask_for_finish(Editor& editor) {
    editor.files.request_image(std::string("Add Image Finish"),
                               [&editor](ImageRef image) { editor.place_with(std::move(image)); });
}

void ask_for_map(Editor& editor) {
    editor.files.request_layer("Add Map", map_extensions(), [](const std::filesystem::path& file) {
        return with_source({}, {.map = file});
    });
}

void ask_for_terrain(Editor& editor) {
    editor.files.request_layer("Add Terrain",
                               {".terrain", ".tif", ".tiff", ".png", ".asc", ".hgt", ".r16", ".raw"},
                               [](const std::filesystem::path& file) { return load_terrain_layer(file); });
}

}  // namespace

std::vector<Action> layer_menu() {
    return {
        {"layer.add", "Add Surfaces Layer", {}, [](Editor& e) { add_layer(e.session, "surfaces"); }},
        {"layer.add_backdrop", "Add Backdrop...", {}, ask_for_backdrop},
        {"layer.add_tiles", "Add Tile Layer...", {}, [](Editor& e) { e.files.request_tile_layer(); }},
        {"layer.add_map", "Add Tiled or LDtk Map...", {}, ask_for_map},
        {"layer.add_terrain", "Add Terrain...", {}, ask_for_terrain},
        {"layer.remove",
         "Remove Layer",
         {},
         [](Editor& e) { remove_layer(e.session, e.session.active_layer); },
         [](const Editor& e) { return !e.session.document().layers.empty(); }},
        {.name = "layer.add_finish",
         .label = "Add Image Finish...",
         .run = ask_for_finish,
         .starts_group = true},
    };
}

}  // namespace scenery
