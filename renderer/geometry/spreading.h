#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "renderer/geometry/booleans.h"

// Evenly spaced points. A seed gives the same ones on every machine.

namespace scenery {

/// The standard fixes what its engines give, but not what its distributions make of that.
class RandomDraws {
public:
    explicit RandomDraws(std::uint64_t seed) : engine_(seed) {}

    [[nodiscard]] double between(double from, double to) {
        return from + (to - from) * static_cast<double>(engine_() >> 11) * 0x1p-53;
    }
    [[nodiscard]] std::size_t below(std::size_t count) { return engine_() % count; }
    [[nodiscard]] glm::dvec2 inside(const Rect& rect) {
        const double x = between(rect.min.x, rect.max.x);
        return {x, between(rect.min.y, rect.max.y)};
    }

private:
    std::mt19937_64 engine_;
};

/// At random, and about as far from each other as that many can be. None if it encloses next to nothing.
[[nodiscard]] std::vector<glm::dvec2> spread_inside(const FilledOutline& shape, std::size_t count,
                                                    std::uint64_t seed);

/// At equal distances along the contours, one after another. None if they have no length.
[[nodiscard]] std::vector<glm::dvec2> spread_along(const Outline& path, std::size_t count);

/// At random, as many as readily fit `spacing` from each other and from `taken`; a thousand at the most.
[[nodiscard]] std::vector<glm::dvec2> spread_in_disc(glm::dvec2 center, double radius, double spacing,
                                                     std::span<const glm::dvec2> taken, std::uint64_t seed);

}  // namespace scenery
