#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/panels/bars.h"

namespace scenery {
namespace {

constexpr float modes_width = 3 * 72;

struct MenuName {
    const char* title;
    std::string_view actions;
};

constexpr std::array<MenuName, 10> menu_names{{{"File", "file"},
                                               {"Edit", "edit"},
                                               {"Arrange", "arrange"},
                                               {"Path", "path"},
                                               {"Props", "props"},
                                               {"Layer", "layer"},
                                               {"Tool", "tool"},
                                               {"Map", "map"},
                                               {"View", "view"},
                                               {"Mode", "mode"}}};

struct PanelToggle {
    std::string_view name;
    Icon icon;
    bool PanelLayout::*shown;
};

constexpr std::array<PanelToggle, 3> panel_toggles{{{"Outliner", Icon::left_panel, &PanelLayout::outliner},
                                                    {"Inspector", Icon::right_panel, &PanelLayout::inspector},
                                                    {"Stats", Icon::chart, &PanelLayout::stats}}};

std::string menu_text(const Session& session, const Action& item) {
    const std::string_view step = item.name == "edit.undo"   ? session.undo_label()
                                  : item.name == "edit.redo" ? session.redo_label()
                                                             : "";
    return step.empty() ? std::string(item.label) : fmt::format("{} {}", item.label, step);
}

void list_recent_files(Ui& ui, const Menu& menu) {
    constexpr std::size_t most = 6;
    const std::vector<std::filesystem::path>& files = ui.editor.files.recent();
    if (!files.empty()) menu.rule();
    for (std::size_t i = 0; i < std::min(files.size(), most); ++i) {
        if (menu.item({.text = files[i].filename().string()}))
            ui.later([file = files[i]](Editor& editor) { editor.files.request_open(file); });
        tooltip(files[i].string());
    }
}

void list_actions(Ui& ui, const Menu& menu, std::string_view name) {
    bool first = true;
    for (const Action& item : all_actions()) {
        if (item.menu() != name || item.name == "file.ignore") continue;  // That one has a bar of its own.
        if (item.name == "file.quit") list_recent_files(ui, menu);
        if (!std::exchange(first, false) && item.starts_group) menu.rule();
        if (menu.item({menu_text(ui.session(), item), shortcut_text(item), item.is_checked(ui.editor),
                       item.is_enabled(ui.editor)}))
            ui.later(item);
    }
}

void list_panels(const Menu& menu, PanelLayout& layout) {
    for (const auto& [name, icon, shown] : panel_toggles) {
        if (menu.item({.text = name, .checked = layout.*shown})) layout.*shown = !(layout.*shown);
    }
    if (menu.item({.text = "Assets", .checked = layout.assets})) layout.assets = !layout.assets;
    if (menu.item({.text = "Reset the Panels"})) layout = {.trackpad = layout.trackpad};
}

/// It goes first, since a laptop's screen may have no room for the end of the menu.
void offer_trackpad(const Menu& menu, PanelLayout& layout) {
    if (menu.item({.text = "Scroll to Pan (Trackpad)", .checked = layout.trackpad}))
        layout.trackpad = !layout.trackpad;
    menu.rule();
}

/// What goes round each menu's title: less where the modes and the panels' toggles would find no room.
float menu_padding(const Area& bar) {
    float room = bar.width() - px(modes_width + 30) - px(28) * panel_toggles.size();
    for (const MenuName& name : menu_names) room -= text_width(name.title);
    return std::clamp(std::floor(room / menu_names.size()), px(6), px(18));
}

void show_menus(Ui& ui, PanelLayout& layout, float padding) {
    const bool browsing =
        std::ranges::any_of(menu_names, [](const MenuName& name) { return ImGui::IsPopupOpen(name.title); });
    int id = 0;
    for (const MenuName& name : menu_names) {
        const bool open = ImGui::IsPopupOpen(name.title);
        if (id > 0) ImGui::SameLine(0, 0);
        list_row(id++, name.title, px(28), open, text_width(name.title) + padding);
        draw_text(name.title, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::text, 0.5F);
        // On the press, which has already shut an open menu: a second click must not open it again.
        const bool slid_onto =
            browsing && !open && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup);
        if (slid_onto || (!browsing && ImGui::IsItemActivated())) ImGui::OpenPopup(name.title);
        if (const Menu menu(name.title, px(264)); menu) {
            if (name.actions == "view") offer_trackpad(menu, layout);
            list_actions(ui, menu, name.actions);
            if (name.actions == "view") list_panels(menu, layout);
        }
    }
}

void show_modes(Ui& ui, const Area& area) {
    constexpr std::array<std::string_view, 3> names{"EDIT", "DIRECT", "PLAY"};
    const float width = px(modes_width);
    ImGui::SetCursorScreenPos(
        {std::max(std::floor((area.width() - width) / 2), ImGui::GetItemRectMax().x + px(12)),
         std::floor((area.height() - ImGui::GetFrameHeight()) / 2)});
    if (const auto picked = segments(names, static_cast<std::size_t>(ui.editor.timeline.mode()), width))
        ui.later([mode = static_cast<Mode>(*picked)](Editor& editor) { editor.set_mode(mode); });
}

void show_view_buttons(Ui& ui, const Area& area, PanelLayout& layout) {
    struct Entry {
        std::string_view action;
        Icon icon;
        float gap;
    };
    constexpr std::array<Entry, 5> entries{{{"edit.undo", Icon::undo, 2},
                                            {"edit.redo", Icon::redo, 14},
                                            {"view.grid", Icon::grid, 2},
                                            {"view.snap", Icon::magnet, 2},
                                            {"view.fit", Icon::fit, 14}}};
    // The menus have them all, so those that find no room are left out.
    const float room = area.max.x - px(14) - ImGui::GetItemRectMax().x;
    float width = px(28) * panel_toggles.size();
    std::size_t count = 0;
    for (; count < entries.size() && width + px(28) + px(entries.at(count).gap) <= room; ++count)
        width += px(28) + px(entries.at(count).gap);
    ImGui::SetCursorScreenPos({area.max.x - px(8) - width, px(6)});
    for (const Entry& entry : std::span(entries).first(count)) {
        ui.action_button(entry.action, entry.icon);
        ImGui::SameLine(0, px(entry.gap));
    }
    for (const auto& [name, icon, shown] : panel_toggles) {
        if (icon_button({.icon = icon, .tip = name, .size = 28, .dimmed = !(layout.*shown)}))
            layout.*shown = !(layout.*shown);
        ImGui::SameLine(0, 0);
    }
}

}  // namespace

void show_top_bar(Ui& ui, const Area& area, PanelLayout& layout) {
    const Region bar = Region::bar("top bar", area);
    ImGui::SetCursorPos(px(4, 6));
    show_menus(ui, layout, menu_padding(area));
    show_modes(ui, area);
    show_view_buttons(ui, area, layout);
}

}  // namespace scenery
