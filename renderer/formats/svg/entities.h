#pragma once

#include <string>

namespace scenery::svg {

/// `text` without its DOCTYPE, and with the entities that this declares in their places. Every line keeps its
/// number. An external entity is never read, and stands for nothing. Throws `Error`, which names `file`.
[[nodiscard]] std::string with_entities_expanded(std::string text, const std::string& file);

}  // namespace scenery::svg
