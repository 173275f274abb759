#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "app/ui/ui.h"

namespace scenery {

/// What the selected surfaces have in common. A member is nothing where they differ.
struct CommonValues {
    using Pair = std::array<std::optional<double>, 2>;

    std::size_t count = 0;
    std::optional<std::size_t> layer;
    std::optional<std::string> finish;
    std::optional<Color> tint;
    std::optional<Kind> kind;
    Pair position;
    Pair size;
    std::optional<double> rotation;
    Pair motif;
};

/// Edits the whole selection.
class SurfaceInspector {
public:
    void show(Ui& ui);

private:
    CommonValues common_;
    std::uint64_t revision_ = 0;
};

}  // namespace scenery
