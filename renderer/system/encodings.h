#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace scenery {

struct Recoded {
    enum class Outcome : std::uint8_t { whole, bad_text, unknown_encoding };

    Outcome outcome = Outcome::whole;
    std::string bytes;  ///< Of bad text, those before the fault.
};

/// Encodings go by their names in XML. `to` is one of Unicode's, such as UTF-8 or UTF-16LE.
[[nodiscard]] Recoded recode(std::string_view bytes, const std::string& from, const std::string& to);

}  // namespace scenery
