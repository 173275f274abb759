#include "app/ui/panels/layers_panel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/editor/commands/layer_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

constexpr float layer_row_height = 26;
/// In the order of `LayerContent`.
constexpr std::array<Icon, 4> layer_icons{Icon::bricks, Icon::picture, Icon::tiles, Icon::mountain};

void show_layer_buttons(Ui& ui) {
    const std::size_t count = ui.document().layers.size();
    const std::size_t active = ui.session().active_layer;
    heading("Layers", 4);
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::up, .tip = "Bring the layer forward", .enabled = active + 1 < count}))
        ui.later([=](Editor& editor) { move_layer(editor.session, active, active + 1); });
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::down, .tip = "Send the layer backward", .enabled = active > 0}))
        ui.later([=](Editor& editor) { move_layer(editor.session, active, active - 1); });
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::trash, .tip = "Delete the layer", .enabled = count > 0}))
        ui.later([=](Editor& editor) { remove_layer(editor.session, active); });
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::plus, .tip = "Add a layer"})) ImGui::OpenPopup("add");
    if (const Menu menu("add", px(230)); menu) {
        for (const Action& item : all_actions()) {
            if (item.name.starts_with("layer.add") && item.name != "layer.add_finish" &&
                menu.item({item.label, shortcut_text(item)}))
                ui.later(item);
        }
    }
}

/// An eye or a padlock, which is faint in its usual state.
bool layer_toggle(const char* tip, Icon icon, bool usual) {
    const bool clicked = ImGui::InvisibleButton(tip, px(24, layer_row_height));
    name_item(tip);
    const ImU32 color = ImGui::IsItemHovered() ? ink::text : usual ? ink::faint : ink::muted;
    draw_icon(icon, (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F, color);
    tooltip(tip);
    return clicked;
}

}  // namespace

void LayersPanel::show(Ui& ui, const Area& area) {
    const Region region = Region::panel("outliner", area);
    show_layer_buttons(ui);
    ImGui::SetCursorPos(px(6, 32));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::BeginChild("rows", {area.width() - px(12), area.height() - px(38)});
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const int count = static_cast<int>(ui.document().layers.size());
    if (const std::size_t active = ui.session().active_layer; std::exchange(scrolled_to_, active) != active) {
        const float top = static_cast<float>(count - 1 - static_cast<int>(active)) * px(layer_row_height);
        const float least = std::min(top + px(layer_row_height) - ImGui::GetWindowHeight(), top);
        ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), least, top));
    }
    ImGuiListClipper clipper;
    clipper.Begin(count, px(layer_row_height));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) show_row(ui, count - 1 - row);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void LayersPanel::show_row(Ui& ui, std::size_t index) {
    const LayerSettings& settings = ui.document().layers[index].settings;
    const NameScope scope(settings.name);
    ImGui::PushID(static_cast<int>(index));
    const ImVec2 min = ImGui::GetCursorScreenPos();
    Area row{min, min + ImVec2(ImGui::GetContentRegionAvail().x, px(layer_row_height))};
    if (index == ui.session().active_layer)
        ImGui::GetWindowDrawList()->AddRectFilled(row.min, row.max, ink::accent_wash, px(4));
    else if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(row.min, row.max))
        ImGui::GetWindowDrawList()->AddRectFilled(row.min, row.max, ink::rule, px(4));
    const Area toggles = row.cut_right(2 * px(24) + px(2));
    show_name(ui, index, row);

    ImGui::SameLine(0, 0);
    ImGui::SetCursorScreenPos(toggles.min);
    if (layer_toggle(settings.locked ? "Unlock" : "Lock", settings.locked ? Icon::lock : Icon::unlocked,
                     !settings.locked))
        edit_layer(ui, index, Phase::done, [](LayerSettings& layer) { layer.locked = !layer.locked; });
    ImGui::SameLine(0, 0);
    if (layer_toggle(settings.visible ? "Hide" : "Show", settings.visible ? Icon::eye : Icon::eye_shut,
                     settings.visible))
        edit_layer(ui, index, Phase::done, [](LayerSettings& layer) { layer.visible = !layer.visible; });
    ImGui::PopID();
}

void LayersPanel::show_name(Ui& ui, std::size_t index, const Area& row) {
    const Layer& layer = ui.document().layers[index];
    const std::vector<LayerProblem> problems = summarize(layer).problems;
    const bool broken = !problems.empty();
    const bool has_gaps = std::ranges::count(problems, Severity::error, &LayerProblem::severity) > 0;
    const ImU32 icon_color = has_gaps                             ? ink::danger
                             : broken                             ? ink::warning
                             : index == ui.session().active_layer ? ink::accent
                                                                  : ink::muted;
    draw_icon(broken ? Icon::warning : layer_icons.at(layer.content.index()), row.min + px(14, 13),
              icon_color);
    if (renaming_ == index) {
        ImGui::SetCursorScreenPos(row.min + px(24, 1));
        if (passes_renaming_++ == 0) ImGui::SetKeyboardFocusHere();
        if (const auto name = text_field("name", layer.settings.name, "", row.width() - px(26)))
            edit_layer(ui, index, Phase::done, [&](LayerSettings& settings) { settings.name = *name; });
        if (passes_renaming_ > 2 && !ImGui::IsItemActive()) renaming_.reset();
        return;
    }
    if (ImGui::InvisibleButton("name", row.max - row.min) && passes_renaming_ < 0) {
        renaming_ = index;
        passes_renaming_ = 0;
    }
    name_item("");
    if (ImGui::IsItemActivated()) {
        passes_renaming_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? -1 : 0;
        ui.later([index](Editor& editor) { editor.session.active_layer = index; });
    }
    follow_drag(ui, index);
    const bool named = !layer.settings.name.empty();
    draw_text(named ? layer.settings.name : layer_type_names.at(layer.content.index()), row.min + px(31, 0),
              row.max, named && layer.settings.visible ? ink::text : ink::muted);
}

void LayersPanel::follow_drag(Ui& ui, std::size_t index) {
    if (!ImGui::IsItemActive() && !ImGui::IsItemDeactivated()) return;
    const ImVec2 min = ImGui::GetItemRectMin();
    const auto rows_down =
        static_cast<std::ptrdiff_t>(std::floor((ImGui::GetMousePos().y - min.y) / px(layer_row_height)));
    const auto from = static_cast<std::ptrdiff_t>(index);
    const std::ptrdiff_t to =
        std::clamp<std::ptrdiff_t>(from - rows_down, 0, std::ssize(ui.document().layers) - 1);
    if (to == from) return;
    if (ImGui::IsItemDeactivated()) ui.later([=](Editor& editor) { move_layer(editor.session, from, to); });
    const float y = min.y + static_cast<float>(from - to + (to < from ? 1 : 0)) * px(layer_row_height);
    ImGui::GetForegroundDrawList()->AddRectFilled({min.x, y - px(1)},
                                                  {min.x + ImGui::GetWindowWidth(), y + px(1)}, ink::accent);
}

}  // namespace scenery
