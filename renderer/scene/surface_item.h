#pragma once

#include <scenery/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "renderer/geometry/rect.h"
#include "renderer/scene/violation.h"

namespace scenery {

/// A rectangle in one finish, from (0, 0) to `size` of its own frame.
struct SurfaceItem {
    std::string finish;
    std::optional<Color> tint;  ///< Default: the finish's own.
    std::optional<Kind> kind;   ///< Default: the finish's own.
    bool draft = false;         ///< A preview: drawn direct, so that it never touches the cache. Not saved.
    glm::dvec2 size{0};
    glm::dvec2 motif_origin_offset{0};
    glm::dvec2 cut_offset{0};

    [[nodiscard]] Rect rect() const { return {{0, 0}, size}; }
    /// The pattern coordinate of its own (0, 0), when it is at `position` of its parent.
    [[nodiscard]] glm::dvec2 pattern_origin(glm::dvec2 position, Kind drawn_as) const {
        return position + (drawn_as == Kind::background ? motif_origin_offset : glm::dvec2(0)) + cut_offset;
    }

    bool operator==(const SurfaceItem&) const = default;
};

/// Of what it draws itself, in its own frame.
[[nodiscard]] inline std::optional<Rect> own_bounds(const SurfaceItem& surface) {
    return surface.rect();
}

/// Whether a click at `point` of its own frame hits it. Where it is thinner than `least`, it counts as that.
[[nodiscard]] bool is_hit(const SurfaceItem& surface, glm::dvec2 point, glm::dvec2 least);

/// Adds to the pattern coordinate of each of its points.
void shift_pattern(SurfaceItem& surface, glm::dvec2 by);

/// Empty if it has none.
[[nodiscard]] inline std::string_view finish_of(const SurfaceItem& surface) {
    return surface.finish;
}

void check_rules(const SurfaceItem& surface, RuleCheck& check);

/// All its members, for the undo history. Stops compiling when it gains one.
[[nodiscard]] inline auto members_of(SurfaceItem& surface) {
    auto& [finish, tint, kind, draft, size, motif_origin_offset, cut_offset] = surface;
    return std::tie(finish, tint, kind, draft, size, motif_origin_offset, cut_offset);
}

}  // namespace scenery
