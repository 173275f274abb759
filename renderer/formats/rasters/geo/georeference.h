#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>

// What a raster, or a file beside it, says of its place and its units.

namespace scenery {

/// From pixels to the map's own units, in which y points north.
struct MapPlacement {
    glm::dvec2 corner{0};
    glm::dvec2 next_column{0};
    glm::dvec2 next_row{0};

    [[nodiscard]] glm::dvec2 at(glm::dvec2 pixel) const {
        return corner + pixel.x * next_column + pixel.y * next_row;
    }
};

struct MapUnit {
    std::optional<double> size;  ///< Metres, or radians for an angle. Nothing if we do not know the unit.
    std::string name;            ///< What the file calls a unit that we do not know.
};

struct Ellipsoid {
    double equator_radius = 6'378'137;  ///< Metres. The default is WGS 84.
    double flattening = 1 / 298.257223563;
};

/// Only those whose scale varies greatly are told apart. Any other is `true_to_scale`, near enough.
enum class Projection : std::uint8_t { true_to_scale, geographic, mercator, web_mercator, equirectangular };

struct MapSystem {
    Projection projection = Projection::true_to_scale;
    MapUnit unit;
    Ellipsoid ellipsoid;
    double scale_factor = 1;
    double standard_parallel = 0;  ///< Degrees: where the scale is `scale_factor`.
    double origin_latitude = 0;    ///< Degrees; of an equirectangular map.
    double false_northing = 0;     ///< Metres.
};

struct ReferenceSystem {
    std::optional<MapSystem> map;
    std::optional<MapUnit> heights;  ///< Negative for depths.
};

/// Each part is empty unless a file gives it.
struct Georeference {
    std::optional<MapPlacement> placement;
    ReferenceSystem system;
    std::string band_unit;
    /// A stored value times this, plus the offset, is in the heights' unit.
    std::optional<double> value_scale;
    std::optional<double> value_offset;
};

}  // namespace scenery
