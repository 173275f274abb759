#include "renderer/plan/shapes/flattening.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <span>
#include <utility>

namespace scenery {
namespace {

/// Calls `emit(segment, curve, t, is_shortcut)` for each point of a contour after its first. A shortcut is a
/// line that stands for more than it shows.
template <typename Emit>
class ContourTracer {
public:
    ContourTracer(const Contour& contour, const Flattening& how, const Emit& emit)
        : contour_(contour), how_(how), emit_(emit), last_(contour.nodes.front().point) {}

    void run(const Outline& outline, std::size_t number) {
        outline.walk(
            number, [&](const Rect& box) { return is_in_window(box) && !is_small(box); },
            [&](std::size_t index) {
                const Cubic curve = contour_.segment(index);
                trace(index, curve, 0, 1);
                last_ = curve.to;
                has_dropped_ = false;
            },
            [&](std::size_t first, std::size_t end) { skip(first, end); });
    }

private:
    [[nodiscard]] bool is_in_window(const Rect& box) const {
        return !how_.window || how_.window->overlaps(box);
    }
    [[nodiscard]] bool is_small(const Rect& box) const {
        return std::max(box.size().x, box.size().y) < how_.least_step;
    }

    void skip(std::size_t first, std::size_t end) {
        const Cubic curve = contour_.segment(end - 1);
        // Some nodes always stay, so that which are dropped does not depend on where the window starts.
        const bool stays = end > first + 1 || end % 16 == 0 || end == contour_.segment_count();
        if (!stays && is_small(Rect::between(last_, curve.to))) {
            has_dropped_ = true;
            return;
        }
        emit_(end - 1, curve, 1.0, true);
        last_ = curve.to;
        has_dropped_ = false;
    }

    void trace(std::size_t index, const Cubic& curve, double start, double end) {
        constexpr double most_steps_unseen = 64;
        const Cubic part = curve.part(start, end);
        const double steps = part.steps_within(how_.tolerance);
        if (how_.window && !how_.window->overlaps(part.hull())) {
            emit_(index, curve, end, true);
        } else if (steps > most_steps_unseen && end - start > 1e-12) {
            trace(index, curve, start, (start + end) / 2);
            trace(index, curve, (start + end) / 2, end);
        } else {
            const int count = static_cast<int>(std::min(steps, most_steps_unseen));
            for (int step = 1; step <= count; ++step) {
                emit_(index, curve, step == count ? end : start + (end - start) * step / count,
                      std::exchange(has_dropped_, false));
            }
        }
    }

    const Contour& contour_;
    const Flattening& how_;
    const Emit& emit_;
    glm::dvec2 last_;
    bool has_dropped_ = false;
};

template <typename Emit>
void trace_contour(const Outline& outline, std::size_t number, const Flattening& how, const Emit& emit) {
    ContourTracer<Emit>(outline.contours()[number], how, emit).run(outline, number);
}

double turn_between(glm::dvec2 a, glm::dvec2 b) {
    return std::atan2(cross(a, b), glm::dot(a, b));
}

double offset_length(const Cubic& curve, double t, double offset) {
    if (offset == 0 || curve.is_line()) return curve.length_to(t);
    const glm::dvec2 halfway = curve.direction(t / 2);
    return curve.length_to(t) +
           offset * (turn_between(curve.direction(0), halfway) + turn_between(halfway, curve.direction(t)));
}

/// Where, between two points, the line turns into or out of what `faces`.
template <typename Faces>
LinePoint turning_point(const LinePoint& from, const LinePoint& to, const Faces& faces) {
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 20; ++halving) {
        const double middle = (low + high) / 2;
        (faces(glm::mix(from.out, to.in, middle)) == faces(from.out) ? low : high) = middle;
    }
    const glm::dvec2 mixed = glm::mix(from.out, to.in, low);
    const glm::dvec2 direction = glm::length(mixed) > 0 ? glm::normalize(mixed) : from.out;
    return {from.point + (to.point - from.point) * low, direction, direction,
            glm::mix(from.along, to.along, low)};
}

/// Makes one of the two parts that meet at a closed line's start.
void join_over_start(std::vector<Polyline>& parts) {
    std::vector<LinePoint>& last = parts.back().points;
    const double lap = last.back().along;
    for (LinePoint point : std::span(parts.front().points).subspan(1)) {
        point.along += lap;
        last.push_back(point);
    }
    parts.erase(parts.begin());
}

}  // namespace

