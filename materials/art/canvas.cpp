#include "materials/art/canvas.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <vector>

#include "materials/art/palette.h"
#include "renderer/base/assertion.h"

namespace scenery::art {
namespace {

struct Extent {
    glm::vec2 low;
    glm::vec2 high;
};

Extent extent_of(std::span<const glm::vec2> points) {
    Extent extent{points[0], points[0]};
    for (const glm::vec2 point : points) extent = {glm::min(extent.low, point), glm::max(extent.high, point)};
    return extent;
}

glm::vec2 middle_of(std::span<const glm::vec2> points) {
    glm::vec2 sum{0};
    for (const glm::vec2 point : points) sum += point;
    return sum / static_cast<float>(points.size());
}

/// Points out of a clockwise outline.
glm::vec2 normal_of(glm::vec2 from, glm::vec2 to) {
    const glm::vec2 along = to - from;
    return glm::vec2{along.y, -along.x} / std::max(glm::length(along), 1e-6F);
}

/// The offset that moves both edges of a corner out by 1; less at a sharp one, where it would be a spike.
glm::vec2 mitre_of(glm::vec2 normal_before, glm::vec2 normal_after) {
    return (normal_before + normal_after) / std::max(1 + glm::dot(normal_before, normal_after), 0.4F);
}

Color cleared(Color color) {
    color.a = 0;
    return color;
}

Color shaded(Color top, Color bottom, float down) {
    Color color = color_of(glm::mix(channels_of(top), channels_of(bottom), down));
    color.a =
        static_cast<std::uint8_t>(top.a + static_cast<int>(static_cast<float>(bottom.a - top.a) * down));
    return color;
}

}  // namespace

void Canvas::set_frame(glm::vec2 origin, glm::vec2 low, glm::vec2 high) {
    origin_ = origin;
    low_ = low;
    high_ = high;
}

void Canvas::fill(std::span<const glm::vec2> outline, Color top, Color bottom) {
    const Extent extent = extent_of(outline);
    if (misses(extent.low, extent.high)) return;
    const auto color_at = [&](glm::vec2 point) {
        return top == bottom ? top
                             : shaded(top, bottom, (point.y - extent.low.y) / (extent.high.y - extent.low.y));
    };

    const auto corners = static_cast<std::uint32_t>(outline.size());
    const std::uint32_t first = next_index();
    const auto inner = [&](std::uint32_t corner) { return first + 2 * (corner == corners ? 0 : corner); };
    glm::vec2 normal_before = normal_of(outline.back(), outline.front());
    for (std::uint32_t i = 0; i < corners; ++i) {
        const glm::vec2 normal_after = normal_of(outline[i], outline[i + 1 == corners ? 0 : i + 1]);
        const glm::vec2 fringe = mitre_of(normal_before, normal_after) * 0.5F;
        const Color color = color_at(outline[i]);
        vertex(outline[i], -fringe, color);
        vertex(outline[i], fringe, cleared(color));
        quad(inner(i), inner(i) + 1, inner(i + 1) + 1, inner(i + 1));
        normal_before = normal_after;
    }

    if (corners <= 4) {
        for (std::uint32_t i = 2; i < corners; ++i) triangle(inner(0), inner(i - 1), inner(i));
        return;
    }
    const glm::vec2 middle = middle_of(outline);
    vertex(middle, {}, color_at(middle));
    for (std::uint32_t i = 0; i < corners; ++i) triangle(first + 2 * corners, inner(i), inner(i + 1));
}

void Canvas::ribbon(std::span<const Nib> nibs) {
    Extent extent{nibs[0].at, nibs[0].at};
    for (const Nib& nib : nibs) {
        extent = {glm::min(extent.low, nib.at - nib.width), glm::max(extent.high, nib.at + nib.width)};
    }
    if (misses(extent.low, extent.high)) return;

    glm::vec2 normal_before = normal_of(nibs[0].at, nibs[1].at);
    for (std::size_t i = 0; i < nibs.size(); ++i) {
        const Nib& nib = nibs[i];
        const glm::vec2 normal_after =
            i + 1 < nibs.size() ? normal_of(nib.at, nibs[i + 1].at) : normal_before;
        const glm::vec2 side = mitre_of(normal_before, normal_after) * 0.5F;
        // Where the ribbon is thinner than a texel, its two inner edges meet instead of crossing.
        const glm::vec2 inwards = side * std::min(1.F, nib.width * bake_density);
        const std::uint32_t first = next_index();
        vertex(nib.at + side * nib.width, side, cleared(nib.color));
        vertex(nib.at + side * nib.width, -inwards, nib.color);
        vertex(nib.at - side * nib.width, inwards, nib.color);
        vertex(nib.at - side * nib.width, -side, cleared(nib.color));
        normal_before = normal_after;
        if (i == 0) continue;
        for (std::uint32_t lane = first; lane < first + 3; ++lane) quad(lane - 4, lane, lane + 1, lane - 3);
    }
}

void Canvas::slope(std::span<const Nib> nibs) {
    std::vector<glm::vec2> sides;
    Extent extent{nibs[0].at, nibs[0].at};
    for (std::size_t i = 0; i < nibs.size(); ++i) {
        const Nib& nib = nibs[i];
        sides.push_back(normal_of(nibs[i == 0 ? 0 : i - 1].at, nibs[std::min(i + 1, nibs.size() - 1)].at));
        const glm::vec2 foot = nib.at - sides[i] * nib.width;
        extent = {glm::min(extent.low, glm::min(nib.at, foot)),
                  glm::max(extent.high, glm::max(nib.at, foot))};
    }
    if (misses(extent.low, extent.high)) return;

    for (std::size_t i = 0; i < nibs.size(); ++i) {
        const Nib& nib = nibs[i];
        const glm::vec2 side = sides[i] * 0.5F;
        const std::uint32_t first = next_index();
        vertex(nib.at, side, cleared(nib.color));
        vertex(nib.at, -side, nib.color);
        vertex(nib.at - sides[i] * nib.width, -side, cleared(nib.color));
        if (i == 0) continue;
        for (std::uint32_t lane = first; lane < first + 2; ++lane) quad(lane - 3, lane, lane + 1, lane - 2);
    }
}

void Canvas::ring(std::span<const glm::vec2> outer, std::span<const glm::vec2> inner,
                  std::span<const Color> colors) {
    const Extent extent = extent_of(outer);
    if (misses(extent.low, extent.high)) return;

    const auto corners = static_cast<std::uint32_t>(outer.size());
    const std::uint32_t first = next_index();
    for (std::uint32_t i = 0; i < corners; ++i) {
        const std::uint32_t before = (i + corners - 1) % corners;
        const std::uint32_t after = (i + 1) % corners;
        const glm::vec2 side =
            mitre_of(normal_of(outer[before], outer[i]), normal_of(outer[i], outer[after])) * 0.5F;
        const glm::vec2 inwards = side * std::min(1.F, glm::distance(outer[i], inner[i]) * bake_density);
        vertex(outer[i], side, cleared(colors[i]));
        vertex(outer[i], -inwards, colors[i]);
        vertex(inner[i], inwards, colors[i]);
        vertex(inner[i], -side, cleared(colors[i]));
        if (colors[i].a == 0 && colors[after].a == 0) continue;
        const std::uint32_t here = first + 4 * i;
        const std::uint32_t next = first + 4 * after;
        for (std::uint32_t lane = 0; lane < 3; ++lane)
            quad(here + lane, next + lane, next + lane + 1, here + lane + 1);
    }
}

void Canvas::stroke(std::span<const glm::vec2> path, float width, Color color) {
    std::vector<Nib> nibs;
    nibs.reserve(path.size());
    for (const glm::vec2 point : path) {
        const float along = static_cast<float>(nibs.size()) / static_cast<float>(path.size() - 1);
        nibs.push_back({point, width * std::min(1.F, 6 * along * (1 - along)), color});
    }
    nibs.front().color.a = nibs.back().color.a = static_cast<std::uint8_t>(color.a / 2);
    ribbon(nibs);
}

void Canvas::wash(std::span<const glm::vec2> outline, Color color) {
    const Extent extent = extent_of(outline);
    if (misses(extent.low, extent.high)) return;
    const auto corners = static_cast<std::uint32_t>(outline.size());
    const std::uint32_t hub = next_index();
    vertex(middle_of(outline), {}, color);
    for (std::uint32_t i = 1; i <= corners; ++i) {
        vertex(outline[i - 1], {}, cleared(color));
        triangle(hub, hub + i, hub + (i == corners ? 1 : i + 1));
    }
}

void Canvas::pit(std::span<const glm::vec2> outline, Color shade, Color lip) {
    std::vector<glm::vec2> lower(outline.begin(), outline.end());
    for (glm::vec2& point : lower) point += glm::vec2{0.3F, 0.8F};
    fill(lower, cleared(lip), lip);
    fill(outline, shade);
}

bool Canvas::misses(glm::vec2 low, glm::vec2 high) const {
    low += origin_ - fringe_reach;
    high += origin_ + fringe_reach;
    return high.x < 0 || high.y < 0 || low.x > size_.x || low.y > size_.y;
}

std::uint32_t Canvas::next_index() const {
    return static_cast<std::uint32_t>(artwork_.vertices.size());
}

void Canvas::vertex(glm::vec2 at, glm::vec2 fringe, Color color) {
    SCENERY_ASSERT(glm::clamp(at, low_, high_) == at && "drawn beyond the reach of its pass");
    artwork_.vertices.push_back({origin_ + at, fringe, color});
}

void Canvas::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    for (const std::uint32_t index : {a, b, c}) artwork_.indices.push_back(index);
}

void Canvas::quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

}  // namespace scenery::art
