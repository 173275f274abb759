#include "app/ui/workspace.h"

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/splitter.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/panels/bars.h"
#include "app/ui/panels/question_dialog.h"
#include "app/ui/sidebars.h"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <utility>

namespace scenery {
namespace {

/// The same for two things whose rows are alike.
std::string kind_of_inspected(const Editor& editor) {
    const Session& session = editor.session;
    if (editor.timeline.mode() == Mode::direct) return session.selection.empty() ? "shot" : "pose";
    if (is_map_tool(editor.tool())) return "map";
    const bool shows_item = editor.tool() == ToolKind::select && !session.selection.empty() &&
                            session.items().contains(*session.selection.begin());
    return shows_item ? std::string(session.items()[*session.selection.begin()].type_name())
                      : fmt::format("tool {}", static_cast<int>(editor.tool()));
}

}  // namespace

void Workspace::remember_layout_in(const std::filesystem::path& folder) {
    if (folder.empty()) return;
    layout_file_ = folder / "panels.json";
    stored_layout_ = layout_ = read_panel_layout(layout_file_);
}

void Workspace::show(Ui& ui) {
    picture_ = {{0, 0}, ImGui::GetIO().DisplaySize};
    ui.editor.carried.reset();
    if (ui.editor.options.show_panels && ui.editor.timeline.mode() == Mode::play)
        show_playing(ui);
    else if (ui.editor.options.show_panels)
        show_editing(ui);
    notices_.show(ui, picture_);
    show_export_progress(ui, picture_);
    if (ui.editor.dialogs.question())
        show_question(ui, *ui.editor.dialogs.question());
    else if (ui.editor.dialogs.sheet_request())
        sheet_dialog_.show(ui, *ui.editor.dialogs.sheet_request());
    else if (ui.editor.dialogs.name_request())
        name_dialog_.show(ui, *ui.editor.dialogs.name_request());
    else
        chooser_.show(ui);
    if (const Dialogs& dialogs = ui.editor.dialogs;
        dialogs.shows_export && !dialogs.question() && !dialogs.file_request())
        export_dialog_.show(ui);
    layout_.asset_folder = ui.editor.assets.folder().string();
    if (!ImGui::IsAnyMouseDown() && layout_ != stored_layout_) store_layout(ui);
}

Rect Workspace::clear_area() const {
    const Rect uncovered{{picture_.min.x, picture_.min.y}, {picture_.max.x, picture_.max.y}};
    if (picture_.min.y == 0) return uncovered;
    // Clear of the tools, and with room for a selection's handles.
    return {uncovered.min + glm::dvec2(px(64), px(16)), uncovered.max - glm::dvec2(px(16))};
}

Rect Workspace::stage() const {
    const Rect uncovered{{picture_.min.x, picture_.min.y}, {picture_.max.x, picture_.max.y}};
    const double margin = std::min<double>(px(20), std::min(picture_.width(), picture_.height()) / 4);
    const Rect inside = picture_.min.y == 0 ? uncovered : uncovered.grown(-std::floor(margin));
    return {inside.min, glm::max(inside.max, inside.min + 1.0)};
}

void Workspace::show_editing(Ui& ui) {
    show_top_bar(ui, picture_.cut_top(px(40)), layout_);
    show_status_bar(ui, picture_.cut_bottom(px(26)));
    show_sidebars(ui);
    if (ui.editor.timeline.mode() == Mode::direct)
        show_timeline(ui);
    else
        show_tool_rail(ui, picture_);
    // A scene's clear colour may be the panels' own.
    compat::outline(*ImGui::GetBackgroundDrawList(), picture_.min, picture_.max, ink::rule, 0, px(1));
}

void Workspace::show_timeline(Ui& ui) {
    const float most = picture_.height() * 0.7F;
    const auto fitting = [&](float height) { return std::floor(std::min(std::max(height, px(100)), most)); };
    const Split split =
        split_off("timeline edge", picture_, Side::bottom, fitting(px(layout_.timeline_height)));
    if (split.dragged_to)
        layout_.timeline_height = std::round(fitting(*split.dragged_to) / pixels_per_point());
    if (split.reset) layout_.timeline_height = PanelLayout{}.timeline_height;
    timeline_.show(ui, split.panel);
}

void Workspace::show_playing(Ui& ui) {
    stats_.show_summary(ui, picture_);
    show_play_control(ui, picture_);
}

void Workspace::show_sidebars(Ui& ui) {
    const bool edits_map = ui.editor.timeline.mode() == Mode::edit && is_map_tool(ui.editor.tool());
    Sidebars areas = arrange_sidebars(picture_, layout_, edits_map);
    if (ui.editor.tool() == ToolKind::stamp || ui.editor.tool() == ToolKind::scatter)
        make_room_for_assets(areas);
    const UseFolds folds(layout_.folds);
    if (areas.outliner) outliner_.show(ui, *areas.outliner);
    if (areas.assets) assets_.show(ui, *areas.assets, picture_);
    if (areas.inspector) show_inspectors(ui, *areas.inspector);
    if (areas.stats)
        stats_.show(ui, *areas.stats, layout_.stats_unfolded);
    else if (layout_.stats)
        StatsPanel::show_figures(ui, picture_);
}

void Workspace::store_layout(Ui& ui) {
    stored_layout_ = layout_;
    if (layout_file_.empty()) return;
    try {
        write_panel_layout(layout_file_, layout_);
    } catch (const Error& error) {
        ui.editor.session.messages.say(Tone::warning,
                                       std::string("The panels will not be remembered: ") + error.what());
        layout_file_.clear();
    }
}

void Workspace::show_inspectors(Ui& ui, const Area& area) {
    const Region region = Region::panel("inspector", area);
    if (const std::string kind = kind_of_inspected(ui.editor); std::exchange(inspected_, kind) != kind)
        ImGui::SetScrollY(0);
    // The first section's divider is left above the top.
    ImGui::SetCursorPosY(-px(4));
    if (ui.editor.timeline.mode() == Mode::direct) {
        inspect_picked_keys(ui);
        ui.session().selection.empty() ? inspect_shot(ui) : inspect_pose(ui);
    } else {
        inspect_open_finish(ui);
        switch (ui.editor.tool()) {
            case ToolKind::select: items_.show(ui); break;
            case ToolKind::points:
                inspect_points(ui);
                items_.show(ui);
                break;
            case ToolKind::place:
            case ToolKind::ellipse:
            case ToolKind::polygon:
            case ToolKind::pen:
            case ToolKind::brush: inspect_placing(ui); break;
            case ToolKind::text: ui.editor.typing() ? items_.show(ui) : inspect_new_texts(ui); break;
            case ToolKind::stamp:
                inspect_stamp(ui);
                items_.show(ui);
                break;
            case ToolKind::scatter: inspect_scatter(ui); break;
            case ToolKind::erase: inspect_eraser(ui); break;
            default: inspect_map_tool(ui);
        }
    }
    if (!ui.document().layers.empty()) inspect_layer(ui, ui.session().active_layer);
    inspect_scene(ui);
}

}  // namespace scenery
