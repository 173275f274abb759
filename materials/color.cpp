#include "materials/color.h"

#include <fmt/core.h>

#include <charconv>
#include <memory>

namespace scenery {

std::optional<Color> parse_color(std::string_view text) {
    if (!text.starts_with('#')) return std::nullopt;
    text.remove_prefix(1);
    std::uint32_t value = 0;
    const char* const end = std::to_address(text.end());
    if (std::from_chars(std::to_address(text.begin()), end, value, 16).ptr != end) return std::nullopt;

    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
    const auto nibble = [&](int shift) { return static_cast<std::uint8_t>((value >> shift & 15) * 17); };
    switch (text.size()) {
        case 3: return Color{nibble(8), nibble(4), nibble(0)};
        case 4: return Color{nibble(12), nibble(8), nibble(4), nibble(0)};
        case 6: return Color{byte(16), byte(8), byte(0)};
        case 8: return Color{byte(24), byte(16), byte(8), byte(0)};
        default: return std::nullopt;
    }
}

std::string to_hex(Color color) {
    const std::string rgb = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    return color.a == 255 ? rgb : fmt::format("{}{:02x}", rgb, color.a);
}

}  // namespace scenery
