#include "renderer/terrain/relief_tints.h"

#include <cmath>
#include <glm/common.hpp>
#include <span>

namespace scenery {
namespace {

struct TintStop {
    float at;
    glm::vec3 color;
};

/// From the lowest land to the highest.
const std::array<TintStop, 8> land_stops{{
    {0.00F, {112, 158, 108}},
    {0.10F, {136, 174, 114}},
    {0.24F, {178, 194, 128}},
    {0.40F, {216, 206, 146}},
    {0.56F, {208, 176, 124}},
    {0.72F, {180, 146, 116}},
    {0.87F, {194, 180, 168}},
    {1.00F, {244, 242, 238}},
}};

/// From the shore to the deepest water.
const std::array<TintStop, 5> water_stops{{
    {0.00F, {172, 216, 222}},
    {0.06F, {140, 198, 216}},
    {0.25F, {104, 168, 204}},
    {0.60F, {76, 136, 186}},
    {1.00F, {58, 110, 166}},
}};

void fill_ramp(std::span<glm::vec3> colors, std::span<const TintStop> stops) {
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const float at = static_cast<float>(i) / static_cast<float>(colors.size() - 1);
        if (at > stops[1].at) stops = stops.subspan(1);
        colors[i] =
            glm::mix(stops[0].color, stops[1].color, (at - stops[0].at) / (stops[1].at - stops[0].at));
    }
}

}  // namespace

ReliefTints::ReliefTints(HeightRange range)
    : sea_level_(static_cast<float>((range.highest - range.lowest) / 65'535)) {
    const auto stretch = [](Ramp& ramp, double start, double end) {
        ramp.start = static_cast<float>(start);
        ramp.entries_a_metre =
            std::abs(end - start) > 1e-6 ? static_cast<float>(Ramp::last / (end - start)) : 0;
    };
    stretch(land_, std::max(range.lowest, 0.0), range.highest);
    stretch(water_, std::min(range.highest, 0.0), range.lowest);
    fill_ramp(land_.colors, land_stops);
    fill_ramp(water_.colors, water_stops);
}

}  // namespace scenery
