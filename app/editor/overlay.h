#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/assets.h"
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
    collider,  ///< A solid body.
    one_way,
    sensor,
    object_body,   ///< A map's object, which is solid only on request.
    map_object,    ///< One that can be picked.
    shot,          ///< What a shot frames.
    matte,         ///< What lies outside the scene's frame.
    motion,        ///< The way that an item goes.
    motion_frame,  ///< Where on that it is in one frame.
    hover,         ///< What a click would pick.
    entered,       ///< The group that the user is in.
    open_period,   ///< That of the finish that is being edited.
    guide,
    selection,
    marquee,  ///< A selection box, or the cells that would be painted.
    eraser,   ///< What would be erased.
    handle,
    path,  ///< An outline whose nodes are being drawn or edited.
    picked_node,
    shape_handle,  ///< Of a radius, a trim or a gradient.
    caret,
};

/// Two points make a line, and more a closed outline. Framebuffer pixels.
struct Shape {
    Ink ink = Ink::selection;
    std::vector<glm::dvec2> points;
    bool filled = false;        ///< Only if it is convex.
    bool curved = false;        ///< A stretch of a curve: left open, and not moved onto whole pixels.
    std::optional<Color> fill;  ///< In place of the ink's.
};

enum class Mark : std::uint8_t { square, diamond, disc };

struct Label {
    glm::dvec2 pixel{0};  ///< Its top left corner.
    std::string text;
};

/// A faint picture of what would be stamped.
struct Ghost {
    Asset asset;
    std::array<glm::dvec2, 4> corners;  ///< Of its bounds, clockwise from the top left. Framebuffer pixels.
};

/// The same of a tile.
struct TileGhost {
    std::shared_ptr<const Bitmap> sheet;
    IntRect rect;
    Transform place;  ///< From the unit square to framebuffer pixels.
};

/// What the editor shows over the picture, back to front. It stays near the picture however far the zoom.
struct Overlay {
    std::optional<Ghost> ghost;
    std::vector<TileGhost> tiles;
    std::vector<Shape> shapes;
    std::vector<Label> labels;

    /// Adds `rect` of `frame`, which lies in `viewport`'s world, unless it is out of sight.
    void add_rect(Ink ink, const Viewport& viewport, const Transform& frame, const Rect& rect,
                  bool filled = false);
    /// The same for what is in sight of `outline`. It costs no more than that.
    void add_outline(Ink ink, const Viewport& viewport, const Transform& frame, const Outline& outline);
    /// A filled mark, such as a handle, unless it is out of sight. `radius` is half of a square's side.
    void add_mark(Ink ink, const Viewport& viewport, glm::dvec2 pixel, double radius, Mark mark,
                  std::optional<Color> fill = {});
    /// The outline of an item or of a group's clip, or else the box round it.
    void add_item(Ink ink, const Viewport& viewport, const ItemTree& tree, ItemId item);
};

/// The box that handles and fields go by, in an item's own frame: it leaves out any trims.
[[nodiscard]] std::optional<Rect> handle_box(const ItemTree& tree, ItemId item);

enum class Cursor : std::uint8_t {
    arrow,
    crosshair,
    text,
    hand,
    move,
    rotate,
    resize_ew,
    resize_ns,
    resize_nwse,
    resize_nesw,
};

}  // namespace scenery
