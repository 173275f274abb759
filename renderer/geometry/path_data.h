#pragma once

#include <string>
#include <string_view>

#include "renderer/geometry/outline.h"

namespace scenery {

/// Reads SVG path data. Arcs and quadratic curves become cubic ones. Throws `Error`, with no file or place of
/// its own, whose message starts "at character N: ", counting from 1.
[[nodiscard]] Outline parse_path_data(std::string_view text);

/// As far as it is right, which is what a browser draws of it.
[[nodiscard]] Outline parse_path_data_leniently(std::string_view text);

/// Absolute commands that read back as exactly `outline`.
[[nodiscard]] std::string to_path_data(const Outline& outline);

}  // namespace scenery
