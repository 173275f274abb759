#include "renderer/bodies/triangulation.h"

#include <bit>
#include <deque>
#include <glm/geometric.hpp>
#include <numeric>

#include "renderer/bodies/area.h"

namespace scenery {
namespace {

/// Whether `point` is plainly within the circle through a clockwise triangle. A doubt is a no, so that no two
/// flips take each other back.
bool is_in_circle(glm::dvec2 a, glm::dvec2 b, glm::dvec2 c, glm::dvec2 point) {
    double sum = 0;
    double size = 0;
    const std::array ways{a - point, b - point, c - point};
    for (std::size_t index = 0; index < 3; ++index) {
        const glm::dvec2 second = ways[(index + 1) % 3];
        const glm::dvec2 third = ways[(index + 2) % 3];
        const double lift = glm::dot(ways[index], ways[index]);
        sum += lift * cross(second, third);
        size += lift * (std::abs(second.x * third.y) + std::abs(second.y * third.x));
    }
    return sum > 1e-12 * size;
}

}  // namespace

Triangulation::Triangulation(const ClipperLib::Paths& rings)
    : points_{{-8 * reach, -2 * reach}, {8 * reach, -2 * reach}, {0, 8 * reach}},
      leaving_{0, 1, 2},
      edges_{{0}, {1}, {2}} {
    ClipperLib::Path all;
    for (const ClipperLib::Path& ring : rings) all.insert(all.end(), ring.begin(), ring.end());
    // Coarse to fine: each point is then near the last, and few flips follow it.
    std::vector<Vertex> vertices(all.size());
    if (!all.empty()) vertices[0] = insert(all[0]);
    for (std::size_t stride = std::bit_floor(all.size()); stride > 0; stride /= 2) {
        for (std::size_t index = stride; index < all.size(); index += 2 * stride)
            vertices[index] = insert(all[index]);
    }
    std::size_t first = 0;
    for (const ClipperLib::Path& ring : rings) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const Vertex to = vertices[first + (index + 1) % ring.size()];
            for (Vertex from = vertices[first + index]; from != to;) from = fix_towards(from, to);
        }
        first += ring.size();
    }
    std::vector<Edge> every(edges_.size());
    std::iota(every.begin(), every.end(), 0);
    relax(std::move(every));
}

std::optional<Triangulation::Edge> Triangulation::find(Vertex from, Vertex to) const {
    // The first three are on the hull, and cannot be gone round.
    if (from < 3) return twin(find(to, from).value());
    Edge edge = leaving_[from];
    do {
        if (end_of(edge) == to) return edge;
        edge = round(edge);
    } while (edge != leaving_[from]);
    return std::nullopt;
}

void Triangulation::put(Edge edge, HalfEdge value) {
    edges_[edge] = value;
    leaving_[value.from] = edge;
    if (value.twin != no_edge) edges_[value.twin].twin = edge;
}

Triangulation::Edge Triangulation::locate(ClipperLib::IntPoint point) const {
    const auto side = [&](Edge edge) { return turn_of(start(edge), start(next(edge)), point); };
    Edge at = leaving_.back();
    // Trying the sides in no regular order keeps the walk from going round in a circle.
    for (std::uint32_t dice = 1;; dice = dice * 1664525 + 1013904223) {
        at = at - at % 3 + (dice >> 16) % 3;
        const std::array sides{at, next(at), previous(at)};
        const Edge* const beyond = std::ranges::find_if(sides, [&](Edge edge) { return side(edge) < 0; });
        if (beyond == sides.end()) return std::ranges::min(sides, {}, side);
        at = twin(*beyond);
    }
}

Triangulation::Vertex Triangulation::insert(ClipperLib::IntPoint point) {
    const Edge found = locate(point);
    const std::array sides{found, next(found), previous(found)};
    for (const Edge side : sides) {
        if (start(side) == point) return edges_[side].from;
    }
    const bool is_on_edge = turn_of(start(found), start(next(found)), point) == 0;
    const auto vertex = static_cast<Vertex>(points_.size());
    points_.push_back(point);
    leaving_.push_back(0);

    const std::array old{edges_[sides[0]], edges_[sides[1]], edges_[sides[2]]};
    const std::array fan{found - found % 3, edge_count(), edge_count() + 3};
    edges_.resize(edges_.size() + 6);
    for (std::size_t index = 0; index < 3; ++index) {
        put(fan[index], old[index]);
        put(fan[index] + 1, {old[(index + 1) % 3].from, fan[(index + 1) % 3] + 2});
        put(fan[index] + 2, {vertex, fan[(index + 2) % 3] + 1});
    }
    std::vector<Edge> suspects(fan.begin(), fan.end());
    if (is_on_edge) {
        const Edge other = twin(fan[0]);
        flip(fan[0]);
        suspects.insert(suspects.end(), {next(fan[0]), previous(fan[0]), next(other), previous(other)});
    }
    relax(std::move(suspects));
    return vertex;
}

