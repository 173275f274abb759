#include "renderer/operations/combining.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <glm/common.hpp>
#include <set>
#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/base/text.h"
#include "renderer/geometry/booleans.h"
#include "renderer/operations/arranging.h"
#include "renderer/operations/grouping.h"
#include "renderer/operations/items.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// Untangled, in its own frame.
Outline area_of(const Item& item) {
    try {
        return combined({item.surface()->outline(), item.surface()->shaping->fill_rule}, {},
                        BooleanOp::unite);
    } catch (const Error& error) {
        throw Error("", describe(item), error.diagnostic().message);
    }
}

/// From one frame to another. Between two that are the same, no number changes.
Transform between_frames(const Transform& from, const Transform& to) {
    if (from == to) return {};
    return Transform{{0, 0}, to.x_axis, to.y_axis}.inverse() *
           Transform{from.origin - to.origin, from.x_axis, from.y_axis};
}

/// The item, or what shows in it if it is a group, back to front.
void list_surfaces(const ItemTree& tree, ItemId item, std::vector<ItemId>& surfaces) {
    if (tree[item].surface()) surfaces.push_back(item);
    if (tree[item].text()) throw Error("", describe(tree[item]), "convert it to a path first");
    if (tree[item].instance()) throw Error("", describe(tree[item]), "unlink it first");
    if (tree[item].image()) throw Error("", describe(tree[item]), "an image has no outline to combine");
    if (!tree[item].is_group()) return;
    if (tree[item].group()->clips()) throw Error("", describe(tree[item]), "release its clip first");
    for (const ItemId inner : tree.children(item)) {
        if (tree[inner].visible) list_surfaces(tree, inner, surfaces);
    }
}

void require_operands(const Document& document, std::span<const ItemId> items) {
    if (items.size() < 2)
        throw Error("", "", fmt::format("expected two or more items to combine, found {}", items.size()));
    std::set<ItemId> all;
    for (const ItemId item : items) {
        require_item(document, item);
        if (!all.insert(item).second) throw Error("", describe(document.items[item]), "it is named twice");
    }
    for (const ItemId item : items) {
        const auto is_operand = [&](ItemId group) { return all.contains(group); };
        if (const auto group = find_in_lineage(document.items, document.items.parent(item), is_operand)) {
            throw Error("", describe(document.items[item]),
                        fmt::format("it cannot be combined with {}, which holds it",
                                    describe(document.items[*group])));
        }
    }
}

/// Leaves `surface` in the place of `group`, which holds it, under the group's id and name.
void put_in_place_of(EditTarget& target, ItemId group, ItemId surface) {
    const Item whole = target.items()[group];
    while (target.items().contains(group)) {
        const ItemId parent = *as_item(target.items().parent(surface));
        std::vector<ItemId> others = target.items().children(parent);
        std::erase(others, surface);
        remove_items(target, others);
        Item plain = target.items()[parent];
        plain.content = GroupItem{};
        set_item(target, parent, std::move(plain));
        ungroup(target, parent);
    }
    Item item = target.items()[surface];
    item.id = whole.id;
    item.notes = whole.notes;
    set_item(target, surface, std::move(item));
}

void give_path(EditTarget& target, ItemId handle, Outline path) {
    PlacedItem placed = target.items().placed(handle);
    placed.item.surface()->set_path(std::move(path));
    target.apply(std::move(placed));
}

bool looks_like(const Item& item, const Item& style) {
    const SurfaceItem& one = *item.surface();
    const SurfaceItem& other = *style.surface();
    const auto decoration = [](const Shaping& shaping) {
        return std::tie(shaping.gradient, shaping.pattern_scale, shaping.pattern_rotation, shaping.vary,
                        shaping.trims);
    };
    return same_name(one.finish, other.finish) && one.tint == other.tint && one.kind == other.kind &&
           decoration(*one.shaping) == decoration(*other.shaping) && item.opacity == style.opacity &&
           item.color == style.color && item.blend == style.blend;
}

/// Not a line, such as a road: that has no area to add to.
bool takes_paint(const Item& item) {
    const SurfaceItem* surface = item.surface();
    if (!surface || item.locked || item.is_keyed() || item.placement.transform().is_degenerate())
        return false;
    return !surface->finish.empty() || !surface->shaping->path ||
           std::ranges::all_of(surface->shaping->path->contours(), &Contour::closed);
}

ItemId add_painted(EditTarget& target, Parent parent, const Outline& area, Item style) {
    style.id.clear();
    style.placement = {glm::floor(area.bounds().min)};
    style.surface()->set_path(untangled_in({-style.placement.position}, area));
    return add_item(target, parent, {std::move(style)});
}

}  // namespace

