#include "renderer/plan/image_item.h"

#include "materials/color.h"

namespace scenery {

bool ImagePlanner::plan(const ImageItem& image, const Inherited& own) {
    const IntRect open = planner_.coverage().open_part(view_.viewport.pixels_in(own.frame(image.rect())));
    if (open.empty()) return false;
    Quad quad{.color = white, .fill = QuadList::marker_fill};
    quad.pixels = open;
    planner_.add(quad);
    return true;
}

}  // namespace scenery
