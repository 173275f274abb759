#pragma once

#include <scenery/renderer.h>

#include <cstddef>

namespace scenery {

struct NoDriver : Error {
    using Error::Error;
};

/// An OpenGL 3.3 core context that shows nothing, current on the thread that made it. Each system has one
/// kind.
class SystemContext {
public:
    /// How many devices there may be, a real GPU before a software one.
    [[nodiscard]] static std::size_t count_candidates();
    /// Throws `Error` with the cause if that candidate gives none.
    explicit SystemContext(std::size_t candidate);
    ~SystemContext();
    SystemContext(const SystemContext&) = delete;
    SystemContext& operator=(const SystemContext&) = delete;

    /// Whether it only leads to a device that an earlier candidate has, if any of those works.
    [[nodiscard]] static bool is_last_resort(std::size_t candidate);
    [[nodiscard]] static GlLoader loader();

private:
    [[maybe_unused]] void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace scenery
