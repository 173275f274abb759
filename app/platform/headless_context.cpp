#include "app/platform/headless_context.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <vector>

namespace scenery {
namespace {

/// Each device, a real GPU before Mesa's software one, and then Mesa's surfaceless platform.
std::vector<EGLDisplay> headless_displays() {
    std::vector<EGLDisplay> displays;
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (query_devices && query_devices(devices.size(), devices.data(), &count) == EGL_TRUE) {
        for (EGLint i = 0; i < count; ++i)
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    return displays;
}

}  // namespace

HeadlessContext::HeadlessContext() {
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    bool has_driver = false;
    for (EGLDisplay display : headless_displays()) {
        if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) continue;
        has_driver = true;
        eglBindAPI(EGL_OPENGL_API);
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context != EGL_NO_CONTEXT &&
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
            display_ = display;
            context_ = context;
            return;
        }
        eglTerminate(display);
    }
    throw Error(
        "", "",
        has_driver
            ? "Scenery needs OpenGL 3.3 core, which the graphics driver does not offer"
            : "no OpenGL driver was found through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    eglTerminate(display_);
}

GlLoader HeadlessContext::loader() {
    return eglGetProcAddress;
}

}  // namespace scenery
