#pragma once

#include <scenery/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "renderer/geometry/rect.h"
#include "renderer/scene/shaping.h"
#include "renderer/scene/sparse.h"
#include "renderer/scene/violation.h"

namespace scenery {

/// A shape in one finish, with its trims: a path, or else a box from (0, 0) to `size` of its own frame.
struct SurfaceItem {
    std::string finish;         ///< Empty for `none`, which leaves only the trims.
    std::optional<Color> tint;  ///< Default: the finish's own.
    std::optional<Kind> kind;   ///< Default: the finish's own.
    bool draft = false;         ///< A preview: drawn direct, so that it never touches the cache. Not saved.
    glm::dvec2 size{0};         ///< (0, 0) for a path.
    glm::dvec2 motif_origin_offset{0};
    glm::dvec2 cut_offset{0};
    Sparse<Shaping> shaping;

    /// The box round its outline, without its trims.
    [[nodiscard]] Rect rect() const { return shaping->path ? shaping->path->bounds() : Rect{{0, 0}, size}; }
    /// Whether its outline is `rect`.
    [[nodiscard]] bool is_rectangle() const {
        return !shaping->path && shaping->shape == BoxShape::rectangle && shaping->radius == 0;
    }
    /// In its own frame.
    [[nodiscard]] Outline outline() const;
    /// Makes it a path, in the same frame.
    void set_path(Outline path);
    /// The pattern coordinate of its own (0, 0), when it is at `position` of its parent.
    [[nodiscard]] glm::dvec2 pattern_origin(glm::dvec2 position, Kind drawn_as) const {
        return position + (drawn_as == Kind::background ? motif_origin_offset : glm::dvec2(0)) + cut_offset;
    }

    bool operator==(const SurfaceItem&) const = default;
};

/// What files and programs call the finish of a surface that has none, unless the scene has one of that name.
inline constexpr std::string_view no_finish_name = "none";

/// Of what it draws itself, in its own frame.
[[nodiscard]] std::optional<Rect> own_bounds(const SurfaceItem& surface);

/// Whether a click at `point` of its own frame hits it. Where it is thinner than `least`, it counts as that.
[[nodiscard]] bool is_hit(const SurfaceItem& surface, glm::dvec2 point, glm::dvec2 least);

/// Adds to the pattern coordinate of each of its points.
void shift_pattern(SurfaceItem& surface, glm::dvec2 by);

/// Empty if it has none.
[[nodiscard]] inline std::string_view finish_of(const SurfaceItem& surface) {
    return surface.finish;
}

/// Calls `visit(name)` for its finish, if it has one, and for each trim's. `Surface` may be const.
template <typename Surface, typename Visit>
void for_each_finish_name(Surface& surface, const Visit& visit) {
    if (!surface.finish.empty()) visit(surface.finish);
    if (surface.shaping->trims.empty()) return;
    if constexpr (std::is_const_v<Surface>) {
        for (const TrimBand& trim : surface.shaping->trims) visit(trim.finish);
    } else {
        for (TrimBand& trim : surface.shaping.edit().trims) visit(trim.finish);
    }
}

[[nodiscard]] bool uses_finish(const SurfaceItem& surface, std::string_view finish);

void check_rules(const SurfaceItem& surface, RuleCheck& check);

/// All its members, for the undo history. Stops compiling when it gains one.
[[nodiscard]] inline auto members_of(SurfaceItem& surface) {
    auto& [finish, tint, kind, draft, size, motif_origin_offset, cut_offset, shaping] = surface;
    return std::tie(finish, tint, kind, draft, size, motif_origin_offset, cut_offset, shaping);
}

}  // namespace scenery
