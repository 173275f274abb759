#include "renderer/scene/tiles/body_kinds.h"

#include "renderer/base/text.h"
#include "renderer/scene/item.h"

namespace scenery {
namespace {

bool names_platform(std::string_view text) {
    std::string letters;
    for (const char letter : text) {
        if (letter >= 'a' && letter <= 'z') letters += letter;
        if (letter >= 'A' && letter <= 'Z') letters += static_cast<char>(letter - 'A' + 'a');
    }
    return std::ranges::any_of(std::array{"oneway", "platform", "through", "thru", "semisolid"},
                               [&](const char* word) { return letters.find(word) != std::string::npos; });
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
    return is_platform(metadata) ? BodyKind::one_way : BodyKind::solid;
}

}  // namespace scenery
