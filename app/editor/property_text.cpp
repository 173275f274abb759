#include "app/editor/property_text.h"

#include "renderer/base/text.h"
#include "renderer/formats/properties.h"

namespace scenery {

std::string typed_property(const std::string& text) {
    try {
        const JsonDocument json(text, "");
        const JsonNode value = json.root();
        const bool is_plain =
            value.is(JsonType::boolean) || value.is(JsonType::number) || value.is(JsonType::string);
        // With anything round it, such as what JSON takes for a comment, it is text.
        return is_plain && value.json_as_spelled() == text ? text : json_string(text);
    } catch (const Error&) {
        return json_string(text);
    }
}

std::string property_as_typed(const std::string& json) {
    const PropertyValue value = property_value(json);
    const auto* text = std::get_if<std::string>(&value);
    return text && typed_property(*text) == json ? *text : json;
}

}  // namespace scenery
