#include "renderer/operations/stacking.h"

#include <map>
#include <ranges>
#include <utility>

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

void put_at_rank(EditTarget& target, ItemId handle, double rank) {
    PlacedItem placed = target.items().placed(handle);
    placed.order = {rank, target.items().next_serial()};
    target.apply(std::move(placed));
}

/// Siblings, back to front.
class Restacker {
public:
    Restacker(const ItemTree& tree, Parent parent, const std::vector<ItemId>& moving, bool upwards)
        : tree_(tree), parent_(parent), moving_(moving), by_handle_(moving), upwards_(upwards) {
        std::ranges::sort(by_handle_);
    }

    /// The nearest other sibling ahead of a moving one that overlaps it.
    [[nodiscard]] std::optional<ItemId> next_to_pass() const {
        constexpr std::size_t few = 16;
        if (moving_.size() > few) return first_ahead_that_overlaps();
        std::optional<ItemId> nearest;
        for (const ItemId item : moving_) {
            for (const ItemTree::Slot slot : tree_.overlapping(parent_, bounds_of(item))) {
                const ItemId other = tree_.handle(slot);
                if (is_ahead(other, item) && !moves(other) && (!nearest || is_ahead(*nearest, other)))
                    nearest = other;
            }
        }
        return nearest;
    }

    /// The other sibling that is furthest ahead.
    [[nodiscard]] std::optional<ItemId> last_to_pass() const {
        std::optional<ItemId> other = tree_.last_child(parent_, upwards_);
        while (other && moves(*other)) other = tree_.beside(*other, !upwards_);
        return other;
    }

    [[nodiscard]] bool is_ahead(ItemId item, ItemId of) const {
        return upwards_ ? tree_.order(item) > tree_.order(of) : tree_.order(item) < tree_.order(of);
    }

private:
    [[nodiscard]] Rect bounds_of(ItemId item) const {
        return tree_.placement(item).transform()(tree_.own_bounds(item).value_or(Rect{}));
    }

    /// Walks the order, since asking what overlaps each of a stack would take the square of its size.
    [[nodiscard]] std::optional<ItemId> first_ahead_that_overlaps() const {
        SpatialIndex behind;
        std::vector<Rect> bounds;
        std::vector<SpatialIndex::Item> near;
        for (std::optional<ItemId> item = upwards_ ? moving_.front() : moving_.back(); item;
             item = tree_.beside(*item, upwards_)) {
            const Rect own = bounds_of(*item);
            if (moves(*item)) {
                behind.insert(static_cast<SpatialIndex::Item>(bounds.size()), own);
                bounds.push_back(own);
            } else if (tree_[*item].visible) {
                near.clear();
                behind.query(own, near);
                if (std::ranges::any_of(near,
                                        [&](SpatialIndex::Item each) { return bounds[each].overlaps(own); }))
                    return item;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool moves(ItemId item) const { return std::ranges::binary_search(by_handle_, item); }

    const ItemTree& tree_;
    Parent parent_;
    const std::vector<ItemId>& moving_;
    std::vector<ItemId> by_handle_;
    bool upwards_;
};

void restack_siblings(EditTarget& target, Parent parent, std::vector<ItemId> moving, Restack how) {
    const bool upwards = how == Restack::raise || how == Restack::to_front;
    const Restacker restacker(target.items(), parent, moving, upwards);
    const std::optional<ItemId> passed =
        how == Restack::raise || how == Restack::lower ? restacker.next_to_pass() : restacker.last_to_pass();
    if (!passed) return;
    std::erase_if(moving, [&](ItemId item) { return restacker.is_ahead(item, *passed); });
    // The fragments of one surface are passed together.
    const ItemTree& tree = target.items();
    ItemId last = *passed;
    for (auto next = passed; next && tree.order(*next).rank == tree.order(last).rank;
         next = tree.beside(*next, upwards))
        last = *next;
    put_in_gap(target, {parent, upwards ? last : tree.beside(last, false)}, moving);
}

}  // namespace

std::vector<double> make_room(EditTarget& target, const Gap& gap, std::size_t count) {
    const ItemTree& tree = target.items();
    std::optional<ItemId> next =
        gap.above ? tree.beside(*gap.above, true) : tree.last_child(gap.parent, false);
    const double low = gap.above ? tree.order(*gap.above).rank
                                 : (next ? tree.order(*next).rank : 0) - static_cast<double>(count + 1);
    std::vector<ItemId> pushed;
    const auto step = [&] {
        return next ? (tree.order(*next).rank - low) / static_cast<double>(count + pushed.size() + 1) : 1;
    };
    // Once it has to push, it makes room for many more.
    for (; step() < (pushed.empty() ? 1e-6 : 1e-3); next = tree.beside(*next, true)) pushed.push_back(*next);

    std::vector<double> ranks(count + pushed.size());
    for (std::size_t index = 0; index < ranks.size(); ++index)
        ranks[index] = low + step() * static_cast<double>(index + 1);
    for (; !pushed.empty(); pushed.pop_back(), ranks.pop_back())
        put_at_rank(target, pushed.back(), ranks.back());
    return ranks;
}

void put_in_gap(EditTarget& target, const Gap& gap, std::span<const ItemId> items) {
    if (items.empty()) return;
    const std::vector<double> ranks = make_room(target, gap, items.size());
    for (std::size_t index = 0; index < items.size(); ++index)
        put_at_rank(target, items[index], ranks[index]);
}

void restack_items(EditTarget& target, std::span<const ItemId> handles, Restack how) {
    std::map<Parent, std::vector<ItemId>> by_parent;
    for (const ItemId item : outermost_in_order(target.items(), handles))
        by_parent[target.items().parent(item)].push_back(item);
    for (auto& [parent, moving] : by_parent) restack_siblings(target, parent, std::move(moving), how);
}

}  // namespace scenery
