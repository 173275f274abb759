#pragma once

#include <imgui.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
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
    bool dimmed = false;  ///< For what is usually on, and now is off.
};

bool icon_button(const IconButton& look);

/// Joined buttons, one of them chosen (none, if `chosen` is nothing). Returns the one clicked.
std::optional<std::size_t> segments(std::span<const std::string_view> names,
                                    std::optional<std::size_t> chosen, float width);

/// A clickable strip across the window, for the caller to draw on; it is the last item afterwards. Tests find
/// it by `name`.
bool list_row(int id, std::string_view name, float height, bool chosen, float width = 0);

/// A section's title, with room at its right for `buttons` icon buttons, which should follow at once, each
/// after `ImGui::SameLine(0, 0)`.
void heading(std::string_view title, int buttons = 0);
/// A divider, and a title that opens and shuts what follows. Returns whether that is open. Needs a
/// `UseFolds`.
bool section(const char* title, bool open_at_first = true);

/// Whether each section that the user has opened or shut is open, by its title.
using Folds = std::map<std::string, bool, std::less<>>;

/// Has `section` keep its state in `folds`, until the end of its scope.
class UseFolds {
public:
    explicit UseFolds(Folds& folds);
    ~UseFolds();
    UseFolds(const UseFolds&) = delete;
    UseFolds& operator=(const UseFolds&) = delete;
};

/// A line across the window, between two sections.
void divider();
/// The same line at that height in the framebuffer, taking no room.
void rule_at(float y);

/// `width` 0 takes the rest of the line.
void meter(double fraction, ImU32 color, float width = 0);

}  // namespace scenery
