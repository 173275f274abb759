#include "app/editor/paths/curve_fitting.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace scenery {
namespace {

using Points = std::span<const glm::dvec2>;

/// The cosine of a turn of 50 degrees. A sharper one is a corner.
constexpr double corner_cosine = 0.643;

glm::dvec2 way_between(glm::dvec2 from, glm::dvec2 to) {
    return Cubic::line(from, to).direction(0);
}

/// Solves for the lengths of the two handles, with each point at its own t.
Cubic least_squares_curve(Points points, std::span<const double> ts, glm::dvec2 start, glm::dvec2 end,
                          double length) {
    const glm::dvec2 chord = points.back() - points.front();
    glm::dvec2 squares(0);
    glm::dvec2 misses(0);
    double mixed = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double t = ts[i];
        const glm::dvec2 first = start * (3 * (1 - t) * (1 - t) * t);
        const glm::dvec2 second = end * (-3 * (1 - t) * t * t);
        const glm::dvec2 miss = points[i] - points.front() - chord * (t * t * (3 - 2 * t));
        squares += glm::dvec2(glm::dot(first, first), glm::dot(second, second));
        misses += glm::dvec2(glm::dot(first, miss), glm::dot(second, miss));
        mixed += glm::dot(first, second);
    }
    glm::dvec2 reach =
        glm::dvec2(misses.x * squares.y - misses.y * mixed, misses.y * squares.x - misses.x * mixed) /
        (squares.x * squares.y - mixed * mixed);
    const auto is_usable = [&](double value) { return value > length / 1000 && value < 2 * length; };
    if (!is_usable(reach.x) || !is_usable(reach.y)) reach = glm::dvec2(length / 3);
    return {points.front(), points.front() + start * reach.x, points.back() - end * reach.y, points.back()};
}

struct CurveFit {
    Cubic curve;
    double error = 0;
    std::size_t worst = 0;  ///< The point that it misses by most.
};

CurveFit fit_one_curve(Points points, glm::dvec2 start, glm::dvec2 end) {
    std::vector<double> ts{0};
    for (std::size_t i = 1; i < points.size(); ++i)
        ts.push_back(ts.back() + glm::distance(points[i - 1], points[i]));
    const double length = ts.back();
    if (length == 0) return {Cubic::line(points.front(), points.back())};
    for (double& t : ts) t /= length;

    constexpr int rounds = 12;
    CurveFit fit;
    for (int round = 0; round < rounds; ++round) {
        fit = {least_squares_curve(points, ts, start, end, length)};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            const glm::dvec2 velocity = fit.curve.velocity(ts[i]);
            if (const double speed = glm::dot(velocity, velocity); speed > 0)
                ts[i] =
                    std::clamp(ts[i] + glm::dot(points[i] - fit.curve.at(ts[i]), velocity) / speed, 0.0, 1.0);
            if (const double error = glm::distance(points[i], fit.curve.at(ts[i])); error > fit.error) {
                fit.error = error;
                fit.worst = i;
            }
        }
    }
    return fit;
}

/// Measured over a few points, which evens out the slight corners.
glm::dvec2 way_through(Points points, std::size_t index) {
    constexpr std::size_t reach = 2;
    return way_between(points[index - std::min(index, reach)],
                       points[std::min(index + reach, points.size() - 1)]);
}

void append_fitted(Contour& contour, Points points, glm::dvec2 start, glm::dvec2 end, double tolerance) {
    const CurveFit fit = fit_one_curve(points, start, end);
    if (fit.error <= tolerance) {
        contour.append(fit.curve);
        return;
    }
    // Not too near an end, which would leave a tiny curve and a deep recursion.
    const std::size_t margin = points.size() / 8;
    const std::size_t split = std::clamp(fit.worst, margin, points.size() - 1 - margin);
    const glm::dvec2 through = way_through(points, split);
    append_fitted(contour, points.first(split + 1), start, through, tolerance);
    append_fitted(contour, points.subspan(split), through, end, tolerance);
}

Contour simplified_contour(const Contour& contour, double tolerance) {
    std::vector<glm::dvec2> points;
    std::vector<std::size_t> corners;
    for (std::size_t index = 0; index < contour.nodes.size(); ++index) {
        const Cubic curve = contour.segment(index);
        sample_curve(curve, 2 * tolerance, points);
        const Cubic next = contour.segment((index + 1) % contour.nodes.size());
        if (glm::dot(curve.direction(1), next.direction(0)) < corner_cosine)
            corners.push_back(points.size() - 1);
    }
    const std::size_t count = points.size();
    const std::size_t first = corners.empty() ? 0 : corners.front();
    std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(first));
    points.push_back(points.front());

    Contour result{{{points.front()}}};
    if (corners.empty()) {
        const glm::dvec2 through = way_between(points[count - 1], points[1]);
        append_fitted(result, points, through, through, tolerance);
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const std::size_t end = i + 1 < corners.size() ? corners[i + 1] : first + count;
        const Points run = Points(points).subspan(corners[i] - first, end - corners[i] + 1);
        append_fitted(result, run, way_through(run, 0), way_through(run, run.size() - 1), tolerance);
    }
    result.close();
    return result;
}

}  // namespace

void sample_curve(const Cubic& curve, double spacing, std::vector<glm::dvec2>& points) {
    constexpr double most_steps = 1000;
    const double wanted = std::ceil(curve.length_to(1) / spacing);
    const int steps = wanted > 1 ? static_cast<int>(std::min(wanted, most_steps)) : 1;
    for (int step = 1; step <= steps; ++step) points.push_back(curve.at(static_cast<double>(step) / steps));
}

Cubic fitted_curve(std::span<const glm::dvec2> points, glm::dvec2 start, glm::dvec2 end) {
    return fit_one_curve(points, start, end).curve;
}

std::vector<glm::dvec2> thinned(std::span<const glm::dvec2> points, double tolerance) {
    if (points.size() < 3) return {points.begin(), points.end()};
    std::vector<glm::dvec2> kept{points.front()};
    std::vector<std::size_t> ends{points.size() - 1};
    for (std::size_t start = 0; !ends.empty();) {
        const Cubic chord = Cubic::line(points[start], points[ends.back()]);
        std::pair<double, std::size_t> farthest{0, 0};
        for (std::size_t i = start + 1; i < ends.back(); ++i)
            farthest = std::max(farthest, {glm::distance(points[i], chord.at(chord.nearest(points[i]))), i});
        if (farthest.first > tolerance) {
            ends.push_back(farthest.second);
        } else {
            start = ends.back();
            ends.pop_back();
            kept.push_back(points[start]);
        }
    }
    return kept;
}

Outline simplified(const Outline& outline, double tolerance) {
    std::vector<Contour> contours;
    for (const Contour& contour : outline.contours()) {
        const glm::dvec2 size = Outline({contour}).bounds().size();
        if (std::max(size.x, size.y) > 2 * tolerance)
            contours.push_back(simplified_contour(contour, tolerance));
    }
    return Outline(std::move(contours));
}

}  // namespace scenery
