#pragma once

#include <scenery/shape.h>

#include <optional>
#include <string_view>
#include <tuple>

#include "renderer/geometry/outline.h"
#include "renderer/scene/shared.h"
#include "renderer/scene/violation.h"

namespace scenery {

/// Draws nothing itself. Its items go through its transform, and their patterns are anchored to it.
struct GroupItem {
    /// Its items show only inside this, in its own frame. Null for none, while an empty one hides all.
    Shared<Outline> clip;
    FillRule clip_rule = FillRule::nonzero;
    /// Its items are drawn together and then faded, so that they do not show through each other.
    bool isolate = false;

    [[nodiscard]] bool clips() const { return clip.pointer() != nullptr; }
    /// Whether its items blend only with each other.
    [[nodiscard]] bool keeps_blends_in() const { return isolate || clips(); }
    /// Whether its clip may hide any of what lies within `content`.
    [[nodiscard]] bool cuts_into(const Rect& content) const;
    /// False only if its clip hides all of `area`.
    [[nodiscard]] bool may_show(const Rect& area) const;
    [[nodiscard]] bool shows_at(glm::dvec2 point) const {
        return !clips() || clip->contains(point, clip_rule);
    }
    /// What its clip leaves of the bounds of its items, where both are taken through `frame`.
    [[nodiscard]] std::optional<Rect> shown_part(const std::optional<Rect>& content,
                                                 const Transform& frame = {}) const;

    bool operator==(const GroupItem& other) const {
        return clips() == other.clips() && clip == other.clip && clip_rule == other.clip_rule &&
               isolate == other.isolate;
    }
};

[[nodiscard]] inline std::optional<Rect> own_bounds(const GroupItem& /*group*/) {
    return std::nullopt;
}

[[nodiscard]] inline bool is_hit(const GroupItem& /*group*/, glm::dvec2 /*point*/, glm::dvec2 /*least*/) {
    return false;
}

inline void shift_pattern(GroupItem& /*group*/, glm::dvec2 /*by*/) {}

[[nodiscard]] inline std::string_view finish_of(const GroupItem& /*group*/) {
    return {};
}

void check_rules(const GroupItem& group, RuleCheck& check);

[[nodiscard]] inline auto members_of(GroupItem& group) {
    auto& [clip, clip_rule, isolate] = group;
    return std::tie(clip, clip_rule, isolate);
}

}  // namespace scenery
