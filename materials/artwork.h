#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "materials/finish.h"

namespace scenery {

/// Part of every style key. Raise it when any finish's pixels change.
inline constexpr std::uint16_t artwork_revision = 1;

/// Edges are antialiased by geometry: a shape's outline is a strip that fades to alpha 0. A vertex is
/// drawn at `position + fringe / max(pixels per world unit, bake_density)`.
struct ArtVertex {
    glm::vec2 position;  ///< World units from the corner of the region asked for.
    glm::vec2 fringe;    ///< Pixels: half a pixel outwards or inwards along the outline's normal, or 0.
    Color color;
};

/// Triangles, blended in order over `ground`.
struct Artwork {
    Color ground;
    std::vector<ArtVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// The vector artwork that shows in the pattern-space rectangle at `corner`, which may lie anywhere. It
/// includes the neighbours that reach into the rectangle, and may spill out of it. `tint`'s alpha is
/// ignored. Thread-safe, and the same on every machine.
[[nodiscard]] Artwork make_artwork(Finish finish, Color tint, glm::dvec2 corner, glm::dvec2 size);

/// About how many triangles `make_artwork` gives for a rectangle of `size`, without making them.
[[nodiscard]] double estimate_triangles(Finish finish, glm::dvec2 size);

}  // namespace scenery
