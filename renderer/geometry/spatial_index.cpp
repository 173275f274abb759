#include "renderer/geometry/spatial_index.h"

#include <cmath>

#include "renderer/base/assertion.h"

namespace scenery {
namespace {

using CellRange = BasicRect<std::int64_t>;

/// Classes are a factor of four apart, which keeps the grids few and their cells well filled.
int size_class(const Rect& bounds) {
    const double extent = std::max({bounds.size().x, bounds.size().y, 1.0});
    return (std::ilogb(extent) + 3) & ~1;
}

CellRange::Point cell_of(glm::dvec2 point, int size_class) {
    const auto index = [&](double x) {
        return static_cast<std::int64_t>(std::floor(std::clamp(std::ldexp(x, -size_class), -1e18, 1e18)));
    };
    return {index(point.x), index(point.y)};
}

}  // namespace

std::size_t SpatialIndex::CellHash::operator()(Cell cell) const noexcept {
    return static_cast<std::uint64_t>(cell.x) * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(cell.y);
}

std::uint32_t SpatialIndex::insert(Item item, const Rect& bounds) {
    const int level = size_class(bounds);
    std::vector<Item>& items = grids_[level][cell_of(bounds.min, level)];
    items.push_back(item);
    return static_cast<std::uint32_t>(items.size() - 1);
}

SpatialIndex::Item SpatialIndex::remove(std::uint32_t place, const Rect& bounds) {
    const int level = size_class(bounds);
    Grid& grid = grids_[level];
    const auto cell = grid.find(cell_of(bounds.min, level));
    SCENERY_ASSERT(cell != grid.end());
    const Item moved = cell->second[place] = cell->second.back();
    cell->second.pop_back();
    if (cell->second.empty()) grid.erase(cell);
    if (grid.empty()) grids_.erase(level);
    return moved;
}

bool SpatialIndex::query(const Rect& area, std::vector<Item>& found, std::size_t most) const {
    const auto take = [&](const std::vector<Item>& items) {
        if (items.size() > most - found.size()) return false;
        found.insert(found.end(), items.begin(), items.end());
        return true;
    };
    for (const auto& [level, grid] : grids_) {
        const CellRange range{cell_of(area.min, level) - std::int64_t{1},
                              cell_of(area.max, level) + std::int64_t{1}};
        if (range.area() > static_cast<double>(grid.size())) {
            for (const auto& [cell, items] : grid) {
                if (range.contains(cell) && !take(items)) return false;
            }
            continue;
        }
        for (std::int64_t y = range.min.y; y < range.max.y; ++y) {
            for (std::int64_t x = range.min.x; x < range.max.x; ++x) {
                const auto cell = grid.find({x, y});
                if (cell != grid.end() && !take(cell->second)) return false;
            }
        }
    }
    return true;
}

}  // namespace scenery
