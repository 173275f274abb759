#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <string_view>

#include "materials/bitmap.h"
#include "renderer/scene/tilemap_layer.h"

namespace scenery {

/// How an image is cut into tiles, in its pixels.
struct SheetGrid {
    glm::ivec2 tile_size{16};
    int margin = 0;   ///< Before the first tile.
    int spacing = 0;  ///< Between two tiles.

    /// Columns and rows of whole tiles; both 0 if there is no tile.
    [[nodiscard]] glm::ivec2 count(glm::ivec2 image_size) const;
    [[nodiscard]] TilemapSource source(std::filesystem::path image) const;

    bool operator==(const SheetGrid&) const = default;
};

/// The grid that the picture's seams and gutters point to. A size in the `file_name`, as in "cave_32x32.png",
/// is taken at its word. The grid holds at least one tile.
[[nodiscard]] SheetGrid suggest_sheet_grid(const Bitmap& sheet, std::string_view file_name);

}  // namespace scenery
