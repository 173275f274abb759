#include "app/editor/tools/picking.h"

#include <ranges>
#include <set>

#include "renderer/scene/parts.h"
#include "renderer/scene/prefab_art.h"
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
        const auto bounds = tight_bounds(tree, child, frame * tree.placement(child).transform());
        if (!tree[child].locked && bounds && area.contains(*bounds)) found.push_back(child);
    }
}

/// Appends those that a click on the middle of `area` hits, front to back.
void find_hit_leaves(const Document& document, std::size_t layer, const Rect& area,
                     std::vector<ItemId>& found) {
    const ItemTree& tree = document.items;
    const std::vector<Leaf> leaves = leaves_near(tree, document.layers[layer].id, area, Reach::unlocked);
    for (const Leaf& leaf : leaves | std::views::reverse) {
        const Item& item = tree[leaf.handle];
        const glm::dvec2 point = leaf.frame.inverse()(area.center());
        const glm::dvec2 least = area.size() / leaf.frame.axis_lengths();
        if ((item.parts() ? is_hit(*item.parts(), point, least, tree.pose_time())
                          : is_hit(item, point, least)) &&
            !is_clipped_away(tree, leaf.handle, area.center()))
            found.push_back(leaf.handle);
    }
}

/// Where a finish is being edited, a copy stands for its item. Nothing anywhere else.
std::optional<std::vector<ItemId>> leaves_of_open_finish_at(const Session& session, const Rect& pixels) {
    const std::optional<OpenFinish> open = find_open_finish(session.document());
    if (!open) return std::nullopt;
    const ItemTree& tree = session.items();
    const std::size_t layer = tree.layer_of(open->instance);
    const Rect area = area_in_layer(session, layer, pixels);
    const Transform frame = to_layer(tree, open->instance);
    if (frame.is_degenerate() || !open->shown().contains(frame.inverse()(area.center()))) return std::nullopt;
    constexpr int reach = 2;
    std::vector<ItemId> found;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const glm::dvec2 shift = frame.direction(glm::dvec2(column, row) * open->finish->art->period);
            find_hit_leaves(session.document(), layer, area.moved(shift), found);
        }
    }
    std::erase_if(found,
                  [&](ItemId leaf) { return std::ranges::count(lineage(tree, leaf), open->instance) == 0; });
    found = outermost_in_order(tree, found);
    std::ranges::reverse(found);
    return found;
}

}  // namespace

std::vector<ItemId> leaves_at(const Session& session, glm::dvec2 pixel, double least_pixels) {
    const Rect pixels = Rect{pixel, pixel}.grown(least_pixels / 2);
    if (auto found = leaves_of_open_finish_at(session, pixels)) return std::move(*found);
    std::vector<ItemId> found;
    for (std::size_t layer = session.document().layers.size(); layer-- > 0;) {
        if (session.editable(layer))
            find_hit_leaves(session.document(), layer, area_in_layer(session, layer, pixels), found);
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
