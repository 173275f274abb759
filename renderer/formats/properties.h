#pragma once

#include <scenery/types.h>

#include <string>

#include "renderer/formats/json_node.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

[[nodiscard]] PropertyList read_properties(const JsonNode& node);

/// Of an entry of a `PropertyList`.
[[nodiscard]] PropertyValue property_value(const std::string& json);
/// Throws `Error` for a number that is not finite, or text that is not UTF-8.
[[nodiscard]] std::string property_json(const PropertyValue& value);

[[nodiscard]] Properties to_properties(const PropertyList& list);
/// What has the value that it has in `before` keeps its place and its spelling.
[[nodiscard]] PropertyList to_property_list(const Properties& properties, const PropertyList& before);

}  // namespace scenery
