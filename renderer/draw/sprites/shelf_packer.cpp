#include "renderer/draw/sprites/shelf_packer.h"

namespace scenery {

std::optional<glm::ivec2> ShelfPacker::place(glm::ivec2 box) {
    IntRect* lowest = nullptr;
    for (IntRect& shelf : shelves_) {
        if (shelf.size().x >= box.x && shelf.size().y >= box.y &&
            (!lowest || shelf.size().y < lowest->size().y))
            lowest = &shelf;
    }
    const bool is_snug = lowest && lowest->size().y <= 2 * box.y;
    if (!is_snug && box.x <= size_.x && used_height_ + box.y <= size_.y) {
        lowest = &shelves_.emplace_back(IntRect::at({0, used_height_}, {size_.x, box.y}));
        used_height_ += box.y;
    }
    if (!lowest) return std::nullopt;
    const glm::ivec2 corner = lowest->min;
    lowest->min.x += box.x;
    return corner;
}

void ShelfPacker::keep_height(double share) {
    size_.y = std::min(size_.y, static_cast<int>(used_height_ * share));
}

}  // namespace scenery
