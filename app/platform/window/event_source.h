#pragma once

#include <deque>

#include "app/platform/window/events.h"

struct GLFWwindow;

namespace scenery {

/// Has GLFW's callbacks add to `events`, which must outlive the window.
void collect_events(GLFWwindow* window, std::deque<WindowEvent>& events);

/// Framebuffer pixels to one of the units in which GLFW measures windows and the cursor.
[[nodiscard]] glm::dvec2 pixels_per_unit(GLFWwindow* window);

}  // namespace scenery
