#include "app/platform/window/screens.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <span>
#include <vector>

namespace scenery {
namespace {

constexpr glm::ivec2 usual_points{1440, 900};

struct Screen {
    glm::ivec2 corner{0};
    glm::ivec2 room{0};  ///< Under Wayland it is in pixels, unlike a window's size.
    float scale = 1;
};

/// The primary one is first.
std::vector<Screen> all_screens() {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    std::vector<Screen> screens;
    for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        Screen screen;
        glfwGetMonitorWorkarea(monitor, &screen.corner.x, &screen.corner.y, &screen.room.x, &screen.room.y);
        glfwGetMonitorContentScale(monitor, &screen.scale, nullptr);
        if (screen.room.x > 0 && screen.room.y > 0 && screen.scale > 0) screens.push_back(screen);
    }
    return screens;
}

glm::ivec2 most_of(glm::ivec2 room) {
    return room * 9 / 10;
}

}  // namespace

bool glfw_uses_wayland() {
    // GLFW 3.3 has no glfwGetPlatform, and the one that is loaded may be newer than its header. But only
    // Wayland hides where a window is.
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(1, 1, "", nullptr, nullptr);
    glfwDefaultWindowHints();
    if (!window) return false;
    glfwGetError(nullptr);
    glfwGetWindowPos(window, nullptr, nullptr);
    const bool hidden = glfwGetError(nullptr) != GLFW_NO_ERROR;
    glfwDestroyWindow(window);
    return hidden;
}

bool has_scaled_screen() {
    return std::ranges::any_of(all_screens(), [](const Screen& screen) { return screen.scale > 1; });
}

glm::ivec2 size_for_screen() {
    const std::vector<Screen> screens = all_screens();
    if (screens.empty()) return usual_points;
    return glm::min(glm::ivec2(glm::vec2(usual_points) * screens[0].scale), most_of(screens[0].room));
}

glm::ivec2 size_on_wayland(std::optional<glm::ivec2> pixels, std::optional<float> scale) {
    const std::vector<Screen> screens = all_screens();
    if (pixels) return glm::ceil(glm::vec2(*pixels) / scale.value_or(screens.empty() ? 1 : screens[0].scale));
    glm::ivec2 size = usual_points;
    for (const Screen& screen : screens) {
        const float exact = scale && std::ceil(*scale) == screen.scale ? *scale : screen.scale;
        size = glm::min(size, most_of(glm::vec2(screen.room) / exact));
    }
    return size;
}

void centre_on_screen(GLFWwindow* window) {
    const std::vector<Screen> screens = all_screens();
    if (screens.empty()) return;
    glm::ivec2 size{0};
    glm::ivec2 frame{0};
    glfwGetWindowSize(window, &size.x, &size.y);
    glfwGetWindowFrameSize(window, &frame.x, &frame.y, nullptr, nullptr);
    const glm::ivec2 place = screens[0].corner + glm::max((screens[0].room - size) / 2, frame);
    glfwSetWindowPos(window, place.x, place.y);
    // Windows has rescaled it if it came from another screen.
    glfwSetWindowSize(window, size.x, size.y);
}

}  // namespace scenery
