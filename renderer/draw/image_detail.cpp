#include "renderer/draw/image_detail.h"

#include <algorithm>
#include <queue>
#include <tuple>

#include "materials/bitmap.h"

namespace scenery {
namespace {

int longer_side(const ShownImage& image) {
    const glm::ivec2 size = mip_size(image.size, image.detail.first_level);
    return std::max(size.x, size.y);
}

ShownImage one_step_leaner(ShownImage image) {
    const ImageDetail now = image.detail;
    const bool needs_only_the_first = now.first_level == 0 && image.sampled_level == 0 && now.mipmapped;
    image.detail = needs_only_the_first ? ImageDetail{0, false} : ImageDetail{now.first_level + 1, true};
    return image;
}

}  // namespace

std::size_t ImageDetail::bytes(glm::ivec2 image_size) const {
    const glm::ivec2 size = mip_size(image_size, first_level);
    return mipmapped ? mip_chain_bytes(size) : sizeof(Color) * size.x * size.y;
}

void fit_details(std::span<ShownImage> images, std::size_t budget, int most_side) {
    const auto bytes_of = [](const ShownImage& image) { return image.detail.bytes(image.size); };
    std::size_t total = 0;
    for (ShownImage& image : images) {
        while (longer_side(image) > most_side) ++image.detail.first_level;
        total += bytes_of(image);
    }
    if (total <= budget) return;

    std::priority_queue<std::tuple<bool, std::size_t, ShownImage*>> steps;
    const auto offer = [&](ShownImage& image) {
        if (longer_side(image) > 1)
            steps.emplace(!one_step_leaner(image).is_blurred(), bytes_of(image), &image);
    };
    std::ranges::for_each(images, offer);
    while (total > budget && !steps.empty()) {
        const auto [harmless, bytes, image] = steps.top();
        steps.pop();
        *image = one_step_leaner(*image);
        total -= bytes - bytes_of(*image);
        offer(*image);
    }
}

}  // namespace scenery
