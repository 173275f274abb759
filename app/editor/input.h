#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace scenery {

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

/// A key that prints is its character, in upper case: see `key_of`.
enum class Key : std::uint8_t {
    none,
    escape,
    enter,
    tab,
    backspace,
    del,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    space = ' ',
    last_printing = '~',
};

[[nodiscard]] constexpr Key key_of(char printed) {
    return static_cast<Key>(printed >= 'a' && printed <= 'z' ? printed - 'a' + 'A' : printed);
}

struct Shortcut {
    Key key = Key::none;
    Modifiers modifiers;

    /// Such as "Ctrl+Shift+Z"; empty for none.
    [[nodiscard]] std::string text() const;
    bool operator==(const Shortcut&) const = default;
};

/// Reads what `Shortcut::text` writes, in any letter case.
[[nodiscard]] std::optional<Shortcut> parse_shortcut(std::string_view text);

enum class Button : std::uint8_t { left, middle, right };

struct Pointer {
    glm::dvec2 pixel{0};  ///< Framebuffer pixels from the top left.
    Modifiers modifiers;
};

/// A position in a window's own units as framebuffer pixels, of which a HiDPI screen has more.
[[nodiscard]] glm::dvec2 to_framebuffer(glm::dvec2 point, glm::ivec2 window, glm::ivec2 framebuffer);

}  // namespace scenery
