#include "renderer/geometry/booleans/boundary.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <utility>

namespace scenery {
namespace {

/// An edge, or several that are one segment, as the boundary runs: with the inside on its right.
struct Piece {
    const Arrangement::Edge* edge = nullptr;
    std::size_t from = 0;
    std::size_t to = 0;
    double start = 0;  ///< The t of the edge's segment, as is `end`.
    double end = 1;
    std::optional<Cubic> of_several;  ///< If it is no longer part of that segment alone.

    [[nodiscard]] bool is_far() const { return edge->far_segments > 0; }
    [[nodiscard]] bool is_forward() const { return start < end; }
};

class BoundaryTracer {
public:
    BoundaryTracer(const Arrangement& arrangement, Membership membership)
        : arrangement_(arrangement), vertices_(arrangement.vertices()), membership_(membership) {
        const std::vector<Arrangement::Edge>& edges = arrangement.edges();
        pieces_.reserve(edges.size());
        for (std::size_t first = 0, end = 1; first < edges.size(); first = end++) {
            while (end < edges.size() && edges[end].from == edges[end - 1].to &&
                   !vertices_[edges[end].from].junction)
                ++end;
            keep_if_boundary(first, end);
        }
        for (const Arrangement::ContourId id : arrangement.far_contours()) {
            if (keeps_far(id) != (id.operand == 0)) keeps_first_ = false;
        }
    }

    /// Whether the boundary is all of the first operand's edges, and no more.
    [[nodiscard]] bool keeps_first() const { return keeps_first_; }

    std::optional<Outline> trace() {
        if (!link_pieces()) return std::nullopt;
        std::vector<Contour> contours;
        auto far = arrangement_.far_contours().begin();
        const auto copy_far_before = [&](Arrangement::ContourId id) {
            for (; far != arrangement_.far_contours().end() && *far < id; ++far) {
                if (keeps_far(*far)) contours.push_back(arrangement_.contour(*far));
            }
        };
        std::vector<Piece> loop;
        loop.reserve(pieces_.size());
        for (std::size_t first = 0; first < pieces_.size(); ++first) {
            if (links_[first].used) continue;
            loop.clear();
            for (std::size_t at = first; !links_[at].used; at = links_[at].next) {
                links_[at].used = true;
                loop.push_back(pieces_[at]);
            }
            copy_far_before(pieces_[first].edge->contour);
            heal(loop);
            contours.push_back(contour_of(loop));
        }
        copy_far_before({2, 0});
        return Outline(std::move(contours)).as_untangled();
    }

private:
    static constexpr std::size_t none = SIZE_MAX;

    struct Link {
        std::size_t next = none;     ///< In its loop.
        std::size_t sibling = none;  ///< Another that leaves the same vertex.
        bool taken = false;          ///< It is some piece's next.
        bool used = false;
    };

    [[nodiscard]] bool keeps_far(Arrangement::ContourId id) const {
        return membership_.holds(id.operand == 0 ? glm::ivec2(1, 0) : glm::ivec2(0, 1));
    }

    void keep_if_boundary(std::size_t first, std::size_t end) {
        const std::vector<Arrangement::Edge>& edges = arrangement_.edges();
        const glm::ivec2 left = arrangement_.winding_left_of(first, end);
        const bool on_left = membership_.holds(left);
        const bool on_right = membership_.holds(left + edges[first].weight);
        if (int{on_right} - int{on_left} != edges[first].weight.x) keeps_first_ = false;
        if (on_left == on_right) return;
        for (std::size_t index = first; index < end; ++index) {
            const Arrangement::Edge& edge = edges[index];
            pieces_.push_back(on_right ? Piece{&edge, edge.from, edge.to, edge.start, edge.end}
                                       : Piece{&edge, edge.to, edge.from, edge.end, edge.start});
        }
    }

    /// Gives each piece the one that follows it. False if one has none.
    bool link_pieces() {
        links_.resize(pieces_.size());
        std::vector<std::size_t> leaving(vertices_.size(), none);
        for (std::size_t at = 0; at < pieces_.size(); ++at)
            links_[at].sibling = std::exchange(leaving[pieces_[at].from], at);
        for (std::size_t at = 0; at < pieces_.size(); ++at) {
            std::size_t& best = links_[at].next;
            for (std::size_t next = leaving[pieces_[at].to]; next != none; next = links_[next].sibling) {
                if (links_[next].taken) continue;
                if (best == none || turns_further_right(pieces_[at], pieces_[next], pieces_[best]))
                    best = next;
            }
            if (best == none) return false;
            links_[best].taken = true;
        }
        return true;
    }

    /// Keeping right parts two areas that only touch.
    [[nodiscard]] bool turns_further_right(const Piece& arriving, const Piece& one,
                                           const Piece& other) const {
        const std::array ways{beginning_of(arriving, true), beginning_of(one, false),
                              beginning_of(other, false)};
        const auto length = [](const Cubic& curve) { return glm::length(curve.hull().size()); };
        // A little way along, the same for all, so that tangent curves have parted.
        const double along = std::min({length(ways[0]), length(ways[1]), length(ways[2])}) / 32;
        const auto heading = [&](const Cubic& curve) { return curve.at(along / length(curve)) - curve.from; };
        const auto angle_from_back = [&](const Cubic& curve) {
            const double angle = std::atan2(cross(heading(curve), heading(ways[0])),
                                            glm::dot(heading(curve), heading(ways[0])));
            return angle > 0 ? angle : angle + 2 * std::numbers::pi;
        };
        return angle_from_back(ways[1]) < angle_from_back(ways[2]);
    }

