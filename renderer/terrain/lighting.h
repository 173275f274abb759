#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string_view>

namespace scenery {

enum class Shading : std::uint8_t { photo, relief, hillshade };

/// In the order of `Shading`.
inline constexpr std::array<std::string_view, 3> shading_names{"photo", "relief", "hillshade"};

struct Sun {
    double azimuth = 315;  ///< Degrees clockwise from north, which is up.
    double altitude = 45;  ///< Degrees above the horizon.
    bool shadows = false;

    bool operator==(const Sun&) const = default;
};

/// Of length 1: x right, y down, z up from the ground.
[[nodiscard]] glm::dvec3 direction_to(const Sun& sun);

/// All that decides the colours of a terrain.
struct TerrainLighting {
    Shading shading = Shading::relief;
    Sun sun;
};

}  // namespace scenery
