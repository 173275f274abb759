#include "renderer/formats/prefabs.h"

#include <fmt/core.h>

#include "renderer/formats/linked_prefab.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

void read_link(JsonObject& object, ReadContext& context, Document& document) {
    const std::string& name = object.node().key();
    const std::filesystem::path file = context.path(object["file"]);
    auto content = context.saving()
                       ? std::make_shared<const LinkedContent>(LinkedContent{file})
                       : read_linked_content(file, name, context.file(), context.shared_assets());
    document.settings.links.push_back({name, std::move(content), context.unknown_keys(object)});
}

void read_prefab(const JsonNode& node, ReadContext& context, ItemReader& items, Document& document) {
    if (node.key().empty()) node.fail("a prefab needs a name");
    if (!node.is(JsonType::object)) node.fail_expecting(R"({"items": [...]} or {"file": "other.scene"})");
    JsonObject object(node);
    const bool is_linked = object.find("file").has_value();
    if (is_linked == object.find("items").has_value()) node.fail(R"(a prefab has either "items" or "file")");
    if (is_linked) {
        read_link(object, context, document);
        return;
    }
    ItemTree& tree = document.items;
    PlacedItem prefab{
        tree.unused_handle(), prefab_shelf, tree.order_on_top(prefab_shelf), {node.key(), GroupItem{}}};
    if (UnknownKeys unknown = context.unknown_keys(object); !unknown.empty())
        prefab.item.notes.edit().unknown = std::move(unknown);
    tree.put(prefab);
    items.read_prefab(object, prefab.handle);
}

}  // namespace

void read_prefabs(const JsonNode& node, ReadContext& context, ItemReader& items, Document& document) {
    if (node.members().size() > max_prefabs)
        node.fail(fmt::format("more than the limit of {} prefabs", max_prefabs));
    for (const JsonNode member : node.members())
        context.attempt([&] { read_prefab(member, context, items, document); });
    items.expand_prefabs(node);
}

void write_prefabs(const Document& document, bool raising, JsonWriter& out, const WriteContext& context) {
    const ItemTree& tree = document.items;
    if (tree.child_count(prefab_shelf) == 0 && document.settings.links.empty()) return;
    out.key("prefabs").begin_object(JsonWriter::Layout::line_each);
    for (const LinkedPrefab& link : document.settings.links) {
        out.text_key(link.name).begin_object().key("file").string(context.reference(link.content->path));
        out.members(link.unknown).end();
    }
    for (const ItemId prefab : tree.children(prefab_shelf)) {
        out.text_key(tree[prefab].id).begin_object().members(tree[prefab].notes->unknown);
        write_items(tree, prefab, raising, out.key("items"), context);
        out.end();
    }
    out.end();
}

}  // namespace scenery
