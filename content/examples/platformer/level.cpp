#include "level.h"

#include <scenery/colliders.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace {

/// The middle of each edge that can be stood on. A chain has the solid on its right, so floors run
/// rightwards.
std::vector<scenery::Vec2> footholds(const std::vector<scenery::Body>& bodies) {
    std::vector<scenery::Vec2> places;
    for (const scenery::Body& body : bodies) {
        if (body.shape != scenery::BodyShape::chain) continue;
        for (std::size_t index = 1; index < body.points.size(); ++index) {
            const scenery::Vec2 from = body.points[index - 1];
            const scenery::Vec2 to = body.points[index];
            if (to.x - from.x > std::abs(to.y - from.y) / 2)
                places.push_back({(from.x + to.x) / 2, (from.y + to.y) / 2});
        }
    }
    return places;
}

scenery::Vec2 find_start(const scenery::Scene& scene, const std::vector<scenery::Vec2>& places) {
    for (const scenery::ItemId item : scene.find_items_named("start")) {
        if (const auto box = scene.bounds(item)) return {box->x + box->width / 2, box->y};
    }
    const scenery::Vec2 middle = scene.camera(960, 540).center;
    const scenery::Vec2 nearest = std::ranges::min(
        places, {}, [&](scenery::Vec2 place) { return std::hypot(place.x - middle.x, place.y - middle.y); });
    // From just above, since a slope would otherwise cut into the hero.
    return {nearest.x, nearest.y - 20};
}

/// The bodies of a tile map have no item.
std::set<scenery::ItemId> items_of(const scenery::Scene& scene, const std::vector<scenery::Body>& bodies,
                                   scenery::BodyKind kind) {
    std::set<scenery::ItemId> items;
    for (const scenery::Body& body : bodies) {
        if (body.kind == kind && scene.contains(body.item)) items.insert(body.item);
    }
    return items;
}

}  // namespace

std::optional<Level> read_level(const scenery::Scene& scene) {
    const std::vector<scenery::Body> bodies = scenery::colliders(scene, {.chains = true, .tolerance = 0.5});
    const std::vector<scenery::Vec2> places = footholds(bodies);
    if (places.empty()) return std::nullopt;

    std::set<scenery::ItemId> ground = items_of(scene, bodies, scenery::BodyKind::solid);
    for (std::size_t layer = 0; layer < scene.layer_count(); ++layer) {
        if (scene.layer(layer).body != scenery::BodyKind::solid) continue;
        for (const scenery::ItemId item : scene.items(layer)) ground.insert(item);
    }
    const std::set<scenery::ItemId> sensors = items_of(scene, bodies, scenery::BodyKind::sensor);
    const std::optional<scenery::ItemId> coins = scene.find_item("coins");
    const bool has_group = coins && scene.type_of(*coins) == scenery::ItemType::group;
    return Level{.start = find_start(scene, places),
                 .bottom = std::ranges::max(places, {}, &scenery::Vec2::y).y,
                 .coins = has_group ? scene.items(*coins) : std::vector(sensors.begin(), sensors.end()),
                 .ground = {ground.begin(), ground.end()}};
}
