#include "renderer/scene/tiles/body_kinds.h"

#include "renderer/base/text.h"
#include "renderer/scene/item.h"

namespace scenery {
namespace {

/// In lower case, and without all else, so that separators do not matter.
std::string letters_of(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        if (letter >= 'a' && letter <= 'z') letters += letter;
        if (letter >= 'A' && letter <= 'Z') letters += static_cast<char>(letter - 'A' + 'a');
    }
    return letters;
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> words) {
    const std::string letters = letters_of(text);
    return std::ranges::any_of(
        words, [&](std::string_view word) { return letters.find(word) != std::string::npos; });
}

bool names_platform(std::string_view text) {
    return holds_any(text, {"oneway", "platform", "through", "thru", "semisolid"});
}

/// Stricter: a wrong guess here takes away a wall, and there only costs a body more.
bool names_one_way(std::string_view text) {
    return holds_any(text, {"oneway", "semisolid", "jumpthrough", "jumpthru", "dropthrough", "dropthru"});
}

bool says_one_way(const Properties::value_type& property) {
    const auto& [name, value] = property;
    const auto* text = std::get_if<std::string>(&value);
    if (!text) return names_one_way(name) && value != PropertyValue(false) && value != PropertyValue(0.0);
    const bool is_yes = same_name(*text, "true") || same_name(*text, "yes") || *text == "1";
    const bool is_file = text->find('.') != std::string::npos;
    return (names_one_way(name) && is_yes) || (names_one_way(*text) && !is_file);
}

}  // namespace

bool is_platform(const Metadata& metadata) {
    const auto says_so = [](const Properties::value_type& property) {
        const auto* text = std::get_if<std::string>(&property.second);
        return (names_platform(property.first) && property.second != PropertyValue(false)) ||
               (text && names_platform(*text));
    };
    return names_platform(metadata.name) || names_platform(metadata.type) ||
           std::ranges::any_of(metadata.properties, says_so);
}

BodyKind kind_said_by(const Metadata& metadata) {
    const auto said = metadata.properties.find("body");
    const auto* word = said == metadata.properties.end() ? nullptr : std::get_if<std::string>(&said->second);
    for (std::size_t kind = 0; word && kind < body_kind_names.size(); ++kind) {
        if (same_name(*word, body_kind_names[kind])) return static_cast<BodyKind>(kind);
    }
    const bool is_one_way = names_one_way(metadata.name) || names_one_way(metadata.type) ||
                            std::ranges::any_of(metadata.properties, says_one_way);
    return is_one_way ? BodyKind::one_way : BodyKind::solid;
}

}  // namespace scenery
