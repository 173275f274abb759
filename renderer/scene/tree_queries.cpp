#include "renderer/scene/tree_queries.h"

#include <algorithm>
#include <utility>

#include "renderer/scene/parts.h"

namespace scenery {
namespace {

struct LeafFinder {
    const ItemTree& tree;
    Rect area;
    Reach reach;
    std::vector<Leaf> found;

    void search(Parent parent, const Transform& frame) {
        for (const ItemTree::Slot slot : tree.overlapping(parent, frame.inverse()(area))) {
            const ItemId handle = tree.handle(slot);
            const Item& item = tree[handle];
            const Transform own = frame * tree.placement(handle).transform();
            if ((item.locked && reach == Reach::unlocked) || own.is_degenerate()) continue;
            if (item.is_group()) {
                if (item.group()->may_show(own.inverse()(area))) search(handle, own);
            } else if (const std::optional<ItemId> prefab = tree.opened_at(handle)) {
                search(*prefab, own);
            } else {
                found.push_back({handle, own});
            }
        }
    }
};

/// Sorts as items are drawn.
struct DrawingKey {
    std::size_t layer = 0;
    std::vector<std::pair<DrawOrder, ItemId>> path;  ///< From the layer down to the item.

    auto operator<=>(const DrawingKey&) const = default;

    [[nodiscard]] bool is_within(const DrawingKey& other) const {
        return other.path.size() <= path.size() && path[other.path.size() - 1] == other.path.back();
    }
};

}  // namespace

Transform to_layer(const ItemTree& tree, Parent of) {
    const std::optional<ItemId> item = as_item(of);
    return item ? to_layer(tree, tree.parent(*item)) * tree.placement(*item).transform() : Transform{};
}

std::vector<ItemId> lineage(const ItemTree& tree, Parent of) {
    std::vector<ItemId> items;
    for (std::optional<ItemId> item = as_item(of); item; item = as_item(tree.parent(*item)))
        items.push_back(*item);
    return items;
}

std::optional<ItemId> find_lock(const ItemTree& tree, Parent of) {
    return find_in_lineage(tree, of, [&](ItemId item) { return tree[item].locked; });
}

bool is_hidden(const ItemTree& tree, Parent of) {
    return find_in_lineage(tree, of, [&](ItemId item) { return !tree[item].visible; }).has_value();
}

std::optional<ItemId> outermost_keyed(const ItemTree& tree, Parent of) {
    std::optional<ItemId> found;
    if (tree.animated().empty()) return found;
    for (const ItemId item : lineage(tree, of)) {
        if (tree[item].is_keyed()) found = item;
    }
    return found;
}

bool is_clipped_away(const ItemTree& tree, ItemId item, glm::dvec2 point) {
    const auto hides_it = [&](ItemId each) {
        const GroupItem* group = tree[each].group();
        return group && group->clips() && !group->shows_at(to_layer(tree, each).inverse()(point));
    };
    return find_in_lineage(tree, item, hides_it).has_value();
}

std::optional<Rect> tight_bounds(const ItemTree& tree, Parent of, const Transform& frame) {
    if (frame.is_degenerate()) return std::nullopt;
    if (const std::optional<ItemId> item = as_item(of); item && !tree[*item].is_group()) {
        if (const Parts* parts = tree[*item].parts(); parts && (!frame.only_moves() || parts->traits.changes))
            return tight_bounds(*parts, frame, tree.pose_time());
        const std::optional<Rect> own = tree.own_bounds(*item);
        return own ? std::optional(frame(*own)) : std::nullopt;
    }
    std::optional<Rect> bounds;
    for (const ItemTree::Slot slot : tree.siblings(of).slice(0, SIZE_MAX)) {
        const Footprint& footprint = tree.footprint(slot);
        if (footprint.form == Footprint::Form::plain) include(bounds, frame(footprint.bounds));
        if (footprint.form != Footprint::Form::other) continue;
        const ItemId child = tree.handle(slot);
        if (const auto part = tight_bounds(tree, child, frame * tree.placement(child).transform()))
            include(bounds, *part);
    }
    const std::optional<ItemId> group = as_item(of);
    return group ? tree[*group].group()->shown_part(bounds, frame) : bounds;
}

double feet_of(const ItemTree& tree, ItemTree::Slot slot, double time) {
    const Footprint& footprint = tree.footprint(slot);
    if (footprint.form == Footprint::Form::plain) return footprint.bounds.max.y;
    const ItemId handle = tree.handle(slot);
    Rect own = tree.own_bounds(handle).value_or(Rect{});
    if (tree[handle].instance()) own.min.x = own.max.x = 0;
    return tree[handle].pose_at(time).placement.transform()(own).max.y;
}

std::vector<Leaf> leaves_near(const ItemTree& tree, LayerId layer, const Rect& area, Reach reach) {
    LeafFinder finder{tree, area, reach};
    finder.search(layer, {});
    return std::move(finder.found);
}

std::vector<ItemId> outermost_in_order(const ItemTree& tree, std::span<const ItemId> items) {
    std::vector<DrawingKey> keys;
    keys.reserve(items.size());
    for (const ItemId item : items) {
        DrawingKey& key = keys.emplace_back(DrawingKey{tree.layer_of(item)});
        for (std::optional<ItemId> each = item; each; each = as_item(tree.parent(*each)))
            key.path.emplace(key.path.begin(), tree.order(*each), *each);
    }
    if (!std::ranges::is_sorted(keys)) std::ranges::sort(keys);
    std::vector<ItemId> outermost;
    const DrawingKey* last = nullptr;
    for (const DrawingKey& key : keys) {
        if (last && key.is_within(*last)) continue;
        outermost.push_back(key.path.back().second);
        last = &key;
    }
    return outermost;
}

}  // namespace scenery
