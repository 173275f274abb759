#pragma once

#include <cstddef>
#include <glm/vec2.hpp>
#include <span>

namespace scenery {

/// Which of an image's mip levels its texture holds.
struct ImageDetail {
    int first_level = 0;
    bool mipmapped = true;  ///< Otherwise it has only that one.

    [[nodiscard]] std::size_t bytes(glm::ivec2 image_size) const;
};

/// An image that is in view.
struct ShownImage {
    glm::ivec2 size{0};
    int sampled_level = 0;  ///< The finest that any view reads.
    ImageDetail detail;

    [[nodiscard]] bool is_blurred() const { return detail.first_level > sampled_level; }
};

/// Lowers the images' `detail` until they fit in `budget` and no side is past `most_side`. Levels that are
/// not sampled go first, and the largest image before the others.
void fit_details(std::span<ShownImage> images, std::size_t budget, int most_side);

}  // namespace scenery
