#include "renderer/scene/tiles/box_merger.h"

#include <cmath>

namespace scenery {
namespace {

/// Edges that should meet may differ in their last bits, having been summed in different orders.
double snapped_edge(double edge) {
    return std::round(edge * 1e6) / 1e6;
}

}  // namespace

void BoxMerger::add(const Rect& box) {
    std::vector<Span>& row = rows_[{snapped_edge(box.min.y), snapped_edge(box.max.y)}];
    const Span span(snapped_edge(box.min.x), snapped_edge(box.max.x));
    if (!row.empty() && row.back().second == span.first) {
        row.back().second = span.second;
    } else {
        row.push_back(span);
        ++size_;
    }
}

std::vector<Rect> BoxMerger::merged(bool stack) const {
    std::vector<Rect> boxes;
    std::map<std::array<double, 3>, std::size_t> open;  // From a bottom edge to its box.
    for (auto [height, row] : rows_) {
        std::ranges::sort(row);
        for (auto span = row.begin(); span != row.end();) {
            auto [left, right] = *span;
            for (; span != row.end() && span->first <= right; ++span) right = std::max(right, span->second);
            const auto above = open.extract({height.first, left, right});
            if (above) boxes[above.mapped()].max.y = height.second;
            if (!above) boxes.push_back({{left, height.first}, {right, height.second}});
            if (stack) open[{height.second, left, right}] = above ? above.mapped() : boxes.size() - 1;
        }
    }
    return boxes;
}

}  // namespace scenery
