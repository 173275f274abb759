#include "renderer/operations/feet_sorting.h"

#include <map>
#include <utility>

#include "renderer/operations/stacking.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// Sorts some of one parent's items, the walkers, among the rest, which stand.
class FeetSorter {
public:
    FeetSorter(EditTarget& target, Parent parent, std::span<const ItemId> walkers)
        : target_(target),
          tree_(target.items()),
          parent_(parent),
          standing_(tree_.siblings(parent).slice(0, SIZE_MAX)),
          walks_(std::ranges::max(standing_) + std::size_t{1}) {
        for (const ItemId walker : walkers) walks_[walker.index] = true;
        std::erase_if(standing_, [&](Slot slot) {
            if (walks_[slot]) walkers_.push_back({.slot = slot, .feet = feet_of(tree_, slot)});
            return static_cast<bool>(walks_[slot]);
        });
    }

    void sort() {
        for (Walker& walker : walkers_) walker.gap = gap_for(walker);
        std::ranges::stable_sort(walkers_, {},
                                 [](const Walker& walker) { return std::pair(walker.gap, walker.feet); });
        for (std::span<const Walker> rest = walkers_; !rest.empty();) {
            const auto end = std::ranges::upper_bound(rest, rest.front().gap, {}, &Walker::gap);
            fill_gap({rest.begin(), end});
            rest = {end, rest.end()};
        }
    }

private:
    using Slot = ItemTree::Slot;

    struct Walker {
        Slot slot = 0;
        double feet = 0;
        std::size_t gap = 0;  ///< How many of those that stand are to be behind it.
    };

    [[nodiscard]] DrawOrder order_of(Slot slot) const { return tree_.footprint(slot).order; }

    [[nodiscard]] std::size_t index_of(Slot standing) const {
        return std::ranges::lower_bound(standing_, order_of(standing), {},
                                        [&](Slot slot) { return order_of(slot); }) -
               standing_.begin();
    }

    [[nodiscard]] std::size_t gap_for(const Walker& walker) const {
        const auto is_behind = [&](Slot slot) { return feet_of(tree_, slot) <= walker.feet; };
        // Those that stand may be out of order, so the search is only between the ones that overlap it.
        std::size_t low = 0;
        std::size_t high = standing_.size();
        const Rect bounds = tree_.footprint(walker.slot).bounds;
        for (const Slot slot : standing_.empty() ? std::vector<Slot>() : tree_.overlapping(parent_, bounds)) {
            if (walks_[slot]) continue;
            if (is_behind(slot)) {
                low = index_of(slot) + 1;
                high = standing_.size();
            } else {
                high = std::min(high, index_of(slot));
            }
        }
        while (low < high) {
            const std::size_t middle = (low + high) / 2;
            is_behind(standing_[middle]) ? low = middle + 1 : high = middle;
        }
        return low;
    }

    /// Leaves alone those that are in the gap, and in order with their neighbours.
    void fill_gap(std::span<const Walker> walkers) {
        const std::size_t gap = walkers.front().gap;
        std::optional<ItemId> above =
            gap > 0 ? std::optional(tree_.handle(standing_[gap - 1])) : std::nullopt;
        std::vector<ItemId> waiting;
        for (std::size_t index = 0; index < walkers.size(); ++index) {
            const Slot slot = walkers[index].slot;
            const bool stays =
                (!above || tree_.order(*above) < order_of(slot)) &&
                (gap == standing_.size() || order_of(slot) < order_of(standing_[gap])) &&
                (index + 1 == walkers.size() || order_of(slot) < order_of(walkers[index + 1].slot));
            if (!stays) {
                waiting.push_back(tree_.handle(slot));
                continue;
            }
            put_in_gap(target_, {parent_, above}, std::exchange(waiting, {}));
            above = tree_.handle(slot);
        }
        put_in_gap(target_, {parent_, above}, waiting);
    }

    EditTarget& target_;
    const ItemTree& tree_;
    Parent parent_;
    std::vector<Slot> standing_;  ///< Back to front.
    std::vector<bool> walks_;     ///< By slot.
    std::vector<Walker> walkers_;
};

}  // namespace

void sort_by_feet(EditTarget& target, std::span<const ItemId> handles) {
    std::map<Parent, std::vector<ItemId>> by_parent;
    for (const ItemId item : handles) by_parent[target.items().parent(item)].push_back(item);
    for (const auto& [parent, walkers] : by_parent) FeetSorter(target, parent, walkers).sort();
}

}  // namespace scenery
