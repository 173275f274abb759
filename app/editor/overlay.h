#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "renderer/geometry/transform.h"
#include "renderer/geometry/viewport.h"
#include "renderer/scene/item_tree.h"

namespace scenery {

/// What a shape stands for. The window picks the colours.
enum class Ink : std::uint8_t {
    grid,
    grid_major,
    period,    ///< Where a pattern repeats.
    fragment,  ///< The outline of any surface.
    hidden,    ///< A surface that is covered, and so not drawn.
    collider,
    shot,     ///< What a shot frames.
    hover,    ///< What a click would pick.
    entered,  ///< The group that the user is in.
    guide,
    selection,
    marquee,  ///< A selection box, or the cells that would be painted.
    eraser,   ///< What would be erased.
    handle,
};

/// Two points make a line, and more a closed outline. Framebuffer pixels.
struct Shape {
    Ink ink = Ink::selection;
    std::vector<glm::dvec2> points;
    bool filled = false;  ///< Only if it is convex.
};

struct Label {
    glm::dvec2 pixel{0};  ///< Its top left corner.
    std::string text;
};

/// What the editor shows over the picture, back to front. It stays near the picture however far the zoom.
struct Overlay {
    std::vector<Shape> shapes;
    std::vector<Label> labels;

    /// Adds `rect` of `frame`, which lies in `viewport`'s world, unless it is out of sight.
    void add_rect(Ink ink, const Viewport& viewport, const Transform& frame, const Rect& rect,
                  bool filled = false);
    /// The outline of an item, or the box round a group.
    void add_item(Ink ink, const Viewport& viewport, const ItemTree& tree, ItemId item);
};

enum class Cursor : std::uint8_t {
    arrow,
    crosshair,
    hand,
    move,
    rotate,
    resize_ew,
    resize_ns,
    resize_nwse,
    resize_nesw,
};

}  // namespace scenery
