#pragma once

#include <box2d/box2d.h>
#include <scenery/colliders.h>

#include <vector>

/// A hero among a scene's bodies. Both Box2D and Scenery have y down here, so no point is turned over.
class Physics {
public:
    static constexpr float step_seconds = 1.0F / 120;

    Physics();

    /// Call it again whenever the scene's bodies have changed.
    void take_bodies(const scenery::Scene& scene);
    /// `walk` is -1, 0 or 1.
    void step(int walk, bool jump);
    void place(scenery::Vec2 feet);

    [[nodiscard]] scenery::Vec2 feet() const;
    /// What the hero stands on; null in the air.
    [[nodiscard]] const scenery::Body* floor() const;
    /// The items whose sensors the hero is in.
    [[nodiscard]] std::vector<scenery::ItemId> sensed() const;

private:
    b2World world_{{0, 25}};
    b2Body* hero_ = nullptr;
    b2Body* ground_ = nullptr;
    std::vector<scenery::Body> bodies_;  ///< A fixture's user data is an index of these.
};
