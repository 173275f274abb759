#include "materials/art/palette.h"

#include <algorithm>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scenery::art {
namespace {

std::uint8_t to_byte(float channel) {
    return static_cast<std::uint8_t>(static_cast<int>(std::clamp(channel, 0.F, 255.F) * 2 + 1) / 2);
}

glm::vec3 with_headroom(glm::vec3 tint) {
    tint = glm::clamp(tint, 0.F, 255.F);
    const float brightness = brightness_of(tint);
    const float lift = std::max(0.F, 1 - brightness / 56) * 29;
    const float drop = std::max(0.F, (brightness - 215) / 40) * 14;
    return tint + lift - drop;
}

}  // namespace

glm::vec3 channels_of(Color color) {
    return {color.r, color.g, color.b};
}

Color color_of(glm::vec3 channels) {
    return {to_byte(channels.r), to_byte(channels.g), to_byte(channels.b)};
}

float brightness_of(glm::vec3 channels) {
    return glm::dot(channels, {0.3F, 0.55F, 0.15F});
}

Color faded(Color color, float opacity) {
    color.a = to_byte(opacity * 255);
    return color;
}

Palette::Palette(glm::vec3 tint) : base_(with_headroom(tint)) {
    const float brightness = brightness_of(base_);
    const glm::vec3 chroma = base_ - brightness;
    const glm::vec3 ink = base_ * glm::vec3{0.26F, 0.25F, 0.29F} + chroma * 0.06F - 5.F;
    const glm::vec3 highlight = base_ + brightness * 0.2F + glm::vec3{66, 61, 46};
    to_ink_ = glm::max(ink, 0.F) - base_;
    to_highlight_ = glm::min(highlight, 255.F) - base_;
    // At right angles to both grey and the tint's own chroma, so a grey has no neighbouring hue.
    to_next_hue_ = glm::cross(glm::vec3(0.12F), chroma);
}

Color Palette::tone(float light, float hue) const {
    return color_of(base_ + (light < 0 ? to_ink_ * -light : to_highlight_ * light) + to_next_hue_ * hue);
}

}  // namespace scenery::art
