#include "renderer/bodies/simplifying.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <span>

namespace scenery {

std::vector<glm::dvec2> simplified(std::vector<glm::dvec2> ring, double tolerance) {
    // The first point always stays, so it should be a corner.
    std::ranges::rotate(ring, std::ranges::min_element(
                                  ring, {}, [](glm::dvec2 point) { return std::pair(point.x, point.y); }));
    ring.push_back(ring.front());
    std::vector<glm::dvec2> kept;
    std::vector<std::span<const glm::dvec2>> waiting{ring};
    while (!waiting.empty()) {
        const std::span<const glm::dvec2> run = waiting.back();
        waiting.pop_back();
        const glm::dvec2 chord = run.back() - run.front();
        const auto remoteness = [&](glm::dvec2 point) {
            const glm::dvec2 way = point - run.front();
            const double along = chord == glm::dvec2(0) ? 0 : glm::dot(way, chord) / glm::dot(chord, chord);
            return glm::distance(way, chord * std::clamp(along, 0.0, 1.0));
        };
        const auto furthest = std::ranges::max_element(run, {}, remoteness);
        if (remoteness(*furthest) <= tolerance) {
            kept.push_back(run.front());
            continue;
        }
        waiting.emplace_back(furthest, run.end());
        waiting.emplace_back(run.begin(), furthest + 1);
    }
    return kept;
}

}  // namespace scenery
