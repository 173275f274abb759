#include "renderer/formats/items.h"

#include <fmt/core.h>

#include <utility>

#include "renderer/formats/animation.h"
#include "renderer/formats/group_item.h"
#include "renderer/formats/image_item.h"
#include "renderer/formats/instance_item.h"
#include "renderer/formats/properties.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/formats/surface_item.h"
#include "renderer/formats/text_item.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/alternatives.h"

namespace scenery {
namespace {

void read_type(JsonObject& object, Keys keys, Item& item) {
    const std::optional<JsonNode> type = object.find("type");
    if (!type) return;
    const std::size_t kind = type->choice(item_type_names);
    if (keys == Keys::all) item.content = default_alternative<ItemContent>(kind);
    if (kind != item.content.index()) type->fail(cannot_become(item, kind));
}

void read_version_2_keys(KeyReader& read, ReadContext& context, Item& item) {
    read.optional("scale", item.placement.scale, read_factors);
    read.optional("skew", item.placement.skew, read_number);
    read.optional("visible", item.visible, &JsonNode::boolean);
    read.optional("locked", item.locked, &JsonNode::boolean);
    read.optional("opacity", item.opacity, read_number);
    if (read.is_given("color")) item.color = white;
    read.optional("color", item.color, &JsonNode::color);
    read.clearable("blend", item.blend, one_of<Blend>(blend_names));
    if (read.is_given("animate"))
        read.clearable("animate", item.animation.edit(),
                       [&](const JsonNode& node) { return read_animation(node, KeyOwner::item, context); });
    if (read.is_given("name")) read.clearable("name", item.notes.edit().name, &JsonNode::string);
    if (read.is_given("properties"))
        read.clearable("properties", item.notes.edit().properties, read_properties);
    if (read.is_given("body"))
        read.clearable("body", item.notes.edit().body, one_of<BodyKind>(body_kind_names));
}

void keep_unknown_keys(UnknownKeys fresh, Item& item) {
    if (fresh.empty()) return;
    UnknownKeys& kept = item.notes.edit().unknown;
    std::erase_if(kept, [&](const UnknownKey& old) {
        return std::ranges::find(fresh, old.key, &UnknownKey::key) != fresh.end();
    });
    std::ranges::move(fresh, std::back_inserter(kept));
}

}  // namespace

void read_item(JsonObject& object, ReadContext& context, std::span<const OwnFinish> finishes, Keys keys,
               Item& item) {
    KeyReader read(object, keys == Keys::changed);
    if (context.version >= 2) read_type(object, keys, item);
    if (const auto id = object.find("id")) item.id = id->string();
    std::visit(
        [&](auto& content) {
            read_content(read, {context, finishes, item.id}, content);
        },
        item.content);
    if (context.version >= 2) {
        read.optional("position", item.placement.position, &JsonNode::point);
        read_version_2_keys(read, context, item);
    } else {
        read.required("position", item.placement.position, &JsonNode::point);
    }
    read.optional("rotation", item.placement.rotation, read_number);
    if (const std::optional<Violation> violation = find_violation(item)) {
        if (const auto culprit = object.node().find(violation->key)) culprit->fail(violation->message);
    }
    if (item.is_group()) std::ignore = object.find("items");
    keep_unknown_keys(context.unknown_keys(object, KeyOwner::item), item);
}

ItemReader::ItemReader(const JsonNode& layers, ReadContext& context, Document& document)
    : context_(context), document_(document) {
    std::size_t count = 0;
    for (const JsonNode layer : layers.items()) count += note_ids(layer, "surfaces");
    document.items.reserve(count);
}

void ItemReader::read_list(JsonObject& object, std::string_view key, Parent parent, std::size_t depth) {
    const std::optional<JsonNode> list = object.find(key);
    if (!list) return;
    if (depth > max_group_depth && list->items().size() > 0)
        list->fail(fmt::format("groups are limited to {} levels", max_group_depth));
    for (const JsonNode node : list->items()) context_.attempt([&] { read_one(node, parent, depth); });
}

void ItemReader::read_prefab(JsonObject& object, ItemId prefab) {
    IdScope of_layers = std::exchange(ids_, {});
    note_ids(object.node(), "items");
    context_.attempt([&] { read_list(object, "items", prefab, 1); });
    ids_ = std::move(of_layers);
}

void ItemReader::expand_prefabs(const JsonNode& prefabs) {
    if (context_.saving()) return;
    for (const auto& [handle, node] : instances_in_prefabs_) {
        PartsRef parts = expander_.parts_of(*document_.items[handle].instance());
        report_problems(*parts, node, true);
        document_.items.set_parts(handle, std::move(parts));
    }
    for (const JsonNode prefab : prefabs.members()) {
        if (document_.items.find_prefab(prefab.key()))
            report_problems(*expander_.parts_of(prefab.key()), prefab, false);
    }
}

void ItemReader::expand(InstanceItem& instance, const JsonNode& node) {
    if (context_.saving()) return;
    instance.parts = expander_.parts_of(instance);
    if (auto problem = part_count_problem(document_.items.part_count() + instance.parts->count))
        instance.parts = marker_parts(std::move(*problem));
    // Those that are alike share this too.
    if (instance.parts->plain) instance.overrides = instance.parts->overrides;
    report_problems(*instance.parts, node, true);
}

void ItemReader::report_problems(const Parts& parts, const JsonNode& node, bool with_key) {
    for (const Diagnostic& problem : parts.problems) {
        if (parts.is_marker && !refusals_told_.insert(problem.message).second) continue;
        Diagnostic placed = node.diagnostic(problem.severity, problem.message);
        if (with_key) placed.location += problem.location;
        context_.report(std::move(placed));
    }
}

std::size_t ItemReader::note_ids(const JsonNode& owner, std::string_view key) {
    const std::optional<JsonNode> list = owner.is(JsonType::object) ? owner.find(key) : std::nullopt;
    if (!list || !list->is(JsonType::array)) return 0;
    std::size_t count = list->items().size();
    for (const JsonNode item : list->items()) {
        const auto id = item.is(JsonType::object) ? item.find("id") : std::nullopt;
        if (id && id->is(JsonType::string) && id->string().starts_with('s')) ids_.given.insert(id->string());
        if (context_.version >= 2) count += note_ids(item, "items");
    }
    return count;
}

void ItemReader::read_one(const JsonNode& node, Parent parent, std::size_t depth) {
    ItemTree& tree = document_.items;
    JsonObject object(node);
    PlacedItem placed{tree.unused_handle(), parent, tree.order_on_top(parent)};
    Item& item = placed.item;
    read_item(object, context_, document_.settings.finishes, Keys::all, item);
    if (item.id.empty()) {
        do item.id = numbered_id(++ids_.made_up);
        while (ids_.given.contains(item.id));
        made_up_any_id_ = true;
    } else if (const std::optional<ItemId> other = tree.find_beside(parent, item.id)) {
        node["id"].fail(fmt::format("duplicate id {}; an earlier {} has it", quoted_briefly(item.id),
                                    tree[*other].type_name()));
    }
    const ItemId handle = placed.handle;
    if (item.instance() && tree.prefab_of(parent)) {
        instances_in_prefabs_.emplace_back(handle, node);
    } else if (item.instance()) {
        expand(*item.instance(), node);
    }
    tree.put(std::move(placed));
    if (tree[handle].is_group()) read_list(object, "items", handle, depth + 1);
}

void write_item_keys(const Item& item, bool raising, JsonWriter& out, const WriteContext& context) {
    const Placement& placement = item.placement;
    if (!item.surface()) out.key("type").string(item.type_name());
    out.key("id").string(item.id);
    if (!item.notes->name.empty()) out.key("name").string(item.notes->name);
    std::visit([&](const auto& content) { write_style(content, out, context); }, item.content);
    if (!item.is_group() || placement.position != glm::dvec2(0))
        out.key("position").point(placement.position);
    std::visit([&](const auto& content) { write_extent(content, out); }, item.content);
    if (placement.rotation != 0) out.key("rotation").number(placement.rotation);
    if (placement.scale != glm::dvec2(1)) write_scale(placement.scale, out.key("scale"));
    if (placement.skew != 0) out.key("skew").number(placement.skew);
    std::visit([&](const auto& content) { write_details(content, out, context); }, item.content);
    if (!item.visible) out.key("visible").boolean(false);
    if (item.locked) out.key("locked").boolean(true);
    if (item.opacity != 1) out.key("opacity").number(item.opacity);
    write_color_and_keys(item.color, item.blend, *item.animation, out);
    if (item.notes->body)
        out.key("body").string(body_kind_names[static_cast<std::size_t>(*item.notes->body)]);
    write_own_keys(item.notes->properties, item.notes->unknown, raising, KeyOwner::item, out);
}

void write_whole_item(const ItemTree& tree, ItemId item, bool raising, JsonWriter& out,
                      const WriteContext& context) {
    write_item_keys(tree[item], raising, out.begin_object(), context);
    if (tree[item].is_group()) write_items(tree, item, raising, out.key("items"), context);
    out.end();
}

void write_items(const ItemTree& tree, Parent parent, bool raising, JsonWriter& out,
                 const WriteContext& context) {
    out.begin_array(JsonWriter::Layout::line_each);
    for (const ItemId child : tree.children(parent)) write_whole_item(tree, child, raising, out, context);
    out.end();
}

}  // namespace scenery
