#include "materials/art/shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>

namespace scenery::art {

float wave(float turns) {
    const float phase = turns - std::floor(turns + 0.5F);
    const float parabola = 16 * phase * (0.5F - std::abs(phase));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

glm::vec2 heading(float turns) {
    return {wave(turns + 0.25F), wave(turns)};
}

float bump(float x) {
    const float dome = std::max(0.F, 1 - x * x);
    return dome * dome;
}

Path blob(Dice& dice, glm::vec2 center, glm::vec2 radii, int corners, float roughness) {
    Path outline(static_cast<std::size_t>(corners));
    float turns = dice.between(0, 1);
    for (glm::vec2& corner : outline) {
        corner = center + heading(turns) * radii * dice.between(1 - roughness, 1);
        turns += fraction(1, corners);
    }
    return outline;
}

Path rounded(const Path& outline) {
    Path cut;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec2 side = outline[(i + 1) % outline.size()] - outline[i];
        cut.insert(cut.end(), {outline[i] + side * 0.25F, outline[i] + side * 0.75F});
    }
    return cut;
}

Path wobbly_line(Dice& dice, glm::vec2 from, glm::vec2 to, int steps, glm::vec2 stray) {
    Path path{from};
    for (int i = 1; i < steps; ++i)
        path.push_back(from + (to - from) * fraction(i, steps) + dice.jitter(stray));
    path.push_back(to);
    return path;
}

Path worn_box(Dice& dice, glm::vec2 low, glm::vec2 high, float wear, float stray, float spacing) {
    std::array<glm::vec2, 4> corners{{low, {high.x, low.y}, high, {low.x, high.y}}};
    for (glm::vec2& corner : corners) corner += dice.jitter(glm::vec2(stray * 1.5F));

    Path outline;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec2 from = corners[i];
        const glm::vec2 to = corners[(i + 1) % corners.size()];
        const glm::vec2 along = glm::normalize(to - from);
        const glm::vec2 start = from + along * wear * dice.between(0.4F, 1);
        const glm::vec2 end = to - along * wear * dice.between(0.4F, 1);
        if (!outline.empty()) outline.push_back((outline.back() + start + from * 1.5F) / 3.5F);
        const int steps = 1 + static_cast<int>(glm::length(to - from) / spacing);
        const Path side = wobbly_line(dice, start, end, steps, glm::vec2(stray));
        outline.insert(outline.end(), side.begin(), side.end());
    }
    outline.push_back((outline.back() + outline.front() + corners[0] * 1.5F) / 3.5F);
    return outline;
}

}  // namespace scenery::art
