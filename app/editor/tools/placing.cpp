#include "app/editor/tools/placing.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/editor/tools/snapping.h"
#include "renderer/geometry/facing.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

OwnFrame::OwnFrame(const Session& session, const EditorOptions& options, std::optional<Parent> of)
    : viewport(session.viewport()), session_(session), options_(options) {
    if (!of) return;
    layer_ = find_layer_of(session.document(), *of);
    viewport = session.viewport(layer_.value());
    to_layer = scenery::to_layer(session.items(), *of);
}

Rect OwnFrame::to_own(const Rect& pixels) const {
    return to_layer.inverse()(Rect{viewport.to_world(pixels.min), viewport.to_world(pixels.max)});
}

double OwnFrame::point_size() const {
    const glm::dvec2 lengths = to_layer.inverse().axis_lengths();
    return std::max(lengths.x, lengths.y) * options_.ui_scale / viewport.zoom;
}

Spot OwnFrame::snapped(glm::dvec2 own, Modifiers held, std::optional<ItemId> ignored) const {
    return snapped_with({}, own, held, ignored);
}

Spot OwnFrame::snapped_with(const Rect& box, glm::dvec2 own, Modifiers held,
                            std::optional<ItemId> ignored) const {
    const Snapping snapping(session_, options_, held);
    if (!to_layer.only_moves()) return {snapping.to_grid() ? snapping(own) : rounded(own)};
    const glm::dvec2 point = to_layer(own);
    const Guides guides = layer_ ? Guides::find(session_, options_, held, *layer_, box.moved(point),
                                                [&](ItemId item) { return item == ignored; })
                                 : Guides{};
    return {tidied(guides.snapped(point, snapping(point)) - to_layer.origin), guides};
}

glm::dvec2 OwnFrame::rounded(glm::dvec2 own) const {
    const glm::dvec2 lengths = to_layer.axis_lengths() * viewport.zoom;
    const double step =
        std::pow(10, std::min(std::floor(1e-9 - std::log10(std::max(lengths.x, lengths.y))), 0.0));
    return tidied(glm::dvec2(std::round(own.x / step), std::round(own.y / step)) * step);
}

glm::dvec2 OwnFrame::aimed(glm::dvec2 from, glm::dvec2 own, Modifiers held) const {
    if (!held.shift) return rounded(own);
    constexpr double step = 15;
    const glm::dvec2 reach = to_layer.direction(own - from);
    const glm::dvec2 way =
        Transform::of({0, 0}, std::round(bearing_of(reach) / step) * step).direction({0, -1});
    return tidied(from + rounded(to_layer.inverse().direction(way * glm::dot(reach, way))));
}

void OwnFrame::draw_spot(Overlay& overlay, const Spot& spot, Modifiers held) const {
    if (!spot.guides.on_axis[0] && !spot.guides.on_axis[1] && !Snapping(session_, options_, held).to_grid())
        return;
    spot.guides.draw(overlay, session_);
    overlay.add_mark(Ink::handle, viewport, to_pixel(spot.point), 3 * options_.ui_scale, Mark::square);
}

SurfaceItem chosen_surface(const Session& session, const EditorOptions& options) {
    // The chosen finish may have gone with an undo, or with its scene.
    const auto finish = resolve_finish(options.finish, session.document().settings.finishes);
    return {
        .finish = finish ? finish->name : EditorOptions{}.finish, .tint = options.tint, .kind = options.kind};
}

PlacedItem new_draft(Session& session, const EditorOptions& options) {
    const Parent parent = ensure_parent_for_items(session);
    SurfaceItem surface = chosen_surface(session, options);
    surface.draft = true;
    return {session.items().unused_handle(),
            parent,
            session.items().order_on_top(parent),
            {session.new_id(surface.finish), surface}};
}

void make_line(SurfaceItem& surface, double width) {
    surface.shaping.edit().trims = {{.finish = std::exchange(surface.finish, {}),
                                     .tint = std::exchange(surface.tint, {}),
                                     .width = width,
                                     .join = TrimJoin::round}};
    surface.kind.reset();
}

void outline_selection(Overlay& overlay, const Session& session) {
    constexpr std::size_t most = 2000;
    if (session.selection.size() > most) return;
    const ItemTree& tree = session.items();
    for (const ItemId item : session.selection) {
        if (tree.contains(item))
            overlay.add_item(Ink::selection, session.viewport(tree.layer_of(item)), tree, item);
    }
}

}  // namespace scenery
