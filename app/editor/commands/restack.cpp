#include <functional>
#include <map>
#include <utility>

#include "app/editor/commands/surface_commands.h"

namespace scenery {
namespace {

/// The order of the nearest unselected surface above one of `moving`, or below, that overlaps it.
std::optional<DrawOrder> next_to_pass(const Session& session, const SurfacesLayer& layer,
                                      std::span<const PlacedSurface> moving, bool upwards) {
    const auto before = [&](DrawOrder a, DrawOrder b) { return upwards ? a < b : b < a; };
    std::optional<DrawOrder> nearest;
    for (const PlacedSurface& surface : moving) {
        for (const SurfacesLayer::Slot slot : layer.overlapping(bounds_of(surface))) {
            const PlacedSurface& other = layer[slot];
            if (!before(surface.order, other.order) || session.selection.contains(other.id)) continue;
            if (!nearest || before(other.order, *nearest)) nearest = other.order;
        }
    }
    return nearest;
}

/// The order of the frontmost unselected surface, or the backmost.
std::optional<DrawOrder> last_to_pass(const Session& session, const SurfacesLayer& layer, bool upwards) {
    const std::span<const SurfacesLayer::Slot> slots = layer.in_order();
    for (std::size_t count = 0; count < slots.size(); ++count) {
        const PlacedSurface& other = layer[slots[upwards ? slots.size() - 1 - count : count]];
        if (!session.selection.contains(other.id)) return other.order;
    }
    return std::nullopt;
}

/// The stretch of ranks just above `rank`, or just below, that no surface has.
std::pair<double, double> gap_beside(const SurfacesLayer& layer, double rank, bool upwards) {
    const std::span<const SurfacesLayer::Slot> slots = layer.in_order();
    const auto rank_of = [&](SurfacesLayer::Slot slot) { return layer[slot].order.rank; };
    const auto [first, end] = std::ranges::equal_range(slots, rank, {}, rank_of);
    if (upwards) return {rank, end == slots.end() ? rank + 2 : rank_of(*end)};
    return {first == slots.begin() ? rank - 2 : rank_of(*(first - 1)), rank};
}

void restack_in_layer(Session& session, std::size_t index, std::vector<PlacedSurface> moving, Restack how) {
    const SurfacesLayer& layer = *session.surfaces_of(index);
    const bool upwards = how == Restack::raise || how == Restack::to_front;
    const std::optional<DrawOrder> passed = how == Restack::raise || how == Restack::lower
                                                ? next_to_pass(session, layer, moving, upwards)
                                                : last_to_pass(session, layer, upwards);
    if (!passed) return;
    std::erase_if(moving, [&](const PlacedSurface& surface) { return (surface.order > *passed) == upwards; });
    const auto [low, high] = gap_beside(layer, passed->rank, upwards);
    const double step = (high - low) / static_cast<double>(moving.size() + 1);
    double rank = low;
    for (PlacedSurface& surface : moving) {
        // In a gap too narrow to divide, the new serials alone keep the order.
        if (rank + step < high) rank += step;
        surface.order = {rank, layer.next_serial()};
        session.apply(PutSurface{index, std::move(surface)});
    }
}

}  // namespace

void restack_selection(Session& session, Restack how) {
    session.begin(how == Restack::raise || how == Restack::to_front ? "Raise" : "Lower");
    std::map<std::size_t, std::vector<PlacedSurface>> by_layer;
    for (const auto& [layer, surface] : selected_surfaces(session)) by_layer[layer].push_back(*surface);
    for (auto& [layer, moving] : by_layer) restack_in_layer(session, layer, std::move(moving), how);
    session.end(Phase::done);
}

}  // namespace scenery
