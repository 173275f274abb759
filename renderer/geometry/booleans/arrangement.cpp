#include "renderer/geometry/booleans/arrangement.h"

#include <scenery/error.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <limits>
#include <tuple>
#include <utility>

#include "renderer/geometry/limits.h"
#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

double longer_side(const Rect& box) {
    return std::max(box.size().x, box.size().y);
}

/// Of a curve that ends where it starts.
bool turns_clockwise(const Cubic& loop) {
    return cross(loop.from_handle - loop.from, loop.to_handle - loop.from) > 0;
}

[[noreturn]] void refuse_tangle() {
    throw Error("", "", "the outlines cross each other, or themselves, too often");
}

}  // namespace

double tolerance_for(const Operands& operands) {
    double wanted = 1e-6;
    double least = 1e-13;
    for (const Outline& outline : operands) {
        if (outline.empty()) continue;
        wanted = std::min(wanted, longer_side(outline.bounds()) * 1e-7);
        least = std::max(least, outline.reach() * 64 * std::numeric_limits<double>::epsilon());
    }
    return std::max(wanted, least);
}

Cubic pinned(const Cubic& curve, glm::dvec2 from, glm::dvec2 to) {
    return {from, from == curve.from ? curve.from_handle : from + (curve.from_handle - curve.from),
            to == curve.to ? curve.to_handle : to + (curve.to_handle - curve.to), to};
}

Arrangement::Arrangement(const Operands& operands, double tolerance)
    : operands_(operands), tolerance_(tolerance) {
    const auto bounds = [&](int operand) { return operands[operand].bounds().grown(8 * tolerance); };
    window_ = operands[1].empty() ? bounds(0) : bounds(0).clipped(bounds(1));
    constexpr std::size_t usual_edges = 48;
    vertices_.reserve(usual_edges);
    edges_.reserve(usual_edges);
    for (const int operand : {0, 1}) {
        for (std::size_t number = 0; number < operands[operand].contours().size(); ++number)
            add_contour({operand, number});
    }
    steps_left_ = 20'000'000 + 100 * edges_.size();
    if (!operands[0].is_untangled()) {
        cut_loops();
        apply_cuts();
        merge_coincident();
    }
    index_edges();
    settle();
    cut_at_crossings();
    if (cuts_.empty()) return;
    apply_cuts();
    merge_coincident();
    index_edges();
}

void Arrangement::settle() {
    for (const Edge& owner : edges_) {
        const std::size_t vertex = owner.from;
        const glm::dvec2 point = vertices_[vertex].point;
        if (owner.far_segments > 0 || !window_.contains(point)) continue;
        near_edges_.query({point, point}, [&](std::size_t index) {
            const Edge& edge = edges_[index];
            spend(1);
            if (edge.from == vertex || edge.to == vertex) return;
            if (glm::distance(point, edge.curve.from) <= tolerance_) {
                weld(vertex, edge.from);
            } else if (glm::distance(point, edge.curve.to) <= tolerance_) {
                weld(vertex, edge.to);
            } else if (const std::optional<double> t = place_on(edge.curve, point, tolerance_)) {
                cuts_.push_back({index, *t, vertex});
                spend(20);
            }
        });
    }
    if (cuts_.empty() && !welded_) return;
    apply_cuts();
    merge_coincident();
    index_edges();
}

Cubic Arrangement::source(const Edge& edge) const {
    const Cubic curve = contour(edge.contour).segment(edge.segment);
    return is_straight(curve, tolerance_ / 8) ? Cubic::line(curve.from, curve.to) : curve;
}

glm::dvec2 Arrangement::rounded(glm::dvec2 point) const {
    return tolerance_ >= 1e-7 ? tidied(point) : point;
}

glm::ivec2 Arrangement::winding_left_of(std::size_t first, std::size_t end) const {
    // An untangled operand is inside on its edges' right, and far edges are outside the other operand.
    const glm::ivec2 weight = edges_[first].weight;
    const auto is_known = [&](int operand) {
        return weight[operand] != 0 && operands_[operand].is_untangled();
    };
    const auto with_known = [&](glm::ivec2 left) {
        for (const int operand : {0, 1}) {
            if (is_known(operand)) left[operand] = weight[operand] > 0 ? 0 : 1;
        }
        return left;
    };
    if (is_known(0) && is_known(1)) return with_known({0, 0});
    std::size_t longest = first;
    for (std::size_t index = first; index < end; ++index) {
        const Edge& edge = edges_[index];
        if (edge.far_segments > 0) return with_known({0, 0});
        if (longer_side(edge.curve.hull()) > longer_side(edges_[longest].curve.hull())) longest = index;
    }

    // Not the middle, which is where symmetric shapes touch.
    const Cubic& curve = edges_[longest].curve;
    std::optional<glm::ivec2> doubtful;
    for (const double t : {0.4713, 0.7291, 0.2377, 0.9133, 0.0859}) {
        const glm::dvec2 way = curve.direction(t);
        Ray ray{curve.at(t), std::abs(way.y) >= std::abs(way.x) ? 0 : 1, tolerance_ / 2};
        if (!window_.contains(ray.start)) return with_known({0, 0});
        const glm::ivec2 ahead = cast(ray, longest, t);
        const glm::ivec2 left = with_known(ray.sense(way) > 0 ? ahead : ahead - weight);
        if (!ray.grazed) return left;
        if (!doubtful) doubtful = left;
    }
    return *doubtful;
}

