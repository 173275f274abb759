#pragma once

#include <string>

// A property's value as it is typed into a field, and as the JSON that a `PropertyList` holds.

namespace scenery {

/// `true`, `false`, a JSON number and text in quotes are those. All else is text, just as it was typed.
[[nodiscard]] std::string typed_property(const std::string& text);

/// What to type for it. Text has quotes only where it would otherwise be taken for something else.
[[nodiscard]] std::string property_as_typed(const std::string& json);

}  // namespace scenery
