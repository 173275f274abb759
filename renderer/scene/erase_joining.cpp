#include <cmath>
#include <map>
#include <set>

#include "renderer/scene/erase.h"

namespace scenery {
namespace {

/// Nearer than this, two edges are one. Far above rounding errors, and below any part that a cut leaves.
constexpr double weld_distance = sliver_width / 2;

void weld_edges(std::vector<Rect>& parts, int axis) {
    std::vector<double*> edges;
    for (Rect& part : parts) edges.insert(edges.end(), {&part.min[axis], &part.max[axis]});
    std::ranges::sort(edges, {}, [](const double* edge) { return *edge; });
    for (std::size_t at = 1; at < edges.size(); ++at) {
        if (*edges[at] - *edges[at - 1] < weld_distance) *edges[at] = *edges[at - 1];
    }
}

using Run = std::pair<double, double>;

/// The stretches of x that `parts` cover.
std::vector<Run> runs_across(std::vector<Rect>& parts) {
    std::ranges::sort(parts, {}, [](const Rect& part) { return part.min.x; });
    std::vector<Run> runs;
    for (const Rect& part : parts) {
        if (runs.empty() || runs.back().second < part.min.x) runs.emplace_back(part.min.x, part.max.x);
        runs.back().second = std::max(runs.back().second, part.max.x);
    }
    return runs;
}

/// `piece` in the frame of `base`.
Rect place_in(const Surface& base, const Surface& piece) {
    const glm::dvec2 along = to_glm(piece.position) - to_glm(base.position);
    return Rect::at(Transform::of({0, 0}, -base.rotation).direction(along), to_glm(piece.size));
}

/// Whether `piece` is still just what a cut of the surface that `base` came from would leave there.
bool is_sibling(const PlacedSurface& base, const PlacedSurface& piece) {
    if (piece.order.rank != base.order.rank) return false;
    PlacedSurface expected = fragment_of(base, place_in(base, piece));
    const glm::dvec2 drift = to_glm(expected.cut_offset) - to_glm(piece.cut_offset);
    expected.id = piece.id;
    expected.order = piece.order;
    expected.position = piece.position;
    expected.size = piece.size;
    expected.cut_offset = piece.cut_offset;
    return expected == piece && std::hypot(drift.x, drift.y) < weld_distance;
}

/// `first` and all its siblings that it touches, directly or not, oldest first. Adds them to `seen`.
std::vector<const PlacedSurface*> family_of(const SurfacesLayer& layer, const PlacedSurface& first,
                                            std::set<const PlacedSurface*>& seen) {
    std::vector<const PlacedSurface*> family{&first};
    for (std::size_t at = 0; at < family.size(); ++at) {
        for (const SurfacesLayer::Slot slot :
             layer.overlapping(bounds_of(*family[at]).grown(weld_distance))) {
            const PlacedSurface& other = layer[slot];
            if (seen.contains(&other) || !is_sibling(first, other)) continue;
            seen.insert(&other);
            family.push_back(&other);
        }
    }
    std::ranges::sort(family, {}, &PlacedSurface::order);
    return family;
}

/// Fragments that were moved onto each other show twice if translucent, so they must stay apart.
bool any_overlap(std::vector<Rect> parts) {
    std::ranges::sort(parts, {}, [](const Rect& part) { return part.min.y; });
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const Rect inner = part->grown(-weld_distance);
        for (auto other = part + 1; other != parts.end() && other->min.y < inner.max.y; ++other) {
            if (inner.overlaps(*other)) return true;
        }
    }
    return false;
}

void join_family(std::span<const PlacedSurface* const> family, std::size_t layer, std::vector<Edit>& edits) {
    const PlacedSurface& base = *family.front();
    std::vector<Rect> parts;
    for (const PlacedSurface* piece : family) {
        Rect& part = parts.emplace_back(place_in(base, *piece));
        // So that a neighbour's rounding error does not move the corner that the user placed.
        for (const int axis : {0, 1}) {
            if (std::abs(part.min[axis]) < weld_distance) part.min[axis] = 0;
        }
    }
    const std::vector<Rect> fewer = joined(parts);
    const auto fits = [&](const Rect& part) { return fragment_within_limits(fragment_of(base, part)); };
    if (fewer.size() >= parts.size() || any_overlap(parts) || !std::ranges::all_of(fewer, fits)) return;
    for (std::size_t at = 0; at < family.size(); ++at) {
        if (at >= fewer.size()) {
            edits.emplace_back(RemoveSurface{layer, family[at]->id});
            continue;
        }
        PlacedSurface fragment = fragment_of(base, fewer[at]);
        fragment.id = family[at]->id;
        fragment.order = family[at]->order;
        edits.emplace_back(PutSurface{layer, std::move(fragment)});
    }
}

}  // namespace

std::vector<Rect> joined(std::vector<Rect> parts) {
    weld_edges(parts, 0);
    weld_edges(parts, 1);
    std::map<double, std::vector<Rect>> starting_at;
    for (const Rect& part : parts) {
        if (part.empty()) continue;
        starting_at[part.min.y].push_back(part);
        starting_at[part.max.y];
    }

    // Sweeps down. A rectangle grows for as long as the very same run goes on below it.
    std::vector<Rect> whole;
    std::vector<Rect> crossed;
    std::map<Run, std::size_t> growing;
    for (const auto& [y, starting] : starting_at) {
        for (const auto& [run, index] : growing) whole[index].max.y = y;
        std::erase_if(crossed, [y = y](const Rect& part) { return part.max.y <= y; });
        crossed.insert(crossed.end(), starting.begin(), starting.end());
        std::map<Run, std::size_t> going_on;
        for (const Run& run : runs_across(crossed)) {
            const auto above = growing.find(run);
            going_on[run] = above == growing.end() ? whole.size() : above->second;
            if (above == growing.end()) whole.push_back({{run.first, y}, {run.second, y}});
        }
        growing = std::move(going_on);
    }
    return whole;
}

std::vector<Edit> join_edits(const Document& document, std::size_t layer, std::span<const std::string> ids) {
    const auto& surfaces = std::get<SurfacesLayer>(document.layers[layer].content);
    std::set<const PlacedSurface*> seen;
    std::vector<Edit> edits;
    for (const std::string& id : ids) {
        const PlacedSurface* piece = surfaces.find(id);
        if (piece && seen.insert(piece).second) join_family(family_of(surfaces, *piece, seen), layer, edits);
    }
    return edits;
}

}  // namespace scenery
