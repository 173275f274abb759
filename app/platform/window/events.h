#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <string>
#include <variant>
#include <vector>

// What a window hears. Positions are framebuffer pixels from its top left corner.

namespace scenery {

/// As they are once the event has happened. `ctrl` is Command on macOS.
struct HeldKeys {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const HeldKeys&) const = default;
};

struct CursorMoved {
    glm::dvec2 at{0};
};

struct CursorLeft {};

struct ButtonChanged {
    int button = 0;  ///< 0 is left, 1 right and 2 middle.
    bool down = false;
    HeldKeys held;
};

struct WheelTurned {
    glm::dvec2 notches{0};  ///< Positive is up or left. A trackpad may give fractions.
};

struct KeyChanged {
    /// The character that the user's layout prints on the key ("z", "0", "["), or else a name such as
    /// "enter", "left", "f2" or "ctrl". Empty if that is not ASCII, or if AltGr makes it another.
    std::string key;
    char upper_digit = 0;  ///< The key's digit, on a layout such as AZERTY where typing that takes Shift.
    bool down = false;
    bool repeat = false;
    HeldKeys held;
};

/// The last key that went down has given a sign or a digit, with whatever Shift or AltGr that takes.
struct SignTyped {
    char sign = 0;
    bool ctrl = false;
};

struct TextTyped {
    char32_t character = 0;
};

struct FilesDropped {
    std::vector<std::filesystem::path> files;
};

struct FocusLost {};

/// The window was resized, rescaled or uncovered.
struct RedrawNeeded {};

/// By the window's close button.
struct CloseRequested {};

using WindowEvent = std::variant<CursorMoved, CursorLeft, ButtonChanged, WheelTurned, KeyChanged, SignTyped,
                                 TextTyped, FilesDropped, FocusLost, RedrawNeeded, CloseRequested>;

}  // namespace scenery
