#include "app/editor/commands/tile_commands.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/panels/bars.h"

namespace scenery {

void show_tool_rail(Ui& ui, const Area& picture) {
    constexpr float size = 32;
    const Region rail = Region::card("tools", picture.min + px(10, 10), {0, 0}, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(2, 2));
    ui.action_button("tool.select", Icon::select, size);
    ui.action_button("tool.place", Icon::place, size);
    ui.action_button("tool.erase", Icon::eraser, size);
    if (layer_for_tiles(ui.session()) || ui.editor.tool() >= ToolKind::tile_brush) {
        ImGui::Dummy(px(size, 5));
        const ImVec2 rule = ImGui::GetItemRectMin() + px(4, 2);
        ImGui::GetWindowDrawList()->AddRectFilled(rule, rule + px(size - 8, 1), ink::hover);
        ui.action_button("tool.tile_brush", Icon::brush, size);
        ui.action_button("tool.tile_rectangle", Icon::tiles, size);
        ui.action_button("tool.tile_eraser", Icon::tile_eraser, size);
    }
    ImGui::PopStyleVar();
}

}  // namespace scenery
