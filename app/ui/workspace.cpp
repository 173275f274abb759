#include "app/ui/workspace.h"

#include <array>
#include <utility>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/panels/bars.h"
#include "app/ui/panels/question_dialog.h"

namespace scenery {
namespace {

constexpr float sidebar_width = 272;

bool has_room_for_two_sidebars() {
    return ImGui::GetIO().DisplaySize.x >= px(1120);
}

}  // namespace

void Workspace::show(Ui& ui) {
    picture_ = {{0, 0}, ImGui::GetIO().DisplaySize};
    if (ui.editor.options.show_panels && ui.editor.timeline.mode() == Mode::play)
        show_playing(ui);
    else if (ui.editor.options.show_panels)
        show_editing(ui);
    notices_.show(ui, picture_);
    if (ui.editor.dialogs.question())
        show_question(ui, *ui.editor.dialogs.question());
    else
        chooser_.show(ui);
}

Rect Workspace::clear_area() const {
    const Rect uncovered{{picture_.min.x, picture_.min.y}, {picture_.max.x, picture_.max.y}};
    if (picture_.min.y == 0) return uncovered;
    // Clear of the tools, and with room for a selection's handles.
    return {uncovered.min + glm::dvec2(px(64), px(16)), uncovered.max - glm::dvec2(px(16))};
}

void Workspace::show_editing(Ui& ui) {
    show_top_bar(ui, picture_.cut_top(px(40)), has_room_for_two_sidebars() ? stats_beside_ : stats_instead_);
    show_status_bar(ui, picture_.cut_bottom(px(26)));
    show_sidebars(ui);
    if (ui.editor.timeline.mode() == Mode::direct)
        timeline_.show(ui, picture_.cut_bottom(px(104)));
    else
        show_tool_rail(ui, picture_);
    // A scene's clear colour may be the panels' own.
    compat::outline(*ImGui::GetBackgroundDrawList(), picture_.min, picture_.max, ink::rule, 0, px(1));
}

void Workspace::show_playing(Ui& ui) {
    stats_.show_summary(ui, picture_);
    show_play_control(ui, picture_);
}

void Workspace::show_sidebars(Ui& ui) {
    // Taking up a tool, or selecting something, calls for its inspector.
    const std::tuple task{ui.editor.timeline.mode(), ui.editor.tool(), !ui.session().selection.empty()};
    if (std::exchange(last_task_, task) != task) stats_instead_ = false;

    std::optional<Area> stats;
    if (has_room_for_two_sidebars()) {
        show_design_panels(ui, picture_.cut_left(px(sidebar_width)));
        if (stats_beside_) stats = picture_.cut_right(px(sidebar_width));
    } else {
        Area side = picture_.cut_right(px(sidebar_width));
        {
            const Region tabs = Region::panel("sidebar tabs", side.cut_top(px(38)));
            constexpr std::array<std::string_view, 2> names{"Design", "Stats"};
            if (const auto tab = segments(names, stats_instead_ ? 1 : 0, ImGui::GetContentRegionAvail().x))
                stats_instead_ = *tab == 1;
        }
        if (stats_instead_)
            stats = side;
        else
            show_design_panels(ui, side);
    }
    if (stats) stats_.show(ui, *stats);
}

void Workspace::show_design_panels(Ui& ui, Area area) {
    const float height = LayersPanel::height_for(ui.document().layers.size(), area.height() * 0.34F);
    layers_.show(ui, area.cut_top(height));
    const Region region = Region::panel("inspectors", area);
    ImGui::SetCursorPosY(0);
    show_inspectors(ui);
}

void Workspace::show_inspectors(Ui& ui) {
    if (ui.editor.timeline.mode() == Mode::direct) {
        inspect_shot(ui);
    } else {
        switch (ui.editor.tool()) {
            case ToolKind::select: surfaces_.show(ui); break;
            case ToolKind::place: inspect_placing(ui); break;
            case ToolKind::erase: inspect_eraser(ui); break;
            case ToolKind::tile_brush:
            case ToolKind::tile_rectangle:
            case ToolKind::tile_eraser: show_tile_palette(ui); break;
        }
    }
    if (!ui.document().layers.empty()) inspect_layer(ui, ui.session().active_layer);
    inspect_scene(ui);
}

}  // namespace scenery
