#include "renderer/scene/parts.h"

#include <algorithm>

#include "renderer/scene/footprint.h"

namespace scenery {

std::optional<Rect> Part::bounds() const {
    if (!inside) return own_bounds(item);
    return item.is_group() ? item.group()->shown_part(inside->bounds) : inside->bounds;
}

Parts::Parts(std::vector<PartRef> parts) : list(std::move(parts)), count(list.size()) {
    footprints.reserve(list.size());
    for (const PartRef& part : list) {
        const Footprint& footprint =
            footprints.emplace_back(footprint_of(part->item, part->bounds(), {.serial = footprints.size()},
                                                 part->inside ? part->inside->traits : Footprint::Traits{}));
        if (footprint.form != Footprint::Form::nothing) include(bounds, footprint.bounds);
        traits = {traits.changes || footprint.traits.changes, traits.blends || footprint.traits.blends};
        if (footprint.traits.changes) motion.include(part->item.animation->motion());
        if (footprint.traits.changes && part->inside) motion.include(part->inside->motion);
        if (!part->inside) continue;
        count += part->inside->count;
        depth = std::max(depth, part->inside->depth + 1);
    }
    constexpr std::size_t most_to_walk = 64;
    if (list.size() <= most_to_walk) return;
    index_.emplace();
    for (Siblings::Slot slot = 0; slot < list.size(); ++slot) index_->insert(slot, footprints);
}

std::vector<Siblings::Slot> Parts::overlapping(const Rect& area) const {
    if (index_) return index_->overlapping(area, footprints);
    std::vector<Siblings::Slot> found;
    found.reserve(list.size());
    for (Siblings::Slot slot = 0; slot < list.size(); ++slot) {
        if (footprints[slot].form != Footprint::Form::nothing && footprints[slot].bounds.overlaps(area))
            found.push_back(slot);
    }
    return found;
}

PartsRef marker_parts(std::string problem) {
    // No file can name this finish, as it is not UTF-8.
    Item box{.content = SurfaceItem{.finish = "\xff", .size = {128, 128}}, .locked = true};
    Parts parts({std::make_shared<const Part>(Part{std::move(box)})});
    parts.problems.push_back({.location = "/prefab", .message = std::move(problem)});
    parts.is_marker = true;
    return std::make_shared<const Parts>(std::move(parts));
}

bool is_hit(const Parts& parts, glm::dvec2 point, glm::dvec2 least, double time) {
    const Rect near{point - least / 2.0, point + least / 2.0};
    return std::ranges::any_of(parts.overlapping(near), [&](Siblings::Slot slot) {
        const Part& part = *parts.list[slot];
        const Transform frame = part.item.pose_at(time).placement.transform();
        if (frame.is_degenerate()) return false;
        const glm::dvec2 own_point = frame.inverse()(point);
        if (part.item.is_group() && !part.item.group()->shows_at(own_point)) return false;
        const glm::dvec2 own_least = least / frame.axis_lengths();
        return part.inside ? is_hit(*part.inside, own_point, own_least, time)
                           : is_hit(part.item, own_point, own_least);
    });
}

const Part* find_part(const Parts& parts, std::span<const std::string> path) {
    for (const PartRef& part : parts.list) {
        const Item& item = part->item;
        if (item.id == path.front() && path.size() == 1) return part.get();
        if (item.id == path.front() && item.instance()) return find_part(*part->inside, path.subspan(1));
        if (const Part* found = item.is_group() ? find_part(*part->inside, path) : nullptr) return found;
    }
    return nullptr;
}

std::optional<Rect> tight_bounds(const Parts& parts, const Transform& frame, double time) {
    std::optional<Rect> bounds;
    for (const PartRef& part : parts.list) {
        if (!part->item.visible) continue;
        const Transform own = frame * part->item.pose_at(time).placement.transform();
        if (part->inside) {
            std::optional<Rect> inner = tight_bounds(*part->inside, own, time);
            if (part->item.is_group()) inner = part->item.group()->shown_part(inner, own);
            if (inner) include(bounds, *inner);
        } else if (const std::optional<Rect> box = own_bounds(part->item)) {
            include(bounds, own(*box));
        }
    }
    return bounds;
}

PartsRef frozen(const PartsRef& parts) {
    if (!parts || !parts->traits.changes) return parts;
    std::vector<PartRef> list;
    list.reserve(parts->list.size());
    for (const PartRef& part : parts->list) {
        Part still{frozen(part->item), frozen(part->inside)};
        if (still.item.instance()) still.item.instance()->parts = still.inside;
        list.push_back(std::make_shared<const Part>(std::move(still)));
    }
    return std::make_shared<const Parts>(std::move(list));
}

}  // namespace scenery
