#include "app/platform/window/keyboard.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstring>

namespace scenery {
namespace {

bool is_down(GLFWwindow* window, int key) {
    return glfwGetKey(window, key) == GLFW_PRESS;
}

/// Windows reports AltGr as Ctrl+Alt, though GLFW hides the press of that Ctrl key.
bool has_false_ctrl(GLFWwindow* window, int mods) {
    return (mods & GLFW_MOD_CONTROL) != 0 && (mods & GLFW_MOD_ALT) != 0 &&
           is_down(window, GLFW_KEY_RIGHT_ALT) && !is_down(window, GLFW_KEY_LEFT_CONTROL) &&
           !is_down(window, GLFW_KEY_RIGHT_CONTROL);
}

bool holds_alt_gr(GLFWwindow* window, int mods) {
    return is_down(window, GLFW_KEY_RIGHT_ALT) && !held_keys(window, mods).alt;
}

const char* control_key_name(int key) {
    switch (key) {
        case GLFW_KEY_SPACE: return "space";
        case GLFW_KEY_ESCAPE: return "escape";
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return "enter";
        case GLFW_KEY_TAB: return "tab";
        case GLFW_KEY_BACKSPACE: return "backspace";
        case GLFW_KEY_DELETE: return "delete";
        case GLFW_KEY_LEFT: return "left";
        case GLFW_KEY_RIGHT: return "right";
        case GLFW_KEY_UP: return "up";
        case GLFW_KEY_DOWN: return "down";
        case GLFW_KEY_PAGE_UP: return "pageup";
        case GLFW_KEY_PAGE_DOWN: return "pagedown";
        case GLFW_KEY_HOME: return "home";
        case GLFW_KEY_END: return "end";
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT: return "shift";
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL:
        case GLFW_KEY_LEFT_SUPER:
        case GLFW_KEY_RIGHT_SUPER: return "ctrl";
        case GLFW_KEY_LEFT_ALT:
        case GLFW_KEY_RIGHT_ALT: return "alt";
        default: return nullptr;
    }
}

/// What the key types by itself; nothing unless that is ASCII.
std::string typed_by(int key) {
    const char* typed = key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, 0);
    return typed && std::strlen(typed) == 1 ? typed : "";
}

bool layout_is_latin() {
    for (int key = GLFW_KEY_A; key <= GLFW_KEY_Z; ++key) {
        if (const std::string typed = typed_by(key); typed >= "a" && typed <= "z") return true;
    }
    return false;
}

std::string printed_on(int key) {
    // The keys of another script, such as Cyrillic, bear a US keyboard's letters and signs too. GLFW numbers
    // the keys by those.
    if (key <= GLFW_KEY_SPACE || key > GLFW_KEY_GRAVE_ACCENT || layout_is_latin()) return typed_by(key);
    return {static_cast<char>(key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? 'a' + key - GLFW_KEY_A : key)};
}

}  // namespace

HeldKeys held_keys(GLFWwindow* window, int mods) {
    if (has_false_ctrl(window, mods)) mods &= ~(GLFW_MOD_CONTROL | GLFW_MOD_ALT);
    return {.ctrl = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            .shift = (mods & GLFW_MOD_SHIFT) != 0,
            .alt = (mods & GLFW_MOD_ALT) != 0};
}

KeyChanged key_change(GLFWwindow* window, int key, int action, int mods) {
    KeyChanged event{
        .down = action != GLFW_RELEASE, .repeat = action == GLFW_REPEAT, .held = held_keys(window, mods)};
    if (const char* name = control_key_name(key)) {
        event.key = name;
    } else if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        event.key = "f" + std::to_string(key - GLFW_KEY_F1 + 1);
    } else if (!holds_alt_gr(window, mods)) {
        event.key = printed_on(key);
        if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && event.key != std::string{static_cast<char>(key)})
            event.upper_digit = static_cast<char>(key);
    }
    // X11 and Wayland report the modifiers as they were before the event.
    if (event.key == "ctrl") event.held.ctrl = event.down;
    if (event.key == "shift") event.held.shift = event.down;
    if (event.key == "alt") event.held.alt = event.down && !has_false_ctrl(window, mods);
    return event;
}

}  // namespace scenery
