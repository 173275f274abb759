#pragma once

#include "renderer/draw/tiles/tile_mips.h"
#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

/// Flattens the layers of `pass` over `area`, with a texel more all round. The result is premultiplied.
[[nodiscard]] Bitmap paint_tile_picture(const PicturePass& pass, const Rect& area, const TileMap& map,
                                        TileMips& mips);

}  // namespace scenery
