#pragma once

#include <optional>
#include <vector>

#include "renderer/geometry/rect.h"

namespace scenery {

/// Places boxes side by side on shelves, and never takes one away. The tallest first packs best.
class ShelfPacker {
public:
    ShelfPacker() = default;
    explicit ShelfPacker(glm::ivec2 size) : size_(size) {}

    /// Its top left corner, if there is room.
    [[nodiscard]] std::optional<glm::ivec2> place(glm::ivec2 box);
    /// Gives up all but `share` times the height that is in use.
    void keep_height(double share);

    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    glm::ivec2 size_{0};
    int used_height_ = 0;
    std::vector<IntRect> shelves_;  ///< What is left of each.
};

}  // namespace scenery
