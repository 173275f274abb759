#include "renderer/plan/group_item.h"

#include "materials/color.h"

namespace scenery {
namespace {

/// The pixels of `mask` that are `covered`, or else those that are not. `covered` starts at `first_block`.
Mask part_of_mask(const Mask& mask, const Coverage& covered, glm::ivec2 first_block, bool wants_covered) {
    Mask part;
    for (const MaskRun& run : mask.runs) {
        const MaskBlock& alike = mask.block_of(run);
        for (int column = run.first; column < run.end; ++column) {
            const unsigned open = covered.open_in_block(glm::ivec2(column, run.row) - first_block);
            const auto kept = static_cast<PixelSet>(wants_covered ? ~open : open);
            if (kept == all_pixels) part.add(run.row, column, column + 1, alike);
            if (kept == all_pixels || kept == 0) continue;
            MaskBlock block = alike;
            block.whole &= kept;
            block.partial &= kept;
            part.add(run.row, column, column + 1, block);
        }
    }
    return part;
}

void mask_clip(const GroupPicture& group, const Viewport& viewport, const IntRect& pixels,
               ShapeTools& tools) {
    const Transform to_pixels{viewport.to_pixel(group.frame.origin), group.frame.x_axis * viewport.zoom,
                              group.frame.y_axis * viewport.zoom};
    const Rect window = to_pixels.inverse()(Rect{pixels.min, pixels.max}.grown(2 * block_side));
    tools.converter.convert(flatten_fill(*group.clip->clip, edge_flattening(most_stretch(to_pixels), window)),
                            to_pixels, group.clip->clip_rule, pixels, tools.fill_mask);
}

}  // namespace

void plan_as_picture(const GroupPicture& group, const LayerView& view, QuadPlanner& planner,
                     ShapeTools& tools, const std::function<void(NestedPlan&)>& plan_items) {
    const Viewport& viewport = view.viewport;
    const Color color = faded(white, group.opacity);
    const IntRect open = planner.coverage().open_part(viewport.pixels_round(group.frame(group.bounds)));
    if (open.empty() || color.a == 0) return;
    const IntRect blocks = blocks_of(open);
    const IntRect pixels =
        IntRect{blocks.min * block_side, blocks.max * block_side}.clipped(viewport.pixels());
    if (group.clip) {
        mask_clip(group, viewport, pixels, tools);
        if (!tools.painter.shows(tools.fill_mask)) return;
    }

    NestedPlan inside(view.view, viewport.cropped(pixels), tools.smooth, planner, tools);
    inside.tools.least_side = tools.least_side;
    plan_items(inside);
    if (group.blend != Blend::normal) {
        planner.add_workload(inside.planner.take_workload());
        planner.add_workload({.blends = true});
    }
    // What is inside has had the colours of all round it.
    planner.set_shade(white);
    const Quad quad{
        .pixels = open,
        .color = color,
        .fill = planner.add_nested({.pixels = pixels, .items = inside.take(), .blend = group.blend})};
    if (!group.clip) {
        planner.add(quad);
        return;
    }
    // Nothing is known of how solid it is, but where it is opaque. There it hides, and abuts with no seam.
    const Paint see_through{quad, 0};
    if (color.a != 255) {
        tools.painter.paint(tools.fill_mask, see_through);
        return;
    }
    Paint opaque{quad, 1};
    opaque.quad.opaque = true;
    tools.painter.paint(part_of_mask(tools.fill_mask, inside.planner.coverage(), blocks.min, true), opaque);
    tools.painter.paint(part_of_mask(tools.fill_mask, inside.planner.coverage(), blocks.min, false),
                        see_through);
}

}  // namespace scenery
