#include "renderer/geometry/outline.h"

#include <bit>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>
#include <map>
#include <utility>

namespace scenery {
namespace {

constexpr std::size_t segments_a_leaf = 16;

/// The bounds of a long contour's segments: level 0 has those of each leaf, and each next level of pairs.
using BoundsTree = std::vector<std::vector<Rect>>;

BoundsTree bounds_tree_of(std::vector<Rect> leaves) {
    BoundsTree tree;
    tree.push_back(std::move(leaves));
    while (tree.back().size() > 1) {
        const std::vector<Rect>& below = tree.back();
        std::vector<Rect> level;
        level.reserve((below.size() + 1) / 2);
        for (std::size_t index = 0; index < below.size(); index += 2)
            level.push_back(below[index].united(below[std::min(index + 1, below.size() - 1)]));
        tree.push_back(std::move(level));
    }
    return tree;
}

std::uint64_t stirred(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

std::uint64_t hash_of(glm::dvec2 point, std::uint64_t role) {
    return stirred(stirred(role, std::bit_cast<std::uint64_t>(point.x + 0.0)),
                   std::bit_cast<std::uint64_t>(point.y + 0.0));
}

bool holds_or_touches(const Rect& box, glm::dvec2 point) {
    return box.contains(Rect{point, point});
}

/// How often the line crosses the ray that goes right from `point`, counted by direction.
int crossings(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    if ((from.y <= point.y) == (to.y <= point.y)) return 0;
    const int sense = to.y > from.y ? 1 : -1;
    return cross(to - from, point - from) * sense > 0 ? sense : 0;
}

int crossings(const Cubic& curve, glm::dvec2 point, int depth = 0) {
    if (curve.is_line() || depth == 40 || !holds_or_touches(curve.hull(), point))
        return crossings(curve.from, curve.to, point);
    const auto [first, second] = curve.split(0.5);
    return crossings(first, point, depth + 1) + crossings(second, point, depth + 1);
}

}  // namespace

void Contour::append(const Cubic& curve) {
    nodes.back().out = curve.from_handle == curve.from ? nodes.back().point : curve.from_handle;
    nodes.push_back({curve.to, curve.to_handle});
}

void Contour::close() {
    closed = true;
    if (nodes.size() < 2 || nodes.back().point != nodes.front().point) return;
    nodes.front().in = nodes.back().in;
    nodes.pop_back();
}

void Contour::reverse() {
    if (nodes.empty()) return;
    std::reverse(nodes.begin() + (closed ? 1 : 0), nodes.end());
    for (PathNode& node : nodes) std::swap(node.in, node.out);
}

struct Outline::Data {
    std::vector<Contour> contours;
    std::map<std::size_t, BoundsTree> trees;  ///< By contour, for the long ones.
    std::size_t node_count = 0;
    Rect bounds;
    double reach = 0;
    std::uint64_t hash = 0;

    /// Every cut of a long path pays for this, so it passes over the nodes once, and solves few curves.
    void take_in(std::size_t number) {
        const Contour& contour = contours[number];
        if (node_count == 0) bounds = {contour.nodes[0].point, contour.nodes[0].point};
        node_count += contour.nodes.size();
        hash = stirred(hash, contour.nodes.size() * 2 + (contour.closed ? 1 : 0));
        const bool is_long = contour.segment_count() > 2 * segments_a_leaf;
        std::vector<Rect> leaves;
        for (std::size_t first = 0; first < contour.nodes.size(); first += segments_a_leaf) {
            const Rect leaf = take_in_leaf(contour, first);
            if (is_long && first < contour.segment_count()) leaves.push_back(leaf);
        }
        if (is_long) trees[number] = bounds_tree_of(std::move(leaves));
    }

