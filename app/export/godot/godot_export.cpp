#include "app/export/godot/godot_export.h"

#include <fmt/core.h>

#include "app/export/godot/godot_writing.h"
#include "renderer/formats/properties.h"

namespace scenery {
namespace {

void add_backdrop_nodes(GodotWriting& out, const Layer& layer) {
    const auto& backdrop = std::get<BackdropLayer>(layer.content);
    GodotLayer& own = out.start_layer(layer);
    GodotNode& sprite = add_repeating_sprite(
        out,
        {backdrop.image->path.stem().string(), padded_crop(backdrop.image->decode(), backdrop.shown_region()),
         backdrop.position, backdrop.scale, backdrop.repeats(), backdrop.filter},
        own);
    set_appearance(sprite, true, 1, backdrop.tint);
    // Parallax2D scrolls only along an axis on which it repeats.
    if (!out.file.is_three()) own.scroll = backdrop.scroll * glm::dvec2(backdrop.repeats());
    if (own.scroll != backdrop.scroll) out.job.losses.note("scrolling", layer.settings.name);
}

void add_clear_color(GodotNode& root, Color color) {
    if (color.a == 0) return;
    // Behind a ParallaxBackground, and with MOUSE_FILTER_IGNORE.
    root.add("CanvasLayer", "Clear color")
        .set("layer", "-101")
        .add("ColorRect", "")
        .set("anchor_right", "1.0")
        .set("anchor_bottom", "1.0")
        .set("mouse_filter", "2")
        .set("color", godot_color(color));
}

void move_node(GodotNode& node, GodotNode& parent) {
    parent.children.push_back(std::move(node));
}

/// In Godot 3 parallax needs a canvas layer of its own, which is behind or in front of all that has none. So
/// the longest run of still layers goes in the world, and the rest go round it.
void place_layers_in_three(std::list<GodotLayer>& layers, GodotNode& root) {
    std::size_t first = layers.size();
    std::size_t count = 0;
    std::size_t run = 0;
    std::size_t index = 0;
    for (const GodotLayer& layer : layers) {
        run = layer.moves() ? 0 : run + 1;
        ++index;
        if (run > count) std::tie(first, count) = std::pair(index - run, run);
    }
    index = 0;
    for (GodotLayer& layer : layers) {
        const std::size_t own = index++;
        if (own >= first && own < first + count) {
            move_node(layer.node, root);
            continue;
        }
        if (own == first + count && count > 0) {
            root.add("ParallaxBackground", "Foreground").set("layer", "1");
        } else if (own == 0) {
            root.add("ParallaxBackground", "Background");
        }
        layer.node.type = "ParallaxLayer";
        layer.node.set("motion_scale", godot_vector(layer.parallax));
        if (layer.repeat != glm::dvec2(0)) layer.node.set("motion_mirroring", godot_vector(layer.repeat));
        move_node(layer.node, root.children.back());
    }
}

/// Parallax2D goes by the corner of the viewport where we go by its middle, so it needs to know its size.
void place_layers_in_four(GodotWriting& out, glm::dvec2 viewport, GodotNode& root) {
    for (GodotLayer& layer : out.layers) {
        GodotNode& node = layer.node;
        if (layer.moves()) {
            node.type = "Parallax2D";
            node.set("scroll_scale", godot_vector(layer.parallax))
                .set("scroll_offset", godot_vector((1.0 - layer.parallax) * viewport / 2.0));
        }
        if (layer.repeat != glm::dvec2(0))
            node.set("repeat_size", godot_vector(layer.repeat)).set("repeat_times", "3");
        if (layer.scroll != glm::dvec2(0)) node.set("autoscroll", godot_vector(layer.scroll));
        if (layer.parallax != glm::dvec2(1)) {
            out.job.losses.note(
                fmt::format("the exact place of layers with parallax, unless the viewport is {} x {}",
                            viewport.x, viewport.y));
        }
        move_node(node, root);
    }
}

}  // namespace

std::string godot_text(ExportJob& job, GodotVersion version) {
    const Document& document = job.document;
    GodotWriting out(job, version);
    for (const Layer& layer : document.layers) {
        if (layer.holds_items()) add_item_nodes(out, layer);
        if (std::holds_alternative<BackdropLayer>(layer.content)) add_backdrop_nodes(out, layer);
        if (std::holds_alternative<TilemapLayer>(layer.content)) add_map_nodes(out, layer);
        if (std::holds_alternative<TerrainLayer>(layer.content)) {
            out.textures.rasterize(RasterOrder::of(document, layer), out.start_layer(layer).node);
            job.losses.note("the heights of terrain, which is a picture there", layer.settings.name);
        }
    }
    out.textures.finish();
    if (document.settings.antialias && document.items.size() > 0)
        job.losses.note("the smooth edges of polygons");

    const View usual;
    GodotNode root{.name = job.files.title(), .metadata = to_properties(document.settings.properties)};
    add_clear_color(root, document.settings.clear_color);
    out.file.is_three() ? place_layers_in_three(out.layers, root)
                        : place_layers_in_four(out, {usual.width, usual.height}, root);
    add_body_nodes(out, root);
    const Camera camera = job.scene.camera(usual.width, usual.height);
    GodotNode& eye = root.add("Camera2D", "Camera").set("position", godot_vector(to_glm(camera.center)));
    eye.set("zoom", godot_vector(glm::dvec2(out.file.is_three() ? 1 / camera.zoom : camera.zoom)));
    if (out.file.is_three()) eye.set("current", "true");
    return out.file.text(root);
}

}  // namespace scenery
