#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Unlike `Rect::overlaps`, true for boxes that only share an edge, or have no area.
[[nodiscard]] inline bool boxes_meet(const Rect& a, const Rect& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// Finds which of a fixed set of boxes meet an area. A few boxes cost no more than a list.
class BoxTree {
public:
    struct Entry {
        Rect box;
        std::size_t number = 0;
    };

    BoxTree() = default;
    explicit BoxTree(std::vector<Entry> entries) : entries_(std::move(entries)) {
        build(0, 0, entries_.size());
    }

    /// Calls `visit(number)` for each.
    template <typename Visit>
    void query(const Rect& area, const Visit& visit) const {
        descend(0, 0, entries_.size(), area, visit);
    }

private:
    static constexpr std::size_t entries_a_leaf = 24;

    void build(std::size_t node, std::size_t first, std::size_t end) {
        if (end - first <= entries_a_leaf) return;
        Rect bounds = entries_[first].box;
        for (std::size_t at = first; at < end; ++at) bounds = bounds.united(entries_[at].box);
        if (nodes_.size() <= node) nodes_.resize(node + 1);
        nodes_[node] = bounds;
        const int axis = bounds.size().x >= bounds.size().y ? 0 : 1;
        const std::size_t middle = (first + end) / 2;
        Entry* const all = entries_.data();
        std::nth_element(all + first, all + middle, all + end, [axis](const Entry& a, const Entry& b) {
            return a.box.min[axis] + a.box.max[axis] < b.box.min[axis] + b.box.max[axis];
        });
        build(2 * node + 1, first, middle);
        build(2 * node + 2, middle, end);
    }

    template <typename Visit>
    void descend(std::size_t node, std::size_t first, std::size_t end, const Rect& area,
                 const Visit& visit) const {
        if (end - first <= entries_a_leaf) {
            for (std::size_t at = first; at < end; ++at) {
                if (boxes_meet(entries_[at].box, area)) visit(entries_[at].number);
            }
        } else if (boxes_meet(nodes_[node], area)) {
            descend(2 * node + 1, first, (first + end) / 2, area, visit);
            descend(2 * node + 2, (first + end) / 2, end, area, visit);
        }
    }

    std::vector<Entry> entries_;
    std::vector<Rect> nodes_;  ///< The children of N are 2N + 1 and 2N + 2. Leaves have no entry.
};

}  // namespace scenery
