#pragma once

#include <string>
#include <string_view>

namespace scenery::svg {

/// The text of a file in UTF-8, from gzip if it is packed, and from the encoding that it names. Throws
/// `Error`, which names `file`.
[[nodiscard]] std::string text_of(std::string bytes, const std::string& file);

/// Such as "line 3".
[[nodiscard]] std::string line_at(std::string_view text, std::size_t offset);

}  // namespace scenery::svg
