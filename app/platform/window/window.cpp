#include "app/platform/window/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "app/platform/window/event_source.h"
#include "renderer/gl/gl.h"

namespace scenery {
namespace {

constexpr const char* without_a_window =
    "; `scenery render FILE -o OUT.png` draws a picture without a window";

glm::ivec2 size_for_screen() {
    const glm::ivec2 usual{1440, 900};
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return usual;
    glm::ivec2 room{0};
    float scale = 1;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    if (room.x <= 0 || room.y <= 0) return usual;
    const glm::ivec2 wanted(glm::vec2(usual) * scale);
    return {std::min(wanted.x, room.x * 9 / 10), std::min(wanted.y, room.y * 9 / 10)};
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
    : title_(std::move(title)), aim_(aim) {
    open(size ? *size : size_for_screen());
    if (const glm::dvec2 ratio = pixels_per_unit(handle_); size && ratio != glm::dvec2(1)) {
        const glm::ivec2 units(glm::dvec2(*size) / ratio);
        glfwSetWindowSize(handle_, units.x, units.y);
    }
    glfwShowWindow(handle_);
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
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "scenery");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "scenery");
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
    set_vsync(vsync_);
    collect_events(handle_, events_);
}

void Window::reopen() {
    glm::ivec2 size{0};
    glm::ivec2 place{0};
    glfwGetWindowSize(handle_, &size.x, &size.y);
    glfwGetWindowPos(handle_, &place.x, &place.y);
    open(size);
    glfwSetWindowPos(handle_, place.x, place.y);
    glfwShowWindow(handle_);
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

bool Window::showing() const {
    const glm::ivec2 size = framebuffer_size();
    return size.x > 0 && size.y > 0 && glfwGetWindowAttrib(handle_, GLFW_VISIBLE) == GLFW_TRUE &&
           glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE;
}

void Window::swap() {
    glfwSwapBuffers(handle_);
}

void Window::set_vsync(bool on) {
    vsync_ = on;
    glfwSwapInterval(on ? 1 : 0);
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
