#pragma once

#include <glm/vec2.hpp>

#include "app/editor/input.h"
#include "app/editor/options.h"
#include "app/editor/session.h"

namespace scenery {

/// Rounds what the pointer gives: to the grid or else, so that files hold short numbers, to a power of ten
/// no larger than a pixel or a world unit.
class Snapping {
public:
    Snapping(const Session& session, const EditorOptions& options, Modifiers held);

    [[nodiscard]] bool to_grid() const { return to_grid_; }
    [[nodiscard]] double step() const { return step_; }
    [[nodiscard]] double operator()(double value) const;
    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 point) const {
        return {(*this)(point.x), (*this)(point.y)};
    }
    /// `travel`, changed so that it takes `corner` to the grid.
    [[nodiscard]] glm::dvec2 travel_of(glm::dvec2 corner, glm::dvec2 travel) const;

private:
    bool to_grid_;
    double step_;
};

}  // namespace scenery
