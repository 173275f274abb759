#include "app/export/rendering/grid_lines.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "renderer/formats/codecs/blend.h"
#include "renderer/geometry/viewport.h"

namespace scenery {

void draw_grid_lines(const GridLines& grid, const View& view, int top, Bitmap& rows) {
    constexpr double lines_a_cell = 50;
    if (grid.cell <= 0) return;
    const Viewport viewport = Viewport::of(view.camera, {view.width, view.height});
    const double width = std::max(std::round(grid.cell * viewport.zoom / lines_a_cell), 1.0);
    const auto is_on_line = [&](int pixel, int axis) {
        const auto cell_at = [&](double offset) {
            // A line that falls between two pixels takes the second.
            return std::floor(viewport.to_world(glm::dvec2(pixel + 0.49 + offset))[axis] / grid.cell);
        };
        return cell_at(-width / 2) != cell_at(width / 2);
    };
    std::vector<bool> columns(rows.size.x);
    for (int x = 0; x < rows.size.x; ++x) columns[x] = is_on_line(x, 0);
    for (int y = 0; y < rows.size.y; ++y) {
        const bool is_line = is_on_line(top + y, 1);
        for (int x = 0; x < rows.size.x; ++x) {
            if (is_line || columns[x]) rows.at(x, y) = blended(rows.at(x, y), grid.color, BlendMode::normal);
        }
    }
}

}  // namespace scenery
