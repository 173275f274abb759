#include "renderer/scene/group_item.h"

#include "renderer/scene/shaping.h"

namespace scenery {

void check_rules(const GroupItem& group, RuleCheck& check) {
    if (group.clips()) check_path("clip", *group.clip, check);
}

}  // namespace scenery
