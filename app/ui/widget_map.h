#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include "app/ui/kit/regions.h"
#include "app/ui/kit/widget_names.h"

namespace scenery {

/// What one frame showed, for a test that drives the window from outside.
struct WidgetMap {
    std::uint64_t frames = 0;  ///< Drawn so far.
    int passes = 0;            ///< Over the panels so far.
    bool settled = false;      ///< False if another frame is due, to finish the layout.
    Area canvas;
    std::span<const NamedWidget> widgets;
};

/// The file that `SCENERY_WIDGET_MAP` names; empty if it is not set.
[[nodiscard]] std::filesystem::path widget_map_file();
/// As JSON, which tests/window/widgets.py reads.
void write_widget_map(const std::filesystem::path& file, const WidgetMap& map);

}  // namespace scenery
