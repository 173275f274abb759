#pragma once

#include <scenery/renderer.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <glm/vec2.hpp>
#include <optional>
#include <string>

#include "app/platform/drawing_aim.h"
#include "app/platform/window/events.h"

struct GLFWwindow;
struct GLFWcursor;

namespace scenery {

enum class CursorShape : std::uint8_t {
    arrow,
    text,
    crosshair,
    hand,
    resize_x,
    resize_y,
    resize_nwse,
    resize_nesw,
    move
};

/// The program's one window, with an OpenGL 3.3 core context and a depth buffer. The context is current on
/// the thread that made it. Vsync is on at first.
class Window {
public:
    /// `size` is in framebuffer pixels; by default it suits the screen. Throws `Error` if there is no
    /// display, or no OpenGL 3.3.
    explicit Window(std::optional<glm::ivec2> size = {}, std::string title = "Scenery",
                    DrawingAim aim = DrawingAim::speed);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    [[nodiscard]] static GlLoader loader();

    [[nodiscard]] glm::ivec2 framebuffer_size() const;
    /// How much larger than usual text should be: 2 on a HiDPI screen.
    [[nodiscard]] float content_scale() const;
    /// How far a notch of `WheelTurned` moves what a trackpad pans.
    [[nodiscard]] double points_a_notch() const;
    /// False while it is minimised or has no area.
    [[nodiscard]] bool showing() const;
    [[nodiscard]] bool has_depth() const { return has_depth_; }

    void swap();
    void set_vsync(bool on);
    void set_title(const std::string& title);
    void set_cursor(CursorShape shape);
    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// Adds what has happened to `events`, waiting up to `seconds` if nothing has.
    void poll(double seconds = 0);
    /// Oldest first; the caller removes those that it has handled.
    [[nodiscard]] std::deque<WindowEvent>& events() { return events_; }

    /// Replaces the context, and so the window, with a fresh one of the same size and place. If that fails
    /// it throws `Error` and keeps the old one.
    void reopen();

private:
    /// GLFW itself, from glfwInit to glfwTerminate.
    struct Library {
        Library();
        ~Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    // These sizes are in GLFW's units: points under Wayland and macOS, and pixels elsewhere.
    void open(glm::ivec2 size);
    void resize(glm::ivec2 units);
    [[nodiscard]] glm::ivec2 size_in_units() const;
    /// After it, the scale and the framebuffer's size are those of the screen that it is on.
    void show();

    Library library_;
    GLFWwindow* handle_ = nullptr;
    std::string title_;
    DrawingAim aim_;
    bool on_wayland_;
    bool has_depth_ = true;
    bool vsync_ = true;
    std::chrono::steady_clock::time_point last_swap_;  ///< On Wayland, where we pace the frames ourselves.
    CursorShape cursor_ = CursorShape::arrow;
    std::array<GLFWcursor*, 9> cursors_{};
    std::deque<WindowEvent> events_;
};

}  // namespace scenery
