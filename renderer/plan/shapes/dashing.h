#pragma once

#include <span>

#include "renderer/plan/shapes/flattening.h"

namespace scenery {

/// The dashes of `line`, by its points' `along`. `lengths` and `offset` are as a trim has them. A dash of no
/// length is one point, which only a cap shows.
[[nodiscard]] std::vector<Polyline> dashes_of(const Polyline& line, std::span<const double> lengths,
                                              double offset);

}  // namespace scenery
