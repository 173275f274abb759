#include "app/editor/tools/picking.h"

#include <ranges>
#include <set>

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

Rect area_in_layer(const Session& session, std::size_t layer, const Rect& pixels) {
    const Viewport viewport = session.viewport(layer);
    return {viewport.to_world(pixels.min), viewport.to_world(pixels.max)};
}

void find_inside(const ItemTree& tree, Parent parent, const Rect& area, std::vector<ItemId>& found) {
    const Transform frame = to_layer(tree, parent);
    for (const ItemTree::Slot slot : tree.overlapping(parent, frame.inverse()(area))) {
        const ItemId child = tree.handle(slot);
        const auto bounds = tight_bounds(tree, child, frame * tree[child].placement.transform());
        if (!tree[child].locked && bounds && area.contains(*bounds)) found.push_back(child);
    }
}

}  // namespace

std::vector<ItemId> leaves_at(const Session& session, glm::dvec2 pixel, double least_pixels) {
    const ItemTree& tree = session.items();
    std::vector<ItemId> found;
    for (std::size_t layer = session.document().layers.size(); layer-- > 0;) {
        if (!session.editable(layer)) continue;
        const Rect area = area_in_layer(session, layer, Rect{pixel, pixel}.grown(least_pixels / 2));
        const std::vector<Leaf> leaves =
            leaves_near(tree, session.document().layers[layer].id, area, Reach::unlocked);
        for (const Leaf& leaf : leaves | std::views::reverse) {
            if (is_hit(tree[leaf.handle], leaf.frame.inverse()(area.center()),
                       area.size() / leaf.frame.axis_lengths()))
                found.push_back(leaf.handle);
        }
    }
    return found;
}

std::vector<ItemId> items_at(const Session& session, glm::dvec2 pixel, double least_pixels) {
    const ItemTree& tree = session.items();
    const std::vector<ItemId> entered =
        session.entered ? lineage(tree, *session.entered) : std::vector<ItemId>();
    const auto is_within_reach = [&](ItemId item) {
        const std::optional<ItemId> group = as_item(tree.parent(item));
        return !group || std::ranges::find(entered, *group) != entered.end();
    };
    std::vector<ItemId> found;
    std::set<ItemId> seen;
    for (const ItemId leaf : leaves_at(session, pixel, least_pixels)) {
        const ItemId picked = *find_in_lineage(tree, leaf, is_within_reach);
        if (seen.insert(picked).second) found.push_back(picked);
    }
    return found;
}

std::optional<ItemId> only_selected_surface(const Session& session) {
    if (session.selection.size() != 1) return std::nullopt;
    const ItemId only = *session.selection.begin();
    const ItemTree& tree = session.items();
    const bool usable = tree.contains(only) && tree[only].surface() && !to_layer(tree, only).is_degenerate();
    return usable ? std::optional(only) : std::nullopt;
}

std::vector<ItemId> items_inside(const Session& session, const Rect& pixels) {
    const ItemTree& tree = session.items();
    std::vector<ItemId> found;
    if (session.entered) {
        find_inside(tree, *session.entered, area_in_layer(session, tree.layer_of(*session.entered), pixels),
                    found);
        return found;
    }
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        if (session.editable(layer))
            find_inside(tree, session.document().layers[layer].id, area_in_layer(session, layer, pixels),
                        found);
    }
    return found;
}

}  // namespace scenery
