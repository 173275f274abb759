#include "renderer/bodies/image_outline.h"

#include <glm/geometric.hpp>
#include <span>

#include "renderer/scene/alpha_map.h"

namespace scenery {
namespace {

/// In pixels: more than the corners of any straight run of steps lie from its line.
constexpr double step_height = 0.9;

/// Adds the first of `points`, and those after it that the line to the last does not pass near.
void add_simplified(std::span<const glm::dvec2> points, std::vector<glm::dvec2>& kept) {
    std::vector<std::span<const glm::dvec2>> waiting{points};
    while (!waiting.empty()) {
        const std::span<const glm::dvec2> run = waiting.back();
        waiting.pop_back();
        const glm::dvec2 chord = run.back() - run.front();
        const auto remoteness = [&](glm::dvec2 point) {
            const glm::dvec2 way = point - run.front();
            const double along = glm::dot(way, chord) / std::max(glm::dot(chord, chord), 1.0);
            return glm::distance(way, chord * std::clamp(along, 0.0, 1.0));
        };
        const auto furthest = std::ranges::max_element(run, {}, remoteness);
        if (remoteness(*furthest) <= step_height) {
            kept.push_back(run.front());
            continue;
        }
        waiting.emplace_back(furthest, run.end());
        waiting.emplace_back(run.begin(), furthest + 1);
    }
}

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
        if (image.filter == Filter::nearest) {
            polygons.points.insert(polygons.points.end(), corners.begin(), corners.end());
        } else {
            corners.push_back(corners.front());
            add_simplified(corners, polygons.points);
        }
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
