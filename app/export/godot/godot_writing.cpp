#include "app/export/godot/godot_writing.h"

#include <glm/common.hpp>

#include "app/export/map_layout.h"

namespace scenery {

GodotLayer& GodotWriting::start_layer(const Layer& source) {
    const LayerSettings& settings = source.settings;
    GodotLayer& layer = layers.emplace_back(
        GodotLayer{{.name = settings.name, .metadata = properties_of(source)}, settings.parallax});
    const Pose pose = settings.pose_at(0);
    set_appearance(layer.node, settings.visible, pose.opacity, pose.color);
    return layer;
}

GodotNode& add_repeating_sprite(GodotWriting& out, RepeatingPicture source, GodotLayer& layer) {
    // Godot 3 repeats a layer only once, so the sprite is many periods: wider than any screen, at a zoom
    // that shows all of the scene.
    constexpr int widest_screen = 4096;
    const double zoom =
        std::min({1.0, out.job.scene.camera(1280, 720).zoom, out.job.scene.fit(1280, 720).zoom});
    // Its texture repeats both ways, so an end needs a border that keeps the other end out.
    constexpr int border = 16;
    const glm::dvec2 size(source.picture.size);
    IntRect kept{{0, 0}, source.picture.size};
    Rect region{{0, 0}, size};
    glm::dvec2 corner = source.corner;
    for (int axis = 0; axis < 2; ++axis) {
        if (!source.repeats[axis]) {
            kept.min[axis] -= border;
            kept.max[axis] += border;
            region.min[axis] += border;
            region.max[axis] += border;
            continue;
        }
        const double period = size[axis] * std::abs(source.scale[axis]);
        const double periods = std::ceil(widest_screen / zoom / period);
        layer.repeat[axis] = periods * period;
        corner[axis] = source.scale[axis] > 0 ? 0 : layer.repeat[axis];
        region.min[axis] = glm::mod((corner[axis] - source.corner[axis]) / source.scale[axis], size[axis]);
        region.max[axis] = region.min[axis] + periods * size[axis];
    }
    const int enlarged = out.textures.enlargement(kept.size(), source.filter, std::abs(source.scale.x));
    const GodotTexture texture =
        out.textures.add(source.name, padded_crop(source.picture, kept), source.filter,
                         source.repeats.x || source.repeats.y, enlarged);
    GodotNode& sprite = layer.node.add("", source.name);
    out.textures.make_sprite(sprite, texture, region, Transform::of(corner, 0, region.size() * source.scale));
    return sprite;
}

}  // namespace scenery
