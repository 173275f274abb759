#include <algorithm>
#include <array>
#include <cmath>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "materials/color.h"

namespace scenery {
namespace {

/// The open picker's colour, unrounded: its hue would jump about in 8 bits.
std::array<float, 4> picker_levels{};

void set_picker(Color color) {
    const ImVec4 levels = ImGui::ColorConvertU32ToFloat4(to_imgui(color));
    picker_levels = {levels.x, levels.y, levels.z, levels.w};
}

Color picker_color() {
    const auto level = [](std::size_t i) {
        return static_cast<std::uint8_t>(std::lround(picker_levels[i] * 255));
    };
    return {level(0), level(1), level(2), level(3)};
}

bool swatch(int id, Color color, float side) {
    ImGui::PushID(id);
    const bool clicked = ImGui::InvisibleButton("swatch", {side, side});
    ImGui::PopID();
    name_item("swatch");
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (color.a < 255) {
        list.AddRectFilled(min, max, ink::faint, px(4));
        list.AddRectFilled(min, (min + max) * 0.5F, ink::muted, px(4), ImDrawFlags_RoundCornersTopLeft);
        list.AddRectFilled((min + max) * 0.5F, max, ink::muted, px(4), ImDrawFlags_RoundCornersBottomRight);
    }
    list.AddRectFilled(min, max, to_imgui(color), px(4));
    compat::outline(list, min, max, ImGui::IsItemHovered() ? ink::text : ink::edge, px(4), px(1));
    return clicked;
}

std::optional<ColorEdit> suggested_color(std::span<const Color> suggestions) {
    constexpr std::size_t columns = 9;
    std::optional<ColorEdit> edit;
    if (!suggestions.empty()) note("Already baked");
    for (std::size_t i = 0; i < std::min(suggestions.size(), 3 * columns); ++i) {
        if (i % columns != 0) ImGui::SameLine(0, px(4));
        if (!swatch(static_cast<int>(i), suggestions[i], px(22))) continue;
        edit = {Phase::done, with_alpha(suggestions[i], picker_color().a)};
        set_picker(edit->color);
    }
    return edit;
}

std::optional<ColorEdit> color_picker(std::span<const Color> suggestions) {
    constexpr ImGuiColorEditFlags flags = ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview |
                                          ImGuiColorEditFlags_NoLabel | ImGuiColorEditFlags_NoOptions |
                                          ImGuiColorEditFlags_AlphaBar;
    std::optional<ColorEdit> edit;
    ImGui::SetNextItemWidth(px(230));
    if (ImGui::ColorPicker4("picker", picker_levels.data(), flags)) edit = {Phase::live, picker_color()};
    name_item("shades");
    if (ImGui::IsItemDeactivated()) edit = {Phase::done, picker_color()};
    const auto suggested = suggested_color(suggestions);
    return suggested ? suggested : edit;
}

}  // namespace

bool color_chip(std::string_view name, Color color, bool chosen, float width) {
    const bool clicked = ImGui::InvisibleButton(std::string(name).c_str(), {width, px(16)});
    name_item(name);
    tooltip(name);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    list.AddRectFilled(min, max, to_imgui(color), px(4));
    const ImU32 edge = chosen ? ink::accent : ImGui::IsItemHovered() ? ink::text : ink::edge;
    compat::outline(list, min, max, edge, px(4), px(chosen ? 2 : 1));
    return clicked;
}

std::optional<ColorEdit> color_field(std::optional<Color> value, std::span<const Color> suggestions,
                                     float width) {
    if (width <= 0) width = ImGui::GetContentRegionAvail().x;
    const float side = ImGui::GetFrameHeight();
    if (swatch(0, value.value_or(Color{0, 0, 0, 0}), side)) {
        set_picker(value.value_or(Color{128, 128, 128}));
        ImGui::OpenPopup("picker");
    }
    std::optional<ColorEdit> edit;
    if (const Popup popup("picker", px(10, 10)); popup) edit = color_picker(suggestions);
    ImGui::SameLine(0, px(4));
    if (auto text = text_field("hex", value ? to_hex(*value) : "", "Mixed", width - side - px(4))) {
        std::erase(*text, ' ');
        if (const auto typed = parse_color(text->starts_with('#') ? *text : '#' + *text))
            edit = {Phase::done, *typed};
        else if (!text->empty())
            complain('"' + *text + "\" is not a colour such as #b5533c");
    }
    return edit;
}

}  // namespace scenery