void Arrangement::add_contour(ContourId id) {
    const Outline& outline = operands_[id.operand];
    const std::vector<PathNode>& nodes = contour(id).nodes;
    std::vector<Cubic>& chords = far_chords_[id.operand];
    const std::size_t first_chord = chords.size();
    const std::size_t first_edge = edges_.size();
    const auto add_edge = [&](std::size_t segment, std::size_t far_segments) {
        Edge& edge =
            edges_.emplace_back(Edge{.contour = id, .segment = segment, .far_segments = far_segments});
        edge.weight[id.operand] = 1;
        if (far_segments == 0) edge.curve = source(edge);
    };
    const auto add_far = [&](std::size_t first, std::size_t end) {
        chords.push_back(Cubic::line(nodes[first].point, nodes[end == nodes.size() ? 0 : end].point));
        if (edges_.size() > first_edge && edges_.back().far_segments > 0) {
            edges_.back().far_segments += end - first;
        } else {
            add_edge(first, end - first);
        }
    };
    if (outline.is_untangled()) {
        outline.walk(
            id.number, [this](const Rect& box) { return boxes_meet(box, window_); },
            [&add_edge](std::size_t segment) { add_edge(segment, 0); }, std::cref(add_far));
    } else {
        for (std::size_t segment = 0; segment < nodes.size(); ++segment) add_edge(segment, 0);
    }

    if (edges_.size() == first_edge + 1 && edges_.back().far_segments > 0) {
        edges_.pop_back();
        far_contours_.push_back(id);
        Ray ray{window_.center()};
        for (; chords.size() > first_chord; chords.pop_back())
            far_winding_[id.operand] += ray.winding(chords.back());
        return;
    }
    for (std::size_t index = first_edge; index < edges_.size(); ++index) {
        // With two nodes, a contour may come back the way it went.
        edges_[index].from = add_vertex(nodes[edges_[index].segment].point, nodes.size() == 2);
        edges_[index].to = index + 1 < edges_.size() ? edges_[index].from + 1 : edges_[first_edge].from;
    }
}

std::size_t Arrangement::add_vertex(glm::dvec2 point, bool junction) {
    vertices_.push_back({point, vertices_.size(), junction});
    return vertices_.size() - 1;
}

std::size_t Arrangement::survivor_of(std::size_t vertex) {
    while (vertices_[vertex].same_as != vertex)
        vertex = vertices_[vertex].same_as = vertices_[vertices_[vertex].same_as].same_as;
    return vertex;
}

void Arrangement::weld(std::size_t a, std::size_t b) {
    a = survivor_of(a);
    b = survivor_of(b);
    vertices_[std::max(a, b)].same_as = std::min(a, b);
    vertices_[std::min(a, b)].junction = true;
    welded_ = true;
}

void Arrangement::spend(std::size_t steps) {
    if (steps > steps_left_) refuse_tangle();
    steps_left_ -= steps;
}

void Arrangement::cut_loops() {
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        const Edge& edge = edges_[index];
        if (const std::optional<double> t = loop_of(edge.curve))
            cuts_.push_back({index, *t, add_vertex(edge.curve.at(*t), true)});
    }
}

void Arrangement::cut_at_crossings() {
    std::vector<Crossing> crossings;
    for (std::size_t second = 0; second < edges_.size(); ++second) {
        const Edge& edge = edges_[second];
        const bool untangled = operands_[edge.contour.operand].is_untangled();
        if (edge.far_segments > 0 || (untangled && edge.contour.operand == 0)) continue;
        near_edges_.query(edge.curve.hull(), [&](std::size_t first) {
            const Edge& other = edges_[first];
            if (first >= second || (untangled && other.contour.operand == edge.contour.operand)) return;
            spend(find_crossings(other.curve, edge.curve, tolerance_, crossings));
            for (const Crossing& crossing : crossings) {
                const std::size_t vertex = add_vertex(point_of(crossing, other.curve, edge.curve), true);
                cuts_.push_back({first, crossing.on_first, vertex});
                cuts_.push_back({second, crossing.on_second, vertex});
            }
            if (cuts_.size() > 2 * max_crossings) refuse_tangle();
        });
    }
}

