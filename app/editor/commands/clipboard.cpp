#include <utility>

#include "app/editor/commands/surface_commands.h"
#include "renderer/formats/images.h"
#include "renderer/scene/erase.h"

namespace scenery {
namespace {

void add_selected_copy(Session& session, std::size_t layer, PlacedSurface surface, glm::dvec2 offset) {
    surface.id = session.new_id(id_stem(surface.id));
    surface.position = to_vec2(to_glm(surface.position) + offset);
    surface.order = session.surfaces_of(layer)->order_on_top();
    hold_within_limits(surface);
    session.selection.insert(surface.id);
    session.apply(PutSurface{layer, std::move(surface)});
}

void add_missing_finishes(Session& session, std::span<const ImageFinish> finishes) {
    SceneSettings settings = session.document().settings;
    for (const ImageFinish& finish : finishes) {
        if (resolve_finish(finish.name, settings.finishes)) continue;
        // The file may have changed since it was copied.
        settings.finishes.emplace_back(finish).image = load_image_asset(finish.image->path);
    }
    session.apply(SetSceneSettings{std::move(settings)});
}

}  // namespace

Clipboard copy_selection(const Session& session) {
    Clipboard clipboard;
    for (const FoundSurface& found : selected_surfaces(session)) clipboard.surfaces.push_back(*found.surface);
    for (const ImageFinish& finish : session.document().settings.finishes) {
        if (std::ranges::find(clipboard.surfaces, finish.name, &Surface::finish) != clipboard.surfaces.end())
            clipboard.finishes.push_back(finish);
    }
    return clipboard;
}

void paste(Session& session, const Clipboard& clipboard, glm::dvec2 offset) {
    if (clipboard.surfaces.empty()) return;
    session.begin("Paste");
    add_missing_finishes(session, clipboard.finishes);
    const std::size_t layer = ensure_layer_for_surfaces(session);
    session.selection.clear();
    for (PlacedSurface surface : clipboard.surfaces) {
        surface.finish = resolve_finish(surface.finish, session.document().settings.finishes)->name;
        add_selected_copy(session, layer, std::move(surface), offset);
    }
    session.end(Phase::done);
}

void duplicate_selection(Session& session, glm::dvec2 offset) {
    session.begin("Duplicate");
    std::vector<PutSurface> originals;
    for (const auto& [layer, surface] : selected_surfaces(session)) originals.push_back({layer, *surface});
    session.selection.clear();
    for (auto& [layer, surface] : originals) add_selected_copy(session, layer, std::move(surface), offset);
    session.end(Phase::done);
}

}  // namespace scenery
