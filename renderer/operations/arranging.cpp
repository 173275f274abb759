#include "renderer/operations/arranging.h"

#include <utility>

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

struct ShownItem {
    ItemId handle;
    Rect bounds;
};

std::vector<ShownItem> shown_items(const Document& document, std::span<const ItemId> handles,
                                   const Viewpoint& from) {
    std::vector<ShownItem> shown;
    for (const ItemId handle : outermost_in_order(document.items, handles)) {
        if (const auto bounds = tight_bounds(document.items, handle, to_world(document, handle, from)))
            shown.push_back({handle, *bounds});
    }
    return shown;
}

std::optional<Rect> common_bounds(std::span<const ShownItem> items) {
    std::optional<Rect> bounds;
    for (const ShownItem& item : items) include(bounds, item.bounds);
    return bounds;
}

void shift_item(EditTarget& target, ItemId handle, glm::dvec2 travel) {
    PlacedItem placed = target.items().placed(handle);
    const glm::dvec2 own_travel = to_layer(target.items(), placed.parent).inverse().direction(travel);
    if (tidied(own_travel) != glm::dvec2(0)) {
        move_by(placed.item, own_travel);
        placed.item.placement.position = tidied(placed.item.placement.position);
    }
    target.apply(std::move(placed));
}

glm::dvec2 along(Axis axis, double distance) {
    return axis == Axis::x ? glm::dvec2(distance, 0) : glm::dvec2(0, distance);
}

double edge_of(const Rect& bounds, Axis axis, Edge edge) {
    const glm::dvec2 point = edge == Edge::start ? bounds.min
                             : edge == Edge::end ? bounds.max
                                                 : bounds.center();
    return point[static_cast<int>(axis)];
}

}  // namespace

Transform to_world(const Document& document, Parent of, const Viewpoint& from) {
    return Transform{from.shift_of(document.layers[document.items.layer_of(of)])} *
           to_layer(document.items, of);
}

std::optional<Rect> shown_bounds(const Document& document, std::span<const ItemId> handles,
                                 const Viewpoint& from) {
    return common_bounds(shown_items(document, handles, from));
}

void shift_items(EditTarget& target, std::span<const ItemId> handles, glm::dvec2 travel) {
    for (const ItemId handle : outermost_in_order(target.items(), handles))
        shift_item(target, handle, travel);
}

void flip_items(EditTarget& target, std::span<const ItemId> handles, Axis axis, const Viewpoint& from) {
    const std::vector<ShownItem> shown = shown_items(target.document(), handles, from);
    if (shown.empty()) return;
    const Transform mirror =
        Transform::of({0, 0}, 0, 1.0 - along(axis, 2)).about(common_bounds(shown)->center());
    for (const ShownItem& item : shown) {
        PlacedItem placed = target.items().placed(item.handle);
        const Transform parent = to_world(target.document(), placed.parent, from);
        carry(placed.item, parent.inverse() * mirror * parent);
        target.apply(std::move(placed));
    }
}

void align_items(EditTarget& target, std::span<const ItemId> handles, Axis axis, Edge edge,
                 const Viewpoint& from) {
    const std::vector<ShownItem> shown = shown_items(target.document(), handles, from);
    if (shown.empty()) return;
    const double line = edge_of(*common_bounds(shown), axis, edge);
    for (const auto& [handle, bounds] : shown)
        shift_item(target, handle, along(axis, line - edge_of(bounds, axis, edge)));
}

void distribute_items(EditTarget& target, std::span<const ItemId> handles, Axis axis, const Viewpoint& from) {
    std::vector<ShownItem> shown = shown_items(target.document(), handles, from);
    if (shown.size() < 3) return;
    std::ranges::stable_sort(shown, {},
                             [&](const ShownItem& item) { return edge_of(item.bounds, axis, Edge::middle); });
    const auto extent = [&](const ShownItem& item) { return item.bounds.size()[static_cast<int>(axis)]; };
    double start = edge_of(shown.front().bounds, axis, Edge::start);
    double spare = edge_of(shown.back().bounds, axis, Edge::end) - start;
    for (const ShownItem& item : shown) spare -= extent(item);
    for (const ShownItem& item : shown) {
        shift_item(target, item.handle, along(axis, start - edge_of(item.bounds, axis, Edge::start)));
        start += extent(item) + spare / static_cast<double>(shown.size() - 1);
    }
}

}  // namespace scenery
