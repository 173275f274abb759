#include "renderer/formats/group_item.h"

#include "renderer/formats/shaping.h"
#include "renderer/geometry/path_data.h"

namespace scenery {

void read_content(KeyReader& read, const ItemContext& item, GroupItem& group) {
    read.clearable("clip", group.clip,
                   [&](const JsonNode& node) { return Shared(read_path(node, item.id)); });
    read.clearable("clip_rule", group.clip_rule, one_of<FillRule>(fill_rule_names));
    read.clearable("isolate", group.isolate, &JsonNode::boolean);
}

void write_style(const GroupItem& /*group*/, JsonWriter& /*out*/, const WriteContext& /*context*/) {}

void write_extent(const GroupItem& group, JsonWriter& out) {
    if (group.clips()) out.key("clip").string(to_path_data(*group.clip));
    write_choice("clip_rule", group.clip_rule, fill_rule_names, out);
}

void write_details(const GroupItem& group, JsonWriter& out, const WriteContext& /*context*/) {
    if (group.isolate) out.key("isolate").boolean(true);
}

}  // namespace scenery
