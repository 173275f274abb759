#include "app/editor/tools/snapping.h"

#include <algorithm>
#include <cmath>

namespace scenery {

double tidied(double value) {
    return std::abs(value) < 1e6 ? std::round(value * 1e9) / 1e9 : value;
}

glm::dvec2 tidied(glm::dvec2 point) {
    return {tidied(point.x), tidied(point.y)};
}

Snapping::Snapping(const EditorOptions& options, Modifiers held, double zoom)
    : to_grid_(options.snap != held.ctrl && options.grid_size > 0),
      step_(to_grid_ ? options.grid_size : std::pow(10, std::min(std::floor(-std::log10(zoom)), 0.0))) {}

double Snapping::operator()(double value) const {
    return tidied(std::round(value / step_) * step_);
}

glm::dvec2 Snapping::travel_of(glm::dvec2 corner, glm::dvec2 travel) const {
    return to_grid_ ? (*this)(corner + travel) - corner : (*this)(travel);
}

}  // namespace scenery
