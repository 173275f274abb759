#include "renderer/plan/quad_planner.h"

#include <cmath>

#include "materials/color.h"

namespace scenery {
namespace {

/// Narrows `span` to the x for which `slope * x + offset` lies safely between `low` and `high`.
void narrow_span(glm::dvec2& span, double slope, double offset, double low, double high) {
    constexpr double rounding = 0.02;  // The shader decides in float.
    low += rounding - offset;
    high -= rounding + offset;
    if (low > high || (slope == 0 && (low > 0 || high < 0))) {
        span = {1, 0};
    } else if (slope != 0) {
        span = {std::max(span.x, std::min(low / slope, high / slope)),
                std::min(span.y, std::max(low / slope, high / slope))};
    }
}

}  // namespace

std::uint32_t QuadPlanner::add_fill(Fill fill) {
    list_.fills.push_back(std::move(fill));
    return static_cast<std::uint32_t>(list_.fills.size() - 1);
}

std::uint32_t QuadPlanner::share_fill(StyleFill fill, std::size_t image_finish) {
    const auto [found, is_new] = style_fills_.try_emplace({fill.style.key, image_finish});
    if (is_new) found->second = add_fill(std::move(fill));
    return found->second;
}

void QuadPlanner::add_turned(Quad quad, const Turn& turn) {
    quad.turn = static_cast<std::uint32_t>(list_.turns.size());
    list_.turns.push_back(turn);
    list_.quads.push_back(quad);
    if (!quad.opaque) return;
    for (int row = quad.pixels.min.y; row < quad.pixels.max.y; ++row) {
        const double y = row + 0.5;
        glm::dvec2 span{quad.pixels.min.x, quad.pixels.max.x};
        narrow_span(span, turn.axis.x, turn.axis.y * y, turn.edges.min.x, turn.edges.max.x);
        narrow_span(span, -turn.axis.y, turn.axis.x * y, turn.edges.min.y, turn.edges.max.y);
        if (span.x >= span.y) continue;
        coverage_.cover({{static_cast<int>(std::ceil(span.x - 0.5)), row},
                         {static_cast<int>(std::floor(span.y + 0.5)), row + 1}});
    }
}

void QuadPlanner::add_marker(const Rect& world, const Viewport& viewport) {
    const IntRect open = coverage_.open_part(viewport.pixels_in(world));
    if (!open.empty()) add({.pixels = open, .color = white, .fill = QuadList::marker_fill});
}

bool QuadPlanner::spend_triangles(double count) {
    if (count > triangles_left_) return false;
    triangles_left_ -= count;
    return true;
}

glm::vec2 within_one_repeat(glm::dvec2 repeats) {
    return {repeats.x - std::floor(repeats.x), repeats.y - std::floor(repeats.y)};
}

}  // namespace scenery
