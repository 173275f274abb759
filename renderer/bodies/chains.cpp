#include "renderer/bodies/chains.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/bodies/area.h"
#include "renderer/geometry/spatial_index.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

/// In tolerances. Box2D wants a link to be over 5 mm, so the default suits up to 100 units a metre.
constexpr double least_link = 6;
/// In tolerances. Two shapes that share a curve may each stray from it.
constexpr double widest_crack = 2;

/// Of the steepest slope that is a floor: 60 degrees.
constexpr double least_floor_cosine = 0.5;

/// An edge of a ring, which ends where the next starts.
struct Link {
    Vec2 from;
    const Body* label = nullptr;  ///< Null if it is part of no chain.
};

bool labels_differ(const Link& a, const Link& b) {
    return a.label != b.label && (!a.label || !b.label || *a.label != *b.label);
}

/// A chain for each run of links with one label.
void add_runs(std::vector<Link>& links, std::vector<Body>& bodies) {
    if (const auto change = std::ranges::adjacent_find(links, labels_differ); change != links.end())
        std::ranges::rotate(links, change + 1);
    const auto point = [&](std::size_t index) { return links[index % links.size()].from; };
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (!links[index].label) continue;
        if (index == 0 || labels_differ(links[index - 1], links[index])) {
            Body& chain = bodies.emplace_back(*links[index].label);
            chain.shape = BodyShape::chain;
            chain.before = point(index + links.size() - 1);
            chain.points = {point(index)};
        }
        bodies.back().points.push_back(point(index + 1));
        bodies.back().after = point(index + 2);
    }
}

/// The solid bodies, which tell whose each stretch of their common edge is.
class Solids {
public:
    explicit Solids(double tolerance) : tolerance_(tolerance) {}

    void add(const Body& body) {
        Body label = label_of(body);
        if (labels_.empty() || labels_.back() != label) labels_.push_back(std::move(label));
        const Solid& solid = solids_.emplace_back(Solid{outline_of(body), labels_.size() - 1});
        index_.insert(static_cast<SpatialIndex::Item>(solids_.size() - 1), solid.outline.bounds());
        include(bounds_, solid.outline.bounds());
    }

    void add_chains(std::vector<Body>& bodies) const {
        if (!bounds_) return;
        const AreaGrid grid(*bounds_, tolerance_);
        Polygons all;
        for (const Solid& solid : solids_) {
            const Polygons own = flatten_fill(solid.outline, grid.flattening({}));
            for (const std::uint32_t end : own.ends)
                all.ends.push_back(static_cast<std::uint32_t>(all.points.size()) + end);
            all.points.insert(all.points.end(), own.points.begin(), own.points.end());
        }
        Area area(grid);
        area.combine(BooleanOp::unite, all);
        area.close_cracks(widest_crack * tolerance_);
        area.thin_out(least_link * tolerance_);
        for (const ClipperLib::Path& ring : area.rings()) {
            const std::vector<Vec2> points = grid.off(ring);
            std::vector<Link> links;
            for (std::size_t index = 0; index < points.size(); ++index)
                add_links(to_glm(points[index]), to_glm(points[(index + 1) % points.size()]), links);
            add_runs(links, bodies);
        }
    }

private:
    struct Solid {
        Outline outline;
        std::size_t label = 0;
    };

    /// Front to back.
    [[nodiscard]] std::vector<SpatialIndex::Item> solids_near(const Rect& area) const {
        std::vector<SpatialIndex::Item> found;
        index_.query(area, found);
        std::erase_if(found,
                      [&](std::size_t each) { return !solids_[each].outline.bounds().overlaps(area); });
        std::ranges::sort(found, std::greater());
        return found;
    }

