#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "renderer/geometry/rect.h"
#include "renderer/scene/layer_summary.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

class TerrainSource;

enum class Shading : std::uint8_t { photo, relief, hillshade };

/// In the order of `Shading`.
inline constexpr std::array<std::string_view, 3> shading_names{"photo", "relief", "hillshade"};

struct Sun {
    double azimuth = 315;  ///< Degrees clockwise from north, which is up.
    double altitude = 45;  ///< Degrees above the horizon.
    bool shadows = false;

    bool operator==(const Sun&) const = default;
};

/// Where the ground comes from: `baked`, or else the rest. Paths are absolute, or empty for none.
struct TerrainInputs {
    std::filesystem::path baked;
    std::filesystem::path heights;
    std::filesystem::path photo;
    std::optional<double> metres_per_pixel;  ///< Default: the raster's own, or 1.
    double height_scale = 1;                 ///< Metres per stored value.

    bool operator==(const TerrainInputs&) const = default;
};

/// Ground seen from above. Copies share its data.
struct TerrainLayer {
    TerrainInputs inputs;
    std::shared_ptr<TerrainSource> source;  ///< What `open_terrain_source` makes of `inputs`.
    glm::dvec2 position{0};
    double scale = 1;                ///< World units a metre.
    std::optional<Shading> shading;  ///< Default: the photograph if there is one, else relief.
    Sun sun;
    UnknownKeys unknown_in_sun;

    bool operator==(const TerrainLayer&) const = default;
};

/// The ground, or the marker that stands in for it.
[[nodiscard]] std::optional<Rect> content_bounds(const TerrainLayer& layer);
[[nodiscard]] LayerSummary summarize(const TerrainLayer& layer);

[[nodiscard]] bool has_photo(const TerrainLayer& layer);
/// The shading that is drawn: relief stands in for a photograph that the layer lacks.
[[nodiscard]] Shading shading_of(const TerrainLayer& layer);

/// Metres at a point in the layer's world units, from what is in memory, so it never waits. Nothing off the
/// ground, in a hole, or before the bake is done.
[[nodiscard]] std::optional<double> height_under(const TerrainLayer& layer, glm::dvec2 point);

/// From 0 to 1 while the layer bakes in the background.
[[nodiscard]] std::optional<double> bake_progress(const TerrainLayer& layer);

}  // namespace scenery
