#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <limits>
#include <optional>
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
    double time = 0;  ///< Seconds, for scrolling backdrops and animated tiles.

    /// Draws layers `first_layer` to `end_layer - 1`, so that a game can put its actors between two views.
    std::size_t first_layer = 0;
    std::size_t end_layer = std::numeric_limits<std::size_t>::max();
    std::vector<std::string> hidden_layers;  ///< By name; reaches the layers inside maps.

    /// Fills the picture first, with `clear_color` or else the scene's own. Only a view that starts at
    /// layer 0 clears.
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

    bool operator==(const View&) const = default;
};

}  // namespace scenery
