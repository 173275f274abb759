#pragma once

#include <scenery/renderer.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/platform/contexts/contexts.h"

namespace scenery {

struct GlDevice {
    std::size_t candidate = 0;
    std::string name;
    std::string version;
};

/// Those that offer OpenGL 3.3 with no display, the default first. Throws `Error` if there is none. No
/// context is current afterwards.
[[nodiscard]] std::vector<GlDevice> list_devices();

/// A line each, numbered from 0.
[[nodiscard]] std::string describe(const std::vector<GlDevice>& devices);

/// By its number, or by a part of its name in any case. Throws `Error` unless that means just one.
[[nodiscard]] const GlDevice& choose_device(const std::vector<GlDevice>& devices, std::string_view choice);

/// An OpenGL 3.3 core context that shows nothing. It is current on the thread that made it.
class HeadlessContext {
public:
    /// On the first device, unless one is chosen. Throws `Error` if there is no driver, or none that
    /// offers 3.3.
    explicit HeadlessContext(std::string_view choice = {});

    [[nodiscard]] static GlLoader loader() { return SystemContext::loader(); }

private:
    std::optional<SystemContext> context_;
};

}  // namespace scenery
