#include "renderer/draw/sprites/atlas_packing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace scenery {

std::optional<AtlasPacking> pack_atlas(std::span<const glm::ivec2> boxes, AtlasLimits limits) {
    constexpr double room_to_grow = 1.5;
    if (boxes.empty()) return AtlasPacking{};
    const std::size_t most_texels = limits.bytes / sizeof(Color);
    double area = 0;
    int widest = 1;
    for (const glm::ivec2 box : boxes) {
        area += 1.0 * box.x * box.y;
        widest = std::max(widest, box.x);
    }
    if (area > static_cast<double>(most_texels)) return std::nullopt;

    const double square = std::sqrt(std::min(area * room_to_grow, static_cast<double>(most_texels)));
    const int width = std::min(std::max(static_cast<int>(square) / widest, 1) * widest, limits.side);
    const auto height = static_cast<int>(std::min<std::size_t>(most_texels / width, limits.side));
    AtlasPacking packing{ShelfPacker({width, height}), std::vector<glm::ivec2>(boxes.size())};
    std::vector<std::size_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return std::pair(boxes[index].y, boxes[index].x); });
    for (const std::size_t index : order) {
        const std::optional<glm::ivec2> corner = packing.shelves.place(boxes[index]);
        if (!corner) return std::nullopt;
        packing.corners[index] = *corner;
    }
    packing.shelves.keep_height(room_to_grow);
    return packing;
}

}  // namespace scenery
