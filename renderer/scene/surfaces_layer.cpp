#include "renderer/scene/surfaces_layer.h"

#include <cmath>
#include <functional>
#include <iterator>

#include "renderer/base/assertion.h"

namespace scenery {

std::optional<PlacedSurface> SurfacesLayer::put(PlacedSurface surface) {
    std::optional<PlacedSurface> replaced;
    const auto [named, is_new] = slots_by_id_.try_emplace(surface.id);
    Slot& slot = named->second;
    if (!is_new) {
        index_.remove(slot, footprints_[slot].bounds);
        if (surfaces_[slot].order != surface.order) order_.erase(place_of(surfaces_[slot].order));
        replaced = std::move(surfaces_[slot]);
    } else if (free_slots_.empty()) {
        slot = static_cast<Slot>(surfaces_.size());
        surfaces_.emplace_back();
        footprints_.emplace_back();
    } else {
        slot = free_slots_.back();
        free_slots_.pop_back();
    }

    if (!replaced || replaced->order != surface.order) {
        const auto place = place_of(surface.order);
        SCENERY_ASSERT(place == order_.end() || surfaces_[*place].order != surface.order);
        order_.insert(place, slot);
    }
    next_serial_ = std::max(next_serial_, surface.order.serial + 1);
    footprints_[slot] = footprint_of(surface);
    index_.insert(slot, footprints_[slot].bounds);
    surfaces_[slot] = std::move(surface);
    return replaced;
}

PlacedSurface SurfacesLayer::remove(const std::string& id) {
    const auto named = slots_by_id_.extract(id);
    SCENERY_ASSERT(named);
    const Slot slot = named.mapped();
    index_.remove(slot, footprints_[slot].bounds);
    order_.erase(place_of(surfaces_[slot].order));
    free_slots_.push_back(slot);
    return std::move(surfaces_[slot]);
}

void SurfacesLayer::reserve(std::size_t surfaces) {
    // With room to spare, so that the first edit of a huge layer does not move it all.
    const std::size_t room = surfaces + surfaces / 8;
    surfaces_.reserve(room);
    footprints_.reserve(room);
    order_.reserve(room);
    slots_by_id_.reserve(room);
}

DrawOrder SurfacesLayer::order_on_top() const {
    return {order_.empty() ? 0 : std::floor(surfaces_[order_.back()].order.rank) + 1, next_serial_};
}

const PlacedSurface* SurfacesLayer::find(const std::string& id) const {
    const auto named = slots_by_id_.find(id);
    return named == slots_by_id_.end() ? nullptr : &surfaces_[named->second];
}

std::vector<SurfacesLayer::Slot> SurfacesLayer::overlapping(const Rect& area) const {
    const auto shows = [&](Slot slot) { return footprints_[slot].bounds.overlaps(area); };
    std::vector<Slot> found;
    // Past a small share of the layer, walking it in order is cheaper than sorting what the index finds.
    if (index_.query(area, found, size() / 24)) {
        std::erase_if(found, std::not_fn(shows));
        std::ranges::sort(found, {}, [&](Slot slot) { return surfaces_[slot].order; });
    } else {
        found.clear();
        std::ranges::copy_if(order_, std::back_inserter(found), shows);
    }
    return found;
}

bool SurfacesLayer::operator==(const SurfacesLayer& other) const {
    return std::ranges::equal(order_, other.order_, [&](Slot a, Slot b) { return surfaces_[a] == other[b]; });
}

std::vector<SurfacesLayer::Slot>::iterator SurfacesLayer::place_of(DrawOrder order) {
    if (order_.empty() || surfaces_[order_.back()].order < order) return order_.end();
    return std::ranges::lower_bound(order_, order, {}, [&](Slot slot) { return surfaces_[slot].order; });
}

SurfacesLayer::Footprint SurfacesLayer::footprint_of(const PlacedSurface& surface) {
    const auto [finish, is_new] =
        finish_numbers_.try_emplace(surface.finish, static_cast<std::uint32_t>(finish_names_.size()));
    if (is_new) finish_names_.push_back(surface.finish);
    const bool plain = surface.rotation == 0 && !surface.draft && surface.motif_origin_offset == Vec2{} &&
                       surface.cut_offset == Vec2{};
    return {bounds_of(surface), finish->second, surface.tint, surface.kind, plain};
}

std::optional<Rect> content_bounds(const SurfacesLayer& layer) {
    std::optional<Rect> bounds;
    for (const SurfacesLayer::Slot slot : layer.in_order()) include(bounds, layer.footprint(slot).bounds);
    return bounds;
}

LayerSummary summarize(const SurfacesLayer& /*layer*/) {
    return {};
}

}  // namespace scenery
