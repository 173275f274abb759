#pragma once

#include <scenery/view.h>

#include <variant>

#include "renderer/geometry/viewport.h"
#include "renderer/plan/layer_span.h"
#include "renderer/plan/shade.h"
#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/tiles/map_world.h"
#include "renderer/scene/tiles/picture_painter.h"

namespace scenery {

/// All that a plan is made from. Its `layer` and `members` keep alive what the passes point to.
struct TileRequest {
    TilemapLayer layer;
    std::vector<MapWorld::Member> members;  ///< The maps near the view, if the layer is a world.
    View view;
    Viewport viewport;
    Rect open;  ///< The pixels that are not known to be covered.
    double opacity = 1;
    Shade shade;
    LayerSpan span;
    int coarseness = 0;  ///< Halves all detail this often, to fit a budget.
};

struct TileSampling {
    int level = 0;  ///< A texel stands for 2 to this power of pixels, each way.
    Filter filter = Filter::nearest;
};

/// The tiles of a layer whose lower edges lie between two splits.
struct TileStrip {
    FeetRange feet;
    Transform to_world;  ///< From the layer's own pixels, with no parallax.

    [[nodiscard]] bool holds(const Rect& tile) const { return feet.holds(to_world(tile).max.y); }
    /// False only if it holds none of the tiles that lie within `bounds`.
    [[nodiscard]] bool may_hold_any(const Rect& bounds) const {
        const Rect world = to_world(bounds.grown(1));
        return world.max.y > feet.after && world.min.y <= feet.through;
    }
};

/// Chunks of one layer, drawn as meshes.
struct MeshPass {
    const TileMap* map = nullptr;
    Transform to_pixels;  ///< From the layer's own.
    TileSampling sampling;
    TilePaint paint;
    std::size_t layer = 0;
    std::vector<const TileChunk*> chunks;
    bool overlapping = false;        ///< So rows must be drawn in order, across chunks.
    bool only_animated = false;      ///< The rest is in the picture under it.
    std::optional<TileStrip> strip;  ///< Default: all of its tiles.
};

/// The side of a picture, in texels. It is stored with one more all round, so that filtering leaves no seam.
inline constexpr int tile_picture_side = 256;

/// Neighbouring layers, flattened into square pictures.
struct PicturePass {
    struct Picture {
        Rect area;               ///< In the map's pixels.
        std::uint64_t hash = 0;  ///< Of all that it shows.
    };

    Transform to_pixels;  ///< From the map's own.
    TileSampling sampling;
    std::vector<PaintedLayer> layers;
    std::vector<Picture> pictures;
    TilePaint paint;  ///< Of the pictures, as they are drawn.

    /// Not if it is turned or flipped; nor `nearest`, whose ties llvmpipe's blits would settle otherwise.
    [[nodiscard]] bool is_blitted() const {
        return sampling.filter == Filter::linear && to_pixels.x_axis.y == 0 && to_pixels.y_axis.x == 0 &&
               to_pixels.x_axis.x > 0 && to_pixels.y_axis.y > 0;
    }
};

struct ScreenVertex {
    glm::vec2 pixel{0};
    glm::vec2 uv{0};
    Color color = white;
};

/// A repeating image layer: one quad, whose `uv` counts repeats.
struct RepeatPass {
    const TileTable* tiles = nullptr;
    TileSampling sampling;
    TilePaint paint;
    std::uint32_t number = 0;
    std::array<ScreenVertex, 4> corners;
    Transform to_pixels;  ///< From `uv`.
};

/// Flat quads, four vertices each, for the overlay of shapes and text.
struct ShapePass {
    std::vector<ScreenVertex> vertices;
};

using TilePass = std::variant<MeshPass, PicturePass, RepeatPass, ShapePass>;

[[nodiscard]] Blend blend_of(const TilePass& pass);

struct TilePlan {
    TileRequest request;
    std::vector<TilePass> passes;  ///< Back to front.
    std::uint64_t chunks_visible = 0;
    std::uint64_t chunks_culled = 0;
};

/// By how much `cell_size` stretches the map's pixels.
[[nodiscard]] glm::dvec2 cell_stretch(const TilemapLayer& layer);

/// Whether no picture stands in for its cells at that zoom, whatever they hold.
[[nodiscard]] bool is_always_meshes(const TilemapLayer& layer, double zoom);

/// Which detail is chosen depends on the zoom alone, never on what is in view, so crops join exactly.
[[nodiscard]] TilePlan plan_tiles(TileRequest request);

}  // namespace scenery
