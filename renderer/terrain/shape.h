#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace scenery {

// The limits of terrain; docs/terrain.md lists them.
inline constexpr int max_raster_side = 131'072;
inline constexpr std::int64_t max_raster_samples = std::int64_t{1} << 32;
inline constexpr double min_metres_per_pixel = 0.001;
inline constexpr double max_metres_per_pixel = 1e6;
inline constexpr double max_pixel_aspect = 100;
inline constexpr double max_height = 1e9;  ///< Metres, up or down.

inline constexpr int tile_side = 64;
inline constexpr int tile_samples = tile_side * tile_side;
inline constexpr int max_coarse_side = 2048;

/// A tile by its level and place. Each level has half as many samples each way as the one before.
struct GroundTileId {
    int level = 0;
    glm::ivec2 at{0};
};

/// All that is known of a terrain before it is baked.
struct TerrainShape {
    glm::ivec2 samples{0};
    glm::dvec2 spacing{1};  ///< Metres from one sample to the next.
    bool has_photo = false;

    [[nodiscard]] bool within_limits() const;
    [[nodiscard]] glm::dvec2 metres() const { return glm::dvec2(samples) * spacing; }

    [[nodiscard]] glm::ivec2 samples_at(int level) const { return ((samples - 1) >> level) + 1; }
    [[nodiscard]] glm::ivec2 tiles_at(int level) const { return (samples_at(level) - 1) / tile_side + 1; }
    /// The last level in the file, which stays in memory.
    [[nodiscard]] int coarse_level() const { return first_level_within(max_coarse_side); }
    /// The level of one sample.
    [[nodiscard]] int top_level() const { return first_level_within(1); }

    /// Tiles are numbered row by row, level after level.
    [[nodiscard]] std::uint64_t index_of(GroundTileId tile) const;
    [[nodiscard]] std::uint64_t stored_tiles() const { return index_of({coarse_level() + 1}); }

    bool operator==(const TerrainShape&) const = default;

private:
    [[nodiscard]] int first_level_within(int side) const;
};

/// Metres.
struct HeightRange {
    double lowest = 0;
    double highest = 0;
};

}  // namespace scenery
