#include "app/editor/tools/snapping.h"

#include <algorithm>
#include <cmath>

namespace scenery {

Snapping::Snapping(const Session& session, const EditorOptions& options, Modifiers held)
    : to_grid_(options.snap != held.ctrl),
      step_(to_grid_ ? session.document().settings.grid
                     : std::pow(10, std::min(std::floor(-std::log10(session.view.camera.zoom)), 0.0))) {}

double Snapping::operator()(double value) const {
    return tidied(std::round(value / step_) * step_);
}

glm::dvec2 Snapping::travel_of(glm::dvec2 corner, glm::dvec2 travel) const {
    return to_grid_ ? (*this)(corner + travel) - corner : (*this)(travel);
}

}  // namespace scenery
