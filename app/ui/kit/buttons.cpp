#include "app/ui/kit/buttons.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/kit/widget_names.h"

namespace scenery {
namespace {

Folds* folds_in_use = nullptr;

bool blank_button(std::string_view identity, ImVec2 size) {
    ImGui::PushID(identity.data(), identity.data() + identity.size());
    const bool clicked = ImGui::InvisibleButton("button", {std::max(size.x, 1.0F), size.y});
    ImGui::PopID();
    name_item(identity);
    return clicked;
}

void fill_item(ImU32 color, float inset = 0) {
    const ImVec2 margin{inset, inset};
    ImGui::GetWindowDrawList()->AddRectFilled(
        ImGui::GetItemRectMin() + margin, ImGui::GetItemRectMax() - margin, ImGui::GetColorU32(color), px(4));
}

void caption_item(std::string_view text, ImU32 color) {
    draw_text(text, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color, 0.5F);
}

void draw_heading(std::string_view title, ImVec2 min, ImVec2 max, ImU32 color) {
    std::string capitals(title);
    for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    const UseFont font(Font::heading);
    draw_text(capitals, min, max, color);
}

}  // namespace

float button_width(std::string_view text) {
    return text_width(text) + px(24);
}

bool button(std::string_view text, Emphasis emphasis, float width) {
    if (width <= 0) width = width < 0 ? ImGui::GetContentRegionAvail().x : button_width(text);
    const bool clicked = blank_button(text, {width, ImGui::GetFrameHeight()});
    const bool hovered = ImGui::IsItemHovered();
    if (emphasis == Emphasis::primary)
        fill_item(hovered ? ink::accent_bright : ink::accent);
    else
        fill_item(hovered ? ink::faint : ink::hover);
    caption_item(text, emphasis == Emphasis::primary ? ink::on_accent : ink::text);
    return clicked;
}

bool icon_button(const IconButton& look) {
    ImGui::BeginDisabled(!look.enabled);
    const bool clicked = blank_button(look.tip, px(look.size, look.size));
    const bool hovered = ImGui::IsItemHovered();
    if (look.on || hovered) fill_item(look.on ? ink::accent_wash : ink::control);
    const ImU32 color = look.on       ? ink::accent
                        : hovered     ? ink::text
                        : look.dimmed ? ink::faint
                                      : IM_COL32(0xbc, 0xc2, 0xcd, 255);
    draw_icon(look.icon, (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F, color);
    ImGui::EndDisabled();
    tooltip(look.tip, look.shortcut);
    return clicked;
}

std::optional<std::size_t> segments(std::span<const std::string_view> names,
                                    std::optional<std::size_t> chosen, float width) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::floor(width / static_cast<float>(names.size())), ImGui::GetFrameHeight()};
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + ImVec2(width, size.y), ink::well, px(4));
    compat::outline(*ImGui::GetWindowDrawList(), min, min + ImVec2(width, size.y), ink::rule, px(4), 1);
    std::optional<std::size_t> clicked;
    const UseFont font(Font::small);
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 0);
        if (blank_button(names[i], size)) clicked = i;
        if (i == chosen) fill_item(ink::hover, px(2));
        caption_item(names[i], i == chosen || ImGui::IsItemHovered() ? ink::text : ink::muted);
    }
    ImGui::EndGroup();
    return clicked;
}

bool list_row(int id, std::string_view name, float height, bool chosen, float width) {
    if (width <= 0) width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
    ImGui::PushID(id);
    const bool clicked = ImGui::InvisibleButton("row", {width, height});
    ImGui::PopID();
    name_item(name);
    if (chosen || ImGui::IsItemHovered()) fill_item(chosen ? ink::accent_wash : IM_COL32(255, 255, 255, 20));
    return clicked;
}

void heading(std::string_view title, int buttons) {
    name_section(title);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - px(24) * static_cast<float>(buttons), px(24)});
    draw_heading(title, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::muted);
}

UseFolds::UseFolds(Folds& folds) {
    folds_in_use = &folds;
}

UseFolds::~UseFolds() {
    folds_in_use = nullptr;
}

bool section(const char* title, bool open_at_first) {
    divider();
    const auto chosen = folds_in_use->find(title);
    bool open = chosen == folds_in_use->end() ? open_at_first : chosen->second;
    name_section("");
    if (blank_button(title, {ImGui::GetContentRegionAvail().x, px(24)}))
        (*folds_in_use)[title] = open = !open;
    name_section(title);
    const ImU32 color = ImGui::IsItemHovered() ? ink::text : ink::muted;
    draw_heading(title, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color);
    draw_icon(open ? Icon::down : Icon::right, ImGui::GetItemRectMax() - px(6, 12), color);
    return open;
}

void divider() {
    ImGui::Dummy({0, px(3)});
    rule_at(ImGui::GetItemRectMax().y);
}

void rule_at(float y) {
    const ImVec2 at{ImGui::GetWindowPos().x, y};
    const ImVec2 end = at + ImVec2(ImGui::GetWindowWidth(), px(1));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect({at.x, list.GetClipRectMin().y}, {end.x, list.GetClipRectMax().y});
    list.AddRectFilled(at, end, ink::rule);
    list.PopClipRect();
}

void meter(double fraction, ImU32 color, float width) {
    const ImVec2 size{width > 0 ? width : ImGui::GetContentRegionAvail().x, px(8)};
    ImGui::Dummy(size);
    fill_item(ink::well);
    const ImVec2 min = ImGui::GetItemRectMin();
    const float filled = size.x * static_cast<float>(std::clamp(fraction, 0.0, 1.0));
    if (filled >= 1)
        ImGui::GetWindowDrawList()->AddRectFilled(min, min + ImVec2(filled, size.y), color, px(4));
}

}  // namespace scenery
