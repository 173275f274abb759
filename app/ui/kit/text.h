#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "app/ui/kit/theme.h"

// Text is shown as it is: `%` and `##` mean nothing here, so users' names are safe.

namespace scenery {

void label(std::string_view text, ImU32 color = ink::text);
/// Wrapped at the window's edge.
void paragraph(std::string_view text, ImU32 color = ink::text);
/// A small paragraph.
void note(std::string_view text, ImU32 color = ink::muted);
/// `name` at the left and `value` at the right edge.
void readout(std::string_view name, std::string_view value, ImU32 color = ink::text);

/// For the last item, while the mouse is over it.
void tooltip(std::string_view text, std::string_view shortcut = {});

[[nodiscard]] float text_width(std::string_view text);
/// Draws one line in the box, centred in its height, and cut short with "..." if it is too wide. `align`
/// runs from 0 for left to 1 for right.
void draw_text(std::string_view text, ImVec2 min, ImVec2 max, ImU32 color, float align = 0);

/// "1,234,567".
[[nodiscard]] std::string count_text(std::uint64_t count);
/// With no more decimals than it needs.
[[nodiscard]] std::string number_text(double number);
/// "34.7 MiB".
[[nodiscard]] std::string bytes_text(std::uint64_t bytes);

}  // namespace scenery
