#pragma once

#include <cstdint>
#include <vector>

#include "renderer/terrain/ground.h"
#include "renderer/terrain/lighting.h"

namespace scenery {

/// Where the ground hides the sun, worked out from the coarse level.
class ShadowMap {
public:
    ShadowMap(Ground& ground, const Sun& sun);

    /// From 0 in the open to 1 in full shadow, at a sample of any level.
    [[nodiscard]] float at(int level, glm::ivec2 sample) const;

private:
    struct Level {
        glm::ivec2 size;
        std::vector<std::uint8_t> shade;

        /// Past the far edges, the last sample.
        [[nodiscard]] int at(int x, int y) const;
        [[nodiscard]] Level halved() const;
    };

    int coarse_level_;
    std::vector<Level> levels_;  ///< From the coarse one up.
};

}  // namespace scenery
