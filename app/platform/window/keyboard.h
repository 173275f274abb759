#pragma once

#include "app/platform/window/events.h"

struct GLFWwindow;

namespace scenery {

/// From the `mods` of one of GLFW's callbacks. AltGr is neither Ctrl nor Alt.
[[nodiscard]] HeldKeys held_keys(GLFWwindow* window, int mods);

/// What GLFW's key callback means in the layout that the keyboard has now.
[[nodiscard]] KeyChanged key_change(GLFWwindow* window, int key, int action, int mods);

}  // namespace scenery
