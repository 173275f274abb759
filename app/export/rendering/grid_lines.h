#pragma once

#include "app/export/rendering/render_order.h"
#include "materials/bitmap.h"

namespace scenery {

/// Draws them over `rows`, which start at row `top` of the view's picture. They are on whole pixels, and all
/// as wide.
void draw_grid_lines(const GridLines& grid, const View& view, int top, Bitmap& rows);

}  // namespace scenery
