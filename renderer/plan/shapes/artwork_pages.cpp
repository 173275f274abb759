#include "renderer/plan/shapes/artwork_pages.h"

#include <glm/common.hpp>

namespace scenery {
namespace {

/// With the texels that filtering takes in.
Rect aligned_reach(const EdgeBlock& block) {
    const Transform to_aligned{
        block.aligned, {block.x_normal.x, block.y_normal.x}, {block.x_normal.y, block.y_normal.y}};
    return to_aligned(Rect{{0, 0}, glm::dvec2(block_side)}).grown(1);
}

}  // namespace

ArtworkPages::ArtworkPages(std::span<const EdgeBlock> blocks, const Material& material,
                           const Transform& to_aligned, Materials& materials) {
    std::map<Page, std::optional<Rect>> used;
    for (const EdgeBlock& block : blocks) include(used[page_of(block)], aligned_reach(block));
    for (const auto& [page, bounds] : used) {
        const IntRect pixels{glm::floor(bounds->min), glm::ceil(bounds->max)};
        const Rect pattern = to_aligned.inverse()(Rect{pixels.min, pixels.max});
        quads_[page] = materials.artwork_quad(material, pattern, to_aligned * Transform{pattern.min}, pixels)
                           .value_or(material.quad);
    }
}

ArtworkPages::Page ArtworkPages::page_of(const EdgeBlock& block) {
    constexpr float page_side = 512;
    const glm::ivec2 page = glm::floor(block.aligned / page_side);
    return {page.x, page.y};
}

}  // namespace scenery
