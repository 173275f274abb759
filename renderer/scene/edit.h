#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "renderer/scene/document.h"

namespace scenery {

/// Adds a surface at its `order`, or replaces the one with its id.
struct PutSurface {
    std::size_t layer = 0;
    PlacedSurface surface;
};

struct RemoveSurface {
    std::size_t layer = 0;
    std::string id;
};

struct InsertLayer {
    std::size_t index = 0;
    Layer layer;
};

struct RemoveLayer {
    std::size_t index = 0;
};

/// Afterwards the layer is at `to`.
struct MoveLayer {
    std::size_t from = 0;
    std::size_t to = 0;
};

struct SetLayerSettings {
    std::size_t layer = 0;
    LayerSettings settings;
};

/// For backdrops, tile maps and terrain, which share their bulk between copies.
struct SetLayerContent {
    std::size_t layer = 0;
    LayerContent content;
};

/// Sets cells, first to last, of a layer inside an inline tile map.
struct PaintCells {
    std::size_t layer = 0;
    std::size_t inner = 0;
    std::vector<CellPaint> cells;
};

struct SetSceneSettings {
    SceneSettings settings;
};

using Edit = std::variant<PutSurface, RemoveSurface, InsertLayer, RemoveLayer, MoveLayer, SetLayerSettings,
                          SetLayerContent, PaintCells, SetSceneSettings>;

/// The only way to change a document. Returns the edit that takes the change back. A new edit goes through
/// `check_edit_limits` first.
Edit apply(Document& document, Edit edit);

}  // namespace scenery
