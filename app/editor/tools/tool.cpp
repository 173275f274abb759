#include "app/editor/tools/tool.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "app/editor/maps/map_tool.h"
#include "app/editor/tools/picking.h"

namespace scenery {

bool Press::left_behind(const Session& session, const EditorOptions& options, glm::dvec2 now) const {
    constexpr double click_slack = 3;
    const glm::dvec2 travel = now - pixel_now(session);
    return std::hypot(travel.x, travel.y) > click_slack * options.ui_scale;
}

std::vector<ItemId> Tool::stack_at(glm::dvec2 pixel) const {
    constexpr double least_points = 6;
    return items_at(session, pixel, least_points * options.ui_scale);
}

std::unique_ptr<Tool> make_tool(ToolKind kind, Session& session, EditorOptions& options, Assets& assets) {
    switch (kind) {
        case ToolKind::select: return make_select_tool(session, options);
        case ToolKind::points: return make_points_tool(session, options);
        case ToolKind::place:
        case ToolKind::ellipse:
        case ToolKind::polygon: return make_place_tool(kind, session, options);
        case ToolKind::pen: return make_pen_tool(session, options);
        case ToolKind::text: return make_text_tool(session, options);
        case ToolKind::stamp: return make_stamp_tool(session, options, assets);
        case ToolKind::scatter: return make_scatter_tool(session, options, assets);
        case ToolKind::brush: return make_brush_tool(session, options);
        case ToolKind::erase: return make_erase_tool(session, options);
        case ToolKind::tile_terrain: return make_terrain_tool(session, options);
        case ToolKind::tile_select: return make_tile_select_tool(session, options);
        case ToolKind::map_objects: return make_object_tool(session, options);
        case ToolKind::tile_brush:
        case ToolKind::tile_rectangle:
        case ToolKind::tile_eraser:
        case ToolKind::tile_line:
        case ToolKind::tile_bucket:
        case ToolKind::tile_eyedropper: break;
    }
    return make_tile_tool(kind, session, options);
}

void label_pointer(Overlay& overlay, const Pointer& pointer, const EditorOptions& options, std::string text) {
    overlay.labels.push_back({pointer.pixel + 16 * options.ui_scale, std::move(text)});
}

void draw_marquee(Overlay& overlay, const Session& session, const Rect& pixels) {
    const Viewport viewport = session.viewport();
    overlay.add_rect(Ink::marquee, viewport, {},
                     {viewport.to_world(pixels.min), viewport.to_world(pixels.max)}, true);
}

std::string size_text(glm::dvec2 size) {
    return fmt::format("{:g} x {:g}", size.x, size.y);
}

}  // namespace scenery
