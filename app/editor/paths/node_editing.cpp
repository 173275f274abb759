#include "app/editor/paths/node_editing.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "app/editor/paths/curve_fitting.h"
#include "renderer/geometry/placement.h"

namespace scenery {
namespace {

/// One segment from node `first` to node `last`, which may be the same.
Cubic bridge_over(const Contour& contour, std::size_t first, std::size_t last) {
    const std::size_t size = contour.nodes.size();
    const std::size_t count = (last + size - first - 1) % size + 1;
    if (count == 1) return contour.segment(first);
    bool is_straight = true;
    double length = 0;
    for (std::size_t step = 0; step < count; ++step) {
        const Cubic curve = contour.segment((first + step) % size);
        is_straight = is_straight && curve.is_line();
        length += curve.length_to(1);
    }
    if (is_straight) return Cubic::line(contour.nodes[first].point, contour.nodes[last].point);
    constexpr double samples = 64;
    std::vector<glm::dvec2> points{contour.nodes[first].point};
    for (std::size_t step = 0; step < count; ++step)
        sample_curve(contour.segment((first + step) % size), length / samples, points);
    const Cubic fit = fitted_curve(points, contour.segment(first).direction(0),
                                   contour.segment((last + size - 1) % size).direction(1));
    return {fit.from, tidied(fit.from_handle), tidied(fit.to_handle), fit.to};
}

Contour with_only(const Contour& contour, const std::vector<std::size_t>& kept) {
    if (kept.size() < 2) return {};
    Contour result{{{contour.nodes[kept.front()].point}}};
    for (std::size_t i = 1; i < kept.size(); ++i) result.append(bridge_over(contour, kept[i - 1], kept[i]));
    if (!contour.closed) return result;
    result.append(bridge_over(contour, kept.back(), kept.front()));
    result.close();
    return result;
}

}  // namespace

std::optional<NodeIndex> neighbour_of(const Contours& contours, NodeIndex index, bool forward) {
    const Contour& contour = contours[index.contour];
    const std::size_t size = contour.nodes.size();
    if (!contour.closed && index.node == (forward ? size - 1 : 0)) return std::nullopt;
    return NodeIndex{index.contour, (index.node + (forward ? 1 : size - 1)) % size};
}

void for_each_node_in(const Outline& outline, const Rect& area, const std::function<bool(NodeIndex)>& visit) {
    bool going = true;
    const auto matters = [&](const Rect& box) {
        const Rect shared = box.clipped(area);
        return going && shared.min.x <= shared.max.x && shared.min.y <= shared.max.y;
    };
    for (std::size_t number = 0; going && number < outline.contours().size(); ++number) {
        const Contour& contour = outline.contours()[number];
        const auto offer = [&](std::size_t node) {
            const glm::dvec2 point = contour.nodes[node].point;
            if (matters({point, point})) going = visit({number, node});
        };
        outline.walk(number, matters, offer, [](std::size_t /*first*/, std::size_t /*end*/) {});
        if (!contour.closed) offer(contour.nodes.size() - 1);
    }
}

bool is_smooth(const PathNode& node) {
    // About 2 degrees, for handles that were rounded.
    constexpr double most_sine = 0.035;
    const glm::dvec2 in = node.point - node.in;
    const glm::dvec2 out = node.out - node.point;
    return glm::dot(in, out) > 0 &&
           std::abs(cross(in, out)) <= most_sine * glm::length(in) * glm::length(out);
}

Outline mapped(const Outline& outline, const std::function<glm::dvec2(glm::dvec2)>& map) {
    Contours contours = outline.contours();
    for (Contour& contour : contours) {
        for (PathNode& node : contour.nodes) node = {map(node.point), map(node.in), map(node.out)};
    }
    return Outline(std::move(contours));
}

void move_nodes(Contours& contours, const NodeSet& nodes, glm::dvec2 travel) {
    if (travel == glm::dvec2(0)) return;
    for (const NodeIndex index : nodes) {
        PathNode& node = contours[index.contour].nodes[index.node];
        node = {tidied(node.point + travel), tidied(node.in + travel), tidied(node.out + travel)};
    }
}

void move_handle(PathNode& node, NodeSide side, glm::dvec2 to, bool alone) {
    glm::dvec2& other = side == &PathNode::in ? node.out : node.in;
    if (!alone && is_smooth(node) && to != node.point)
        other = tidied(node.point + glm::normalize(node.point - to) * glm::distance(other, node.point));
    node.*side = to == node.point ? to : tidied(to);
}

void bend_segment(Contours& contours, const OutlinePlace& place, glm::dvec2 travel, bool alone) {
    Contour& contour = contours[place.contour];
    Cubic curve = contour.segment(place.segment);
    if (curve.is_line()) {
        curve.from_handle = curve.from + (curve.to - curve.from) / 3.0;
        curve.to_handle = curve.to - (curve.to - curve.from) / 3.0;
    }
    // Close to an end, the least pull would throw a handle far.
    const double t = std::clamp(place.t, 0.1, 0.9);
    const double share = std::clamp((t - 0.5) * 1.5 + 0.5, 0.0, 1.0);
    move_handle(contour.nodes[place.segment], &PathNode::out,
                curve.from_handle + travel * ((1 - share) / (3 * t * (1 - t) * (1 - t))), alone);
    move_handle(contour.nodes[(place.segment + 1) % contour.nodes.size()], &PathNode::in,
                curve.to_handle + travel * (share / (3 * t * t * (1 - t))), alone);
}

NodeIndex insert_node(Contours& contours, const OutlinePlace& place) {
    std::vector<PathNode>& nodes = contours[place.contour].nodes;
    const Cubic whole = contours[place.contour].segment(place.segment);
    const auto [first, second] = whole.split(place.t);
    if (whole.from_handle != whole.from) nodes[place.segment].out = tidied(first.from_handle);
    if (whole.to_handle != whole.to) nodes[(place.segment + 1) % nodes.size()].in = tidied(second.to_handle);
    nodes.insert(nodes.begin() + static_cast<std::ptrdiff_t>(place.segment) + 1,
                 {tidied(first.to), tidied(first.to_handle), tidied(second.from_handle)});
    return {place.contour, place.segment + 1};
}

NodeSet halve_segments(Contours& contours, const NodeSet& nodes) {
    NodeSet picked;
    for (std::size_t number = 0; number < contours.size(); ++number) {
        const Contour& contour = contours[number];
        Contour result{{{contour.nodes.front().point}}};
        const auto pick_last = [&] { picked.insert({number, result.nodes.size() - 1}); };
        for (std::size_t index = 0; index < contour.nodes.size(); ++index) {
            const bool is_picked = nodes.contains({number, index});
            if (is_picked) pick_last();
            const std::optional<NodeIndex> next = neighbour_of(contours, {number, index}, true);
            if (!next) break;
            Cubic rest = contour.segment(index);
            if (is_picked && nodes.contains(*next)) {
                const auto [first, second] = rest.split(0.5);
                result.append(first);
                pick_last();
                rest = second;
            }
            result.append(rest);
        }
        if (contour.closed) result.close();
        contours[number] = std::move(result);
    }
    return picked;
}

void remove_nodes(Contours& contours, const NodeSet& nodes) {
    for (std::size_t number = 0; number < contours.size(); ++number) {
        std::vector<std::size_t> kept;
        for (std::size_t node = 0; node < contours[number].nodes.size(); ++node) {
            if (!nodes.contains({number, node})) kept.push_back(node);
        }
        if (kept.size() < contours[number].nodes.size()) contours[number] = with_only(contours[number], kept);
    }
    std::erase_if(contours, [](const Contour& contour) { return contour.nodes.empty(); });
}

void make_smooth(Contours& contours, const NodeSet& nodes) {
    for (const NodeIndex index : nodes) {
        PathNode& node = contours[index.contour].nodes[index.node];
        if (is_smooth(node)) continue;
        const auto towards = [&](NodeSide side) {
            if (node.*side != node.point) return node.*side - node.point;
            const NodeIndex other = neighbour_of(contours, index, side == &PathNode::out).value_or(index);
            return (contours[other.contour].nodes[other.node].point - node.point) / 3.0;
        };
        const glm::dvec2 in = towards(&PathNode::in);
        const glm::dvec2 out = towards(&PathNode::out);
        const auto unit = [](glm::dvec2 way) { return Cubic::line({0, 0}, way).direction(0); };
        const glm::dvec2 through = unit(unit(out) - unit(in));
        if (through == glm::dvec2(0)) continue;
        node.in = tidied(node.point - through * glm::length(in));
        node.out = tidied(node.point + through * glm::length(out));
    }
}

void make_corners(Contours& contours, const NodeSet& nodes) {
    for (const NodeIndex index : nodes) {
        PathNode& node = contours[index.contour].nodes[index.node];
        node = {node.point};
    }
}

Outline outline_through(std::span<const glm::dvec2> points, bool closed) {
    Contour contour{.closed = closed};
    for (const glm::dvec2 point : points) contour.nodes.push_back({point});
    return Outline({contour});
}

Outline polygon_outline(int sides, std::optional<double> inner) {
    Contour contour{.closed = true};
    for (int side = 0; side < sides; ++side) {
        const auto corner = [&](double steps, double radius) {
            contour.nodes.push_back({Transform::of({0, 0}, 360 * steps / sides)(glm::dvec2(0, -radius))});
        };
        corner(side, 1);
        if (inner) corner(side + 0.5, *inner);
    }
    return Outline({contour});
}

}  // namespace scenery
