#pragma once

#include "renderer/plan/materials.h"

namespace scenery {

/// Turns the images of one layer into quads.
class ImagePlanner {
public:
    ImagePlanner(const LayerView& view, QuadPlanner& planner) : view_(view), planner_(planner) {}

    /// `own` includes its own transform and opacity. Returns false if it is covered.
    bool plan(const ImageItem& image, const Inherited& own);

private:
    const LayerView& view_;
    QuadPlanner& planner_;
};

}  // namespace scenery
