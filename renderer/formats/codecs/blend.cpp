#include "renderer/formats/codecs/blend.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace scenery {
namespace {

float soft_light(float under, float over) {
    if (over <= 0.5F) return under - (1 - 2 * over) * under * (1 - under);
    const float lifted = under <= 0.25F ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
    return under + (2 * over - 1) * (lifted - under);
}

/// At most 1, and 0 for nothing over nothing.
float capped_ratio(float top, float bottom) {
    if (top <= 0) return 0;
    return top >= bottom ? 1 : top / bottom;
}

float hard_light(float base, float light) {
    return light <= 0.5F ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
}

float mixed_channel(float under, float over, BlendMode mode) {
    switch (mode) {
        case BlendMode::multiply: return under * over;
        case BlendMode::screen: return under + over - under * over;
        case BlendMode::overlay: return hard_light(over, under);
        case BlendMode::darken: return std::min(under, over);
        case BlendMode::lighten: return std::max(under, over);
        case BlendMode::color_dodge: return capped_ratio(under, 1 - over);
        case BlendMode::color_burn: return 1 - capped_ratio(1 - under, over);
        case BlendMode::hard_light: return hard_light(under, over);
        case BlendMode::soft_light: return soft_light(under, over);
        case BlendMode::difference: return std::abs(under - over);
        case BlendMode::exclusion: return under + over - 2 * under * over;
        case BlendMode::addition: return std::min(under + over, 1.0F);
        case BlendMode::subtract: return std::max(under - over, 0.0F);
        case BlendMode::divide: return capped_ratio(under, over);
        default: return over;
    }
}

float lowest_channel(glm::vec3 color) {
    return std::min({color.r, color.g, color.b});
}

float saturation_of(glm::vec3 color) {
    return std::max({color.r, color.g, color.b}) - lowest_channel(color);
}

float luminosity_of(glm::vec3 color) {
    return glm::dot(color, glm::vec3(0.3F, 0.59F, 0.11F));
}

glm::vec3 with_saturation_of(glm::vec3 color, glm::vec3 model) {
    const float own = saturation_of(color);
    return own > 0 ? (color - lowest_channel(color)) * saturation_of(model) / own : glm::vec3(0);
}

/// A channel that would leave the range draws the others towards grey.
glm::vec3 with_luminosity_of(glm::vec3 color, glm::vec3 model) {
    const float grey = luminosity_of(model);
    const glm::vec3 tint = color - luminosity_of(color);
    const float below = -lowest_channel(tint);
    const float above = -lowest_channel(-tint);
    const float room =
        std::min(below > 0 ? capped_ratio(grey, below) : 1, above > 0 ? capped_ratio(1 - grey, above) : 1);
    return grey + tint * room;
}

glm::vec3 mixed_color(glm::vec3 under, glm::vec3 over, BlendMode mode) {
    switch (mode) {
        case BlendMode::hue: return with_luminosity_of(with_saturation_of(over, under), under);
        case BlendMode::saturation: return with_luminosity_of(with_saturation_of(under, over), under);
        case BlendMode::color: return with_luminosity_of(over, under);
        case BlendMode::luminosity: return with_luminosity_of(under, over);
        default:
            return {mixed_channel(under.r, over.r, mode), mixed_channel(under.g, over.g, mode),
                    mixed_channel(under.b, over.b, mode)};
    }
}

}  // namespace

Color blended(Color under, Color over, BlendMode mode) {
    if (over.a == 0) return under;
    if (under.a == 0 || (over.a == 255 && mode == BlendMode::normal)) return over;
    const glm::vec4 back = glm::vec4(under.r, under.g, under.b, under.a) / 255.0F;
    const glm::vec4 front = glm::vec4(over.r, over.g, over.b, over.a) / 255.0F;
    const glm::vec3 source = glm::mix(glm::vec3(front), mixed_color(back, front, mode), back.a);
    const float alpha = front.a + back.a * (1 - front.a);
    const glm::vec4 result(glm::mix(glm::vec3(back), source, front.a / alpha), alpha);
    const glm::vec<4, std::uint8_t> levels(glm::round(glm::clamp(result, 0.0F, 1.0F) * 255.0F));
    return {levels.r, levels.g, levels.b, levels.a};
}

}  // namespace scenery
