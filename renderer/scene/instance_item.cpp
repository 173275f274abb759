#include "renderer/scene/instance_item.h"

#include "renderer/scene/parts.h"

namespace scenery {

std::optional<Rect> own_bounds(const InstanceItem& instance) {
    return instance.parts ? instance.parts->bounds : std::nullopt;
}

bool is_hit(const InstanceItem& instance, glm::dvec2 point, glm::dvec2 least) {
    return instance.parts && is_hit(*instance.parts, point, least, 0);
}

void check_rules(const InstanceItem& instance, RuleCheck& check) {
    if (instance.prefab.empty()) check.refuse("prefab", "expected the name of a prefab");
}

}  // namespace scenery
