#pragma once

#include <scenery/scene.h>

#include <compare>
#include <cstdint>

#include "renderer/geometry/transform.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

/// A place in a layer's drawing order that no other edit disturbs. Fragments keep their surface's `rank`.
struct DrawOrder {
    double rank = 0;
    std::uint64_t serial = 0;  ///< Unique in the layer; breaks ties.

    auto operator<=>(const DrawOrder&) const = default;
};

/// A surface as a layer holds it.
struct PlacedSurface : Surface {
    DrawOrder order;
    bool draft = false;  ///< A preview: drawn direct, so that it never touches the cache. Not saved.
    UnknownKeys unknown;

    bool operator==(const PlacedSurface&) const = default;
};

/// From the surface's own frame, where it spans (0, 0) to `size`, to its layer's.
[[nodiscard]] inline Transform frame_of(const Surface& surface) {
    return Transform::of(to_glm(surface.position), surface.rotation);
}

[[nodiscard]] inline Rect bounds_of(const Surface& surface) {
    if (surface.rotation == 0) return Rect::at(to_glm(surface.position), to_glm(surface.size));
    return frame_of(surface)(Rect{{0, 0}, to_glm(surface.size)});
}

/// The pattern coordinate of the surface's own (0, 0).
[[nodiscard]] inline glm::dvec2 pattern_origin(const Surface& surface, Kind kind) {
    const glm::dvec2 motif = kind == Kind::background ? to_glm(surface.motif_origin_offset) : glm::dvec2(0);
    return to_glm(surface.position) + motif + to_glm(surface.cut_offset);
}

}  // namespace scenery
