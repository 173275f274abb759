#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scenery {

/// How a picture is mixed with what is behind it, by the W3C's formulas. `add` is its `plus-lighter`.
enum class Blend : std::uint8_t { normal, add, multiply, screen };

inline constexpr auto blend_names = std::to_array<std::string_view>({"normal", "add", "multiply", "screen"});

}  // namespace scenery
