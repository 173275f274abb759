#include "renderer/geometry/spreading.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <unordered_map>
#include <utility>

namespace scenery {
namespace {

/// Points by the square that they lie in, to tell quickly whether a place is free.
class SpacedPoints {
public:
    /// No distance that is asked about is over `reach`.
    SpacedPoints(glm::dvec2 origin, double reach) : origin_(origin), reach_(reach) {}

    [[nodiscard]] bool is_free(glm::dvec2 point, double distance) const {
        for (const double down : {0, -1, 1}) {
            for (const double across : {0, -1, 1}) {
                const auto [first, end] =
                    points_.equal_range(square_of(point + glm::dvec2(across, down) * reach_));
                if (std::any_of(first, end, [&](const auto& other) {
                        return glm::distance(other.second, point) < distance;
                    }))
                    return false;
            }
        }
        return true;
    }

    void add(glm::dvec2 point) { points_.emplace(square_of(point), point); }

private:
    [[nodiscard]] std::int64_t square_of(glm::dvec2 point) const {
        const glm::dvec2 square = glm::clamp(glm::floor((point - origin_) / reach_), -1e9, 1e9);
        return static_cast<std::int64_t>(square.x) * 4'000'000'007 + static_cast<std::int64_t>(square.y);
    }

    glm::dvec2 origin_;
    double reach_;
    std::unordered_multimap<std::int64_t, glm::dvec2> points_;
};

/// Equal cells of its bounds, so that a thin or scattered shape wastes few draws.
std::vector<Rect> cells_touched_by(const FilledOutline& shape) {
    constexpr std::size_t enough = 1000;
    std::vector<Rect> cells{shape.outline.bounds()};
    for (int halvings = 0; halvings < 40 && cells.size() < enough; ++halvings) {
        for (const Rect& whole : std::exchange(cells, {})) {
            for (const glm::dvec2 corner : whole.corners()) {
                const Rect cell = Rect::between(corner, whole.center());
                if (shape.outline.contains(cell.center(), shape.rule) ||
                    shape.outline.nearest(cell.center(), glm::length(cell.size()) / 2))
                    cells.push_back(cell);
            }
        }
    }
    return cells;
}

double t_at_length(const Cubic& curve, double length) {
    double low = 0;
    double high = 1;
    for (int step = 0; step < 40; ++step)
        (curve.length_to((low + high) / 2) < length ? low : high) = (low + high) / 2;
    return (low + high) / 2;
}

}  // namespace

std::vector<glm::dvec2> spread_inside(const FilledOutline& shape, std::size_t count, std::uint64_t seed) {
    if (count == 0 || shape.outline.bounds().empty()) return {};
    const std::vector<Rect> cells = cells_touched_by(shape);
    if (cells.empty()) return {};
    RandomDraws draws(seed);
    const auto draw = [&] { return draws.inside(cells[draws.below(cells.size())]); };
    constexpr int trials = 2000;
    int hits = 0;
    for (int trial = 0; trial < trials; ++trial) hits += shape.outline.contains(draw(), shape.rule) ? 1 : 0;
    if (hits < trials / 200) return {};
    const double area = cells.front().area() * static_cast<double>(cells.size()) * hits / trials;

    // Darts, with a spacing that starts too wide for them all and yields whenever many in a row fail.
    constexpr int patience = 60;
    double spacing = std::sqrt(area / static_cast<double>(count));
    if (spacing == 0) return {};
    SpacedPoints taken(shape.outline.bounds().min, spacing);
    std::vector<glm::dvec2> points;
    for (int failures = 0; points.size() < count;) {
        const glm::dvec2 point = draw();
        if (!shape.outline.contains(point, shape.rule)) continue;
        if (taken.is_free(point, spacing)) {
            taken.add(points.emplace_back(point));
            failures = 0;
        } else if (++failures % patience == 0) {
            spacing *= 0.96;
        }
    }
    return points;
}

std::vector<glm::dvec2> spread_along(const Outline& path, std::size_t count) {
    std::vector<Cubic> curves;
    std::vector<double> starts{0};
    for (const Contour& contour : path.contours()) {
        for (std::size_t index = 0; index < contour.segment_count(); ++index)
            starts.push_back(starts.back() + curves.emplace_back(contour.segment(index)).length_to(1));
    }
    if (starts.back() == 0) return {};
    const bool is_ring = path.contours().back().closed;
    std::vector<glm::dvec2> points;
    for (std::size_t index = 0; index < count; ++index) {
        const auto gaps = static_cast<double>(is_ring ? count : count - 1);
        const double length = starts.back() * (gaps == 0 ? 0.5 : static_cast<double>(index) / gaps);
        const std::size_t number =
            std::upper_bound(starts.begin(), starts.end() - 1, length) - starts.begin() - 1;
        points.push_back(curves[number].at(t_at_length(curves[number], length - starts[number])));
    }
    return points;
}

std::vector<glm::dvec2> spread_in_disc(glm::dvec2 center, double radius, double spacing,
                                       std::span<const glm::dvec2> taken, std::uint64_t seed) {
    if (!std::isfinite(radius + spacing) || spacing <= 0) return {};
    constexpr std::size_t most = 1000;
    constexpr int patience = 40;
    SpacedPoints all(center, spacing);
    for (const glm::dvec2 point : taken) all.add(point);
    RandomDraws draws(seed);
    std::vector<glm::dvec2> points;
    for (int failures = 0; failures < patience && points.size() < most; ++failures) {
        const glm::dvec2 offset = draws.inside({{-1, -1}, {1, 1}});
        const glm::dvec2 point = center + offset * radius;
        if (glm::length(offset) > 1 || !all.is_free(point, spacing)) continue;
        all.add(points.emplace_back(point));
        failures = 0;
    }
    return points;
}

}  // namespace scenery
