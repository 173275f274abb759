#pragma once

#include <scenery/types.h>

#include <optional>
#include <string_view>

namespace scenery::svg {

/// A name, a hexadecimal colour, `rgb()` or `hsl()`, as CSS writes them.
[[nodiscard]] std::optional<Color> parse_css_color(std::string_view text);

}  // namespace scenery::svg
