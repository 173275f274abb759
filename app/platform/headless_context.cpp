#include "app/platform/headless_context.h"

#include <fmt/core.h>

#include <functional>

#include "renderer/base/text.h"
#include "renderer/gl/gl.h"

namespace scenery {
namespace {

/// Calls `open` with each candidate until it returns true. If all of them throw, so does this.
void try_candidates(const std::function<bool(std::size_t)>& open) {
    std::optional<Diagnostic> failure;
    bool any = false;
    for (std::size_t candidate = 0; candidate < SystemContext::count_candidates(); ++candidate) {
        if (any && SystemContext::is_last_resort(candidate)) return;
        try {
            if (open(candidate)) return;
            any = true;
        } catch (const Error& error) {
            // That a driver is too old says more than that another is missing.
            if (!failure || !dynamic_cast<const NoDriver*>(&error)) failure = error.diagnostic();
        }
    }
    if (!any && failure) throw Error(*failure);
}

}  // namespace

std::vector<GlDevice> list_devices() {
    std::vector<GlDevice> devices;
    try_candidates([&](std::size_t candidate) {
        const SystemContext context(candidate);
        const Gl gl = load_gl(SystemContext::loader());
        devices.push_back({candidate, reinterpret_cast<const char*>(gl.GetString(GL_RENDERER)),
                           reinterpret_cast<const char*>(gl.GetString(GL_VERSION))});
        return false;
    });
    return devices;
}

std::string describe(const std::vector<GlDevice>& devices) {
    std::string text;
    for (std::size_t number = 0; number < devices.size(); ++number)
        text += fmt::format("{}{}: {}, OpenGL {}", number == 0 ? "" : "\n", number, devices[number].name,
                            devices[number].version);
    return text;
}

const GlDevice& choose_device(const std::vector<GlDevice>& devices, std::string_view choice) {
    const std::string wanted = folded_case(std::string(choice));
    const bool is_number = wanted.size() <= 2 && wanted.find_first_not_of("0123456789") == std::string::npos;
    std::vector<const GlDevice*> found;
    for (std::size_t number = 0; number < devices.size(); ++number) {
        if (is_number ? wanted == std::to_string(number)
                      : folded_case(devices[number].name).find(wanted) != std::string::npos)
            found.push_back(&devices[number]);
    }
    if (found.size() == 1) return *found.front();
    throw Error("", "--device",
                fmt::format("{} means {} of the devices, which are:\n{}", quoted_briefly(choice),
                            found.empty() ? "none" : "more than one", describe(devices)));
}

HeadlessContext::HeadlessContext(std::string_view choice) {
    if (!choice.empty()) {
        context_.emplace(choose_device(list_devices(), choice).candidate);
        return;
    }
    try_candidates([&](std::size_t candidate) {
        context_.emplace(candidate);
        return true;
    });
}

}  // namespace scenery
