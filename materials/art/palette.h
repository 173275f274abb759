#pragma once

#include <scenery/types.h>

#include <glm/vec3.hpp>

namespace scenery::art {

/// Channels from 0 to 255, as sRGB.
[[nodiscard]] glm::vec3 channels_of(Color color);
[[nodiscard]] Color color_of(glm::vec3 channels);
[[nodiscard]] float brightness_of(glm::vec3 channels);

/// `color` with an opacity from 0 to 1.
[[nodiscard]] Color faded(Color color, float opacity);

/// The lights and shades of one tint. Black and white are pulled in a little, to leave room for both.
class Palette {
public:
    explicit Palette(glm::vec3 tint);

    /// `light` runs from -1 (ink) through 0 (the tint) to 1 (a highlight). Shades grow richer and cooler
    /// and lights warmer, as a painter would mix them. `hue`, from -1 to 1, leans to a neighbouring hue.
    [[nodiscard]] Color tone(float light, float hue = 0) const;

    [[nodiscard]] glm::vec3 base() const { return base_; }

private:
    glm::vec3 base_;
    glm::vec3 to_ink_;
    glm::vec3 to_highlight_;
    glm::vec3 to_next_hue_;
};

}  // namespace scenery::art
