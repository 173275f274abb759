#include "app/platform/contexts/contexts.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace scenery {

// The system chooses the device.
std::size_t SystemContext::count_candidates() {
    return 1;
}

bool SystemContext::is_last_resort(std::size_t /*candidate*/) {
    return false;
}

SystemContext::SystemContext(std::size_t /*candidate*/) {
    glfwInit();
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(16, 16, "", nullptr, nullptr);
    if (!window) {
        glfwTerminate();
        throw Error("", "",
                    "Scenery needs OpenGL 3.3 core, which the graphics driver does not offer; with no GPU, "
                    "put Mesa's opengl32.dll beside the program");
    }
    glfwMakeContextCurrent(window);
    context_ = window;
}

SystemContext::~SystemContext() {
    glfwDestroyWindow(static_cast<GLFWwindow*>(context_));
    glfwTerminate();
}

GlLoader SystemContext::loader() {
    return glfwGetProcAddress;
}

}  // namespace scenery
