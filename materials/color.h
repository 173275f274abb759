#pragma once

#include <scenery/types.h>

#include <optional>
#include <string>
#include <string_view>

namespace scenery {

inline constexpr Color white{255, 255, 255, 255};

/// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
[[nodiscard]] std::optional<Color> parse_color(std::string_view text);

/// `#rrggbb`, or `#rrggbbaa` if translucent.
[[nodiscard]] std::string to_hex(Color color);

/// The product of two 8-bit fractions, rounded.
[[nodiscard]] constexpr std::uint8_t scale_level(unsigned level, unsigned factor) {
    return static_cast<std::uint8_t>((level * factor + 127) / 255);
}

[[nodiscard]] constexpr Color multiplied(Color a, Color b) {
    return {scale_level(a.r, b.r), scale_level(a.g, b.g), scale_level(a.b, b.b), scale_level(a.a, b.a)};
}

[[nodiscard]] constexpr Color premultiplied(Color color) {
    return multiplied(color, {color.a, color.a, color.a, 255});
}

/// For a format with no alpha.
[[nodiscard]] constexpr Color over_white(Color color) {
    const auto lightened = [&](unsigned level) {
        return static_cast<std::uint8_t>(scale_level(level, color.a) + 255 - color.a);
    };
    return {lightened(color.r), lightened(color.g), lightened(color.b), 255};
}

[[nodiscard]] constexpr Color with_alpha(Color color, std::uint8_t alpha) {
    return {color.r, color.g, color.b, alpha};
}

/// `opacity` is from 0 to 1.
[[nodiscard]] constexpr Color faded(Color color, double opacity) {
    return with_alpha(color, static_cast<std::uint8_t>((color.a * opacity * 2 + 1) / 2));
}

}  // namespace scenery