    /// That of the solid whose edge is nearest, and of those that are as near the frontmost.
    [[nodiscard]] const Body* label_at(glm::dvec2 point) const {
        for (double reach = widest_crack * tolerance_;; reach *= 4) {
            for (const std::size_t each : solids_near(Rect{point, point}.grown(reach))) {
                if (solids_[each].outline.nearest(point, reach)) return &labels_[solids_[each].label];
            }
        }
    }

    /// How far along the edge the corners of solids lie on it, in order.
    [[nodiscard]] std::vector<double> corners_along(glm::dvec2 from, glm::dvec2 to) const {
        const double margin = widest_crack * tolerance_;
        const Rect near = Rect::between(from, to).grown(margin);
        const glm::dvec2 direction = glm::normalize(to - from);
        std::vector<double> places;
        for (const std::size_t each : solids_near(near)) {
            const Outline& outline = solids_[each].outline;
            for (std::size_t contour = 0; contour < outline.contours().size(); ++contour) {
                const auto visit = [&](std::size_t node) {
                    const glm::dvec2 way = outline.contours()[contour].nodes[node].point - from;
                    if (std::abs(cross(direction, way)) <= margin) places.push_back(glm::dot(direction, way));
                };
                outline.walk(
                    contour, [&](const Rect& box) { return near.overlaps(box); }, visit,
                    [](std::size_t /*first*/, std::size_t /*end*/) {});
            }
        }
        std::ranges::sort(places);
        return places;
    }

    /// One for each stretch of the edge that has another label.
    void add_links(glm::dvec2 from, glm::dvec2 to, std::vector<Link>& links) const {
        if (const auto near = solids_near(Rect::between(from, to).grown(widest_crack * tolerance_));
            near.size() == 1) {
            links.push_back({to_vec2(from), &labels_[solids_[near.front()].label]});
            return;
        }
        const double length = glm::distance(from, to);
        const double least = least_link * tolerance_;
        const auto at = [&](double along) { return from + (to - from) / length * along; };
        std::vector<double> cuts{0};
        for (const double along : corners_along(from, to)) {
            if (along - cuts.back() >= least && length - along >= least) cuts.push_back(along);
        }
        cuts.push_back(length);
        for (std::size_t index = 0; index + 1 < cuts.size(); ++index) {
            const Body* label = label_at(at((cuts[index] + cuts[index + 1]) / 2));
            if (index == 0 || *label != *links.back().label)
                links.push_back({to_vec2(at(cuts[index])), label});
        }
    }

    double tolerance_;
    std::vector<Solid> solids_;
    std::vector<Body> labels_;
    SpatialIndex index_;
    std::optional<Rect> bounds_;
};

/// A chain for each stretch of its edge that can be stood on.
void add_floors(const Body& body, double tolerance, std::vector<Body>& bodies) {
    const Outline outline = outline_of(body);
    const AreaGrid grid(outline.bounds(), tolerance);
    Area area(grid);
    area.combine(BooleanOp::unite, outline);
    area.thin_out(least_link * tolerance);
    const Body label = label_of(body);
    for (const ClipperLib::Path& ring : area.rings()) {
        const std::vector<Vec2> points = grid.off(ring);
        std::vector<Link> links;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const glm::dvec2 way = to_glm(points[(index + 1) % points.size()]) - to_glm(points[index]);
            links.push_back(
                {points[index], way.x >= least_floor_cosine * glm::length(way) ? &label : nullptr});
        }
        add_runs(links, bodies);
    }
}

}  // namespace

std::vector<Body> in_chains(std::vector<Body> bodies, double tolerance) {
    Solids solids(tolerance);
    std::vector<Body> result;
    for (Body& body : bodies) {
        if (body.kind == BodyKind::solid && has_area(body)) {
            solids.add(body);
        } else if (body.kind == BodyKind::one_way && has_area(body)) {
            add_floors(body, tolerance, result);
        } else {
            result.push_back(std::move(body));
        }
    }
    solids.add_chains(result);
    std::ranges::stable_sort(result, {}, &Body::layer);
    return result;
}

}  // namespace scenery
