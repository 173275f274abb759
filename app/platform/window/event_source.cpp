#include "app/platform/window/event_source.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "app/platform/window/keyboard.h"

namespace scenery {
namespace {

void queue_event(GLFWwindow* window, WindowEvent event) {
    static_cast<std::deque<WindowEvent>*>(glfwGetWindowUserPointer(window))->push_back(std::move(event));
}

void on_glfw_key(GLFWwindow* window, int key, int /*scancode*/, int action, int mods) {
    queue_event(window, key_change(window, key, action, mods));
}

void queue_if_sign(GLFWwindow* window, unsigned code, bool ctrl) {
    const bool letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    if (code > ' ' && code <= '~' && !letter) queue_event(window, SignTyped{static_cast<char>(code), ctrl});
}

void on_glfw_text(GLFWwindow* window, unsigned code) {
    queue_if_sign(window, code, false);
    queue_event(window, TextTyped{code});
}

/// Only this callback hears what is typed under Ctrl.
void on_glfw_character(GLFWwindow* window, unsigned code, int mods) {
    if (const HeldKeys held = held_keys(window, mods); held.ctrl && !held.alt)
        queue_if_sign(window, code, true);
}

void on_glfw_cursor(GLFWwindow* window, double x, double y) {
    queue_event(window, CursorMoved{glm::dvec2(x, y) * pixels_per_unit(window)});
}

void on_glfw_enter(GLFWwindow* window, int entered) {
    if (entered == GLFW_FALSE) queue_event(window, CursorLeft{});
}

void on_glfw_button(GLFWwindow* window, int button, int action, int mods) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
        queue_event(window, ButtonChanged{button, action == GLFW_PRESS, held_keys(window, mods)});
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
    glfwSetCharCallback(window, on_glfw_text);
    glfwSetCharModsCallback(window, on_glfw_character);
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
