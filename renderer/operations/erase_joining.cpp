#include <cmath>
#include <glm/geometric.hpp>
#include <map>
#include <set>
#include <utility>

#include "renderer/operations/erase.h"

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
Rect place_in(const Item& base, const Item& piece) {
    const glm::dvec2 along = piece.placement.position - base.placement.position;
    return Rect::at(base.placement.transform().inverse().direction(along), piece.surface()->size);
}

/// Whether `piece` is still just what a cut of the surface that `base` came from would leave there.
bool is_cut_alike(const Item& base, const Item& piece) {
    Item expected = fragment_of(base, place_in(base, piece));
    const glm::dvec2 drift = std::exchange(expected.surface()->cut_offset, piece.surface()->cut_offset) -
                             piece.surface()->cut_offset;
    expected.id = piece.id;
    expected.placement.position = piece.placement.position;
    expected.surface()->size = piece.surface()->size;
    if (base.surface()->shaping->gradient && piece.surface()->shaping->gradient) {
        ColorGradient& gradient = *expected.surface()->shaping.edit().gradient;
        const ColorGradient& found = *piece.surface()->shaping->gradient;
        if (glm::distance(std::exchange(gradient.from, found.from), found.from) >= weld_distance ||
            glm::distance(std::exchange(gradient.to, found.to), found.to) >= weld_distance)
            return false;
    }
    return expected == piece && std::hypot(drift.x, drift.y) < weld_distance;
}

/// The surfaces that were once one with `member`, which share its rank.
class Kin {
public:
    Kin(const ItemTree& tree, ItemId member) : tree_(tree), member_(member) {}

    /// `first` and all like it that it touches, directly or not, oldest first. Adds them to `seen`.
    [[nodiscard]] std::vector<ItemId> family_of(ItemId first, std::set<ItemId>& seen) {
        std::vector<ItemId> family{first};
        for (std::size_t at = 0; at < family.size(); ++at) {
            const Rect around = tree_.footprint(family[at].index).bounds.grown(weld_distance);
            for (const ItemTree::Slot slot : near(around)) {
                const ItemId other = tree_.handle(slot);
                if (!tree_.footprint(slot).bounds.overlaps(around) || seen.contains(other) ||
                    !is_cut_alike(tree_[first], tree_[other]))
                    continue;
                seen.insert(other);
                family.push_back(other);
            }
        }
        std::ranges::sort(family, {}, [&](ItemId piece) { return tree_.order(piece); });
        return family;
    }

private:
    [[nodiscard]] bool is_kin(ItemId other) const {
        return tree_.order(other).rank == tree_.order(member_).rank && tree_[other].surface() &&
               !tree_[other].animation->moves();
    }

    /// Where much else is stacked, it looks only among its neighbours in the order.
    [[nodiscard]] std::vector<ItemTree::Slot> near(const Rect& area) {
        constexpr std::size_t few = 64;
        std::vector<ItemTree::Slot> found;
        if (!index_ && tree_.siblings(tree_.parent(member_)).has_few_near(area, few)) {
            found = tree_.overlapping(tree_.parent(member_), area);
            std::erase_if(found, [&](ItemTree::Slot slot) { return !is_kin(tree_.handle(slot)); });
            return found;
        }
        if (!index_) index_all();
        index_->query(area, found);
        return found;
    }

    void index_all() {
        index_.emplace();
        for (const bool in_front : {false, true}) {
            std::optional<ItemId> next = in_front ? member_ : tree_.beside(member_, false);
            for (; next && is_kin(*next); next = tree_.beside(*next, in_front))
                index_->insert(next->index, tree_.footprint(next->index).bounds);
        }
    }

    const ItemTree& tree_;
    ItemId member_;
    std::optional<SpatialIndex> index_;
};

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

void join_family(EditTarget& target, std::span<const ItemId> family) {
    const ItemTree& tree = target.items();
    const Item base = tree[family.front()];
    std::vector<Rect> parts;
    for (const ItemId piece : family) {
        Rect& part = parts.emplace_back(place_in(base, tree[piece]));
        // So that a neighbour's rounding error does not move the corner that the user placed.
        for (const int axis : {0, 1}) {
            if (std::abs(part.min[axis]) < weld_distance) part.min[axis] = 0;
        }
    }
    const std::vector<Rect> fewer = joined(parts);
    const auto fits = [&](const Rect& part) { return !find_violation(fragment_of(base, part)); };
    if (fewer.size() >= parts.size() || any_overlap(parts) || !std::ranges::all_of(fewer, fits)) return;
    for (std::size_t at = 0; at < family.size(); ++at) {
        if (at >= fewer.size()) {
            target.apply(RemoveItem{family[at]});
            continue;
        }
        PlacedItem fragment{family[at], tree.parent(family[at]), tree.order(family[at]),
                            fragment_of(base, fewer[at])};
        fragment.item.id = tree[family[at]].id;
        target.apply(std::move(fragment));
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

void join_fragments(EditTarget& target, std::span<const ItemId> fragments) {
    const ItemTree& tree = target.items();
    std::map<std::pair<Parent, double>, std::vector<ItemId>> by_rank;
    for (const ItemId piece : fragments) {
        if (const SurfaceItem* surface = tree[piece].surface(); surface && is_plain_rectangle(*surface))
            by_rank[{tree.parent(piece), tree.order(piece).rank}].push_back(piece);
    }
    for (const auto& [rank, pieces] : by_rank) {
        Kin kin(tree, pieces.front());
        std::set<ItemId> seen;
        std::vector<std::vector<ItemId>> families;
        for (const ItemId piece : pieces) {
            if (seen.insert(piece).second) families.push_back(kin.family_of(piece, seen));
        }
        for (const std::vector<ItemId>& family : families) join_family(target, family);
    }
}

}  // namespace scenery
