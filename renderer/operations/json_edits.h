#pragma once

#include <vector>

#include "renderer/formats/json_node.h"
#include "renderer/formats/scene_context.h"
#include "renderer/operations/edit_target.h"

// Items and layers as JSON objects, by the contracts of the calls of `Scene` that take and give those.

namespace scenery {

[[nodiscard]] std::string json_of_item(const Document& document, ItemId handle);
[[nodiscard]] std::string json_of_layer(const Document& document, std::size_t layer);

/// Of an instance whose overrides name what its prefab lacks.
[[nodiscard]] std::vector<Diagnostic> override_warnings(const Item& item);

/// Makes edits from JSON, and gathers their warnings.
class JsonEditor {
public:
    explicit JsonEditor(EditTarget& target) : target_(target) {}

    ItemId add_item(Parent parent, const JsonNode& keys);
    void change_item(ItemId handle, const JsonNode& keys);
    void add_layer(std::size_t index, const JsonNode& keys);
    void change_layer(std::size_t index, const JsonNode& keys);

    std::vector<Diagnostic> warnings;

private:
    std::vector<ItemId> add_items(Parent parent, std::span<const JsonNode> list);
    /// Throws the first error among them.
    void take(std::vector<Diagnostic> diagnostics);
    [[nodiscard]] ReadContext new_context() const;
    /// Takes what is wrong with the files of `layer`, but for what was with those of `before`.
    void take_problems(const Layer& layer, const LayerSummary& before, const JsonNode& keys);

    EditTarget& target_;
};

}  // namespace scenery
