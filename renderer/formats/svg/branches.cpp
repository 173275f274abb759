#include "renderer/formats/svg/branches.h"

#include <algorithm>

namespace scenery::svg {
namespace {

bool is_bare_group(const Item& item) {
    return item.is_group() && item.id.empty() && item.notes.is_default() && item.opacity == 1;
}

/// Whether nothing of it lies over anything else of it.
bool is_one_coat(const ItemBranch& branch) {
    const Item& item = branch.item;
    if (const SurfaceItem* paint = item.paint())
        return paint->finish.empty() || paint->shaping->trims.empty();
    return branch.items.empty() || (branch.items.size() == 1 && is_one_coat(branch.items.front()));
}

bool is_upright_box(const Outline& outline) {
    if (outline.contours().size() != 1 || outline.node_count() != 4) return false;
    const Contour& contour = outline.contours().front();
    return std::ranges::all_of(outline.bounds().corners(), [&](glm::dvec2 corner) {
        const auto node = std::ranges::find(contour.nodes, PathNode{corner});
        if (node == contour.nodes.end()) return false;
        const glm::dvec2 next = contour.segment(node - contour.nodes.begin()).to;
        return next.x == corner.x || next.y == corner.y;
    });
}

}  // namespace

ItemBranch group_of(Branches items) {
    return {{.content = GroupItem{}}, std::move(items)};
}

void wrap(ItemBranch& branch) {
    Branches only;
    only.push_back(std::move(branch));
    branch = group_of(std::move(only));
}

ItemBranch as_one(Branches items) {
    return items.size() == 1 ? std::move(items.front()) : group_of(std::move(items));
}

void place(ItemBranch& branch, const Transform& outer) {
    branch.item.placement = transformed(outer, branch.item.placement);
}

void fade(ItemBranch& branch, double opacity) {
    if (opacity == 1) return;
    if (!is_one_coat(branch)) {
        if (!branch.item.is_group()) wrap(branch);
        branch.item.group()->isolate = true;
    }
    branch.item.opacity = tidied(branch.item.opacity * opacity);
}

void clip(ItemBranch& branch, const FilledOutline& shape) {
    if (is_upright_box(shape.outline)) {
        const Rect box = shape.outline.bounds();
        const std::optional<Rect> drawn = drawn_bounds(branch);
        if (!drawn || box.grown(1e-6 * std::min(box.size().x, box.size().y)).contains(*drawn)) return;
    }
    const Item& item = branch.item;
    if (!is_bare_group(item) || item.group()->clips() || item.placement.transform().is_degenerate())
        wrap(branch);
    const Transform frame = branch.item.placement.transform();
    GroupItem& group = *branch.item.group();
    group.clip = Shared(frame == Transform{} ? shape.outline : shape.outline.transformed(frame.inverse()));
    group.clip_rule = shape.rule;
}

std::optional<Rect> shape_bounds(const ItemBranch& branch, const Transform& frame) {
    const Item& item = branch.item;
    const Transform own = frame * item.placement.transform();
    if (item.image()) return own(item.image()->rect());
    if (const SurfaceItem* paint = item.paint()) {
        if (!own_bounds(*paint)) return std::nullopt;
        return keeps_axes(own) ? own(paint->rect()) : paint->outline().transformed(own).bounds();
    }
    std::optional<Rect> bounds;
    for (const ItemBranch& inner : branch.items) {
        if (const auto box = inner.item.visible ? shape_bounds(inner, own) : std::nullopt)
            include(bounds, *box);
    }
    return bounds;
}

std::optional<Rect> drawn_bounds(const ItemBranch& branch, const Transform& frame) {
    const Item& item = branch.item;
    if (!item.visible) return std::nullopt;
    const Transform own = frame * item.placement.transform();
    if (const std::optional<Rect> box = own_bounds(item)) return own(*box);
    std::optional<Rect> bounds;
    for (const ItemBranch& inner : branch.items) {
        if (const std::optional<Rect> box = drawn_bounds(inner, own)) include(bounds, *box);
    }
    if (!bounds || !item.group()->clips()) return bounds;
    const Rect rest = bounds->clipped(own(item.group()->clip->bounds()));
    return rest.empty() ? std::nullopt : std::optional(rest);
}

}  // namespace scenery::svg
