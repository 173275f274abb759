#pragma once

#include <glm/vec2.hpp>
#include <optional>

// Where a new window goes, and how large it is. GLFW must be initialised.

struct GLFWwindow;

namespace scenery {

[[nodiscard]] bool glfw_uses_wayland();
[[nodiscard]] bool has_scaled_screen();

/// A size that suits the primary screen, in GLFW's units. Not for Wayland.
[[nodiscard]] glm::ivec2 size_for_screen();

/// In points: a window of so many `pixels`, or else one that suits whichever screen it is put on. Without the
/// window's own `scale` it is a guess, since a screen gives its scale rounded up.
[[nodiscard]] glm::ivec2 size_on_wayland(std::optional<glm::ivec2> pixels, std::optional<float> scale = {});

/// On the primary one, with its title bar in reach.
void centre_on_screen(GLFWwindow* window);

}  // namespace scenery
