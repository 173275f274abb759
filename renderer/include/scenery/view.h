#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scenery {

/// Pixels from a picture's top left corner.
struct Crop {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Crop&) const = default;
};

/// One picture of a scene.
struct View {
    Camera camera;
    int width = 1280;  ///< Framebuffer pixels.
    int height = 720;
    double time = 0;  ///< Seconds, for keys, scrolling backdrops and animated tiles.

    /// Draws layers `first_layer` to `end_layer - 1`, so that a game can put its actors between two views.
    std::size_t first_layer = 0;
    std::size_t end_layer = std::numeric_limits<std::size_t>::max();
    std::vector<std::string> hidden_layers;  ///< By name; reaches the layers inside maps.

    /// Fills the picture first, with `clear_color` or else the scene's own. Only a view that starts at
    /// the very back of layer 0 clears.
    bool clear = true;
    std::optional<Color> clear_color;

    /// Lets the renderer overwrite the target's depth buffer, if it has one. Same picture, drawn faster.
    bool use_depth = false;
    bool parallax = true;
    bool direct = false;       ///< Draws vector artwork instead of baked textures.
    bool show_shapes = false;  ///< Outlines the shape and text objects of maps.

    /// Draws only this part, for pictures larger than a framebuffer. The parts join with no seam.
    std::optional<Crop> crop;
    int target_x = 0;  ///< Where the bottom left corner goes in the framebuffer, as in glViewport.
    int target_y = 0;

    std::optional<bool> antialias;  ///< Smooth edges. Default: as the scene says.
    std::optional<bool> sharp;  ///< Vector finishes stay sharp when magnified. Default: as the scene says.

    /// With these it starts inside `first_layer`, and ends inside `end_layer`. See `ViewSplit` for what they
    /// mean, and `split_view`, which sets them.
    std::string first_map_layer;
    std::optional<double> first_feet;
    std::string end_map_layer;
    std::optional<double> end_feet;

    /// Pixels from the middle of the picture to where the camera's centre falls, as beside a panel.
    Vec2 center_shift;

    bool operator==(const View&) const = default;
};

/// A place in the drawing order where a game draws something of its own. `Renderer::prepare` throws `Error`
/// for one that its scene cannot have.
struct ViewSplit {
    std::size_t layer = 0;  ///< Just behind this layer, unless the other two put it inside.
    /// Just behind the first layer, or group, of this name in that layer's map; in a world or an LDtk
    /// project, in each map or level. One of those that lacks the name is all behind.
    std::string map_layer;
    /// Among the layer's items, or the tiles and tile objects of `map_layer`: in front of those whose feet,
    /// or lower edges, have this y or less in the layer's units, and behind the rest. A group counts as one.
    std::optional<double> feet;

    bool operator==(const ViewSplit&) const = default;
};

/// The views that draw what `view` does, one more than `splits`, with split n between views n and n + 1.
/// Throws `Error` unless the splits are inside the view, and back to front.
[[nodiscard]] std::vector<View> split_view(const View& view, std::span<const ViewSplit> splits);

/// The point that shows at `pixel`, on a layer with that `parallax`; by default, the point of the world.
/// Pixels count from the top left corner of the whole picture, whatever its crop and its target, so the first
/// one's middle is (0.5, 0.5). Both throw `Error` for a view that cannot be drawn.
[[nodiscard]] Vec2 screen_to_world(const View& view, Vec2 pixel, Vec2 parallax = {1, 1});
[[nodiscard]] Vec2 world_to_screen(const View& view, Vec2 point, Vec2 parallax = {1, 1});

}  // namespace scenery
