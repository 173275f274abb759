#include <glm/geometric.hpp>
#include <utility>

#include "renderer/geometry/booleans.h"
#include "renderer/geometry/booleans/arrangement.h"
#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

class LineCutter {
public:
    LineCutter(const Outline& lines, const Outline& eraser)
        : lines_(lines), eraser_(eraser), tolerance_(tolerance_for({lines, eraser})) {}

    Outline cut() {
        const Rect reach = eraser_.bounds().grown(tolerance_);
        for (std::size_t number = 0; number < lines_.contours().size(); ++number) {
            const Contour& contour = lines_.contours()[number];
            first_run_ = left_.size();
            drawing_ = erased_ = false;
            lines_.walk(
                number, [&](const Rect& box) { return boxes_meet(box, reach); },
                [&](std::size_t index) { cut_segment(contour.segment(index)); },
                [&](std::size_t first, std::size_t end) {
                    for (std::size_t index = first; index < end; ++index) keep(contour.segment(index));
                });
            finish(contour);
        }
        return Outline(std::move(left_));
    }

private:
    void cut_segment(const Cubic& curve) {
        std::vector<double> places = places_on(curve);
        std::ranges::sort(places);
        // From one change between kept and erased to the next.
        double run_start = 0;
        double last = 0;
        std::optional<bool> under;
        const auto end_run = [&](double end) {
            under.value_or(is_under(curve.from)) ? erase() : keep(tidy_part(curve, run_start, end));
            run_start = end;
        };
        for (const double next : places) {
            if (glm::length(curve.part(last, next).hull().size()) <= 2 * tolerance_) continue;
            const bool now_under = is_under(curve.at(std::lerp(last, next, 0.4713)));
            if (under && *under != now_under) end_run(last);
            under = now_under;
            last = next;
        }
        end_run(1);
    }

    /// Where it meets the eraser's edge, and its own end.
    [[nodiscard]] std::vector<double> places_on(const Cubic& curve) const {
        std::vector<double> places{1};
        std::vector<Crossing> crossings;
        const Rect near = curve.hull().grown(tolerance_);
        for (std::size_t number = 0; number < eraser_.contours().size(); ++number) {
            const auto meet = [&](std::size_t index) {
                const Cubic edge = eraser_.contours()[number].segment(index);
                if (const auto t = place_on(curve, edge.from, tolerance_)) places.push_back(*t);
                find_crossings(curve, edge, tolerance_, crossings);
                for (const Crossing& crossing : crossings) places.push_back(crossing.on_first);
            };
            eraser_.walk(
                number, [&](const Rect& box) { return boxes_meet(box, near); }, meet,
                [](std::size_t /*first*/, std::size_t /*end*/) {});
        }
        return places;
    }

    /// What lies along the eraser's edge is not under it.
    [[nodiscard]] bool is_under(glm::dvec2 point) const {
        return eraser_.contains(point, FillRule::nonzero) && !eraser_.nearest(point, tolerance_);
    }

    [[nodiscard]] Cubic tidy_part(const Cubic& curve, double start, double end) const {
        const Cubic part = curve.part(start, end);
        if (part == curve || tolerance_ < 1e-7) return part;
        const auto handle = [](glm::dvec2 point, glm::dvec2 old_end, glm::dvec2 new_end) {
            return point == old_end ? new_end : tidied(point);
        };
        const glm::dvec2 from = start == 0 ? part.from : tidied(part.from);
        const glm::dvec2 to = end == 1 ? part.to : tidied(part.to);
        return {from, handle(part.from_handle, part.from, from), handle(part.to_handle, part.to, to), to};
    }

    void keep(const Cubic& curve) {
        if (!std::exchange(drawing_, true)) left_.push_back({{{curve.from}}});
        left_.back().append(curve);
    }

    void erase() {
        drawing_ = false;
        erased_ = true;
    }

    void finish(const Contour& contour) {
        if (!erased_) {
            left_.resize(first_run_);
            if (contour.segment_count() > 0 || !is_under(contour.nodes[0].point)) left_.push_back(contour);
            return;
        }
        // What is left of a closed contour goes on through its first node.
        if (!contour.closed || !drawing_ || left_.size() < first_run_ + 2 ||
            left_[first_run_].nodes[0].point != contour.nodes[0].point)
            return;
        const Contour first = std::exchange(left_[first_run_], {});
        for (std::size_t index = 0; index < first.segment_count(); ++index) keep(first.segment(index));
    }

    const Outline& lines_;
    const Outline& eraser_;
    double tolerance_;
    std::vector<Contour> left_;
    std::size_t first_run_ = 0;  ///< Of the contour being cut, in `left_`.
    bool drawing_ = false;
    bool erased_ = false;
};

}  // namespace

Outline lines_outside(const Outline& lines, const FilledOutline& eraser) {
    const Outline area = combined(eraser, {}, BooleanOp::unite);
    return area.empty() ? lines : LineCutter(lines, area).cut();
}

}  // namespace scenery
