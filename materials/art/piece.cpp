#include "materials/art/piece.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>
#include <vector>

namespace scenery::art {
namespace {

constexpr glm::vec2 towards_the_light{-0.55F, -0.835F};

glm::vec2 outwards_at(const Path& outline, std::size_t corner) {
    const std::size_t count = outline.size();
    const glm::vec2 along = outline[(corner + 1) % count] - outline[(corner + count - 1) % count];
    return glm::normalize(glm::vec2{along.y, -along.x});
}

}  // namespace

glm::vec3 warmed(glm::vec3 tint, float warmth) {
    return tint + glm::vec3{6, 0, -8} * warmth * std::min(1.F, 0.3F + brightness_of(tint) / 160);
}

float lift_for_pale(glm::vec3 tint) {
    return std::max(0.F, brightness_of(tint) - 205) / 50 * 0.1F;
}

Piece::Piece(Canvas& canvas, Dice& dice, const Palette& palette, float light, Path outline)
    : canvas_(canvas), dice_(dice), palette_(palette), light_(light), outline_(std::move(outline)) {
    glm::vec2 low = outline_[0];
    glm::vec2 high = low;
    for (std::size_t i = 0; i < outline_.size(); ++i) {
        low = glm::min(low, outline_[i]);
        high = glm::max(high, outline_[i]);
        distances_.push_back(distances_.back() +
                             glm::distance(outline_[i], outline_[(i + 1) % outline_.size()]));
    }
    middle_ = (low + high) / 2.F;
    half_size_ = (high - low) / 2.F;
}

Color Piece::tone(float lighter, float opacity) const {
    return faded(palette_.tone(light_ + lighter), opacity);
}

Path Piece::inset(glm::vec2 depth) const {
    Path inner = outline_;
    for (glm::vec2& point : inner) point -= (point - middle_) / half_size_ * depth;
    return inner;
}

glm::vec2 Piece::edge_point() const {
    const float along = dice_.between(0, distances_.back());
    const auto side = static_cast<std::size_t>(
        std::upper_bound(distances_.begin() + 1, distances_.end() - 1, along) - distances_.begin() - 1);
    const float share = (along - distances_[side]) / (distances_[side + 1] - distances_[side]);
    return glm::mix(outline_[side], outline_[(side + 1) % outline_.size()], share);
}

glm::vec2 Piece::spot(glm::vec2 margin) const {
    const glm::vec2 spoke = edge_point() - middle_;
    return middle_ + spoke * glm::max(1.F - margin / half_size_, 0.F) * std::sqrt(dice_.between(0, 1));
}

void Piece::body(float top, float bottom, float ink) const {
    Path edge = outline_;
    for (std::size_t i = 0; i < edge.size(); ++i)
        edge[i] += (outwards_at(outline_, i) - towards_the_light * 0.4F) * ink;
    canvas_.fill(edge, palette_.tone(-0.68F), palette_.tone(-0.84F));
    canvas_.fill(outline_, tone(top), tone(bottom));
}

void Piece::bevel(const Path& outer, const Path& inner, Color lit, Color shaded) const {
    std::vector<Color> colors;
    colors.reserve(outer.size());
    for (std::size_t i = 0; i < outer.size(); ++i) {
        const float facing = glm::dot(outwards_at(outer, i), towards_the_light);
        const Color color = facing > 0 ? lit : shaded;
        colors.push_back(faded(color, std::abs(facing) * static_cast<float>(color.a) / 255));
    }
    canvas_.ring(outer, inner, colors);
}

void Piece::mottles(int count, float share, float opacity) const {
    for (int i = 0; i < count; ++i) {
        const glm::vec2 radii = half_size_ * share * dice_.point({0.45F, 0.35F}, {1, 0.85F});
        const glm::vec2 at = spot(radii + 1.5F);
        const Path patch = rounded(blob(dice_, at, radii, 6, 0.55F));
        canvas_.fill(patch, tone(i % 2 == 0 ? 0.32F : -0.27F, opacity * dice_.between(0.6F, 1)));
    }
}

void Piece::specks(int count, float opacity) const {
    for (int i = 0; i < count; ++i) {
        const glm::vec2 at = spot({3, 3});
        canvas_.fill(grain_of_sand(dice_, at, 0.95F), tone(i % 2 == 0 ? 0.6F : -0.5F, opacity));
    }
}

void Piece::pits(int count) const {
    for (int i = 0; i < count; ++i) {
        const glm::vec2 at = spot({7, 7});
        const glm::vec2 radii = glm::vec2{1.3F, 1} * dice_.between(0.7F, 1.5F);
        canvas_.pit(blob(dice_, at, radii, 7, 0.3F), tone(-0.5F, 0.7F), tone(0.6F, 0.7F));
    }
}

void Piece::score(glm::vec2 at, glm::vec2 half, float opacity) const {
    Path line = wobbly_line(dice_, at - half, at + half, 3, {0.4F, 0.4F});
    canvas_.stroke(line, 1, tone(-0.55F, opacity));
    for (glm::vec2& point : line) point -= towards_the_light * 1.05F;
    canvas_.stroke(line, 0.8F, tone(0.65F, opacity));
}

void Piece::crack(glm::vec2 start, float width, float share) const {
    const glm::vec2 aim = middle_ + dice_.jitter(half_size_ * 0.4F);
    const glm::vec2 run = (aim - start) * share;
    const glm::vec2 across{-run.y, run.x};
    constexpr int steps = 5;
    std::vector<Nib> line;
    for (int i = 0; i <= steps; ++i) {
        const float left = 1 - fraction(i, steps);
        const float stray = i == 0 ? 0 : dice_.between(0.01F, 0.09F) * (i % 2 == 0 ? 1.F : -1.F);
        line.push_back({start + run * (1 - left) + across * stray, width * (0.15F + 0.85F * left * left),
                        tone(-0.72F, 0.35F + 0.5F * left)});
    }
    std::vector<Nib> lip(line.begin() + 1, line.end());
    for (Nib& nib : lip) nib = {nib.at + 0.7F, nib.width * 0.8F, tone(0.65F, 0.45F)};
    canvas_.ribbon(lip);
    canvas_.ribbon(line);
}

}  // namespace scenery::art
