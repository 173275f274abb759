#include "renderer/operations/json_edits.h"

#include <fmt/core.h>

#include <utility>

#include "renderer/formats/item_keys.h"
#include "renderer/formats/layers.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/operations/items.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/item_assets.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// The keys of a layer that its images, tiles or heights follow from.
constexpr auto keys_of_layer_files =
    std::to_array<std::string_view>({"image", "map", "tileset", "tile_size", "margin", "spacing", "layers",
                                     "baked", "heights", "photo", "metres_per_pixel", "height_scale"});

bool is_of_version_1(const Document& document) {
    return document.settings.version == 1;
}

/// The editor marks a broken file and goes on, but a program may never look at the picture.
void require_usable_files(const Item& item, const Item& before) {
    ItemAssets known;
    for_each_asset(before, [&](const auto& asset) { known.add(asset); });
    for_each_asset(item, [&](const auto& asset) {
        if (!known.contains(asset) && !asset->problem.empty())
            throw Error("", describe(item), asset->problem);
    });
}

bool has_member(const JsonNode& object, std::string_view key) {
    for (const JsonNode member : object.members()) {
        if (member.key() == key) return true;
    }
    return false;
}

/// The members of `changes` in the place of those of `object`. One that is null is left out.
std::string with_members(const JsonNode& object, const JsonNode& changes) {
    JsonWriter out;
    out.begin_object();
    const auto write = [&](const std::string& key, const std::optional<JsonNode>& value) {
        if (value) out.text_key(key).raw(value->json_as_spelled());
    };
    for (const JsonNode member : object.members())
        write(member.key(), has_member(changes, member.key()) ? changes.find(member.key()) : member);
    for (const JsonNode member : changes.members()) {
        if (!has_member(object, member.key())) write(member.key(), changes.find(member.key()));
    }
    return out.end().take();
}

std::string json_of_member(const JsonNode& object, std::string_view key) {
    const std::optional<JsonNode> member = object.find(key);
    return member ? member->json() : "";
}

std::string json_of_layer_keys(const Document& document, Layer layer, bool with_cells) {
    if (auto* tiles = std::get_if<TilemapLayer>(&layer.content); tiles && !with_cells) tiles->map.reset();
    JsonWriter out;
    write_layer_keys(layer, is_of_version_1(document), out.begin_object(),
                     WriteContext(base_file_of(document)));
    return out.end().take();
}

/// Gives a layer that was read without its files those that it had.
struct FileKeeper {
    const LayerContent& before;

    void operator()(SurfacesLayer& /*layer*/) const {}
    void operator()(BackdropLayer& layer) const { layer.image = std::get<BackdropLayer>(before).image; }
    void operator()(TilemapLayer& layer) const {
        layer.source = std::get<TilemapLayer>(before).source;
        layer.map = std::get<TilemapLayer>(before).map;
    }
    void operator()(TerrainLayer& layer) const {
        layer.inputs = std::get<TerrainLayer>(before).inputs;
        layer.source = std::get<TerrainLayer>(before).source;
    }
};

}  // namespace

std::string json_of_item(const Document& document, ItemId handle) {
    require_item(document, handle);
    JsonWriter out;
    write_whole_item(document.items, handle, is_of_version_1(document), out,
                     WriteContext(base_file_of(document)));
    return out.take();
}

std::string json_of_layer(const Document& document, std::size_t layer) {
    JsonWriter out;
    write_whole_layer(require_layer(document, layer), document.items, is_of_version_1(document), out,
                      WriteContext(base_file_of(document)));
    return out.take();
}

std::vector<Diagnostic> override_warnings(const Item& item) {
    std::vector<Diagnostic> warnings;
    if (!item.instance()) return warnings;
    for (const Diagnostic& problem : item.instance()->parts->problems)
        warnings.push_back({problem.severity, "", describe(item) + ": " + problem.location, problem.message});
    return warnings;
}

ItemId JsonEditor::add_item(Parent parent, const JsonNode& keys) {
    return add_items(parent, {&keys, 1}).front();
}

