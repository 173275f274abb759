#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "renderer/geometry/rect.h"
#include "renderer/scene/layer_summary.h"
#include "renderer/scene/unknown_keys.h"
#include "renderer/terrain/lighting.h"

namespace scenery {

class TerrainSource;

/// Where the ground comes from: `baked`, or else the rest. Paths are absolute, or empty for none.
struct TerrainInputs {
    std::filesystem::path baked;
    std::filesystem::path heights;
    std::filesystem::path photo;
    std::optional<double> metres_per_pixel;  ///< Default: the raster's own, or 1.
    std::optional<double> height_scale;      ///< Metres per stored value. Default: the raster's own, or 1.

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

/// One line for people: its size and, once it is baked, its heights. Empty if the files cannot be opened.
[[nodiscard]] std::string describe(const TerrainLayer& layer);

/// Reads the layer's files to their ends, without baking, so that `summarize` knows of any damage.
void verify_files(const TerrainLayer& layer);

/// Metres at a point in the layer's world units, from what is in memory, so it never waits. Nothing off the
/// ground, in a hole, or before the bake is done.
[[nodiscard]] std::optional<double> height_under(const TerrainLayer& layer, glm::dvec2 point);

/// From 0 to 1 while the layer bakes in the background.
[[nodiscard]] std::optional<double> bake_progress(const TerrainLayer& layer);

}  // namespace scenery
