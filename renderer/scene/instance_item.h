#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "renderer/scene/overrides.h"
#include "renderer/scene/shared.h"
#include "renderer/scene/violation.h"

namespace scenery {

struct Parts;
using PartsRef = std::shared_ptr<const Parts>;

/// Draws a prefab's items as a group of them would.
struct InstanceItem {
    std::string prefab;
    Shared<Overrides> overrides;
    /// Follows from the two and from the prefab, and is filled in on the way into a document: see
    /// formats/expansion.h. Null until then.
    PartsRef parts;

    bool operator==(const InstanceItem& other) const {
        return prefab == other.prefab && overrides == other.overrides;
    }
};

[[nodiscard]] std::optional<Rect> own_bounds(const InstanceItem& instance);
[[nodiscard]] bool is_hit(const InstanceItem& instance, glm::dvec2 point, glm::dvec2 least);

inline void shift_pattern(InstanceItem& /*instance*/, glm::dvec2 /*by*/) {}

[[nodiscard]] inline std::string_view finish_of(const InstanceItem& /*instance*/) {
    return {};
}

void check_rules(const InstanceItem& instance, RuleCheck& check);

[[nodiscard]] inline auto members_of(InstanceItem& instance) {
    auto& [prefab, overrides, parts] = instance;
    return std::tie(prefab, overrides);
}

}  // namespace scenery
