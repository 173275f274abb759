#pragma once

#include <algorithm>
#include <array>
#include <glm/vec3.hpp>

#include "renderer/terrain/shape.h"

namespace scenery {

/// The colours of a relief map, from 0 to 255, stretched over one terrain's heights.
class ReliefTints {
public:
    explicit ReliefTints(HeightRange range);

    /// Up to here is water. A hair above 0, because a sea stored as 0 is quantised like all else.
    [[nodiscard]] float sea_level() const { return sea_level_; }
    [[nodiscard]] glm::vec3 land(float height) const { return land_.at(height); }
    [[nodiscard]] glm::vec3 water(float height) const { return water_.at(height); }

private:
    struct Ramp {
        static constexpr int last = 2047;

        float start = 0;
        float entries_a_metre = 0;
        std::array<glm::vec3, last + 1> colors{};

        [[nodiscard]] glm::vec3 at(float height) const {
            return colors[static_cast<int>(
                std::clamp((height - start) * entries_a_metre, 0.0F, float{last}))];
        }
    };

    float sea_level_;
    Ramp land_;
    Ramp water_;
};

}  // namespace scenery