bool Triangulation::is_on_way(Vertex vertex, Vertex from, Vertex to) const {
    constexpr double rounding = 2;
    const auto distance = [&](Vertex a, Vertex b) {
        return glm::distance(to_glm(points_[a]), to_glm(points_[b]));
    };
    const double length = distance(from, to);
    return std::abs(static_cast<double>(turn_of(points_[from], points_[to], points_[vertex]))) <=
               rounding * length &&
           std::max(distance(from, vertex), distance(vertex, to)) < length;
}

Triangulation::Vertex Triangulation::fix_towards(Vertex from, Vertex to) {
    const ClipperLib::IntPoint origin = points_[from];
    const ClipperLib::IntPoint goal = points_[to];
    const auto side = [&](Vertex vertex) { return turn_of(origin, goal, points_[vertex]); };

    // The triangle at `from` that the way leads into, or along whose first side it goes.
    Edge edge = leaving_[from];
    while (side(end_of(edge)) > 0 || side(edges_[previous(edge)].from) <= 0) edge = round(edge);
    Vertex reached = end_of(edge);
    std::deque<std::pair<Vertex, Vertex>> crossing;
    for (edge = next(edge); side(reached) != 0;) {
        for (const Vertex end : {edges_[edge].from, end_of(edge)}) {
            if (is_on_way(end, from, to)) return fix_towards(from, end);
        }
        crossing.emplace_back(edges_[edge].from, end_of(edge));
        edge = twin(edge);
        reached = edges_[previous(edge)].from;
        edge = side(reached) > 0 ? next(edge) : previous(edge);
    }
    for (; !crossing.empty(); crossing.pop_front()) {
        edge = find(crossing.front().first, crossing.front().second).value();
        if (can_flip(edge)) flip(edge);
        const auto [least, most] = std::minmax({side(edges_[edge].from), side(end_of(edge))});
        if (least < 0 && most > 0) crossing.emplace_back(edges_[edge].from, end_of(edge));
    }
    edge = find(from, reached).value();
    edges_[edge].is_fixed = edges_[twin(edge)].is_fixed = true;
    ++edges_[edge].rings;
    --edges_[twin(edge)].rings;
    return reached;
}

std::vector<bool> Triangulation::insides() const {
    std::vector<bool> inside(edges_.size() / 3);
    std::vector<bool> seen(inside.size());
    for (std::size_t first = 0; first < inside.size(); ++first) {
        if (seen[first]) continue;
        seen[first] = true;
        // The triangles that no ring parts from it. All the edges round them have a say, by their lengths.
        std::vector<std::size_t> region{first};
        double say = 0;
        bool is_open = false;
        for (std::size_t index = 0; index < region.size(); ++index) {
            const auto side = static_cast<Edge>(3 * region[index]);
            for (const Edge edge : {side, side + 1, side + 2}) {
                say += edges_[edge].rings * glm::distance(to_glm(start(edge)), to_glm(start(next(edge))));
                is_open = is_open || twin(edge) == no_edge;
                if (edges_[edge].rings != 0 || twin(edge) == no_edge || seen[twin(edge) / 3]) continue;
                seen[twin(edge) / 3] = true;
                region.push_back(twin(edge) / 3);
            }
        }
        for (const std::size_t triangle : region) inside[triangle] = say > 0 && !is_open;
    }
    return inside;
}

bool Triangulation::can_flip(Edge edge) const {
    const ClipperLib::IntPoint apex = start(previous(edge));
    const ClipperLib::IntPoint opposite = start(previous(twin(edge)));
    return turn_of(apex, start(edge), opposite) > 0 && turn_of(opposite, start(next(edge)), apex) > 0;
}

void Triangulation::flip(Edge edge) {
    const Edge other = twin(edge);
    const std::array rim{edges_[next(edge)], edges_[previous(edge)], edges_[next(other)],
                         edges_[previous(other)]};
    put(edge, {rim[3].from, other});
    put(next(edge), rim[1]);
    put(previous(edge), rim[2]);
    put(other, {rim[1].from, edge});
    put(next(other), rim[3]);
    put(previous(other), rim[0]);
}

void Triangulation::relax(std::vector<Edge> suspects) {
    const auto at = [&](Edge edge) { return to_glm(start(edge)); };
    while (!suspects.empty()) {
        const Edge edge = suspects.back();
        suspects.pop_back();
        const Edge other = twin(edge);
        if (other == no_edge || edges_[edge].is_fixed || !can_flip(edge) ||
            !is_in_circle(at(edge), at(next(edge)), at(previous(edge)), at(previous(other))))
            continue;
        flip(edge);
        suspects.insert(suspects.end(), {next(edge), previous(edge), next(other), previous(other)});
    }
}

}  // namespace scenery