glm::dvec2 Arrangement::point_of(const Crossing& crossing, const Cubic& first, const Cubic& second) const {
    const bool first_is_shorter = longer_side(first.hull()) < longer_side(second.hull());
    glm::dvec2 point =
        rounded(first_is_shorter ? first.at(crossing.on_first) : second.at(crossing.on_second));
    // An upright line stays upright.
    for (const Cubic* curve : {&second, &first}) {
        for (const int axis : {0, 1}) {
            if (curve->is_line() && curve->from[axis] == curve->to[axis]) point[axis] = curve->from[axis];
        }
    }
    return point;
}

void Arrangement::apply_cuts() {
    // A part too small to tell from a point goes, and its ends become one.
    const auto collapses = [&](const Edge& edge) {
        const bool is_speck = edge.far_segments == 0 && ((edge.from == edge.to && edge.curve.is_line()) ||
                                                         longer_side(edge.curve.hull()) <= tolerance_);
        if (is_speck) weld(edge.from, edge.to);
        return is_speck;
    };
    if (cuts_.empty()) {
        std::erase_if(edges_, collapses);
    } else {
        std::ranges::sort(cuts_);
        std::vector<Edge> parts;
        parts.reserve(edges_.size() + cuts_.size());
        auto cut = cuts_.begin();
        for (std::size_t index = 0; index < edges_.size(); ++index) {
            const Edge& whole = edges_[index];
            Cut last{index, 0, whole.from};
            const auto add_part = [&](const Cut& next) {
                Edge part = whole;
                part.start = std::lerp(whole.start, whole.end, last.t);
                part.end = std::lerp(whole.start, whole.end, next.t);
                part.from = last.vertex;
                part.to = next.vertex;
                part.curve = whole.curve.part(last.t, next.t);
                if (!collapses(part)) parts.push_back(part);
                last = next;
            };
            for (; cut != cuts_.end() && cut->edge == index; ++cut) {
                vertices_[survivor_of(cut->vertex)].junction = true;
                add_part(*cut);
            }
            add_part({index, 1, whole.to});
        }
        edges_ = std::move(parts);
        cuts_.clear();
    }
    for (Edge& edge : edges_) {
        edge.from = survivor_of(edge.from);
        edge.to = survivor_of(edge.to);
        if (edge.far_segments == 0)
            edge.curve = pinned(edge.curve, vertices_[edge.from].point, vertices_[edge.to].point);
    }
    std::erase_if(edges_, [&](const Edge& edge) { return edge.from == edge.to && collapses(edge); });
    welded_ = false;
}

void Arrangement::merge_coincident() {
    std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> by_ends;
    by_ends.reserve(std::min<std::size_t>(edges_.size(), 64));
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        const Edge& edge = edges_[index];
        if (edge.far_segments == 0 && (vertices_[edge.from].junction || vertices_[edge.to].junction))
            by_ends.emplace_back(std::min(edge.from, edge.to), std::max(edge.from, edge.to), index);
    }
    std::ranges::sort(by_ends);
    std::vector<bool> merged(edges_.size());
    for (auto entry = by_ends.begin(); entry != by_ends.end(); ++entry) {
        const auto [low, high, index] = *entry;
        if (merged[index]) continue;
        Edge& kept = edges_[index];
        for (auto next = entry + 1; next != by_ends.end() && *next < std::tuple(low, high + 1, 0); ++next) {
            Edge& other = edges_[std::get<2>(*next)];
            const bool same_way = low == high ? turns_clockwise(other.curve) == turns_clockwise(kept.curve)
                                              : other.from == kept.from;
            spend(1);
            if (merged[std::get<2>(*next)] ||
                !coincide(kept.curve, same_way ? other.curve : other.curve.reversed(), 2 * tolerance_))
                continue;
            kept.weight += std::exchange(other.weight, {0, 0}) * (same_way ? 1 : -1);
            merged[std::get<2>(*next)] = vertices_[low].junction = vertices_[high].junction = true;
        }
    }
    std::erase_if(edges_, [](const Edge& edge) { return edge.weight == glm::ivec2(0); });
}

void Arrangement::index_edges() {
    std::vector<BoxTree::Entry> entries;
    entries.reserve(edges_.size());
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        if (edges_[index].far_segments == 0)
            entries.push_back({edges_[index].curve.hull().grown(tolerance_), index});
    }
    near_edges_ = BoxTree(std::move(entries));
}

glm::ivec2 Arrangement::cast(Ray& ray, std::size_t own, double t) const {
    glm::ivec2 winding = far_winding_;
    Rect path{ray.start, ray.start};
    path.max[ray.axis] = std::numeric_limits<double>::infinity();
    near_edges_.query(path, [&](std::size_t index) {
        const Edge& edge = edges_[index];
        winding += edge.weight * ray.winding(edge.curve, index == own ? std::optional(t) : std::nullopt);
    });
    for (const int operand : {0, 1}) {
        if (edges_[own].weight[operand] != 0) continue;
        for (const Cubic& chord : far_chords_[operand]) winding[operand] += ray.winding(chord);
    }
    return winding;
}

}  // namespace scenery
