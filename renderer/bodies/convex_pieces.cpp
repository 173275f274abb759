#include "renderer/bodies/convex_pieces.h"

#include <glm/geometric.hpp>

#include "renderer/bodies/area.h"
#include "renderer/bodies/triangulation.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

constexpr std::size_t most_corners = 8;
/// In tolerances. Box2D welds points that are within 2.5 mm, so the default suits up to 100 units a metre.
constexpr double least_side = 3;
/// In least sides.
constexpr double least_width = 0.1;

/// Joins triangles across their longest edges first, for as long as the result is convex and has few corners.
class PieceJoiner {
public:
    using Edge = Triangulation::Edge;

    explicit PieceJoiner(const ClipperLib::Paths& rings)
        : mesh_(rings), after_(mesh_.edge_count()), before_(after_.size()), is_rim_(after_.size()) {
        const std::vector<bool> inside = mesh_.insides();
        for (Edge edge = 0; edge < mesh_.edge_count(); ++edge) {
            link(edge, Triangulation::next(edge));
            is_rim_[edge] = inside[edge / 3];
        }
    }

    [[nodiscard]] ClipperLib::Paths run() {
        std::vector<Edge> inner;
        for (Edge edge = 0; edge < mesh_.edge_count(); ++edge) {
            if (is_rim_[edge] && mesh_.twin(edge) > edge && is_rim_[mesh_.twin(edge)]) inner.push_back(edge);
        }
        std::ranges::stable_sort(inner, std::greater(),
                                 [&](Edge edge) { return glm::distance(at(edge), at(mesh_.twin(edge))); });
        for (const Edge edge : inner) dissolve(edge);

        ClipperLib::Paths pieces;
        for (Edge first = 0; first < mesh_.edge_count(); ++first) {
            if (!is_rim_[first]) continue;
            pieces.push_back(corners_from(first));
            for (Edge edge = first; is_rim_[edge]; edge = after_[edge]) is_rim_[edge] = false;
        }
        return pieces;
    }

private:
    [[nodiscard]] glm::dvec2 at(Edge edge) const { return to_glm(mesh_.start(edge)); }
    /// Where two edges meet.
    [[nodiscard]] std::int64_t bend(Edge first, Edge second) const {
        return turn_of(mesh_.start(first), mesh_.start(second), mesh_.start(Triangulation::next(second)));
    }

    void link(Edge first, Edge second) {
        after_[first] = second;
        before_[second] = first;
    }

    [[nodiscard]] ClipperLib::Path corners_from(Edge first) const {
        ClipperLib::Path corners;
        Edge edge = first;
        do {
            if (bend(before_[edge], edge) > 0) corners.push_back(mesh_.start(edge));
            edge = after_[edge];
        } while (edge != first);
        return corners;
    }

    void dissolve(Edge edge) {
        const Edge other = mesh_.twin(edge);
        const std::array joints{std::pair{before_[edge], after_[other]},
                                std::pair{before_[other], after_[edge]}};
        std::size_t corners = corners_from(edge).size() + corners_from(other).size();
        for (const auto& [first, second] : joints) {
            const std::int64_t turn = bend(first, second);
            // Straight on is a turn of 0, but so is straight back.
            const bool goes_back =
                glm::dot(at(second) - at(first), at(Triangulation::next(second)) - at(second)) < 0;
            if (turn < 0 || (turn == 0 && goes_back)) return;
            corners -= turn == 0 ? 2 : 1;
        }
        if (corners > most_corners) return;
        for (const auto& [first, second] : joints) link(first, second);
        is_rim_[edge] = is_rim_[other] = false;
    }

    Triangulation mesh_;
    /// Round each piece.
    std::vector<Edge> after_;
    std::vector<Edge> before_;
    std::vector<bool> is_rim_;  ///< Of a piece.
};

/// Without each point that is nearer than `spacing` to an earlier one, as those across a thin piece may be.
ClipperLib::Path welded(const ClipperLib::Path& corners, double spacing) {
    ClipperLib::Path kept;
    for (const ClipperLib::IntPoint point : corners) {
        const auto is_near = [&](ClipperLib::IntPoint other) {
            return glm::distance(to_glm(point), to_glm(other)) < spacing;
        };
        if (std::ranges::none_of(kept, is_near)) kept.push_back(point);
    }
    return kept;
}

double perimeter_of(const ClipperLib::Path& ring) {
    double length = 0;
    for (std::size_t index = 0; index < ring.size(); ++index)
        length += glm::distance(to_glm(ring[index]), to_glm(ring[(index + 1) % ring.size()]));
    return length;
}

void add_pieces(const Body& body, double tolerance, std::vector<Body>& pieces) {
    const Outline outline = outline_of(body);
    const AreaGrid grid(outline.bounds(), tolerance, Triangulation::reach);
    Area area(grid);
    area.combine(BooleanOp::unite, outline);
    area.thin_out(least_side * tolerance);
    area.untangle();
    const double spacing = grid.steps_in(least_side * tolerance);
    Body piece = label_of(body);
    piece.shape = BodyShape::polygon;
    for (const ClipperLib::Path& corners : PieceJoiner(area.rings()).run()) {
        const ClipperLib::Path ring = welded(corners, spacing);
        // A splinter's width is four times its area over its perimeter.
        if (4 * ClipperLib::Area(ring) <= least_width * spacing * perimeter_of(ring)) continue;
        piece.points = grid.off(ring);
        pieces.push_back(piece);
    }
}

}  // namespace

std::vector<Body> in_convex_pieces(std::vector<Body> bodies, double tolerance) {
    std::vector<Body> pieces;
    for (Body& body : bodies) {
        const bool is_oval =
            body.shape == BodyShape::ellipse && std::abs(body.size.x - body.size.y) > tolerance;
        if (body.shape == BodyShape::polygon || is_oval) {
            add_pieces(body, tolerance, pieces);
        } else {
            pieces.push_back(std::move(body));
        }
    }
    return pieces;
}

}  // namespace scenery
