#pragma once

#include <imgui.h>

#include <cstdint>

namespace scenery {

// clang-format off
enum class Icon : std::uint8_t {
    select, place, eraser, brush, tile_eraser, undo, redo, grid, magnet, fit, chart, left_panel, right_panel,
    eye, eye_shut, lock, unlocked, plus, trash, up, down, right, close, check, warning,
    play, stop, rewind, folder, file, home,
    bricks, picture, tiles, mountain, flip_x, flip_y, turn, search, group, ungroup,
    align_left, align_center, align_right, align_top, align_middle, align_bottom, distribute_x, distribute_y,
    points, ellipse, polygon, pen, freehand, unite, subtract, intersect, add_node, smooth_node, corner_node,
    text, stamp, scatter, prefab, link,
    terrain, bucket, line, marquee, eyedropper, objects, dice, minus, box, pin, polyline,
    key, no_key, loop, camera, layer,
};
// clang-format on

/// Line art, 16 units square at the theme's scale.
void draw_icon(Icon icon, ImVec2 center, ImU32 color);

}  // namespace scenery
