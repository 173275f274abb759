#include "app/platform/contexts/contexts.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace scenery {
namespace {

std::vector<EGLDeviceEXT> egl_devices() {
    const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<EGLDeviceEXT> devices(64);
    EGLint count = 0;
    if (!query || query(static_cast<EGLint>(devices.size()), devices.data(), &count) == EGL_FALSE) return {};
    devices.resize(count);
    return devices;
}

}  // namespace

// After the devices comes Mesa's surfaceless platform.
std::size_t SystemContext::count_candidates() {
    return egl_devices().size() + 1;
}

bool SystemContext::is_last_resort(std::size_t candidate) {
    return candidate >= egl_devices().size();
}

SystemContext::SystemContext(std::size_t candidate)
    : display_(is_last_resort(candidate)
                   ? eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)
                   : eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, egl_devices()[candidate], nullptr)) {
    if (display_ == EGL_NO_DISPLAY || eglInitialize(display_, nullptr, nullptr) == EGL_FALSE)
        throw NoDriver(
            "", "",
            "no OpenGL driver was found through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri");
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (context_ != EGL_NO_CONTEXT &&
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE)
        return;
    eglTerminate(display_);
    throw Error("", "", "Scenery needs OpenGL 3.3 core, which the graphics driver does not offer");
}

SystemContext::~SystemContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

GlLoader SystemContext::loader() {
    return eglGetProcAddress;
}

}  // namespace scenery
