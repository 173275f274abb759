#include "renderer/formats/properties.h"

#include <cmath>

#include "renderer/base/text.h"
#include "renderer/formats/json_writer.h"

namespace scenery {

PropertyList read_properties(const JsonNode& node) {
    PropertyList list;
    for (const JsonNode member : node.members()) {
        if (member.is(JsonType::array) || member.is(JsonType::object))
            member.fail_expecting("true, false, a number or text in quotes");
        if (!member.is(JsonType::null)) list.push_back({member.key(), member.json_as_spelled()});
    }
    return list;
}

PropertyValue property_value(const std::string& json) {
    const JsonDocument document(json, "");
    const JsonNode value = document.root();
    if (value.is(JsonType::boolean)) return value.boolean();
    if (value.is(JsonType::number)) return value.number();
    return std::string(value.string());
}

std::string property_json(const PropertyValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const double* number = std::get_if<double>(&value)) {
        if (!std::isfinite(*number)) throw Error("", "", "a property's number must be finite");
        return json_number(*number);
    }
    if (!is_utf8(std::get<std::string>(value))) throw Error("", "", "a property's text must be UTF-8");
    return json_string(std::get<std::string>(value));
}

Properties to_properties(const PropertyList& list) {
    Properties properties;
    for (const auto& [name, json] : list) properties.emplace(name, property_value(json));
    return properties;
}

PropertyList to_property_list(const Properties& properties, const PropertyList& before) {
    Properties left = properties;
    PropertyList list;
    for (const auto& [name, json] : before) {
        if (const auto now = left.extract(name))
            list.push_back({name, now.mapped() == property_value(json) ? json : property_json(now.mapped())});
    }
    for (const auto& [name, value] : left) list.push_back({name, property_json(value)});
    return list;
}

}  // namespace scenery
