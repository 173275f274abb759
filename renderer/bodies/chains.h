#pragma once

#include <scenery/colliders.h>

#include <vector>

namespace scenery {

/// Replaces the solid bodies that have an area by chains round their union, and each one-way body by chains
/// along its top. A chain ends where the edge passes to a body of which something else is said. Its points
/// are at least six times `tolerance` apart.
[[nodiscard]] std::vector<Body> in_chains(std::vector<Body> bodies, double tolerance);

}  // namespace scenery