    /// Its first segment, or its last one backwards.
    [[nodiscard]] Cubic beginning_of(const Piece& piece, bool backwards) const {
        const Arrangement::Edge& edge = *piece.edge;
        const bool along_edge = piece.is_forward() != backwards;
        const Cubic curve = !piece.is_far()
                                ? edge.curve
                                : arrangement_.contour(edge.contour)
                                      .segment(edge.segment + (along_edge ? 0 : edge.far_segments - 1));
        return along_edge ? curve : curve.reversed();
    }

    /// Starts the loop at its oldest vertex, and takes out the junctions that its shape does not need.
    void heal(std::vector<Piece>& loop) const {
        std::ranges::rotate(loop, std::ranges::min_element(loop, {}, &Piece::from));
        for (const auto join : {&BoundaryTracer::join_parts, &BoundaryTracer::join_segments}) {
            std::size_t last = 0;
            for (std::size_t at = 1; at < loop.size(); ++at) {
                if (!(this->*join)(loop[last], loop[at])) loop[++last] = loop[at];
            }
            loop.resize(last + 1);
            if (last > 0 && (this->*join)(loop.back(), loop.front())) loop.erase(loop.begin());
        }
    }

    /// Of one segment.
    bool join_parts(Piece& piece, const Piece& next) const {
        if (!vertices_[piece.to].junction || piece.edge->contour != next.edge->contour ||
            piece.edge->segment != next.edge->segment || piece.end != next.start ||
            piece.is_forward() != next.is_forward())
            return false;
        piece.end = next.end;
        piece.to = next.to;
        return true;
    }

    bool join_segments(Piece& piece, const Piece& next) const {
        if (!vertices_[piece.to].junction || piece.is_far() || next.is_far()) return false;
        const std::optional<Cubic> whole =
            reunited(curve_of(piece), curve_of(next), arrangement_.tolerance());
        if (!whole) return false;
        piece.of_several = whole->is_line()
                               ? *whole
                               : with_rounded_handles({whole->from, as_once_written(whole->from_handle),
                                                       as_once_written(whole->to_handle), whole->to});
        piece.to = next.to;
        return true;
    }

    /// A handle that has been worked out from the parts of its curve is a little off the short number that it
    /// was.
    [[nodiscard]] glm::dvec2 as_once_written(glm::dvec2 handle) const {
        for (const int axis : {0, 1}) {
            const double nearest = std::round(handle[axis] * 1e3) / 1e3;
            if (std::abs(nearest - handle[axis]) < arrangement_.tolerance() / 8) handle[axis] = nearest;
        }
        return handle;
    }

    [[nodiscard]] Cubic with_rounded_handles(Cubic curve) const {
        if (curve.from_handle != curve.from) curve.from_handle = arrangement_.rounded(curve.from_handle);
        if (curve.to_handle != curve.to) curve.to_handle = arrangement_.rounded(curve.to_handle);
        return curve;
    }

    [[nodiscard]] Cubic curve_of(const Piece& piece) const {
        if (piece.of_several) return *piece.of_several;
        const glm::dvec2 from = vertices_[piece.from].point;
        const glm::dvec2 to = vertices_[piece.to].point;
        if (std::abs(piece.end - piece.start) == 1) {
            const Cubic whole = arrangement_.contour(piece.edge->contour).segment(piece.edge->segment);
            return pinned(whole.part(piece.start, piece.end), from, to);
        }
        return with_rounded_handles(
            pinned(arrangement_.source(*piece.edge).part(piece.start, piece.end), from, to));
    }

    [[nodiscard]] Contour contour_of(const std::vector<Piece>& loop) const {
        std::size_t count = 1;
        for (const Piece& piece : loop) count += std::max<std::size_t>(piece.edge->far_segments, 1);
        Contour contour{.closed = true};
        contour.nodes.reserve(count - 1);
        glm::dvec2 arriving{0};
        for (const Piece& piece : loop) {
            const std::size_t first = contour.nodes.size();
            glm::dvec2 last_handle{0};
            if (piece.is_far()) {
                const Contour& source = arrangement_.contour(piece.edge->contour);
                const PathNode* const nodes = &source.nodes[piece.edge->segment];
                contour.nodes.insert(contour.nodes.end(), nodes, nodes + piece.edge->far_segments);
                last_handle = source.segment(piece.edge->segment + piece.edge->far_segments - 1).to_handle;
            } else {
                const Cubic curve = curve_of(piece);
                contour.nodes.push_back({.point = curve.from, .out = curve.from_handle});
                last_handle = curve.to_handle;
            }
            contour.nodes[first].in = std::exchange(arriving, last_handle);
        }
        contour.nodes.front().in = arriving;
        return contour;
    }

    const Arrangement& arrangement_;
    const std::vector<Arrangement::Vertex>& vertices_;
    Membership membership_;
    std::vector<Piece> pieces_;
    std::vector<Link> links_;
    bool keeps_first_ = true;
};

}  // namespace

std::optional<Outline> boundary_of(const Arrangement& arrangement, const Outline& first,
                                   Membership membership) {
    BoundaryTracer tracer(arrangement, membership);
    if (first.is_untangled() && tracer.keeps_first()) return first;
    return tracer.trace();
}

}  // namespace scenery
