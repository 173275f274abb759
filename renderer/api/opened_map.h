#pragma once

#include <scenery/maps.h>

#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/tiles/tile_map.h"

namespace scenery {

/// The map that a `MapId` names. Whatever is asked of it and is not there throws `Error`.
class OpenedMap {
public:
    OpenedMap(const Scene& scene, MapId id);

    [[nodiscard]] const TileMap& map() const { return *layer_.map; }
    /// It shows just that map, or the LDtk project that it is a level of.
    [[nodiscard]] const TilemapLayer& layer() const { return layer_; }
    /// Null for inline cells.
    [[nodiscard]] const MapLevel* level() const { return level_; }

    [[nodiscard]] std::span<const std::shared_ptr<const MapLayer>> layers() const;
    [[nodiscard]] const MapLayer& inner(std::size_t map_layer) const;
    /// From that layer's pixels.
    [[nodiscard]] Transform to_world(const MapLayer& inner) const;

    /// From the map's own tile number, which must name a tile or be 0.
    [[nodiscard]] TileCell cell_of(std::uint32_t tile) const;
    [[nodiscard]] std::uint32_t tile_of(TileCell cell) const;

    [[noreturn]] void fail(std::string message) const;

private:
    TilemapLayer layer_;
    const MapLevel* level_ = nullptr;
};

}  // namespace scenery
