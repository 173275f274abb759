#include <scenery/scene.h>

#include "renderer/operations/json_edits.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

/// Runs `edit(editor, keys)` wholly or not at all. Errors in `json` name `call` as their file.
template <typename JsonEdit>
void edit_with_json(Document& document, std::string call, std::string_view json,
                    std::vector<Diagnostic>* warnings, const JsonEdit& edit) {
    const JsonDocument keys(json, std::move(call));
    if (!keys.root().is(JsonType::object)) keys.root().fail_expecting("an object");
    std::vector<Diagnostic> fresh = transact(document, [&](EditTarget& target) {
        JsonEditor editor(target);
        edit(editor, keys.root());
        return std::move(editor.warnings);
    });
    if (warnings) std::ranges::move(fresh, std::back_inserter(*warnings));
}

ItemId add_item_to(Document& document, Parent parent, std::string_view json,
                   std::vector<Diagnostic>* warnings) {
    ItemId added;
    edit_with_json(document, "add_item", json, warnings,
                   [&](JsonEditor& editor, const JsonNode& keys) { added = editor.add_item(parent, keys); });
    return added;
}

}  // namespace

std::string Scene::item_json(ItemId item) const {
    return json_of_item(*document_, item);
}

ItemId Scene::add_item(std::size_t layer, std::string_view json, std::vector<Diagnostic>* warnings) {
    return add_item_to(*document_, require_layer(*document_, layer).id, json, warnings);
}

ItemId Scene::add_item_to_group(ItemId group, std::string_view json, std::vector<Diagnostic>* warnings) {
    return add_item_to(*document_, group, json, warnings);
}

void Scene::change_item(ItemId item, std::string_view json, std::vector<Diagnostic>* warnings) {
    edit_with_json(*document_, "change_item", json, warnings,
                   [&](JsonEditor& editor, const JsonNode& keys) { editor.change_item(item, keys); });
}

std::string Scene::layer_json(std::size_t layer) const {
    return json_of_layer(*document_, layer);
}

void Scene::add_layer(std::size_t layer, std::string_view json, std::vector<Diagnostic>* warnings) {
    edit_with_json(*document_, "add_layer", json, warnings,
                   [&](JsonEditor& editor, const JsonNode& keys) { editor.add_layer(layer, keys); });
}

void Scene::change_layer(std::size_t layer, std::string_view json, std::vector<Diagnostic>* warnings) {
    edit_with_json(*document_, "change_layer", json, warnings,
                   [&](JsonEditor& editor, const JsonNode& keys) { editor.change_layer(layer, keys); });
}

}  // namespace scenery
