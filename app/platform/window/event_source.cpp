#include "app/platform/window/event_source.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstring>

namespace scenery {
namespace {

void queue_event(GLFWwindow* window, WindowEvent event) {
    static_cast<std::deque<WindowEvent>*>(glfwGetWindowUserPointer(window))->push_back(std::move(event));
}

HeldKeys held_keys(int mods) {
    return {.ctrl = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            .shift = (mods & GLFW_MOD_SHIFT) != 0,
            .alt = (mods & GLFW_MOD_ALT) != 0};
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

std::string key_label(int key, int scancode) {
    if (const char* name = control_key_name(key)) return name;
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "f" + std::to_string(key - GLFW_KEY_F1 + 1);
    // Shortcuts follow a Latin layout's own letters. The digit row, and the letters of other scripts, go by
    // their place on the keyboard.
    const bool digit = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    const char* printed = digit || key == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(key, scancode);
    if (printed && std::strlen(printed) == 1) return printed;
    if (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) return {static_cast<char>('a' + key - GLFW_KEY_A)};
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return {static_cast<char>(key)};
    return {};
}

void on_glfw_key(GLFWwindow* window, int key, int scancode, int action, int mods) {
    KeyChanged event{key_label(key, scancode), action != GLFW_RELEASE, action == GLFW_REPEAT,
                     held_keys(mods)};
    // X11 reports the modifiers as they were before the event.
    if (event.key == "ctrl") event.held.ctrl = event.down;
    if (event.key == "shift") event.held.shift = event.down;
    if (event.key == "alt") event.held.alt = event.down;
    if (!event.key.empty()) queue_event(window, std::move(event));
}

void on_glfw_cursor(GLFWwindow* window, double x, double y) {
    queue_event(window, CursorMoved{glm::dvec2(x, y) * pixels_per_unit(window)});
}

void on_glfw_enter(GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE) queue_event(window, CursorLeft{});
}

void on_glfw_button(GLFWwindow* window, int button, int action, int mods) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        queue_event(window, ButtonChanged{button, action == GLFW_PRESS, held_keys(mods)});
}

void on_glfw_drop(GLFWwindow* window, int count, const char** paths) {
    queue_event(window, FilesDropped{{paths, paths + count}});
}

}  // namespace

glm::dvec2 pixels_per_unit(GLFWwindow* window) {
    glm::ivec2 units{0};
    glm::ivec2 pixels{0};
    glfwGetWindowSize(window, &units.x, &units.y);
    glfwGetFramebufferSize(window, &pixels.x, &pixels.y);
    return units.x > 0 && units.y > 0 ? glm::dvec2(pixels) / glm::dvec2(units) : glm::dvec2(1);
}

void collect_events(GLFWwindow* window, std::deque<WindowEvent>& events) {
    glfwSetWindowUserPointer(window, &events);
    glfwSetKeyCallback(window, on_glfw_key);
    glfwSetCursorPosCallback(window, on_glfw_cursor);
    glfwSetCursorEnterCallback(window, on_glfw_enter);
    glfwSetMouseButtonCallback(window, on_glfw_button);
    glfwSetDropCallback(window, on_glfw_drop);
    glfwSetCharCallback(window, [](GLFWwindow* w, unsigned code) { queue_event(w, TextTyped{code}); });
    glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) {
        queue_event(w, WheelTurned{{x, y}});
    });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
        if (focused == GLFW_FALSE) queue_event(w, FocusLost{});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { queue_event(w, CloseRequested{}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { queue_event(w, RedrawNeeded{}); });
    glfwSetWindowIconifyCallback(window, [](GLFWwindow* w, int) { queue_event(w, RedrawNeeded{}); });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow* w, int, int) { queue_event(w, RedrawNeeded{}); });
    glfwSetWindowContentScaleCallback(window,
                                      [](GLFWwindow* w, float, float) { queue_event(w, RedrawNeeded{}); });
}

}  // namespace scenery
