#pragma once

#include <glm/vec4.hpp>
#include <span>

#include "renderer/scene/tiles/tile_map.h"
#include "renderer/scene/tiles/tile_mips.h"

namespace scenery {

/// How a layer inside a map is coloured.
struct TilePaint {
    glm::vec4 color{1};  ///< Premultiplied, from 0 to 1.
    bool tinted = false;
    Blend blend = Blend::normal;  ///< For drawing only: layers are flattened without it.

    /// Whether what is opaque in it replaces what is behind.
    [[nodiscard]] bool covers() const { return color.a >= 1 && blend == Blend::normal; }
    [[nodiscard]] bool is_plain() const { return color == glm::vec4(1); }
};

/// Pixels. Moving every edge on by this settles ties as Tiled does, and survives a GPU's rounding of
/// vertices.
inline constexpr double tile_edge_bias = 0.003;

[[nodiscard]] TilePaint paint_of(const MapLayerAppearance& appearance, double opacity = 1);

/// A layer as it is flattened into a picture.
struct PaintedLayer {
    const TileMap* map = nullptr;
    const MapLayer* layer = nullptr;
    glm::dvec2 offset{0};  ///< Where its pixel (0, 0) is.
    Rect bounds;           ///< Of what it paints, with the offset. A repeated tile fills just this.
    TilePaint paint;
    bool animates = false;  ///< A mesh draws its animated tiles; otherwise they stay on their first frame.
};

/// What `layer` paints, in its own pixels, if a repeated tile goes no further than `limit`.
[[nodiscard]] Rect painted_bounds(const TileMap& map, const MapLayer& layer, const Rect& limit);

/// Flattens `layers` over `area`, with 2 to the power of `level` pixels to a texel's side. The result is
/// premultiplied. Throws `Error` once more than `most_texels` are painted.
[[nodiscard]] Bitmap paint_layers(std::span<const PaintedLayer> layers, const Rect& area, int level,
                                  TileMips& mips, std::int64_t most_texels = INT64_MAX);

}  // namespace scenery
