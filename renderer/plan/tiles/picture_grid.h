#pragma once

#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {

/// The pictures of `pass` that reach into the pixels `open` and hold any tile.
[[nodiscard]] std::vector<PicturePass::Picture> pictures_in_view(const PicturePass& pass, const Rect& open);

}  // namespace scenery
