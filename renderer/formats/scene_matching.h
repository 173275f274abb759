#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "renderer/formats/json_text.h"

namespace scenery {

/// For each item of an array of a `.scene` after some edits, the item of `before` that it came from, if any.
/// Objects are known by their id, their name or their likeness, and other values by their place. A wrong
/// guess costs only spelling: no two objects are matched whose keys could mean different things.
[[nodiscard]] std::vector<std::optional<std::size_t>> match_items(std::span<const JsonChildText> before,
                                                                  std::span<const JsonChildText> after);

/// The bytes that two texts share at their starts and at their ends.
[[nodiscard]] std::size_t likeness_of(std::string_view a, std::string_view b);

}  // namespace scenery
