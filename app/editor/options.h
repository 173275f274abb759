#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace scenery {

/// From `brush` on, it matters which way the pointer goes.
enum class ToolKind : std::uint8_t {
    select,
    points,
    place,
    ellipse,
    polygon,
    pen,
    brush,
    erase,
    tile_brush,
    tile_rectangle,
    tile_eraser,
};

/// `brush` is square.
enum class EraserShape : std::uint8_t { rectangle, brush, round, lasso };

/// What a key or a menu may ask of the tool in hand.
enum class ToolCommand : std::uint8_t { accept, back_out, undo, remove, select_all, insert, smooth, corner };

/// What the panels may set directly. None of it is part of the document.
struct EditorOptions {
    /// Of the surfaces that the drawing tools make.
    std::string finish = "brick";
    std::optional<Color> tint;
    std::optional<Kind> kind;
    double corner_radius = 0;
    int polygon_sides = 6;
    bool star = false;
    double star_depth = 0.5;  ///< The share of its radius by which a star is notched.
    double line_width = 20;   ///< Of the trim that an open path gets.

    EraserShape eraser = EraserShape::rectangle;
    bool erase_selection_only = false;  ///< Set it through `Editor::limit_eraser`.
    double brush_size = 40;             ///< World units, for painting and erasing.

    /// What the inspector has open.
    std::size_t open_trim = 0;
    std::size_t open_stop = 0;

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

    [[nodiscard]] bool eraser_sweeps() const {
        return eraser == EraserShape::brush || eraser == EraserShape::round;
    }
};

}  // namespace scenery
