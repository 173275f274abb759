#pragma once

#include <scenery/renderer.h>

namespace scenery {

/// An OpenGL 3.3 core context through EGL, with no display and no default framebuffer. It is current on
/// the thread that made it.
class HeadlessContext {
public:
    /// Throws `Error` if there is no driver, or none that offers 3.3.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    [[nodiscard]] static GlLoader loader();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace scenery
