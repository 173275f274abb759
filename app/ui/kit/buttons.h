#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "app/ui/kit/icons.h"

namespace scenery {

enum class Emphasis : bool { plain, primary };

/// `width` 0 fits the text, and -1 the rest of the line.
bool button(std::string_view text, Emphasis emphasis = Emphasis::plain, float width = 0);
[[nodiscard]] float button_width(std::string_view text);

struct IconButton {
    Icon icon;
    std::string_view tip;  ///< Also its identity.
    std::string_view shortcut;
    bool on = false;
    bool enabled = true;
    float size = 24;
};

bool icon_button(const IconButton& look);

/// Joined buttons, one of them chosen (none, if `chosen` is nothing). Returns the one clicked.
std::optional<std::size_t> segments(std::span<const std::string_view> names,
                                    std::optional<std::size_t> chosen, float width);

/// A clickable strip across the window, for the caller to draw on; it is the last item afterwards.
bool list_row(int id, float height, bool chosen, float width = 0);

/// A section's title, with room at its right for `buttons` icon buttons, which should follow at once, each
/// after `ImGui::SameLine(0, 0)`.
void heading(std::string_view title, int buttons = 0);
/// A divider, and a title that opens and shuts what follows. Returns whether that is open.
bool section(const char* title, bool open_at_first = true);
/// A line across the window, between two sections.
void divider();

/// `width` 0 takes the rest of the line.
void meter(double fraction, ImU32 color, float width = 0);

}  // namespace scenery
