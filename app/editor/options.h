#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace scenery {

enum class ToolKind : std::uint8_t { select, place, erase, tile_brush, tile_rectangle, tile_eraser };
enum class EraserShape : std::uint8_t { rectangle, brush, round };

/// What the panels may set directly. None of it is part of the document.
struct EditorOptions {
    /// Of the surfaces that Place makes.
    std::string finish = "brick";
    std::optional<Color> tint;
    std::optional<Kind> kind;

    EraserShape eraser = EraserShape::rectangle;
    double brush_size = 40;  ///< World units.

    std::uint32_t tile = 1;      ///< To paint: its number, with Tiled's flip flags.
    std::size_t tile_layer = 0;  ///< Within the active tile map.

    bool snap = false;  ///< To the scene's grid. Ctrl inverts it.
    bool snap_to_items = true;
    bool show_grid = false;
    bool show_periods = false;
    bool show_fragments = false;
    bool show_hidden = false;
    bool show_colliders = false;
    bool show_panels = true;

    double ui_scale = 1;  ///< Framebuffer pixels to a point, for handles and for how near a click must be.
};

}  // namespace scenery
