#pragma once

#include <cmath>
#include <glm/vec2.hpp>
#include <numbers>

namespace scenery {

/// Degrees clockwise from up, from -180 to 180.
[[nodiscard]] inline double bearing_of(glm::dvec2 direction) {
    return std::atan2(direction.x, -direction.y) * (180 / std::numbers::pi);
}

/// The bearings from `from` clockwise to `to`, both included.
struct Facing {
    double from = 0;
    double to = 360;

    [[nodiscard]] bool is_all_round() const { return to - from >= 360; }
    [[nodiscard]] bool holds(double bearing) const {
        constexpr double rounding = 1e-7;
        const auto past_start = [&](double degrees) {
            const double turn = degrees - from + rounding;
            return turn - 360 * std::floor(turn / 360);
        };
        return is_all_round() || past_start(bearing) <= past_start(to) + rounding;
    }

    bool operator==(const Facing&) const = default;
};

}  // namespace scenery
