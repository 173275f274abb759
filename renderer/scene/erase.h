#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/scene/edit.h"

namespace scenery {

/// A cut this near an edge goes through to it, so that it leaves no sliver. World units.
inline constexpr double sliver_width = 0.01;

/// `id` without the number that `unused_id` gave it, so that ids do not grow cut by cut.
[[nodiscard]] std::string_view id_stem(std::string_view id);

/// What an eraser over `area` of the surface's layer takes, in the surface's own frame. The eraser keeps
/// its centre and size, and turns with the surface. Nothing if it misses.
[[nodiscard]] std::optional<Rect> cut_of(const Surface& surface, const Rect& area);

/// The at most four rectangles that are left of a surface of `size` without `cut`.
[[nodiscard]] std::vector<Rect> remainder_of(glm::dvec2 size, const Rect& cut);

/// `part` of the surface's own frame as a surface, with its pattern where it was. It has the same id.
[[nodiscard]] PlacedSurface fragment_of(const PlacedSurface& surface, const Rect& part);

/// Whether a scene file can hold it: a surface may reach further than its fragments may start.
[[nodiscard]] bool fragment_within_limits(const Surface& fragment);

/// The area of `parts` as rectangles of which no two form a rectangle. Edges that all but meet are made to.
[[nodiscard]] std::vector<Rect> joined(std::vector<Rect> parts);

/// The surfaces of `layer` that an eraser over `area` may touch, back to front.
[[nodiscard]] std::vector<SurfacesLayer::Slot> within_reach(const SurfacesLayer& layer, const Rect& area);

/// The edits, in any order, that cut `area` out of a layer of surfaces. One fragment of each
/// surface keeps its id; new ids count from `next_id`, as in `unused_id`. Throws `Error` if a fragment would
/// be past the limits.
[[nodiscard]] std::vector<Edit> erase_edits_in_layer(const Document& document, std::size_t layer,
                                                     const Rect& area, std::uint64_t& next_id);

/// The same for every visible, unlocked layer. One with parallax is cut where it shows with the camera at
/// `camera_center`.
[[nodiscard]] std::vector<Edit> erase_edits(const Document& document, const Rect& area,
                                            glm::dvec2 camera_center, std::uint64_t& next_id);

/// The edits that join the fragments `ids` of a layer with each other, and with their neighbours from the
/// same surface, wherever that leaves fewer. The oldest ids are the ones that stay.
[[nodiscard]] std::vector<Edit> join_edits(const Document& document, std::size_t layer,
                                           std::span<const std::string> ids);

}  // namespace scenery
