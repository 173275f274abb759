#include "renderer/scene/image_item.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/geometry/limits.h"
#include "renderer/scene/alpha_map.h"

namespace scenery {

std::string ImageItem::problem() const {
    if (!image->usable() || IntRect{{0, 0}, image->size}.contains(source())) return image->problem;
    return fmt::format("{}: the region reaches to ({}, {}), and the image is {} x {} pixels",
                       image->path.filename().string(), region->max.x, region->max.y, image->size.x,
                       image->size.y);
}

glm::dvec2 ImageItem::extent() const {
    constexpr double marker_side = 128;
    return size.value_or(source().empty() ? glm::dvec2(marker_side) : glm::dvec2(source().size()));
}

bool is_hit(const ImageItem& image, glm::dvec2 point, glm::dvec2 least) {
    const glm::dvec2 padding = glm::max(least - image.extent(), 0.0) / 2.0;
    if (!Rect{-padding, image.extent() + padding}.contains(point) ||
        image.erased->contains(point, FillRule::nonzero))
        return false;
    if (padding != glm::dvec2(0) || !image.problem().empty()) return true;
    const IntRect source = image.source();
    const glm::ivec2 pixel(point * glm::dvec2(source.size()) / image.extent());
    return image.image->alpha->shows(glm::min(source.min + pixel, source.max - 1));
}

void check_rules(const ImageItem& image, RuleCheck& check) {
    if (!image.image) check.refuse("image", "an image needs a file");
    if (image.region) {
        check.range("region", image.region->min, 0, max_image_side);
        check.range("region", image.region->size(), 1, max_image_side);
    }
    if (image.size) check.range("size", *image.size, min_scale, max_coordinate);
    check.range("erased", image.erased->reach(), 0, max_coordinate);
}

}  // namespace scenery
