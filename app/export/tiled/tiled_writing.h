#pragma once

#include "app/export/export_job.h"
#include "app/export/tiled/map_grid.h"
#include "app/export/tiled/tilesets.h"

namespace scenery {

/// What the writers of a map's layers share.
struct TiledWriting {
    ExportJob& job;
    const MapGrid& grid;
    Tilesets& tilesets;
    Transform to_objects;  ///< See objects.h.
    glm::dvec2 parallax_origin{0};

    /// `anchor` is as in `LaidLayer`.
    void set_motion(TiledElement& layer, glm::dvec2 offset, glm::dvec2 parallax,
                    glm::dvec2 anchor = {}) const;
    /// Each chunk becomes a tile object in `layer`, at the place that it has reached.
    void rasterize(RasterOrder order, TiledElement& layer) const;
};

/// The scene's layers of each kind. `laid` is what `lay_out_map` made of the layer.
void add_map_layers(const TiledWriting& out, const Layer& layer, std::span<const LaidLayer> laid,
                    TiledElement& parent);
void add_item_layer(const TiledWriting& out, const Layer& layer, TiledElement& parent);
void add_backdrop_layer(const TiledWriting& out, const Layer& layer, const std::optional<Rect>& extent,
                        TiledElement& parent);
/// For a terrain, or any layer but one of items.
void add_raster_layer(const TiledWriting& out, const Layer& layer, RasterOrder order, TiledElement& parent);

/// Gives a tile layer its size and its `data`, which it returns with no tile in it.
TiledElement& add_cell_data(const MapGrid& grid, TiledElement& layer);

/// The name, visibility, lock and properties, without the opacity and the parallax.
void set_layer_settings(TiledElement& element, const Layer& layer);

/// Whether it is a map that was opened by itself, whose layers need no group round them.
[[nodiscard]] bool is_one_map(const Document& document);

}  // namespace scenery
