#include "app/ui/kit/popups.h"

#include <algorithm>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/settling.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {

Popup::Popup(const char* id, ImVec2 padding) : scope_(id) {
    if (!ImGui::IsPopupOpen(id)) return;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 min = ImGui::GetItemRectMin() - px(0, 4);
    const ImVec2 max = ImGui::GetItemRectMax() + px(0, 4);
    const bool above = screen.y - max.y < std::min(px(300), min.y);
    const bool leftwards = screen.x - min.x < px(270);
    ImGui::SetNextWindowPos({leftwards ? screen.x - px(8) : min.x, above ? min.y : max.y}, ImGuiCond_Always,
                            {leftwards ? 1.0F : 0.0F, above ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.x, (above ? min.y : screen.y - max.y) - px(8)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    open_ = ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    if (open_ && compat::key_pressed("escape")) ImGui::CloseCurrentPopup();
}

Popup::~Popup() {
    if (!open_) return;
    note_extent();
    ImGui::EndPopup();
}

Menu::Menu(const char* id, float width) : popup_(id, px(5, 5)), width_(width - px(10)) {}

bool Menu::item(const MenuItem& item) const {
    ImGui::BeginDisabled(!item.enabled);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const bool clicked = list_row(items_++, item.text, px(25), false, width_);
    ImGui::PopStyleVar();
    const ImVec2 min = ImGui::GetItemRectMin();
    ImVec2 max = ImGui::GetItemRectMax() - px(10, 0);
    if (item.checked) draw_icon(Icon::check, {min.x + px(13), (min.y + max.y) / 2}, ink::accent);
    {
        const UseFont font(Font::small);
        draw_text(item.shortcut, min, max, ink::muted, 1);
        max.x -= text_width(item.shortcut);
    }
    draw_text(item.text, min + px(26, 0), max, ink::text);
    ImGui::EndDisabled();
    if (clicked) ImGui::CloseCurrentPopup();
    return clicked;
}

void Menu::rule() const {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::Dummy({width_, px(9)});
    ImGui::PopStyleVar();
    const ImVec2 min = ImGui::GetItemRectMin() + px(6, 4);
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + ImVec2(width_ - px(12), px(1)), ink::hover);
}

}  // namespace scenery
