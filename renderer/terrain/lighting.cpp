#include "renderer/terrain/lighting.h"

#include <cmath>
#include <glm/trigonometric.hpp>

namespace scenery {

glm::dvec3 direction_to(const Sun& sun) {
    const double azimuth = glm::radians(sun.azimuth);
    const double altitude = glm::radians(sun.altitude);
    return {std::sin(azimuth) * std::cos(altitude), -std::cos(azimuth) * std::cos(altitude),
            std::sin(altitude)};
}

}  // namespace scenery
