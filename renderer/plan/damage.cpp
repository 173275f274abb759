#include "renderer/plan/damage.h"

#include <algorithm>

#include "renderer/plan/shapes/mask.h"

namespace scenery {

void Damage::add(IntRect pixels, const IntRect& picture) {
    constexpr std::size_t most_boxes = 12;
    // Planning and drawing one more box costs about as much as this many pixels.
    constexpr double pixels_a_box = 4096;
    if (!pixels.overlaps(picture) || pixels.empty()) return;
    const IntRect blocks = blocks_of(pixels.clipped(picture));
    pixels = IntRect{blocks.min * block_side, blocks.max * block_side}.clipped(picture);

    const auto waste_with = [&](const IntRect& box) {
        return box.united(pixels).area() - box.area() - pixels.area();
    };
    while (!boxes_.empty()) {
        const auto nearest = std::ranges::min_element(boxes_, {}, waste_with);
        if (waste_with(*nearest) > pixels_a_box && boxes_.size() < most_boxes) break;
        pixels = pixels.united(*nearest);
        boxes_.erase(nearest);
    }
    boxes_.push_back(pixels);
}

double Damage::area() const {
    double sum = 0;
    for (const IntRect& box : boxes_) sum += box.area();
    return sum;
}

}  // namespace scenery
