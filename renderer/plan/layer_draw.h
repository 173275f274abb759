#pragma once

#include <variant>

#include "renderer/plan/edges.h"
#include "renderer/plan/pictures_draw.h"
#include "renderer/plan/terrain_layer.h"
#include "renderer/plan/tilemap_layer.h"

namespace scenery {

/// What is not made of quads, and its place among them.
struct LayerDraw {
    std::size_t quads_in_front = 0;
    std::variant<TilemapDraw, TerrainDraw, EdgeDraw, PicturesDraw> draw;
};

}  // namespace scenery
