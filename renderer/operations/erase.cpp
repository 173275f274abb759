#include "renderer/operations/erase.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

/// The at most four rectangles that are left of a surface of `size` without `cut`.
std::vector<Rect> remainder_of(glm::dvec2 size, const Rect& cut) {
    std::vector<Rect> parts{{{0, 0}, {size.x, cut.min.y}},
                            {{0, cut.min.y}, {cut.min.x, cut.max.y}},
                            {{cut.max.x, cut.min.y}, {size.x, cut.max.y}},
                            {{0, cut.max.y}, size}};
    std::erase_if(parts, [](const Rect& part) { return part.empty(); });
    return parts;
}

/// The first part keeps the surface's handle. With no parts, the surface is left for the caller to remove.
void split_surface(EditTarget& target, ItemId handle, std::span<const Rect> parts) {
    const ItemTree& tree = target.items();
    const PlacedItem whole = tree.placed(handle);
    for (const Rect& part : parts) {
        PlacedItem fragment{handle, whole.parent, whole.order, fragment_of(whole.item, part)};
        // A surface may reach further than its fragments may start.
        if (find_violation(fragment.item)) {
            throw Error("", "",
                        fmt::format("the cut would leave a piece of \"{}\" past the coordinate limit of {:g}",
                                    whole.item.id, max_coordinate));
        }
        if (&part != &parts.front()) {
            fragment.handle = tree.unused_handle();
            fragment.order.serial = tree.next_serial();
            fragment.item.id = target.new_id(id_stem(whole.item.id));
        }
        target.apply(std::move(fragment));
    }
}

Erased cut_into_rectangles(EditTarget& target, const Leaf& leaf, const Rect& area) {
    const SurfaceItem& surface = *target.items()[leaf.handle].surface();
    const std::optional<Rect> cut = cut_of(surface, leaf.frame, area);
    if (!cut) return Erased::missed;
    const std::vector<Rect> parts = remainder_of(surface.size, *cut);
    split_surface(target, leaf.handle, parts);
    return parts.empty() ? Erased::wholly : Erased::partly;
}

/// `eraser` is untangled, and in the item's own frame.
Erased cut_by_outline(EditTarget& target, ItemId handle, const Outline& eraser) {
    PlacedItem cut = target.items().placed(handle);
    Erased erased = Erased::missed;
    try {
        erased = erase_from(cut.item, eraser);
    } catch (const Error& error) {
        throw Error("", describe(cut.item), error.diagnostic().message);
    }
    if (erased == Erased::partly) target.apply(std::move(cut));
    return erased;
}

/// All of a layer that changes when `area` of it is cut out of an item. Nothing if that may be all of the
/// item, as a trim's pattern moves all along its outline.
std::optional<Rect> core_of_cut(const Item& item, const Transform& frame, const Rect& area) {
    const SurfaceItem* surface = item.surface();
    if (!surface || !surface->shaping->trims.empty()) return std::nullopt;
    Rect own = frame.inverse()(area).grown(sliver_width);
    if (is_plain_rectangle(*surface)) {
        // The seams between its fragments run right across it.
        own.min.x = 0;
        own.max.x = surface->size.x;
    }
    return frame(own);
}

/// Runs `cut(leaf, reach)` on each item within reach of an eraser that has these bounds.
template <typename Cut>
void cut_each(EditTarget& target, const Rect& bounds, const Viewpoint& from, std::span<const ItemId> only,
              const Cut& cut) {
    const std::set<ItemId> chosen(only.begin(), only.end());
    const auto is_chosen = [&](ItemId item) { return chosen.contains(item); };
    for (const EraserReach& reach : within_reach(target.document(), bounds, from)) {
        std::vector<ItemId> gone;
        for (const Leaf& leaf : reach.leaves) {
            if (!only.empty() && !find_in_lineage(target.items(), leaf.handle, is_chosen)) continue;
            const std::optional<Rect> core = core_of_cut(target.items()[leaf.handle], leaf.frame, reach.area);
            const std::uint64_t before = target.document().revision;
            if (cut(leaf, reach) == Erased::wholly) gone.push_back(leaf.handle);
            if (core) target.narrow_changes(before, *core);
        }
        // Last, so that no fragment takes the id of one of these.
        for (; !gone.empty(); gone.pop_back()) target.apply(RemoveItem{gone.back()});
    }
}

}  // namespace

