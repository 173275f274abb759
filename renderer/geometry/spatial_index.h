#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Finds rectangles of any size by place: a sparse grid for each size class, where an item is filed
/// once, under the cell that holds its top left corner. Adding or removing one touches one cell.
class SpatialIndex {
public:
    using Item = std::uint32_t;

    /// Returns the item's place in its cell.
    std::uint32_t insert(Item item, const Rect& bounds);
    /// Removes what was inserted with `bounds` and is at `place`. Returns the item that has that place now,
    /// or else the removed one.
    Item remove(std::uint32_t place, const Rect& bounds);

    /// Appends, once each, every item that overlaps `area` and some that are only near it. Gives up and
    /// returns false once `found` would hold more than `most`.
    bool query(const Rect& area, std::vector<Item>& found, std::size_t most = SIZE_MAX) const;

private:
    using Cell = glm::vec<2, std::int64_t>;
    struct CellHash {
        std::size_t operator()(Cell cell) const noexcept;
    };
    using Grid = std::unordered_map<Cell, std::vector<Item>, CellHash>;

    /// By size class: a cell is 2^class units wide, and no item in it is larger.
    std::map<int, Grid> grids_;
};

}  // namespace scenery
