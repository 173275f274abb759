#include "renderer/bodies/image_outline.h"

#include "renderer/bodies/simplifying.h"
#include "renderer/scene/alpha_map.h"

namespace scenery {
namespace {

/// In pixels: more than the corners of any straight run of steps lie from its line.
constexpr double step_height = 0.9;

}  // namespace

Polygons trace_image(const ImageItem& image) {
    const IntRect source = image.source();
    const glm::ivec2 size = source.size();
    const auto shows = [&](glm::ivec2 pixel) {
        return IntRect{{0, 0}, size}.contains(pixel) && image.image->alpha->shows(source.min + pixel);
    };
    // The pixel to the right of the step from a corner.
    const auto beside = [](glm::ivec2 corner, glm::ivec2 way) {
        return corner + (way + glm::ivec2(-way.y, way.x) - 1) / 2;
    };
    std::vector<bool> top_is_traced(static_cast<std::size_t>(size.x) * size.y);
    const auto traced = [&](glm::ivec2 pixel) {
        return top_is_traced[static_cast<std::size_t>(pixel.y) * size.x + pixel.x];
    };

    Polygons polygons;
    const auto trace_from = [&](glm::ivec2 first) {
        constexpr glm::ivec2 east{1, 0};
        std::vector<glm::dvec2> corners;
        glm::ivec2 at = first;
        glm::ivec2 way = east;
        do {
            if (way == east) traced(at) = true;
            at += way;
            const glm::ivec2 right{-way.y, way.x};
            const glm::ivec2 onward = !shows(beside(at, way))     ? right
                                      : shows(beside(at, -right)) ? -right
                                                                  : way;
            if (onward != way) corners.emplace_back(at);
            way = onward;
        } while (at != first || way != east);
        if (image.filter != Filter::nearest) corners = simplified(std::move(corners), step_height);
        polygons.points.insert(polygons.points.end(), corners.begin(), corners.end());
        polygons.close();
    };
    for (glm::ivec2 pixel{0}; pixel.y < size.y; ++pixel.y) {
        for (pixel.x = 0; pixel.x < size.x; ++pixel.x) {
            if (shows(pixel) && !traced(pixel) && !shows(pixel - glm::ivec2(0, 1))) trace_from(pixel);
        }
    }
    return polygons;
}

}  // namespace scenery
