#pragma once

#include <scenery/scene.h>

#include <optional>
#include <vector>

/// What the game makes of a scene. Any that has something solid can be played.
struct Level {
    /// The hero's feet: on top of the item named `start`, or else on the ground nearest to the scene's
    /// camera.
    scenery::Vec2 start;
    /// The y of the lowest ground.
    double bottom = 0;
    /// The items of the group with the id `coins`; with no such group, every sensor.
    std::vector<scenery::ItemId> coins;
    /// What a blast cuts: solid items, and all else on a solid layer.
    std::vector<scenery::ItemId> ground;
};

/// Nothing if there is no ground to stand on.
[[nodiscard]] std::optional<Level> read_level(const scenery::Scene& scene);
