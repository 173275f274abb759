#pragma once

#include <optional>

#include "renderer/geometry/booleans/arrangement.h"

namespace scenery {

/// Which places belong to a result, by their winding numbers in the two operands.
struct Membership {
    FillRule first_rule = FillRule::nonzero;  ///< The second is untangled, so that both rules agree on it.
    BooleanOp op = BooleanOp::unite;

    [[nodiscard]] bool holds(glm::ivec2 winding) const {
        const bool first = first_rule == FillRule::nonzero ? winding.x != 0 : winding.x % 2 != 0;
        if (op == BooleanOp::unite) return first || winding.y != 0;
        return first && (winding.y != 0) == (op == BooleanOp::intersect);
    }
};

/// The edges that have the result on one side only, joined into contours. It is `first` itself if that is
/// untangled and nothing changes. Nothing if rounding has left edges that do not join up.
[[nodiscard]] std::optional<Outline> boundary_of(const Arrangement& arrangement, const Outline& first,
                                                 Membership membership);

}  // namespace scenery
