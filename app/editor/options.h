#pragma once

#include <scenery/shape.h>
#include <scenery/types.h>

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/maps/tile_stamp.h"

namespace scenery {

/// From `brush` on, it matters which way the pointer goes.
enum class ToolKind : std::uint8_t {
    select,
    points,
    place,
    ellipse,
    polygon,
    pen,
    text,
    stamp,
    brush,
    scatter,
    erase,
    tile_brush,
    tile_rectangle,
    tile_eraser,
    tile_line,
    tile_bucket,
    tile_terrain,
    tile_select,
    tile_eyedropper,
    map_objects,
};

[[nodiscard]] constexpr bool is_map_tool(ToolKind kind) {
    return kind >= ToolKind::tile_brush;
}

/// Whether it paints with the tiles in hand.
[[nodiscard]] constexpr bool uses_tile_stamp(ToolKind kind) {
    return kind == ToolKind::tile_brush || kind == ToolKind::tile_rectangle || kind == ToolKind::tile_line ||
           kind == ToolKind::tile_bucket;
}

/// `brush` is square.
enum class EraserShape : std::uint8_t { rectangle, brush, round, lasso };

/// What a key or a menu may ask of the tool in hand.
enum class ToolCommand : std::uint8_t {
    accept,
    back_out,
    undo,
    remove,
    select_all,
    insert,
    smooth,
    corner,
    cut,
    copy,
    duplicate
};

/// Distances are world units. What is left out follows from the size of the chosen prefabs.
struct ScatterOptions {
    std::optional<double> radius;  ///< Of the brush.
    std::optional<double> spacing;
    std::optional<double> count;  ///< Inside a shape or along a path, in place of the spacing.
    glm::dvec2 scale{0.8, 1.2};   ///< The least and the most.
    double turn = 3;              ///< The most degrees, either way.
    bool flip = true;
    std::uint64_t seed = 1;
};

struct MapOptions {
    TileStamp stamp;
    bool at_random = false;
    std::uint64_t seed = 1;  ///< Each stroke has the next.
    /// Unless items have been copied since.
    std::optional<TileStamp> copied;
    std::size_t terrain = 0;  ///< Among the map's `terrains_of`.
    bool clears_terrain = false;
    std::optional<MapObjectKind> new_object;  ///< Nothing while the object tool selects.
    bool right_button_picks = true;           ///< Else it pans, as with other tools.

    // What the palette shows.
    std::size_t tileset = 0;
    double palette_zoom = 1;
    double palette_notches = 0;  ///< What a trackpad has turned towards the next step of that.
    std::size_t terrain_layout = 0;
    std::string terrain_name = "water";
};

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

    /// Of new texts. Without a size they are easy to read at the present zoom.
    std::optional<double> font_size;
    TextAlign text_align = TextAlign::left;
    std::optional<Color> text_tint;

    double stamp_scale = 1;
    ScatterOptions scatter;

    EraserShape eraser = EraserShape::rectangle;
    bool erase_selection_only = false;  ///< Set it through `Editor::limit_eraser`.
    double brush_size = 40;             ///< World units, for painting and erasing.

    /// What the inspector has open.
    std::size_t open_trim = 0;
    std::size_t open_stop = 0;
    std::vector<std::string> open_part;

    MapOptions map;

    bool snap = false;  ///< To the scene's grid. Ctrl inverts it.
    bool snap_to_items = true;
    bool picks_in_direct = true;  ///< Else the left button only pans there.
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
