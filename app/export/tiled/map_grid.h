#pragma once

#include <optional>
#include <span>

#include "app/export/map_layout.h"

namespace scenery {

/// Where a sheet's cells go in the exported map.
struct SheetFit {
    glm::ivec2 ratio{1};  ///< The map's cells to one of the sheet's.
    glm::ivec2 shift{0};
    glm::dvec2 offset{0};  ///< Of the layer, in world units.

    /// A tile that is larger than its cell stands on that cell's bottom left corner.
    [[nodiscard]] glm::ivec2 operator()(glm::ivec2 cell) const {
        return cell * ratio + glm::ivec2(0, ratio.y - 1) + shift;
    }
};

/// The one grid that a Tiled map has. Its pixels are world units.
class MapGrid {
public:
    /// Takes the grid that suits the most tiles. `extent` is what the map should cover besides its cells.
    MapGrid(std::span<const LaidLayer* const> layers, const std::optional<Rect>& extent);

    /// Nothing if the sheet is turned, or its cells are not whole cells of this grid.
    [[nodiscard]] std::optional<SheetFit> fit(const LaidLayer& layer, const CellSheet& sheet) const;

    [[nodiscard]] const TileGrid& grid() const { return grid_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] bool is_infinite() const { return is_infinite_; }
    /// What Tiled takes the map to cover, at the least, before it adds the offsets of its layers.
    [[nodiscard]] Rect bounds() const { return grid_.bounds(is_infinite_ ? used_ : IntRect{{0, 0}, size_}); }

private:
    void choose_grid(std::span<const LaidLayer* const> layers, const std::optional<Rect>& extent);
    void choose_size(std::span<const LaidLayer* const> layers, const std::optional<Rect>& extent);

    TileGrid grid_;
    IntRect used_{{0, 0}, {1, 1}};
    glm::ivec2 size_{1};
    bool is_infinite_ = false;
};

}  // namespace scenery
