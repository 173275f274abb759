#pragma once

#include <map>
#include <string>
#include <vector>

/// A record of the GL state, made without any help from the library.
class HostState {
public:
    HostState();

    /// Throws if the state is no longer as it was, or a GL error is pending.
    void require_unchanged() const;

private:
    std::map<std::string, std::vector<double>> values_;
};

/// Sets all that would spoil the drawing, baking or uploading of a guest that did not look.
void set_awkward_state();

/// The framebuffer's pixels, top row first.
[[nodiscard]] std::string read_rgb(int width, int height);
