#pragma once

#include <string>
#include <string_view>

#include "renderer/operations/edit_target.h"

// Operations on layers and finishes that take more than one edit, or read files.

namespace scenery {

/// `name`, with the first number from 2 on for which `is_taken` is false, unless it needs none.
template <typename IsTaken>
[[nodiscard]] std::string numbered_if_taken(std::string_view name, const IsTaken& is_taken) {
    std::string free(name);
    for (int number = 2; is_taken(free); ++number) free = std::string(name) + ' ' + std::to_string(number);
    return free;
}

/// `name`, with a number if a layer has it already.
[[nodiscard]] std::string unused_layer_name(const Document& document, std::string_view name);

/// With all its items.
void remove_whole_layer(EditTarget& target, std::size_t layer);
/// For backdrops, tile maps and terrain. If a map's `source` or a terrain's `inputs` differ, reads them.
void replace_content(EditTarget& target, std::size_t layer, LayerContent content);

/// Adds an image finish named after its file, and returns that name.
std::string add_finish(EditTarget& target, ImageRef image);
/// Adds a finish that repeats a prefab.
void add_finish(EditTarget& target, const std::string& name, const std::string& prefab,
                std::optional<glm::dvec2> period);
/// `name`, with a number if a new finish may not have it.
[[nodiscard]] std::string unused_finish_name(const Document& document, std::string_view name);
/// Renaming it renames it in the surfaces that use it too.
void replace_finish(EditTarget& target, std::size_t index, OwnFinish finish);
void rename_finish_in_items(EditTarget& target, const std::string& old_name, const std::string& name);
/// Fails while a surface uses it.
void remove_finish(EditTarget& target, std::size_t index);

}  // namespace scenery
