#include "app/platform/window/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <thread>
#include <utility>

#include "app/platform/window/event_source.h"
#include "app/platform/window/screens.h"
#include "renderer/gl/gl.h"

namespace scenery {
namespace {

#ifdef _WIN32
constexpr bool on_windows = true;
#else
constexpr bool on_windows = false;
#endif
#ifdef __APPLE__
constexpr bool on_macos = true;
#else
constexpr bool on_macos = false;
#endif

constexpr const char* without_a_window =
    "; `scenery render FILE -o OUT.png` draws a picture without a window";

/// As content/desktop/scenery.desktop is named, which is how a desktop finds the window's icon.
constexpr const char* app_id = "scenery";
/// GLFW_WAYLAND_APP_ID. The GLFW that is loaded may be newer than its header; one before 3.4 ignores it.
constexpr int wayland_app_id_hint = 0x00026001;

std::chrono::microseconds refresh_period() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    return std::chrono::microseconds(1'000'000 / (mode && mode->refreshRate > 0 ? mode->refreshRate : 60));
}

}  // namespace

Window::Library::Library() {
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE)
        throw Error("", "", std::string("there is no display to open a window on") + without_a_window);
}

Window::Library::~Library() {
    glfwTerminate();
}

Window::Window(std::optional<glm::ivec2> size, std::string title, DrawingAim aim)
    : title_(std::move(title)), aim_(aim), on_wayland_(glfw_uses_wayland()) {
    const glm::ivec2 asked = on_wayland_ ? size_on_wayland(size) : size.value_or(size_for_screen());
    open(asked);
    if (const glm::dvec2 ratio = pixels_per_unit(handle_); size && !on_wayland_ && ratio != glm::dvec2(1))
        resize(glm::dvec2(*size) / ratio);
    if (on_windows) centre_on_screen(handle_);
    show();
    // Unless the compositor has chosen a size of its own.
    if (on_wayland_ && size_in_units() == asked) resize(size_on_wayland(size, content_scale()));
}

Window::~Window() {
    glfwDestroyWindow(handle_);
}

void Window::open(glm::ivec2 size) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
    glfwWindowHint(GLFW_DEPTH_BITS, has_depth_ ? 24 : 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // So that it keeps its size in points when it is moved to a screen of another scale.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, on_windows ? GLFW_TRUE : GLFW_FALSE);
    for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, wayland_app_id_hint})
        glfwWindowHintString(hint, app_id);
    GLFWwindow* handle = glfwCreateWindow(size.x, size.y, title_.c_str(), nullptr, nullptr);
    if (!handle) {
        // Not every driver can report a lost context.
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_NO_ROBUSTNESS);
        handle = glfwCreateWindow(size.x, size.y, title_.c_str(), nullptr, nullptr);
    }
    if (!handle)
        throw Error("", "", "Scenery needs OpenGL 3.3 core, which this display's driver does not offer");
    glfwDestroyWindow(std::exchange(handle_, handle));
    glfwMakeContextCurrent(handle_);
    // Only a context can say whose it is.
    if (has_depth_ && aim_ == DrawingAim::speed && load_gl(loader()).is_llvmpipe) {
        has_depth_ = false;
        return open(size);
    }
    if (on_windows) resize(size);  // GLFW has scaled it.
    set_vsync(vsync_);
    collect_events(handle_, events_);
}

void Window::show() {
    glfwShowWindow(handle_);
    if (!on_wayland_ || !has_scaled_screen()) return;
    // A Wayland window is told its scale only once it has shown something.
    constexpr int most_frames = 20;
    const Gl gl = load_gl(loader());
    gl.ClearColor(0.12F, 0.13F, 0.16F, 1);
    for (int frame = 0; frame < most_frames && content_scale() == 1; ++frame) {
        gl.Clear(GL_COLOR_BUFFER_BIT);
        swap();
        glfwWaitEventsTimeout(0.02);
    }
}

glm::ivec2 Window::size_in_units() const {
    glm::ivec2 size{0};
    glfwGetWindowSize(handle_, &size.x, &size.y);
    return size;
}

void Window::resize(glm::ivec2 units) {
    if (units != size_in_units()) glfwSetWindowSize(handle_, units.x, units.y);
}

void Window::reopen() {
    const glm::ivec2 size = size_in_units();
    glm::ivec2 place{0};
    glfwGetWindowPos(handle_, &place.x, &place.y);
    open(size);
    glfwSetWindowPos(handle_, place.x, place.y);
    resize(size);  // That place may be on a screen of another scale.
    show();
    cursor_ = CursorShape::arrow;
    events_.emplace_back(FocusLost{});
}

GlLoader Window::loader() {
    return glfwGetProcAddress;
}

glm::ivec2 Window::framebuffer_size() const {
    glm::ivec2 size{0};
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

float Window::content_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

double Window::points_a_notch() const {
    // Wayland and macOS report a tenth of the fingers' travel, which the latter has already sped up.
    if (on_wayland_) return 25;
    return on_macos ? 10 : on_windows ? 100 : 50;
}

bool Window::showing() const {
    const glm::ivec2 size = framebuffer_size();
    return size.x > 0 && size.y > 0 && glfwGetWindowAttrib(handle_, GLFW_VISIBLE) == GLFW_TRUE &&
           glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE;
}

void Window::swap() {
    if (on_wayland_ && vsync_) {
        std::this_thread::sleep_until(last_swap_ + refresh_period());
        last_swap_ = std::chrono::steady_clock::now();
    }
    glfwSwapBuffers(handle_);
}

void Window::set_vsync(bool on) {
    vsync_ = on;
    // On Wayland, GLFW 3.5 drops a frame for which the compositor is late, even the last before a rest.
    glfwSwapInterval(on && !on_wayland_ ? 1 : 0);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

void Window::set_cursor(CursorShape shape) {
    if (std::exchange(cursor_, shape) == shape) return;
    // GLFW 3.4 numbers its three new shapes on from the last. An older one, or a cursor theme, may lack them.
    constexpr std::array standard{GLFW_ARROW_CURSOR,       GLFW_IBEAM_CURSOR,       GLFW_CROSSHAIR_CURSOR,
                                  GLFW_HAND_CURSOR,        GLFW_HRESIZE_CURSOR,     GLFW_VRESIZE_CURSOR,
                                  GLFW_VRESIZE_CURSOR + 1, GLFW_VRESIZE_CURSOR + 2, GLFW_VRESIZE_CURSOR + 3};
    const auto index = static_cast<std::size_t>(shape);
    if (!cursors_[index]) cursors_[index] = glfwCreateStandardCursor(standard[index]);
    if (!cursors_[index]) cursors_[index] = glfwCreateStandardCursor(GLFW_HAND_CURSOR);
    glfwSetCursor(handle_, cursors_[index]);
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(handle_);
    return text ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(handle_, text.c_str());
}

void Window::poll(double seconds) {
    if (seconds > 0 && events_.empty())
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
}

}  // namespace scenery
