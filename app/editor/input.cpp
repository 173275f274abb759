#include "app/editor/input.h"

#include <algorithm>
#include <array>

#include "renderer/base/text.h"

namespace scenery {
namespace {

struct KeyName {
    Key key;
    std::string_view name;
};

/// The first name of a key is the one shown.
constexpr std::array<KeyName, 17> key_names{{{Key::escape, "Esc"},
                                             {Key::escape, "Escape"},
                                             {Key::enter, "Enter"},
                                             {Key::enter, "Return"},
                                             {Key::tab, "Tab"},
                                             {Key::backspace, "Backspace"},
                                             {Key::del, "Delete"},
                                             {Key::del, "Del"},
                                             {Key::left, "Left"},
                                             {Key::right, "Right"},
                                             {Key::up, "Up"},
                                             {Key::down, "Down"},
                                             {Key::home, "Home"},
                                             {Key::end, "End"},
                                             {Key::page_up, "PageUp"},
                                             {Key::page_down, "PageDown"},
                                             {Key::space, "Space"}}};

}  // namespace

std::string Shortcut::text() const {
    if (key == Key::none) return {};
    std::string text;
    if (modifiers.ctrl) text += "Ctrl+";
    if (modifiers.shift) text += "Shift+";
    if (modifiers.alt) text += "Alt+";
    const auto* named = std::ranges::find(key_names, key, &KeyName::key);
    return named == key_names.end() ? text + static_cast<char>(key) : text.append(named->name);
}

std::optional<Shortcut> parse_shortcut(std::string_view text) {
    const auto take = [&](std::string_view prefix, bool& held) {
        if (!same_name(text.substr(0, prefix.size()), prefix)) return false;
        text.remove_prefix(prefix.size());
        held = true;
        return true;
    };
    Modifiers held;
    while (take("Ctrl+", held.ctrl) || take("Shift+", held.shift) || take("Alt+", held.alt)) {
    }
    if (text.size() == 1 && text[0] >= ' ' && text[0] <= '~') return Shortcut{key_of(text[0]), held};
    for (const auto& [key, name] : key_names) {
        if (same_name(name, text)) return Shortcut{key, held};
    }
    return std::nullopt;
}

glm::dvec2 to_framebuffer(glm::dvec2 point, glm::ivec2 window, glm::ivec2 framebuffer) {
    if (window.x <= 0 || window.y <= 0) return point;
    return point * glm::dvec2(framebuffer) / glm::dvec2(window);
}

}  // namespace scenery