bool is_plain_rectangle(const SurfaceItem& surface) {
    return surface.is_rectangle() && !surface.finish.empty() && surface.shaping->trims.empty();
}

std::optional<Rect> cut_of(const SurfaceItem& surface, const Transform& frame, const Rect& area) {
    const Rect cut_in_frame =
        Transform{{0, 0}, frame.x_axis, frame.y_axis}.inverse()(area.moved(-frame.origin));
    const glm::dvec2 size = surface.size;
    Rect cut = cut_in_frame.clipped(surface.rect());
    if (cut.empty()) return std::nullopt;
    for (const int axis : {0, 1}) {
        const bool only_grazes = cut.size()[axis] < std::min(sliver_width, size[axis] / 2);
        if (only_grazes) return std::nullopt;
        if (cut.min[axis] < sliver_width) cut.min[axis] = 0;
        if (cut.max[axis] > size[axis] - sliver_width) cut.max[axis] = size[axis];
    }
    return cut;
}

Item fragment_of(const Item& surface, const Rect& part) {
    const glm::dvec2 in_parent = surface.placement.transform().direction(part.min);
    Item fragment = surface;
    fragment.placement.position += in_parent;
    fragment.surface()->size = part.size();
    fragment.surface()->cut_offset += part.min - in_parent;
    if (surface.surface()->shaping->gradient) {
        ColorGradient& gradient = *fragment.surface()->shaping.edit().gradient;
        gradient.from = tidied(gradient.from - part.min);
        gradient.to = tidied(gradient.to - part.min);
    }
    return fragment;
}

std::vector<EraserReach> within_reach(const Document& document, const Rect& area, const Viewpoint& from) {
    std::vector<EraserReach> reached;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const Layer& layer = document.layers[index];
        if (!from.reaches(layer)) continue;
        const Rect in_layer = area.moved(-from.shift_of(layer));
        std::vector<Leaf> leaves = leaves_near(document.items, layer.id, in_layer, Reach::unlocked);
        if (const auto open = document.items.open_prefabs(); !open.empty())
            std::erase_if(leaves, [&](const Leaf& leaf) {
                return document.items.prefab_of(leaf.handle) != open.back().prefab;
            });
        if (!leaves.empty()) reached.push_back({index, in_layer, std::move(leaves)});
    }
    return reached;
}

void erase_area(EditTarget& target, const Rect& area, const Viewpoint& from, std::span<const ItemId> only) {
    cut_each(target, area, from, only, [&](const Leaf& leaf, const EraserReach& reach) {
        const Item& item = target.items()[leaf.handle];
        const SurfaceItem* surface = item.surface();
        // Overrides go by its id, and keys by its frame; and pieces that blend apart would show their seams.
        const bool stays_one =
            target.items().prefab_of(leaf.handle) || item.animation->moves() || item.blend != Blend::normal;
        if (surface && is_plain_rectangle(*surface) && !stays_one && keeps_axes(leaf.frame))
            return cut_into_rectangles(target, leaf, reach.area);
        // No more of it than matters, since a vast eraser would cost digits.
        const Rect bounds = leaf.frame(surface ? surface->rect() : *target.items().own_bounds(leaf.handle));
        const Rect near = reach.area.clipped(bounds.grown(1 + bounds.size().x + bounds.size().y));
        if (near.empty()) return Erased::missed;
        return cut_by_outline(target, leaf.handle,
                              untangled_in(leaf.frame.inverse(), untangled({rectangle_outline(near)})));
    });
}

void erase_outline(EditTarget& target, const Outline& eraser, const Viewpoint& from,
                   std::span<const ItemId> only) {
    const Outline area = united({&eraser, 1});
    if (area.empty()) return;
    cut_each(target, area.bounds(), from, only, [&](const Leaf& leaf, const EraserReach& reach) {
        const Transform to_layer{-from.shift_of(target.document().layers[reach.layer])};
        return cut_by_outline(target, leaf.handle, untangled_in(leaf.frame.inverse() * to_layer, area));
    });
}

}  // namespace scenery
