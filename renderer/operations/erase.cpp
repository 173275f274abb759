#include "renderer/operations/erase.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "renderer/geometry/limits.h"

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

}  // namespace

std::optional<Rect> cut_of(const SurfaceItem& surface, const Transform& frame, const Rect& area) {
    Rect cut = area.moved(-frame.origin);
    if (!frame.only_moves()) {
        const glm::dvec2 center = frame.inverse().direction(cut.center());
        const glm::dvec2 half = area.size() / frame.axis_lengths() / 2.0;
        cut = {center - half, center + half};
    }
    const glm::dvec2 size = surface.size;
    cut = cut.clipped(surface.rect());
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
    return fragment;
}

std::vector<EraserReach> within_reach(const Document& document, const Rect& area, const Viewpoint& from) {
    const double radius = std::hypot(area.size().x, area.size().y) / 2;
    std::vector<EraserReach> reached;
    for (std::size_t index = 0; index < document.layers.size(); ++index) {
        const Layer& layer = document.layers[index];
        if (!from.reaches(layer)) continue;
        const Rect in_layer = area.moved(-from.shift_of(layer));
        const Rect any_turn = Rect{in_layer.center(), in_layer.center()}.grown(radius);
        std::vector<Leaf> leaves = leaves_near(document.items, layer.id, any_turn, Reach::unlocked);
        if (!leaves.empty()) reached.push_back({index, in_layer, std::move(leaves)});
    }
    return reached;
}

void erase_area(EditTarget& target, const Rect& area, const Viewpoint& from,
                std::span<const ItemId> /*only*/) {
    for (const EraserReach& reach : within_reach(target.document(), area, from)) {
        std::vector<ItemId> gone;
        for (const auto& [handle, frame] : reach.leaves) {
            const SurfaceItem* surface = target.items()[handle].surface();
            const std::optional<Rect> cut = surface ? cut_of(*surface, frame, reach.area) : std::nullopt;
            if (!cut) continue;
            const std::vector<Rect> parts = remainder_of(surface->size, *cut);
            if (parts.empty()) gone.push_back(handle);
            split_surface(target, handle, parts);
        }
        // Last, so that no fragment takes the id of one of these.
        for (; !gone.empty(); gone.pop_back()) target.apply(RemoveItem{gone.back()});
    }
}

}  // namespace scenery
