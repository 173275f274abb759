#pragma once

#include <functional>
#include <span>
#include <string>

#include "renderer/formats/tiled/node.h"
#include "renderer/scene/tiles/cell.h"

namespace scenery {

/// Is given part of a row, whose first cell is `at` in the block, and may change the values.
using TakeCells = std::function<void(glm::ivec2 at, std::span<TileCell> values)>;

/// Decodes the cells of a block of `size`, in any of Tiled's encodings, a little at a time. `holder` has the
/// data, and `format` says how it is encoded. Throws `Error` if it is damaged, too short or too long.
void read_cell_data(const TiledNode& holder, const TiledNode& format, glm::ivec2 size, const TakeCells& take);

/// White space is skipped. `node` is for messages.
[[nodiscard]] std::string decode_base64(std::string_view text, const TiledNode& node);

}  // namespace scenery
