#pragma once

#include <optional>
#include <string_view>
#include <tuple>

#include "renderer/geometry/rect.h"
#include "renderer/scene/violation.h"

namespace scenery {

/// Draws nothing itself. Its items go through its transform, and their patterns are anchored to it.
struct GroupItem {
    bool operator==(const GroupItem&) const = default;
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

inline void check_rules(const GroupItem& /*group*/, RuleCheck& /*check*/) {}

[[nodiscard]] inline std::tuple<> members_of(GroupItem& /*group*/) {
    return {};
}

}  // namespace scenery
