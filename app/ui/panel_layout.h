#pragma once

#include <filesystem>
#include <string>

#include "app/ui/kit/buttons.h"

namespace scenery {

/// What the user has made of the panels. A window that is too small for it shows less, and changes nothing
/// here.
struct PanelLayout {
    bool outliner = true;
    bool assets = true;
    bool inspector = true;
    bool stats = true;
    bool stats_unfolded = false;
    /// Scrolling pans the picture, and zooms it only with Ctrl. GLFW cannot tell a trackpad from a wheel.
    bool trackpad = false;

    float outliner_width = 232;  ///< Points.
    float inspector_width = 272;
    float outliner_share = 0.42F;  ///< Of the height, where it stands above the inspector.
    float stats_share = 0.6F;      ///< Of their sidebar's height, when unfolded.

    float timeline_height = 222;  ///< Points.
    float assets_share = 0.6F;    ///< Of the height that they have with the outliner.
    std::string asset_folder;
    Folds folds;

    bool operator==(const PanelLayout&) const = default;
};

/// Whatever is missing from the file, or makes no sense, has its default.
[[nodiscard]] PanelLayout read_panel_layout(const std::filesystem::path& file);
/// Throws `Error`.
void write_panel_layout(const std::filesystem::path& file, const PanelLayout& layout);

}  // namespace scenery
