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
    glm::dvec2 notches{0};  ///< Positive is up or left.
};

struct KeyChanged {
    /// The character that the user's layout prints on the key ("z", "0", "["), or else a name such as
    /// "enter", "left", "f2" or "ctrl".
    std::string key;
    bool down = false;
    bool repeat = false;
    HeldKeys held;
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

using WindowEvent = std::variant<CursorMoved, CursorLeft, ButtonChanged, WheelTurned, KeyChanged, TextTyped,
                                 FilesDropped, FocusLost, RedrawNeeded, CloseRequested>;

}  // namespace scenery
