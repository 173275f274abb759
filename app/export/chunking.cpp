#include "app/export/chunking.h"

#include <glm/common.hpp>
#include <map>

namespace scenery {

std::optional<Chunking> cut_into_chunks(std::span<const Rect> areas, double scale, double most_pixels) {
    constexpr double side = raster_chunk_side;
    const auto cost_of = [](const Rect& chunk) { return std::max(chunk.area(), 64.0 * 64); };
    Chunking result{.scale = scale};
    std::map<std::pair<std::int64_t, std::int64_t>, Rect> by_row;
    for (const Rect& area : areas) {
        // With a pixel for a soft edge.
        const Rect pixels = Rect{glm::floor(area.min * scale), glm::ceil(area.max * scale)}.grown(1);
        if (!(pixels.area() <= most_pixels)) return std::nullopt;
        const Rect cells{glm::floor(pixels.min / side), glm::ceil(pixels.max / side)};
        // Past this a double no longer counts pixels.
        if (!Rect{{0, 0}, {0, 0}}.grown(0x1p42).contains(cells)) return std::nullopt;
        const glm::i64vec2 first(cells.min);
        const glm::i64vec2 end(cells.max);
        for (std::int64_t row = first.y; row < end.y; ++row) {
            for (std::int64_t column = first.x; column < end.x; ++column) {
                const Rect part = pixels.clipped(Rect::at(glm::dvec2(column, row) * side, {side, side}));
                const auto [chunk, is_new] = by_row.try_emplace({row, column}, part);
                if (!is_new) result.pixels -= cost_of(chunk->second);
                chunk->second = chunk->second.united(part);
                result.pixels += cost_of(chunk->second);
                if (result.pixels > most_pixels) return std::nullopt;
            }
        }
    }
    for (const auto& [place, chunk] : by_row) result.chunks.push_back(chunk);
    return result;
}

}  // namespace scenery
