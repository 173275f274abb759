#include "renderer/plan/shapes/mask_painter.h"

#include <glm/common.hpp>

#include "materials/color.h"
#include "renderer/plan/shapes/solid_boxes.h"

namespace scenery {
namespace {

OrientedBox orientation_of(const Paint& paint) {
    const Transform& map = paint.to_aligned;
    return {{map.x_axis.x, map.y_axis.x}, {map.x_axis.y, map.y_axis.y}};
}

Quad quad_of(const Paint& paint, const IntRect& pixels) {
    Quad quad = paint.quad;
    quad.pixels = pixels;
    const glm::dvec2 origin = paint.to_aligned.origin / paint.period.value_or(glm::dvec2(1));
    quad.uv_origin = paint.period && paint.repeats ? within_one_repeat(origin) : glm::vec2(origin);
    return quad;
}

}  // namespace

bool MaskPainter::shows(const Mask& mask) const {
    return std::ranges::any_of(mask.runs, [&](const MaskRun& run) {
        if (run.block == MaskRun::solid)
            return !planner_.coverage().open_part(run.pixels().clipped(picture_)).empty();
        for (int column = run.first; column < run.end; ++column) {
            if (partial_.shows({column, run.row}, mask.blocks[run.block])) return true;
        }
        return false;
    });
}

void MaskPainter::paint(const Mask& mask, const Paint& paint) {
    // A block is cheaper than a quad.
    constexpr double fewest_blocks_a_quad = 4;
    paint_edges(mask, paint);
    std::vector<IntRect> quads;
    for (const IntRect& box : solid_boxes(mask)) {
        if (box.area() >= fewest_blocks_a_quad) {
            quads.push_back({box.min * block_side, box.max * block_side});
            continue;
        }
        for (int row = box.min.y; row < box.max.y; ++row)
            paint_edge({row, box.min.x, box.max.x}, full_block, paint);
    }
    paint_boxes(quads, paint);
}

void MaskPainter::paint_upright(const IntRect& inside, const Mask& rim, const Paint& paint) {
    paint_edges(rim, paint);
    paint_boxes({&inside, 1}, paint);
}

void MaskPainter::paint_turned(const Rect& box, const IntRect& pixels, const Mask& mask, const Paint& paint) {
    // The quad stops short of every pixel that an edge passes through.
    OrientedBox inner = orientation_of(paint);
    const glm::dvec2 margin =
        (glm::abs(paint.to_aligned.x_axis) + glm::abs(paint.to_aligned.y_axis)) / 2.0 - 0.002;
    Transform unmoved = paint.to_aligned;
    unmoved.origin = {0, 0};
    const Rect inside = Rect{box.min + margin, box.max - margin}.moved(-paint.to_aligned.origin);
    const Rect edges = inside.clipped(unmoved(Rect{pixels.min, pixels.max}));
    if (!edges.empty()) {
        inner.edges = {edges.min, edges.max};
        planner_.add_inner(quad_of(paint, pixels), inner);
    }
    paint_edges(mask, paint);
    // A block that lacks next to nothing counts as solid, though the quad may stop short of it.
    const auto is_in_quad = [&](int column, int row) {
        const Rect centers =
            Rect::at(glm::dvec2(column, row) * double{block_side} + 0.5, glm::dvec2(block_side - 1));
        return inside.grown(-0.001).contains(unmoved(centers));
    };
    for (MaskRun run : mask.runs) {
        if (run.block != MaskRun::solid) continue;
        for (; run.first < run.end && !is_in_quad(run.first, run.row); ++run.first)
            paint_edge({run.row, run.first, run.first + 1}, full_block, paint);
        for (; run.first < run.end && !is_in_quad(run.end - 1, run.row); --run.end)
            paint_edge({run.row, run.end - 1, run.end}, full_block, paint);
        planner_.coverage().cover(run.pixels().clipped(picture_));
    }
}

std::vector<EdgeBlock> MaskPainter::lay_following(const Mask& mask, const Paint& paint,
                                                  const Ribbon& ribbon) {
    std::vector<EdgeBlock> pieces;
    for (const MaskRun& run : mask.runs) {
        for_each_edge(run, mask.block_of(run), paint, [&](glm::ivec2 /*block*/, const EdgeBlock& edge) {
            ribbon.lay(edge, paint.solidity, pieces);
        });
    }
    return pieces;
}

template <typename Take>
void MaskPainter::for_each_edge(const MaskRun& run, const MaskBlock& mask, const Paint& paint,
                                const Take& take) {
    EdgeBlock edge{.color = paint.quad.color.a == 255 ? paint.quad.color : premultiplied(paint.quad.color),
                   .sprite = paint.quad.sprite};
    const float solidity = paint.quad.opaque ? 1 : std::min(paint.solidity, nearly_all);
    for (glm::ivec2 block{run.first, run.row}; block.x < run.end; ++block.x) {
        if (!partial_.add(block, mask, solidity, edge.opacities)) continue;
        edge.corner = block * block_side;
        take(block, edge);
    }
}

void MaskPainter::paint_edge(const MaskRun& run, const MaskBlock& mask, const Paint& paint) {
    for_each_edge(run, mask, paint, [&](glm::ivec2 block, EdgeBlock& edge) {
        if (paint.quad.fill == QuadList::flat_fill) {
            planner_.add_edge(block, edge, paint.quad);
            return;
        }
        const OrientedBox orientation = orientation_of(paint);
        const glm::dvec2 aligned = paint.to_aligned(glm::dvec2(edge.corner));
        edge.aligned = paint.period && paint.repeats ? glm::mod(aligned, *paint.period) : aligned;
        edge.x_normal = orientation.x_normal;
        edge.y_normal = orientation.y_normal;
        planner_.add_edge(block, edge, paint.quad);
    });
}

void MaskPainter::paint_edges(const Mask& mask, const Paint& paint) {
    for (const MaskRun& run : mask.runs) {
        if (run.block != MaskRun::solid) paint_edge(run, mask.blocks[run.block], paint);
    }
}

void MaskPainter::paint_boxes(std::span<const IntRect> boxes, const Paint& paint) {
    Quad quad = quad_of(paint, {});
    if (!paint.to_aligned.only_moves() && quad.fill != QuadList::flat_fill)
        quad.box = planner_.add_orientation(orientation_of(paint));
    for (const IntRect& box : boxes) {
        quad.pixels = planner_.coverage().open_part(box.clipped(picture_));
        if (!quad.pixels.empty()) planner_.add(quad);
    }
}

}  // namespace scenery
