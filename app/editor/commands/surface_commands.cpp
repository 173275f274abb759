#include "app/editor/commands/surface_commands.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "app/editor/commands/layer_commands.h"
#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/erase.h"

namespace scenery {
namespace {

void require_unused_id(const Session& session, const std::string& id) {
    if (find_surface(session.document(), id))
        throw Error("", "", fmt::format("another surface has the id {}", quoted_briefly(id)));
}

void require_layer_of_surfaces(const Session& session, std::size_t layer) {
    require_unlocked(session, layer);
    if (session.surfaces_of(layer)) return;
    const Layer& other = session.document().layers[layer];
    throw Error("", "",
                fmt::format("the layer {} is a {}, and holds no surfaces",
                            quoted_briefly(other.settings.name), layer_type_names[other.content.index()]));
}

/// Makes `surface` one that a scene file can hold, or fails.
void make_valid(const Session& session, Surface& surface) {
    const std::vector<ImageFinish>& finishes = session.document().settings.finishes;
    const std::optional<Finish> finish = resolve_finish(surface.finish, finishes);
    if (!finish) {
        throw Error("", "",
                    fmt::format("unknown finish {}; the finishes are {}", quoted_briefly(surface.finish),
                                list_finishes(finishes)));
    }
    surface.finish = finish->name;
    hold_within_limits(surface);
}

bool same_hue(std::optional<Color> a, std::optional<Color> b) {
    return a && b ? with_alpha(*a, 255) == with_alpha(*b, 255) : a == b;
}

}  // namespace

FoundSurface require_surface(const Session& session, const std::string& id) {
    const std::optional<FoundSurface> found = find_surface(session.document(), id);
    if (!found) throw Error("", "", fmt::format("no surface has the id {}", quoted_briefly(id)));
    require_unlocked(session, found->layer);
    return *found;
}

void hold_within_limits(Surface& surface) {
    for (double* number : {&surface.position.x, &surface.position.y, &surface.size.x, &surface.size.y,
                           &surface.rotation, &surface.motif_origin_offset.x, &surface.motif_origin_offset.y,
                           &surface.cut_offset.x, &surface.cut_offset.y}) {
        *number = std::isnan(*number) ? 0 : std::clamp(*number, -max_coordinate, max_coordinate);
    }
    if (surface.size.x <= 0) surface.size.x = sliver_width;
    if (surface.size.y <= 0) surface.size.y = sliver_width;
}

std::vector<FoundSurface> selected_surfaces(const Session& session) {
    std::vector<FoundSurface> surfaces;
    surfaces.reserve(session.selection.size());
    for (const std::string& id : session.selection) {
        if (const auto found = find_surface(session.document(), id)) surfaces.push_back(*found);
    }
    std::ranges::sort(surfaces, {},
                      [](const FoundSurface& found) { return std::pair(found.layer, found.surface->order); });
    return surfaces;
}

void select_all(Session& session) {
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        const SurfacesLayer* surfaces = session.surfaces_of(layer);
        if (!surfaces || !session.editable(layer)) continue;
        for (const SurfacesLayer::Slot slot : surfaces->in_order())
            session.selection.insert((*surfaces)[slot].id);
    }
}

std::optional<std::size_t> layer_for_surfaces(const Session& session) {
    std::optional<std::size_t> topmost;
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        if (!session.surfaces_of(layer) || !session.editable(layer)) continue;
        if (layer == session.active_layer) return layer;
        topmost = layer;
    }
    return topmost;
}

std::size_t ensure_layer_for_surfaces(Session& session) {
    if (const std::optional<std::size_t> layer = layer_for_surfaces(session)) return *layer;
    const std::size_t top = session.document().layers.size();
    session.apply(InsertLayer{top, {{.name = unused_layer_name(session.document(), "surfaces")}, {}}});
    return session.active_layer = top;
}

std::string add_surface(Session& session, PlacedSurface surface, std::optional<std::size_t> layer) {
    make_valid(session, surface);
    if (layer) require_layer_of_surfaces(session, *layer);
    require_unused_id(session, surface.id);
    session.begin("Add surface");
    if (!layer) layer = ensure_layer_for_surfaces(session);
    if (surface.id.empty()) surface.id = session.new_id(surface.finish);
    surface.order = session.surfaces_of(*layer)->order_on_top();
    std::string id = surface.id;
    session.apply(PutSurface{*layer, std::move(surface)});
    session.end(Phase::done);
    return id;
}

void set_surface(Session& session, const std::string& id, PlacedSurface surface) {
    make_valid(session, surface);
    session.commit();
    const FoundSurface found = require_surface(session, id);
    if (surface.id.empty()) throw Error("", "", "a surface's id cannot be empty");
    if (surface.id != id) require_unused_id(session, surface.id);
    surface.order = found.surface->order;
    session.begin("Change surface");
    if (surface.id != id) {
        if (session.selection.contains(id)) session.selection.insert(surface.id);
        session.apply(RemoveSurface{found.layer, id});
    }
    session.apply(PutSurface{found.layer, std::move(surface)});
    session.end(Phase::done);
}

void delete_surface(Session& session, const std::string& id) {
    session.commit();
    session.perform("Delete", RemoveSurface{require_surface(session, id).layer, id});
}

void change_selection(Session& session, std::string_view label, const SurfaceChange& change, Phase phase) {
    if (session.erasing()) session.commit();
    std::vector<PutSurface> edits;
    for (const auto& [layer, before] : selected_surfaces(session)) {
        PlacedSurface& after = edits.emplace_back(PutSurface{layer, *before}).surface;
        change(after);
        make_valid(session, after);
        after.draft = phase == Phase::live && (before->draft || !same_hue(before->tint, after.tint));
    }
    session.begin(label);
    for (PutSurface& edit : edits) session.apply(std::move(edit));
    session.end(phase);
}

void delete_selection(Session& session) {
    session.begin("Delete");
    std::vector<FoundSurface> surfaces = selected_surfaces(session);
    // Front first: taking from the end of the drawing order moves the least.
    std::ranges::reverse(surfaces);
    for (const auto& [layer, surface] : surfaces) session.apply(RemoveSurface{layer, surface->id});
    session.end(Phase::done);
}

void move_selection_to_layer(Session& session, std::size_t layer) {
    require_layer_of_surfaces(session, layer);
    session.begin("Move to layer");
    std::vector<PutSurface> leaving;
    for (const auto& [from, surface] : selected_surfaces(session)) {
        if (from != layer) leaving.push_back({from, *surface});
    }
    for (auto& [from, surface] : leaving) {
        session.apply(RemoveSurface{from, surface.id});
        surface.order = session.surfaces_of(layer)->order_on_top();
        session.apply(PutSurface{layer, std::move(surface)});
    }
    session.active_layer = layer;
    session.end(Phase::done);
}

void erase_area(Session& session, const Rect& area) {
    const Document& document = session.document();
    const glm::dvec2 center = to_glm(session.view.camera.center);
    for (std::size_t layer = 0; layer < document.layers.size(); ++layer) {
        if (!session.surfaces_of(layer) || !session.editable(layer)) continue;
        const Rect in_layer = area.moved((session.parallax(layer) - 1.0) * center);
        std::vector<Edit> edits = erase_edits_in_layer(document, layer, in_layer, session.id_counter());
        for (; !edits.empty(); edits.pop_back()) session.apply(std::move(edits.back()));
    }
}

}  // namespace scenery
