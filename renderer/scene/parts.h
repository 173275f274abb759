#pragma once

#include <scenery/error.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "renderer/scene/item.h"
#include "renderer/scene/siblings.h"

// What an instance draws. None of it changes once it is made, so instances share all that they do not
// override, and a prefab takes its memory once.

namespace scenery {

struct Part {
    Item item;
    PartsRef inside;  ///< Of a group or an instance; else null.

    /// Of what shows of it at any time, in its own frame.
    [[nodiscard]] std::optional<Rect> bounds() const;
};

using PartRef = std::shared_ptr<const Part>;

/// The items of a prefab, or of a group in one.
struct Parts {
    /// Back to front.
    explicit Parts(std::vector<PartRef> parts);

    /// Those that show and overlap `area`, as indices, back to front.
    [[nodiscard]] std::vector<Siblings::Slot> overlapping(const Rect& area) const;

    /// Whether it is the marker of a prefab that no scene may hold, and not of a file that is missing.
    [[nodiscard]] bool is_refusal() const { return is_marker && !problems.empty(); }

    std::vector<PartRef> list;
    std::vector<Footprint> footprints;  ///< Of each.
    std::optional<Rect> bounds;         ///< Of what shows.
    std::size_t count = 0;              ///< Of all that is in it, at any depth.
    std::size_t depth = 0;              ///< Groups and instances within each other.
    Footprint::Traits traits;
    Motion motion;

    /// If it has overrides: those, and the prefab's own parts.
    Shared<Overrides> overrides;
    PartsRef plain;
    /// Of the prefab, or else of these overrides. A location is a JSON pointer from the instance.
    std::vector<Diagnostic> problems;
    bool is_marker = false;  ///< It stands in for a prefab that cannot be shown.

private:
    std::optional<Siblings> index_;  ///< If they are too many to walk.
};

/// A box that is drawn as a missing file is, for a prefab with that error.
[[nodiscard]] PartsRef marker_parts(std::string problem);

/// As for an item: whether a click hits any of them.
[[nodiscard]] bool is_hit(const Parts& parts, glm::dvec2 point, glm::dvec2 least, double time);

/// Null if there is none.
[[nodiscard]] const Part* find_part(const Parts& parts, std::span<const std::string> path);

/// The tightest bounds of what shows at `time`, taken through `frame`.
[[nodiscard]] std::optional<Rect> tight_bounds(const Parts& parts, const Transform& frame, double time = 0);

/// The same with no keys, as they are at time 0.
[[nodiscard]] PartsRef frozen(const PartsRef& parts);

}  // namespace scenery
