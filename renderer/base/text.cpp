#include "renderer/base/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace scenery {
namespace {

struct Utf8Character {
    std::size_t bytes;  ///< If ill-formed, those that could still have begun a character; at least one.
    bool well_formed;
};

Utf8Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {1, true};
    if (lead < 0xc2 || lead > 0xf4) return {1, false};
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    // The second byte rules out overlong forms, surrogates and what lies past U+10FFFF.
    unsigned low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (std::size_t at = 1; at < length; ++at) {
        const unsigned byte = at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
        if (byte < low || byte > high) return {at, false};
        low = 0x80;
        high = 0xbf;
    }
    return {length, true};
}

void append_escaped(std::string& out, char ascii) {
    switch (ascii) {
        case '"': out += "\\\""; break;
        case '\\': out += "\\\\"; break;
        case '\b': out += "\\b"; break;
        case '\f': out += "\\f"; break;
        case '\n': out += "\\n"; break;
        case '\r': out += "\\r"; break;
        case '\t': out += "\\t"; break;
        default:
            if (ascii < ' ') {
                out += fmt::format("\\u{:04x}", int{ascii});
            } else {
                out += ascii;
            }
    }
}

}  // namespace

std::string folded_case(std::string text) {
    std::ranges::transform(text, text.begin(), folded_letter);
    return text;
}

bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, folded_letter, folded_letter);
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const Utf8Character character = first_character(text);
        if (!character.well_formed) return false;
        text.remove_prefix(character.bytes);
    }
    return true;
}

std::string json_string(std::string_view text) {
    std::string out = "\"";
    while (!text.empty()) {
        const Utf8Character character = first_character(text);
        if (!character.well_formed) {
            out += "\xef\xbf\xbd";
        } else if (character.bytes == 1) {
            append_escaped(out, text.front());
        } else {
            out += text.substr(0, character.bytes);
        }
        text.remove_prefix(character.bytes);
    }
    out += '"';
    return out;
}

std::string cut_short(std::string text) {
    if (text.size() <= longest_quotation) return text;
    std::size_t end = longest_quotation;
    while (end > 0 && !starts_character(text[end])) --end;
    return text.substr(0, end) + "...";
}

std::string quoted_briefly(std::string_view text) {
    return cut_short(json_string(text.substr(0, 2 * longest_quotation)));
}

}  // namespace scenery
