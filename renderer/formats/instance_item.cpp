#include "renderer/formats/instance_item.h"

namespace scenery {

Overrides read_overrides(const JsonNode& node, ReadContext& context) {
    if (!node.is(JsonType::object))
        node.fail_expecting(R"(keys by the id of an item, such as {"pane": {"tint": "#fff"}})");
    Overrides overrides;
    for (const JsonNode entry : node.members()) {
        Override& own = overrides.emplace_back(Override{entry.key()});
        for (const JsonNode member : entry.members()) {
            const std::string_view key = member.is(JsonType::null) ? std::string_view() : member.key();
            if (key == "id" || key == "items") member.fail("an override cannot change this; edit the prefab");
            if (key == "image") {
                own.image = context.image(member);
            } else if (key == "font") {
                own.font = context.font(member);
            } else if (key == "overrides") {
                own.inner = read_overrides(member, context);
            } else if (member.key() != "overrides") {
                own.keys.push_back({member.key(), member.json_as_spelled()});
            }
        }
    }
    return overrides;
}

void write_overrides(const Overrides& overrides, JsonWriter& out, const WriteContext& context) {
    out.begin_object();
    for (const Override& each : overrides) {
        out.text_key(each.id).begin_object();
        if (each.image) out.key("image").string(context.reference(*each.image));
        if (each.font) out.key("font").string(context.reference(each.font->path));
        out.members(each.keys);
        if (!each.inner.empty()) write_overrides(each.inner, out.key("overrides"), context);
        out.end();
    }
    out.end();
}

void read_content(KeyReader& read, const ItemContext& item, InstanceItem& instance) {
    read.required("prefab", instance.prefab, &JsonNode::string);
    read.clearable("overrides", instance.overrides,
                   [&](const JsonNode& node) { return Shared(read_overrides(node, item.file)); });
}

void write_style(const InstanceItem& instance, JsonWriter& out, const WriteContext& /*context*/) {
    out.key("prefab").string(instance.prefab);
}

void write_extent(const InstanceItem& /*instance*/, JsonWriter& /*out*/) {}

void write_details(const InstanceItem& instance, JsonWriter& out, const WriteContext& context) {
    if (!instance.overrides->empty()) write_overrides(*instance.overrides, out.key("overrides"), context);
}

}  // namespace scenery