std::optional<ItemId> combine_items(EditTarget& target, std::span<const ItemId> items, BooleanOp op,
                                    const Viewpoint& from) {
    const Document& document = target.document();
    const ItemTree& tree = target.items();
    require_operands(document, items);
    std::vector<std::vector<ItemId>> surfaces(items.size());
    for (std::size_t index = 0; index < items.size(); ++index)
        list_surfaces(tree, items[index], surfaces[index]);
    if (surfaces[0].empty())
        throw Error("", describe(tree[items[0]]), "it shows no surface whose style to keep");
    const ItemId kept = surfaces[0].front();
    const Transform frame = to_world(document, kept, from);
    if (frame.is_degenerate()) throw Error("", describe(tree[kept]), "it is scaled too far to be combined");

    std::vector<Outline> areas;
    for (const std::vector<ItemId>& operand : surfaces) {
        std::vector<Outline> parts;
        for (const ItemId surface : operand) {
            if (const Transform own = to_world(document, surface, from); !own.is_degenerate())
                parts.push_back(untangled_in(between_frames(own, frame), area_of(tree[surface])));
        }
        areas.push_back(united(parts));
    }
    Outline result = areas.front();
    const std::span<const Outline> others = std::span(areas).subspan(1);
    if (op == BooleanOp::intersect) {
        for (const Outline& other : others) result = combined({result}, {other}, op);
    } else {
        result = combined({result}, {united(others)}, op);
    }

    // The caller's list may be the selection, which edits change.
    const std::vector<ItemId> operands(items.begin(), items.end());
    if (result.empty()) {
        remove_items(target, operands);
        return std::nullopt;
    }
    remove_items(target, std::span(operands).subspan(1));
    give_path(target, kept, std::move(result));
    if (kept != operands.front()) put_in_place_of(target, operands.front(), kept);
    return kept;
}

std::optional<ItemId> paint_outline(EditTarget& target, Parent parent, const Outline& outline,
                                    const Item& style) {
    SCENERY_ASSERT(style.surface());
    require_parent(target.document(), parent);
    const ItemTree& tree = target.items();
    const Transform frame = to_layer(tree, parent);
    if (frame.is_degenerate()) return std::nullopt;
    const Outline paint = untangled_in(frame.inverse(), united({&outline, 1}));
    if (paint.empty()) return std::nullopt;

    std::vector<ItemId> wet;
    std::vector<Outline> areas;
    for (const ItemTree::Slot slot : tree.overlapping(parent, paint.bounds())) {
        const Item& item = tree[tree.handle(slot)];
        if (!takes_paint(item) || !looks_like(item, style)) continue;
        const Outline area = area_of(item);
        const Outline dab = untangled_in(item.placement.transform().inverse(), paint);
        if (combined({area}, {dab}, BooleanOp::intersect).empty()) continue;
        wet.push_back(tree.handle(slot));
        areas.push_back(area);
    }
    if (wet.empty()) return add_painted(target, parent, paint, style);

    // The frontmost takes in the others, but for those whose properties or body would be lost.
    const ItemId kept = wet.back();
    const Transform own = tree[kept].placement.transform();
    std::vector<Outline> added{untangled_in(own.inverse(), paint)};
    std::vector<ItemId> merged;
    for (std::size_t index = 0; index + 1 < wet.size(); ++index) {
        const Item& item = tree[wet[index]];
        if (!item.notes->properties.empty() || item.notes->body != tree[kept].notes->body) continue;
        added.push_back(untangled_in(between_frames(item.placement.transform(), own), areas[index]));
        merged.push_back(wet[index]);
    }
    Outline result = combined({areas.back()}, {united(added)}, BooleanOp::unite);
    if (result != areas.back()) give_path(target, kept, std::move(result));
    remove_items(target, merged);
    return kept;
}

std::vector<ItemId> convert_to_path(EditTarget& target, std::span<const ItemId> items) {
    const ItemTree& tree = target.items();
    std::vector<ItemId> converted = outermost_in_order(tree, items);
    for (ItemId& handle : converted) {
        Item item = tree[handle];
        if (item.is_group()) {
            convert_to_path(target, tree.children(handle));
        } else if (item.surface() && !item.surface()->shaping->path) {
            give_path(target, handle, item.surface()->outline());
        } else if (item.text() && !item.text()->face.outline().empty()) {
            item.content = SurfaceItem(item.text()->face);
            handle = replace_item(target, handle, {std::move(item)});
        }
    }
    return converted;
}

}  // namespace scenery
