#include "renderer/plan/shapes/artwork_pages.h"

#include <glm/common.hpp>

namespace scenery {
namespace {

constexpr float artwork_page_side = 512;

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
        quads_[page] = material.quad;
        // A trim that is squeezed far more one way than the other takes many pages to a pixel.
        const glm::dvec2 furthest = glm::max(glm::abs(bounds->min), glm::abs(bounds->max));
        const bool fits = std::max(bounds->size().x, bounds->size().y) < 2 * artwork_page_side;
        // Past this, a float no longer tells a page's pixels apart.
        if (!fits || std::max(furthest.x, furthest.y) > 1 << 24) continue;
        const IntRect pixels{glm::floor(bounds->min), glm::ceil(bounds->max)};
        const Rect pattern = to_aligned.inverse()(Rect{pixels.min, pixels.max});
        if (const auto quad =
                materials.artwork_quad(material, pattern, to_aligned * Transform{pattern.min}, pixels))
            quads_[page] = *quad;
    }
}

ArtworkPages::Page ArtworkPages::page_of(const EdgeBlock& block) {
    const glm::vec2 page = glm::floor(block.aligned / artwork_page_side);
    return {page.x, page.y};
}

}  // namespace scenery
