#pragma once

#include "renderer/plan/shapes/flattening.h"

namespace scenery {

/// A band along a line, with its own width on each side.
struct StrokeProfile {
    double left = 0;
    double right = 0;
    TrimJoin join = TrimJoin::miter;
    TrimCap cap = TrimCap::butt;
    double miter_limit = 4;
};

/// Adds polygons whose winding is not 0 just where the band is, however it overlaps itself.
void add_stroke(Polygons& polygons, const Polyline& line, const StrokeProfile& profile, double tolerance);

}  // namespace scenery
