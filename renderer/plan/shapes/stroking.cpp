#include "renderer/plan/shapes/stroking.h"

#include <glm/geometric.hpp>
#include <numbers>

namespace scenery {
namespace {

/// A straight step of a line.
struct Chord {
    glm::dvec2 direction{0};
    double length = 0;

    [[nodiscard]] static Chord between(const LinePoint& from, const LinePoint& to) {
        const double length = glm::distance(from.point, to.point);
        return {(to.point - from.point) / length, length};
    }
};

/// Goes along the left of a line, and then along the left of its reverse. What that encloses is the sum of a
/// rectangle for each chord and a wedge for each turn, all wound one way, so no overlap cancels.
class Stroker {
public:
    Stroker(Polygons& polygons, const StrokeProfile& profile, double tolerance)
        : polygons_(polygons), profile_(profile), tolerance_(tolerance) {}

    void run(const Polyline& line) {
        const std::size_t last = line.points.size() - 1;
        for (const bool backwards : {false, true}) {
            width_ = backwards ? profile_.right : profile_.left;
            const auto at = [&](std::size_t index) {
                const LinePoint& own = line.points[backwards ? last - index : index];
                return backwards ? LinePoint{own.point, -own.out, -own.in} : own;
            };
            Chord before = line.closed ? Chord::between(at(last - 1), at(last)) : Chord{};
            for (std::size_t index = 0; index < (line.closed ? last : last + 1); ++index) {
                const Chord after = index < last ? Chord::between(at(index), at(index + 1)) : Chord{};
                pass(at(index), before, after);
                before = after;
            }
            if (!line.closed) cap(at(last).point, at(last).in, backwards ? profile_.left : profile_.right);
            if (line.closed || backwards) polygons_.close();
        }
    }

private:
    void add(glm::dvec2 point) { polygons_.points.push_back(point); }

    /// Whether the band's edge can follow the true curve along `chord` without folding over.
    [[nodiscard]] bool is_gentle(const Chord& chord, glm::dvec2 direction) const {
        return chord.length == 0 || (glm::dot(chord.direction, direction) > 0.99 &&
                                     2 * width_ * std::abs(cross(chord.direction, direction)) < chord.length);
    }

    /// An end has no chord on one side.
    void pass(const LinePoint& at, const Chord& before, const Chord& after) {
        if (width_ == 0) {
            add(at.point);
            return;
        }
        const glm::dvec2 in = before.length == 0 ? at.out : at.in;
        const glm::dvec2 out = after.length == 0 ? at.in : at.out;
        const glm::dvec2 first = is_gentle(before, in) ? in : before.direction;
        const glm::dvec2 last = is_gentle(after, out) ? out : after.direction;
        add(at.point + left_of(first) * width_);
        if (glm::distance(in, out) * width_ < tolerance_) {
            turn(at.point, first, last, TrimJoin::round);
            return;
        }
        turn(at.point, first, in, TrimJoin::round);
        turn(at.point, in, out, profile_.join);
        turn(at.point, out, last, TrimJoin::round);
    }

    void turn(glm::dvec2 point, glm::dvec2 from, glm::dvec2 to, TrimJoin join) {
        if (glm::distance(from, to) * width_ < tolerance_) return;
        const double sine = cross(from, to);
        const double cosine = glm::dot(from, to);
        if (sine < 0) {
            add(point);
        } else if (join == TrimJoin::round) {
            add_arc(point, left_of(from) * width_, std::atan2(std::abs(sine), cosine));
        } else if (join == TrimJoin::miter &&
                   (1 + cosine) * profile_.miter_limit * profile_.miter_limit >= 2) {
            add(point + left_of(from + to) * (width_ / (1 + cosine)));
        }
        add(point + left_of(to) * width_);
    }

    /// Clockwise, and without its ends.
    void add_arc(glm::dvec2 center, glm::dvec2 spoke, double radians) {
        constexpr double most_steps = 4096;
        const double wanted = std::ceil(radians * std::sqrt(glm::length(spoke) / (8 * tolerance_)));
        const int steps = static_cast<int>(std::clamp(wanted, 1.0, most_steps));
        const glm::dvec2 step{std::cos(radians / steps), std::sin(radians / steps)};
        for (int made = 1; made < steps; ++made) {
            spoke = spoke * step.x - left_of(spoke) * step.y;
            add(center + spoke);
        }
    }

    void cap(glm::dvec2 point, glm::dvec2 direction, double other_width) {
        const double half = (width_ + other_width) / 2;
        const glm::dvec2 middle = point + left_of(direction) * (width_ - half);
        const glm::dvec2 spoke = left_of(direction) * half;
        if (profile_.cap == TrimCap::round) add_arc(middle, spoke, std::numbers::pi);
        if (profile_.cap != TrimCap::square) return;
        add(middle + spoke + direction * half);
        add(middle - spoke + direction * half);
    }

    Polygons& polygons_;
    const StrokeProfile& profile_;
    double tolerance_;
    double width_ = 0;  ///< On the side that it is on.
};

}  // namespace

void add_stroke(Polygons& polygons, const Polyline& line, const StrokeProfile& profile, double tolerance) {
    if (!line.points.empty()) Stroker(polygons, profile, tolerance).run(line);
}

}  // namespace scenery