    /// Returns the bounds of its segments' points and handles.
    Rect take_in_leaf(const Contour& contour, std::size_t first) {
        const std::size_t end = std::min(first + segments_a_leaf, contour.nodes.size());
        Rect leaf{contour.nodes[first].point, contour.nodes[first].point};
        glm::dvec2 sum{0};
        std::uint64_t own_hash = 0;
        for (std::size_t index = first; index < end; ++index) {
            const PathNode& node = contour.nodes[index];
            own_hash = stirred(own_hash, hash_of(node.point, 1) + hash_of(node.in, 2) + hash_of(node.out, 3));
            sum += node.point + node.in + node.out;
            if (index < contour.segment_count()) leaf = leaf.united(contour.segment(index).hull());
        }
        hash = stirred(hash, own_hash);
        reach = std::isnan(sum.x + sum.y)
                    ? std::numeric_limits<double>::infinity()
                    : std::max({reach, -leaf.min.x, -leaf.min.y, leaf.max.x, leaf.max.y});
        if (bounds.contains(leaf)) return leaf;
        bounds = bounds.united({contour.nodes[first].point, contour.nodes[first].point});
        for (std::size_t index = first; index < std::min(end, contour.segment_count()); ++index) {
            const Cubic curve = contour.segment(index);
            if (!bounds.contains(curve.hull())) bounds = bounds.united(curve.bounds());
        }
        return leaf;
    }
};

Outline::Outline(std::vector<Contour> contours) {
    std::erase_if(contours, [](const Contour& contour) { return contour.nodes.empty(); });
    auto data = std::make_shared<Data>(Data{std::move(contours)});
    for (std::size_t number = 0; number < data->contours.size(); ++number) {
        Contour& contour = data->contours[number];
        contour.nodes.shrink_to_fit();
        if (!contour.closed) {
            contour.nodes.front().in = contour.nodes.front().point;
            contour.nodes.back().out = contour.nodes.back().point;
        }
        data->take_in(number);
    }
    data_ = std::move(data);
}

const std::vector<Contour>& Outline::contours() const {
    return data_->contours;
}

std::size_t Outline::node_count() const {
    return data_->node_count;
}

Rect Outline::bounds() const {
    return data_->bounds;
}

double Outline::reach() const {
    return data_->reach;
}

std::uint64_t Outline::hash() const {
    return data_->hash;
}

double Outline::length() const {
    double sum = 0;
    for (const Contour& contour : contours()) {
        for (std::size_t index = 0; index < contour.segment_count(); ++index)
            sum += contour.segment(index).length_to(1);
    }
    return sum;
}

Outline Outline::transformed(const Transform& map) const {
    if (map == Transform{}) return *this;
    std::vector<Contour> mapped = contours();
    for (Contour& contour : mapped) {
        for (PathNode& node : contour.nodes) node = {map(node.point), map(node.in), map(node.out)};
    }
    return Outline(std::move(mapped));
}

Outline Outline::as_untangled() const {
    Outline same = *this;
    same.untangled_ = true;
    return same;
}

void Outline::walk(std::size_t contour, const std::function<bool(const Rect&)>& matters,
                   const std::function<void(std::size_t)>& visit,
                   const std::function<void(std::size_t, std::size_t)>& skip) const {
    const Contour& own = contours()[contour];
    const auto walk_each = [&](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index)
            matters(own.segment(index).hull()) ? visit(index) : skip(index, index + 1);
    };
    const auto found = data_->trees.find(contour);
    if (found == data_->trees.end()) {
        walk_each(0, own.segment_count());
        return;
    }
    const BoundsTree& tree = found->second;
    const auto descend = [&](const auto& self, std::size_t level, std::size_t index) -> void {
        if (index >= tree[level].size()) return;
        const std::size_t first = (index << level) * segments_a_leaf;
        const std::size_t end = std::min(first + (segments_a_leaf << level), own.segment_count());
        if (!matters(tree[level][index])) {
            skip(first, end);
        } else if (level == 0) {
            walk_each(first, end);
        } else {
            self(self, level - 1, 2 * index);
            self(self, level - 1, 2 * index + 1);
        }
    };
    descend(descend, tree.size() - 1, 0);
}

bool Outline::contains(glm::dvec2 point, FillRule rule) const {
    if (!holds_or_touches(bounds(), point)) return false;
    int winding = 0;
    for (std::size_t number = 0; number < contours().size(); ++number) {
        const Contour& contour = contours()[number];
        // A stretch whose bounds do not hold the point winds round it as its chord does.
        walk(
            number, [&](const Rect& box) { return holds_or_touches(box, point); },
            [&](std::size_t index) { winding += crossings(contour.segment(index), point); },
            [&](std::size_t first, std::size_t end) {
                winding += crossings(contour.nodes[first].point, contour.segment(end - 1).to, point);
            });
        if (!contour.closed) winding += crossings(contour.nodes.back().point, contour.nodes[0].point, point);
    }
    return rule == FillRule::nonzero ? winding != 0 : winding % 2 != 0;
}

std::optional<OutlinePlace> Outline::nearest(glm::dvec2 point, double distance) const {
    std::optional<OutlinePlace> best;
    for (std::size_t number = 0; number < contours().size(); ++number) {
        const auto consider = [&](std::size_t index) {
            const Cubic curve = contours()[number].segment(index);
            const double t = curve.nearest(point);
            if (glm::distance(curve.at(t), point) > distance) return;
            best = {number, index, t, curve.at(t)};
            distance = glm::distance(best->point, point);
        };
        walk(
            number, [&](const Rect& box) { return holds_or_touches(box.grown(distance), point); }, consider,
            [](std::size_t /*first*/, std::size_t /*end*/) {});
    }
    return best;
}

bool Outline::operator==(const Outline& other) const {
    return data_ == other.data_ || (hash() == other.hash() && contours() == other.contours());
}

}  // namespace scenery
