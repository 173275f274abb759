#include "app/editor/tools/tool.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace scenery {

bool Press::left_behind(const Session& session, const EditorOptions& options, glm::dvec2 now) const {
    constexpr double click_slack = 3;
    const glm::dvec2 travel = now - session.viewport().to_pixel(viewport.to_world(pixel));
    return std::hypot(travel.x, travel.y) > click_slack * options.ui_scale;
}

std::unique_ptr<Tool> make_tool(ToolKind kind, Session& session, const EditorOptions& options) {
    switch (kind) {
        case ToolKind::select: return make_select_tool(session, options);
        case ToolKind::place: return make_place_tool(session, options);
        case ToolKind::erase: return make_erase_tool(session, options);
        case ToolKind::tile_brush:
        case ToolKind::tile_rectangle:
        case ToolKind::tile_eraser: break;
    }
    return make_tile_tool(kind, session, options);
}

void label_pointer(Overlay& overlay, const Pointer& pointer, const EditorOptions& options, std::string text) {
    overlay.labels.push_back({pointer.pixel + 16 * options.ui_scale, std::move(text)});
}

std::string size_text(glm::dvec2 size) {
    return fmt::format("{:g} x {:g}", size.x, size.y);
}

}  // namespace scenery
