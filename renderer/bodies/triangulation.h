#pragma once

#include <clipper.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace scenery {

/// Twice the area of the triangle; above 0 if it runs clockwise. Exact.
[[nodiscard]] inline std::int64_t turn_of(ClipperLib::IntPoint a, ClipperLib::IntPoint b,
                                          ClipperLib::IntPoint c) {
    return (b.X - a.X) * (c.Y - a.Y) - (b.Y - a.Y) * (c.X - a.X);
}

/// The constrained Delaunay triangulation of some rings and all round them: it has their edges, and is
/// otherwise as free of slivers as can be. The rings may touch themselves and each other.
class Triangulation {
public:
    /// Edges 3n, 3n + 1 and 3n + 2 run clockwise round a triangle.
    using Edge = std::uint32_t;

    /// Of any coordinate, so that `turn_of` cannot overflow.
    static constexpr std::int64_t reach = 1 << 26;

    explicit Triangulation(const ClipperLib::Paths& rings);

    [[nodiscard]] Edge edge_count() const { return static_cast<Edge>(edges_.size()); }
    [[nodiscard]] static Edge next(Edge edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    [[nodiscard]] static Edge previous(Edge edge) { return next(next(edge)); }
    [[nodiscard]] ClipperLib::IntPoint start(Edge edge) const { return points_[edges_[edge].from]; }
    /// The same edge the other way, of the triangle beside it. Every edge near the rings has one.
    [[nodiscard]] Edge twin(Edge edge) const { return edges_[edge].twin; }
    /// By triangle: whether the rings wind clockwise round it.
    [[nodiscard]] std::vector<bool> insides() const;

private:
    using Vertex = std::uint32_t;
    static constexpr Edge no_edge = UINT32_MAX;

    struct HalfEdge {
        Vertex from = 0;
        Edge twin = no_edge;
        bool is_fixed = false;  ///< It is on a ring.
        std::int8_t rings = 0;  ///< Those that run along it, less those that run against it.
    };

    [[nodiscard]] Vertex end_of(Edge edge) const { return edges_[next(edge)].from; }
    /// The next edge that leaves the same vertex.
    [[nodiscard]] Edge round(Edge edge) const { return twin(previous(edge)); }
    [[nodiscard]] std::optional<Edge> find(Vertex from, Vertex to) const;
    /// Stores an edge, and makes its twin and its vertex know of it.
    void put(Edge edge, HalfEdge value);

    /// An edge of the triangle that holds it: the one that it lies on, if any.
    [[nodiscard]] Edge locate(ClipperLib::IntPoint point) const;
    [[nodiscard]] Vertex insert(ClipperLib::IntPoint point);
    /// Whether it lies between the two, or so nearly that only rounding has put it aside. Rings may cross by
    /// that much, and a way through the vertex does not.
    [[nodiscard]] bool is_on_way(Vertex vertex, Vertex from, Vertex to) const;
    /// Makes a fixed edge from one towards the other, and returns its end: it stops at a vertex on the way.
    [[nodiscard]] Vertex fix_towards(Vertex from, Vertex to);

    [[nodiscard]] bool can_flip(Edge edge) const;
    /// Makes it the other diagonal of its two triangles.
    void flip(Edge edge);
    /// Flips those of these that make needless slivers, and so on outwards.
    void relax(std::vector<Edge> suspects);

    std::vector<ClipperLib::IntPoint> points_;
    std::vector<Edge> leaving_;  ///< By vertex.
    std::vector<HalfEdge> edges_;
};

}  // namespace scenery
