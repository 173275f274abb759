#include "app/editor/tools/motion_path.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// From the frame of the item's parent, as that is now.
Transform parent_to_pixels(const Session& session, ItemId item) {
    const ItemTree& tree = session.items();
    const Viewport viewport = session.viewport(tree.layer_of(item));
    return Transform::of(viewport.to_pixel({0, 0}), 0, glm::dvec2(viewport.zoom)) *
           to_layer(tree, tree.parent(item));
}

}  // namespace

void draw_motion_path(Overlay& overlay, const Session& session, const KeyEditor& keys, ItemId item,
                      double ui_scale) {
    constexpr double most_steps = 2000;
    constexpr double least_points_apart = 6;
    const Item& keyed = session.items()[item];
    const Track& track = (*keyed.animation)[Channel::position];
    if (track.empty()) return;
    const Transform to_pixels = parent_to_pixels(session, item);
    const Viewport screen{.size = session.size()};

    const double length = track.back().time - track.front().time;
    const int steps = static_cast<int>(std::clamp(std::round(length * keys.fps), 1.0, most_steps));
    Contour way;
    for (int step = 0; step <= steps; ++step)
        way.nodes.push_back(
            {to_pixels(keyed.pose_at(track.front().time + length * step / steps).placement.position)});
    overlay.add_outline(Ink::motion, screen, {}, Outline({way}));
    glm::dvec2 last = way.nodes.front().point;
    for (const auto& node : way.nodes) {
        if (glm::distance(node.point, last) < least_points_apart * ui_scale) continue;
        overlay.add_mark(Ink::motion_frame, screen, last = node.point, 1.5 * ui_scale, Mark::disc);
    }
    for (const Keyframe& key : track) {
        overlay.add_mark(
            keys.is_picked({item, Channel::position, key.time}) ? Ink::picked_node : Ink::shape_handle,
            screen, to_pixels(glm::dvec2(key.value)), 4.5 * ui_scale, Mark::diamond);
    }
}

std::optional<KeyRef> path_key_at(const Session& session, ItemId item, glm::dvec2 pixel, double ui_scale) {
    constexpr double reach = 7;
    const Transform to_pixels = parent_to_pixels(session, item);
    for (const Keyframe& key : (*session.items()[item].animation)[Channel::position]) {
        if (glm::distance(to_pixels(glm::dvec2(key.value)), pixel) <= reach * ui_scale)
            return KeyRef{item, Channel::position, key.time};
    }
    return std::nullopt;
}

}  // namespace scenery
