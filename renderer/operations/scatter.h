#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "renderer/geometry/booleans.h"
#include "renderer/operations/edit_target.h"

// Placing many instances at once. The same rule and place give the same instances on every machine. They
// are sorted by their feet, the lowest in front, among the instances that are on top of `parent` already.
// Outlines, points and distances are in the layer's units. Each function returns what it has placed.

namespace scenery {

struct ScatterRule {
    std::vector<std::string> prefabs;  ///< Each instance takes one at random.
    glm::dvec2 scale{0.8, 1.2};        ///< The least and the most.
    double turn = 3;                   ///< The most degrees, either way.
    bool flip = true;                  ///< Every other one, at random, is mirrored.
    std::uint64_t seed = 0;
};

/// Just `count` of them, evenly over what `shape` encloses.
std::vector<ItemId> scatter_inside(EditTarget& target, Parent parent, const FilledOutline& shape,
                                   std::size_t count, const ScatterRule& rule);

/// At equal distances along the contours, and at both ends of an open one.
std::vector<ItemId> scatter_along(EditTarget& target, Parent parent, const Outline& path, std::size_t count,
                                  const ScatterRule& rule);

/// One dab of a brush: fills a disc, at least `spacing` from each other and from `parent`'s instances of
/// these prefabs. So a second dab in the same place adds few or none.
std::vector<ItemId> scatter_dab(EditTarget& target, Parent parent, glm::dvec2 center, double radius,
                                double spacing, const ScatterRule& rule);

}  // namespace scenery
