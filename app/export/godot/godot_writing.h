#pragma once

#include "app/export/godot/varied_materials.h"

namespace scenery {

/// A node under the root, and how it moves with the camera.
struct GodotLayer {
    GodotNode node;
    glm::dvec2 parallax{1};
    glm::dvec2 repeat{0};  ///< It comes again after this far, from 0. With 0 it does not.
    glm::dvec2 scroll{0};

    [[nodiscard]] bool moves() const { return parallax != glm::dvec2(1) || repeat != glm::dvec2(0); }
};

/// What the writers of a scene's nodes share.
struct GodotWriting {
    GodotWriting(ExportJob& exporting, GodotVersion version)
        : job(exporting), file(version), textures(exporting, file) {}

    /// A new one on top, with the settings of the scene's layer. It never moves in memory.
    GodotLayer& start_layer(const Layer& source);

    ExportJob& job;
    Tscn file;
    GodotTextures textures;
    VariedMaterials materials{file, textures};
    std::list<GodotLayer> layers;  ///< Back to front.
    std::size_t hairlines = 0;     ///< That have been made sprites.
};

/// A picture that may go on without end.
struct RepeatingPicture {
    std::string name;
    Bitmap picture;
    glm::dvec2 corner{0};
    glm::dvec2 scale{1};  ///< A negative one flips it about `corner`.
    glm::bvec2 repeats{false};
    Filter filter = Filter::linear;
};

/// Gives `layer` its `repeat`, and a sprite that fills it, which it returns.
GodotNode& add_repeating_sprite(GodotWriting& out, RepeatingPicture source, GodotLayer& layer);

/// The polygons of a surface's fill and trims, as a node for it. One of its own units is about `stretch` of
/// the world's.
[[nodiscard]] GodotNode surface_node(GodotWriting& out, const Item& item, double stretch);

void add_item_nodes(GodotWriting& out, const Layer& layer);
void add_map_nodes(GodotWriting& out, const Layer& layer);
void add_body_nodes(GodotWriting& out, GodotNode& root);

}  // namespace scenery
