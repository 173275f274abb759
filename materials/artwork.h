#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "materials/variation.h"

namespace scenery {

namespace art {
class Sheet;
}

/// Texels per world unit of a full-density bake.
inline constexpr int bake_density = 2;

/// Part of every artist's content hash. Raise it when any artist's pixels change.
inline constexpr std::uint16_t artwork_revision = 1;

/// Draws a repeating pattern as vector shapes, cell by cell.
struct Artist {
    void (*draw)(art::Sheet& sheet, Color tint);
    std::uint8_t seed;     ///< Of its dice. No two artists share one.
    glm::ivec2 cells;      ///< In one period.
    glm::ivec2 cell_size;  ///< World units.
    double triangles_per_cell;
    glm::dvec2 shape_size;  ///< Of a typical shape: those that only touch a region are made whole.
    Bond bond;
    int motif_cells = 1;  ///< Without joints: the side of a figure that spans several cells.

    [[nodiscard]] glm::ivec2 period() const { return cells * cell_size; }
    [[nodiscard]] glm::ivec2 bitmap_size() const { return period() * bake_density; }
    /// Not scrambled: styles are admitted and listed by hash, so these go by seed, and before any image.
    [[nodiscard]] std::uint64_t content_hash() const { return std::uint64_t{seed} << 16 | artwork_revision; }
};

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
[[nodiscard]] Artwork make_artwork(const Artist& artist, Color tint, glm::dvec2 corner, glm::dvec2 size,
                                   bool varied = false);

/// About how many triangles `make_artwork` gives for a rectangle of `size`, without making them.
[[nodiscard]] double estimate_triangles(const Artist& artist, glm::dvec2 size);

}  // namespace scenery
