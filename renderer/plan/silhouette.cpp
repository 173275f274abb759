#include "renderer/plan/silhouette.h"

#include <glm/common.hpp>

#include "renderer/plan/shapes/mask.h"

namespace scenery {
namespace {

/// Joins a row of blocks to the box above, unless that adds more blocks than a quad of its own would cost.
void add_row_of_blocks(const IntRect& row, std::vector<IntRect>& boxes) {
    constexpr double blocks_a_quad = 5;
    if (!boxes.empty()) {
        const IntRect both = boxes.back().united(row);
        if (both.area() - boxes.back().area() - row.area() <= blocks_a_quad) {
            boxes.back() = both;
            return;
        }
    }
    boxes.push_back(row);
}

}  // namespace

Silhouette::Silhouette(const PlacedSprite& sprite, const IntRect& region, const AlphaDistances& distances)
    : distances_(distances), centres_(Rect{region.min, region.max}.grown(-0.5)) {
    const glm::dvec2 size = region.size();
    const Transform unit_to_image{region.min, {size.x, 0}, {0, size.y}};
    to_image_ = unit_to_image * sprite.to_unit;

    const glm::dvec2 a_pixel = glm::abs(to_image_.x_axis) + glm::abs(to_image_.y_axis);
    const glm::dvec2 half_a_block = a_pixel * (block_side / 2.0);
    const Rect bounds = unit_to_image(sprite.bounds);
    inner_ = {bounds.min + half_a_block, bounds.max - half_a_block};
    outer_ = {bounds.min - half_a_block, bounds.max + half_a_block};

    // A sample reads texels up to half a texel away, and those of a smaller copy each stand for more.
    const glm::dvec2 texel = size / glm::dvec2(sprite.sampled_size);
    const glm::dvec2 reach =
        half_a_block - a_pixel / 2.0 + texel * (sprite.sampled_size == region.size() ? 0.5 : 1.5);
    sure_distance_ = distances.needed_for(std::max(reach.x, reach.y));
}

bool Silhouette::trace(const IntRect& pixels, bool hides, Coverage& coverage,
                       std::vector<IntRect>& boxes) const {
    const IntRect blocks = blocks_of(pixels);
    bool has_covered = false;
    boxes.clear();
    for (int row = blocks.min.y; row < blocks.max.y; ++row) {
        const glm::dvec2 first_middle = to_image_(glm::dvec2(0.5, row + 0.5) * double{block_side});
        IntRect inked{{blocks.max.x, row}, {blocks.min.x, row + 1}};
        coverage.visit_open_blocks(row, blocks.min.x, blocks.max.x, [&](int column) {
            const Block block = block_round(first_middle + to_image_.x_axis * (1.0 * column * block_side));
            if (block == Block::clear) return false;
            inked.min.x = std::min(inked.min.x, column);
            inked.max.x = column + 1;
            const bool covers = hides && block == Block::opaque;
            has_covered = has_covered || covers;
            return covers;
        });
        if (!inked.empty()) add_row_of_blocks(inked, boxes);
    }
    for (IntRect& box : boxes) box = pixels.clipped({box.min * block_side, box.max * block_side});
    return has_covered;
}

Silhouette::Block Silhouette::block_round(glm::dvec2 middle) const {
    if (!outer_.contains(middle)) return Block::clear;
    const int distance = distances_.at(glm::clamp(middle, centres_.min, centres_.max));
    if (distance <= -sure_distance_) return Block::clear;
    return distance >= sure_distance_ && inner_.contains(middle) ? Block::opaque : Block::mixed;
}

}  // namespace scenery
