#include "renderer/scene/group_item.h"

#include "renderer/geometry/booleans.h"
#include "renderer/scene/shaping.h"

namespace scenery {

bool GroupItem::cuts_into(const Rect& content) const {
    return clips() && !surely_holds({*clip, clip_rule}, content);
}

bool GroupItem::may_show(const Rect& area) const {
    return !clips() || may_overlap({*clip, clip_rule}, area);
}

std::optional<Rect> GroupItem::shown_part(const std::optional<Rect>& content, const Transform& frame) const {
    if (!content || !clips()) return content;
    const Rect part = content->clipped(frame(clip->bounds()));
    return part.empty() ? std::nullopt : std::optional(part);
}

void check_rules(const GroupItem& group, RuleCheck& check) {
    if (group.clips()) check_path("clip", *group.clip, check);
}

}  // namespace scenery
