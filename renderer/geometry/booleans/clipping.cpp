#include "renderer/geometry/booleans/clipping.h"

#include <clipper.hpp>
#include <cmath>
#include <map>
#include <utility>

#include "renderer/geometry/basic_outlines.h"

namespace scenery {
namespace {

/// Takes outlines to Clipper's whole numbers and back, and knows their segments again.
class PolygonGrid {
public:
    explicit PolygonGrid(const Rect& bounds)
        : origin_(bounds.center()), size_(std::max({bounds.size().x, bounds.size().y, 1e-12})) {
        // A power of two, so that round numbers come back round.
        scale_ = std::exp2(40 - std::ceil(std::log2(size_)));
    }

    ClipperLib::Paths polygons_of(const Outline& outline) {
        constexpr double most_steps = 256;
        ClipperLib::Paths polygons;
        for (const Contour& contour : outline.contours()) {
            ClipperLib::Path& polygon = polygons.emplace_back();
            for (std::size_t index = 0; index < contour.nodes.size(); ++index) {
                const Cubic curve = contour.segment(index);
                const double steps =
                    std::min(curve.steps_within(std::min(arc_tolerance, size_ / 1e4)), most_steps);
                ClipperLib::Path points;
                for (int step = 0; step <= steps; ++step) points.push_back(on_grid(curve.at(step / steps)));
                polygon.insert(polygon.end(), points.begin(), points.end() - 1);
                nodes_.emplace(key_of(points.front()), curve.from);
                if (curve.is_line()) continue;
                curves_.emplace(key_of(points.front()), Flattened{curve, points});
                std::ranges::reverse(points);
                curves_.emplace(key_of(points.front()), Flattened{curve.reversed(), points});
            }
        }
        return polygons;
    }

    [[nodiscard]] Contour contour_of(ClipperLib::Path polygon) const {
        const auto is_node = [&](ClipperLib::IntPoint point) { return nodes_.contains(key_of(point)); };
        std::ranges::rotate(polygon, std::ranges::find_if(polygon, is_node));
        polygon.push_back(polygon.front());
        Contour contour{{{off_grid(polygon.front())}}};
        for (auto at = polygon.begin(); at + 1 != polygon.end();) {
            const auto [first, end] = curves_.equal_range(key_of(*at));
            const auto whole = std::find_if(first, end, [&](const auto& entry) {
                const ClipperLib::Path& points = entry.second.points;
                return polygon.end() - at >= std::ssize(points) &&
                       std::equal(points.begin(), points.end(), at);
            });
            at += whole == end ? 1 : std::ssize(whole->second.points) - 1;
            const glm::dvec2 pen = contour.nodes.back().point;
            contour.append(whole == end ? Cubic::line(pen, off_grid(*at))
                                        : pinned(whole->second.curve, pen, off_grid(*at)));
        }
        contour.close();
        return contour;
    }

private:
    using Key = std::pair<ClipperLib::cInt, ClipperLib::cInt>;

    struct Flattened {
        Cubic curve;
        ClipperLib::Path points;
    };

    static Key key_of(ClipperLib::IntPoint point) { return {point.X, point.Y}; }

    [[nodiscard]] ClipperLib::IntPoint on_grid(glm::dvec2 point) const {
        return {std::llround((point.x - origin_.x) * scale_), std::llround((point.y - origin_.y) * scale_)};
    }

    [[nodiscard]] glm::dvec2 off_grid(ClipperLib::IntPoint point) const {
        const auto node = nodes_.find(key_of(point));
        return node == nodes_.end() ? origin_ + glm::dvec2(point.X, point.Y) / scale_ : node->second;
    }

    glm::dvec2 origin_;
    double size_;
    double scale_ = 1;
    std::map<Key, glm::dvec2> nodes_;
    std::multimap<Key, Flattened> curves_;  ///< By their first point, in both directions.
};

}  // namespace

Outline clipped_as_polygons(const Operands& operands, Membership membership) {
    const Rect bounds = operands[0].bounds();
    PolygonGrid grid(operands[1].empty() ? bounds : bounds.united(operands[1].bounds()));
    ClipperLib::Clipper clipper(ClipperLib::ioPreserveCollinear);
    clipper.AddPaths(grid.polygons_of(operands[0]), ClipperLib::ptSubject, true);
    clipper.AddPaths(grid.polygons_of(operands[1]), ClipperLib::ptClip, true);
    constexpr std::array operations{ClipperLib::ctUnion, ClipperLib::ctDifference,
                                    ClipperLib::ctIntersection};
    ClipperLib::Paths polygons;
    clipper.Execute(
        operations[static_cast<std::size_t>(membership.op)], polygons,
        membership.first_rule == FillRule::nonzero ? ClipperLib::pftNonZero : ClipperLib::pftEvenOdd,
        ClipperLib::pftNonZero);
    std::vector<Contour> contours;
    for (ClipperLib::Path& polygon : polygons) contours.push_back(grid.contour_of(std::move(polygon)));
    return Outline(std::move(contours)).as_untangled();
}

}  // namespace scenery