void JsonEditor::change_item(ItemId handle, const JsonNode& keys) {
    const Document& document = target_.document();
    require_item(document, handle);
    Item item = document.items[handle];
    if (const auto listed = item.is_group() ? keys.find("items") : std::nullopt)
        listed->fail("a group's items cannot be set; add and remove them");
    // `json_of_item` has shown those among its properties.
    if (is_of_version_1(document) && has_member(keys, "properties")) move_clashing_keys(item);
    ItemKeysReader reader(scene_format_version, &document);
    reader.read_over(keys, Keys::changed, item);
    take(reader.take_warnings());
    require_usable_files(item, document.items[handle]);
    set_item(target_, handle, std::move(item));
    if (keys.find("overrides") || keys.find("prefab")) take(override_warnings(document.items[handle]));
}

void JsonEditor::add_layer(std::size_t index, const JsonNode& keys) {
    ReadContext context = new_context();
    JsonObject object(keys);
    std::vector<JsonNode> surfaces;
    const auto list_surfaces = [&] {
        if (const std::optional<JsonNode> list = object.find("surfaces")) {
            for (const JsonNode item : list->items()) surfaces.push_back(item);
        }
    };
    Layer layer;
    read_layer(object, context, list_surfaces, layer);
    take(context.take_diagnostics());
    take_problems(layer, {}, keys);
    const LayerId id = layer.id;
    target_.apply(InsertLayer{index, std::move(layer)});
    if (!surfaces.empty()) add_items(id, surfaces);
}

void JsonEditor::change_layer(std::size_t index, const JsonNode& keys) {
    const Document& document = target_.document();
    const Layer& before = require_layer(document, index);
    if (const auto type = JsonObject(keys).find("type");
        type && type->choice(layer_type_names) != before.content.index())
        type->fail("a layer cannot change its type");
    if (const auto listed = before.holds_items() ? keys.find("surfaces") : std::nullopt)
        listed->fail("a layer's items cannot be set; add and remove them");

    const std::string file = keys.diagnostic(Severity::error, "").file;
    const JsonDocument old_keys(json_of_layer_keys(document, before, false), file);
    const bool reads_files = std::ranges::any_of(keys_of_layer_files, [&](std::string_view key) {
        const bool is_cells = key == "layers";  // `old_keys` lacks those.
        return has_member(keys, key) &&
               (is_cells || json_of_member(keys, key) != json_of_member(old_keys.root(), key));
    });
    const JsonDocument base(json_of_layer_keys(document, before, reads_files), file);
    const JsonDocument merged(with_members(base.root(), keys), file);

    ReadContext context = new_context();
    ReadContext without_files = ReadContext::for_saving(base_file_of(document), nullptr);
    without_files.version = context.version;
    JsonObject object(merged.root());
    Layer layer;
    read_layer(
        object, reads_files ? context : without_files, [] {}, layer);
    if (!reads_files) {
        take(without_files.take_diagnostics());
        std::ignore = context.unknown_keys(object, KeyOwner::layer);
        std::visit(FileKeeper{before.content}, layer.content);
    }
    take(context.take_diagnostics());
    if (reads_files) take_problems(layer, summarize(before), keys);
    target_.apply(SetLayerSettings{index, std::move(layer.settings)});
    target_.apply(SetLayerContent{index, std::move(layer.content)});
}

std::vector<ItemId> JsonEditor::add_items(Parent parent, std::span<const JsonNode> list) {
    ItemKeysReader reader(scene_format_version, &target_.document());
    std::vector<ItemBranch> branches;
    for (const JsonNode& keys : list) {
        for_each_in_branch(branches.emplace_back(reader.read_branch(keys)),
                           [](const Item& item) { require_usable_files(item, {}); });
    }
    take(reader.take_warnings());
    std::vector<ItemId> added = scenery::add_items(target_, parent, std::move(branches));
    const auto take_warnings_of = [&](ItemId item) { take(override_warnings(target_.items()[item])); };
    for (const ItemId item : added) {
        take_warnings_of(item);
        for_each_inside(target_.items(), item, take_warnings_of);
    }
    return added;
}

void JsonEditor::take(std::vector<Diagnostic> diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) throw Error(std::move(diagnostic));
        warnings.push_back(std::move(diagnostic));
    }
}

ReadContext JsonEditor::new_context() const {
    ReadContext context(base_file_of(target_.document()));
    context.version = scene_format_version;
    return context;
}

void JsonEditor::take_problems(const Layer& layer, const LayerSummary& before, const JsonNode& keys) {
    for (const LayerProblem& problem : summarize(layer).problems) {
        if (std::ranges::count(before.problems, problem.message, &LayerProblem::message) == 0)
            take({keys.find(problem.key).value_or(keys).diagnostic(problem.severity, problem.message)});
    }
}

}  // namespace scenery
