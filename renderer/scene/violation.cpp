#include "renderer/scene/violation.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "renderer/geometry/limits.h"

namespace scenery {

void RuleCheck::coordinate(std::string_view key, glm::dvec2 pair) {
    range(key, pair, -max_coordinate, max_coordinate);
}

void RuleCheck::scale(std::string_view key, glm::dvec2 pair) {
    for (const double factor : {pair.x, pair.y}) {
        if (std::abs(factor) >= min_scale && std::abs(factor) <= max_scale) continue;
        refuse(key,
               fmt::format("expected a number within the limits of {:g} and {:g}, or the negative of one to "
                           "flip, found {}",
                           min_scale, max_scale, factor));
    }
}

void RuleCheck::refuse(std::string_view key, std::string message) {
    if (!violation) violation = {key, std::move(message)};
}

void RuleCheck::out_of_range(std::string_view key, double value, double min, double max) {
    refuse(key, fmt::format("expected a finite {} within the limits of {:g} and {:g}, found {}", key, min,
                            max, value));
}

}  // namespace scenery
