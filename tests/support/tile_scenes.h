#pragma once

#include "renderer/formats/tilemap_layer.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

/// 200 x 200 cells of 16 pixels.
inline Scene painted_square(TileCell tile, double rotation = 0) {
    std::vector<CellPaint> cells;
    for (int y = 0; y < 200; ++y) {
        for (int x = 0; x < 200; ++x) cells.push_back({{x, y}, tile});
    }
    const TilemapSource source{.tileset = std::filesystem::absolute("tests/fixtures/tiles/sheet.tsj")};
    Document document;
    document.layers.push_back({{}, painted(with_source({.rotation = rotation}, source), 0, cells)});
    return SceneAccess::wrap(std::move(document));
}

}  // namespace scenery
