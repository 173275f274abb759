#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace scenery {

/// ASCII only, so the locale has no say.
[[nodiscard]] constexpr char folded_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// `text` with its ASCII letters in lower case.
[[nodiscard]] std::string folded_case(std::string text);

/// Whether two names differ only in the case of ASCII letters.
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

/// Of UTF-8.
[[nodiscard]] constexpr bool starts_character(char byte) {
    return (byte & 0xc0) != 0x80;
}

[[nodiscard]] bool is_utf8(std::string_view text);

/// `text` as a JSON string, in its quotes. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// In bytes.
inline constexpr std::size_t longest_quotation = 60;

/// For a message: the start of `text`, in whole characters, and "..." if there was more.
[[nodiscard]] std::string cut_short(std::string text);

/// Users' text for a message: in quotes, and cut short if long.
[[nodiscard]] std::string quoted_briefly(std::string_view text);

}  // namespace scenery