Mileage::Mileage(const Contour& contour, double offset)
    : offset_(offset), at_nodes_(contour.segment_count() + 1) {
    for (std::size_t index = 0; index < contour.segment_count(); ++index)
        at_nodes_[index + 1] = at_nodes_[index] + offset_length(contour.segment(index), 1, offset);
}

double Mileage::at(const Contour& contour, std::size_t segment, double t) const {
    return t == 1 ? at_nodes_[segment + 1]
                  : at_nodes_[segment] + offset_length(contour.segment(segment), t, offset_);
}

Polygons flatten_fill(const Outline& outline, const Flattening& how) {
    Polygons polygons;
    for (std::size_t number = 0; number < outline.contours().size(); ++number) {
        polygons.points.push_back(outline.contours()[number].nodes.front().point);
        trace_contour(outline, number, how,
                      [&](std::size_t /*segment*/, const Cubic& curve, double t, bool /*is_shortcut*/) {
                          polygons.points.push_back(curve.at(t));
                      });
        polygons.close();
    }
    return polygons;
}

Polyline flatten_line(const Outline& outline, std::size_t contour, const Flattening& how,
                      const Mileage* mileage) {
    const Contour& own = outline.contours()[contour];
    if (own.segment_count() == 0) return {};
    std::vector<LinePoint> points{{own.nodes.front().point, {1, 0}, {1, 0}}};
    std::size_t last_segment = SIZE_MAX;
    trace_contour(
        outline, contour, how, [&](std::size_t segment, const Cubic& curve, double t, bool is_shortcut) {
            const glm::dvec2 point = curve.at(t);
            const glm::dvec2 chord = point - points.back().point;
            if (glm::length(chord) < how.tolerance * 1e-4) return;
            const glm::dvec2 direction = is_shortcut ? glm::normalize(chord) : curve.direction(t);
            if (std::exchange(last_segment, segment) != segment || is_shortcut)
                points.back().out = is_shortcut ? direction : curve.direction(0);
            points.push_back({point, direction, direction, mileage ? mileage->at(own, segment, t) : 0});
        });
    const bool closed = own.closed && points.size() > 2;
    points.front().in = closed ? points.back().in : points.front().out;
    if (closed) points.back().out = points.front().out;
    return {std::move(points), closed};
}

std::vector<Polyline> parts_facing(Polyline line, const Facing& facing) {
    std::vector<Polyline> parts;
    if (facing.is_all_round()) {
        parts.push_back(std::move(line));
        return parts;
    }
    const auto faces = [&](glm::dvec2 direction) { return facing.holds(bearing_of(left_of(direction))); };
    bool goes_on = false;
    bool is_whole = true;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const LinePoint& from = line.points[index - 1];
        const LinePoint& to = line.points[index];
        const bool starts = faces(from.out);
        const bool ends = faces(to.in);
        if (starts || ends) {
            const LinePoint first = starts ? from : turning_point(from, to, faces);
            const LinePoint last = ends ? to : turning_point(from, to, faces);
            if (!goes_on || !starts) parts.push_back({{first}});
            if (last.point != first.point) parts.back().points.push_back(last);
        }
        goes_on = ends;
        is_whole = is_whole && starts && ends;
    }
    if (is_whole && !parts.empty()) parts.front().closed = line.closed;
    if (!is_whole && line.closed && goes_on && faces(line.points.front().out)) join_over_start(parts);
    std::erase_if(parts, [](const Polyline& part) { return part.points.size() < 2; });
    return parts;
}

}  // namespace scenery
