#include "app/ui/kit/fields.h"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

/// What has been typed into a field that is still being edited.
struct Draft {
    std::string text;
    std::string first_text;
    int frame = 0;
};

std::map<ImGuiID, Draft> drafts;
std::string complaint;
bool focus_wanted = false;

float or_rest_of_line(float width) {
    return width > 0 ? width : std::max(ImGui::GetContentRegionAvail().x, 1.0F);
}

/// `show(text)` adds the widget, whose label is "##text".
template <typename Show>
std::optional<std::string> drafted_field(const char* id, const std::string& value, const Show& show) {
    const int frame = ImGui::GetFrameCount();
    std::erase_if(drafts, [&](const auto& entry) { return std::abs(frame - entry.second.frame) > 1; });
    ImGui::PushID(id);
    const ImGuiID key = ImGui::GetID("##text");
    auto held = drafts.extract(key);
    Draft draft = held ? std::move(held.mapped()) : Draft{value, value};
    draft.frame = frame;
    if (std::exchange(focus_wanted, false)) ImGui::SetKeyboardFocusHere();
    show(draft.text);
    ImGui::PopID();
    name_item(id);
    if (ImGui::IsItemActive()) {
        drafts[key] = std::move(draft);
        return std::nullopt;
    }
    return held && draft.text != draft.first_text ? std::optional(draft.text) : std::nullopt;
}

std::optional<double> typed_number(std::string text) {
    std::erase(text, ' ');
    if (text.starts_with('+')) text.erase(0, 1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::optional<NumberEdit> number_grip(const NumberLook& look, ImVec2 size) {
    ImGui::InvisibleButton("grip", size);
    {
        const NameScope scope(look.grip);
        name_item("grip");
    }
    const bool lit = look.step > 0 && (ImGui::IsItemHovered() || ImGui::IsItemActive());
    if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    {
        const UseFont font(Font::small);
        draw_text(look.grip, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), lit ? ink::accent : ink::muted,
                  0.7F);
    }
    if (look.step == 0) return std::nullopt;
    if (ImGui::IsItemDeactivated()) return NumberEdit{Phase::done, true, 0, look};
    if (!ImGui::IsItemActive()) return std::nullopt;
    const float points = std::trunc(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x / px(1));
    if (points == 0) return std::nullopt;
    ImGui::ResetMouseDragDelta();
    return NumberEdit{Phase::live, true, points * look.step * (ImGui::GetIO().KeyShift ? 10 : 1), look};
}

std::optional<NumberEdit> typed_edit(const std::string& text, const NumberLook& look) {
    const std::optional<double> typed = typed_number(text);
    if (!typed || (look.why_positive && *typed <= 0)) {
        complain(typed ? look.why_positive
                       : fmt::format("\"{}\" is not a number such as 1200 or -0.5", text));
        return std::nullopt;
    }
    if (const double used = std::clamp(*typed, look.min, look.max); used != *typed)
        complain(fmt::format("{:g} is past the limit, so {:g} is used", *typed, used));
    return NumberEdit{Phase::done, false, *typed, look};
}

}  // namespace

Row::Row(const char* name, std::string_view tip) : scope_(name) {
    ImGui::PushID(name);
    ImGui::Dummy({px(68), ImGui::GetFrameHeight()});
    {
        const UseFont font(Font::small);
        draw_text(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::muted);
    }
    tooltip(tip);
    ImGui::SameLine(0, 0);
}

Row::~Row() {
    ImGui::PopID();
}

std::optional<std::string> text_field(const char* id, const std::string& value, const char* hint,
                                      float width) {
    return drafted_field(id, value, [&](std::string& text) {
        ImGui::SetNextItemWidth(or_rest_of_line(width));
        ImGui::InputTextWithHint("##text", hint, &text, ImGuiInputTextFlags_AutoSelectAll);
    });
}

std::optional<std::string> lines_field(const char* id, const std::string& value) {
    return drafted_field(id, value, [](std::string& text) {
        const auto lines = static_cast<float>(std::min<std::ptrdiff_t>(std::ranges::count(text, '\n'), 5));
        ImGui::InputTextMultiline(
            "##text", &text,
            {or_rest_of_line(0), ImGui::GetFrameHeight() + lines * ImGui::GetTextLineHeight() + px(1)});
    });
}

bool search_field(const char* hint, std::string& text) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const bool has_text = !text.empty();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(26), ImGui::GetStyle().FramePadding.y});
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - (has_text ? px(26) : 0));
    const bool changed = ImGui::InputTextWithHint("##search", hint, &text);
    ImGui::PopStyleVar();
    name_item(hint);
    draw_icon(Icon::search, min + ImVec2(px(13), ImGui::GetFrameHeight() / 2), ink::faint);
    if (!has_text) return changed;
    ImGui::SameLine(0, px(2));
    if (!icon_button({.icon = Icon::close, .tip = "Clear the search"})) return changed;
    text.clear();
    return true;
}

void focus_next_field() {
    focus_wanted = true;
}

void complain(std::string why) {
    complaint = std::move(why);
}

std::string take_complaint() {
    return std::exchange(complaint, {});
}

double NumberEdit::operator()(double old) const {
    if (relative && amount == 0) return old;
    // Rounded, so that a drag in steps of 0.01 leaves 0.3 in the file and not 0.30000000000000004.
    return std::clamp(relative ? std::round((old + amount) * 1e6) / 1e6 : amount, look.min, look.max);
}

std::optional<NumberEdit> number_field(std::optional<double> value, const NumberLook& look, float width) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{or_rest_of_line(width), ImGui::GetFrameHeight()};
    const float grip_width = std::max(px(18), text_width(look.grip) + px(6));
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + size, ink::well, px(4));
    ImGui::PushID(look.grip);
    std::optional<NumberEdit> edit = number_grip(look, {grip_width, size.y});
    ImGui::SameLine(0, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(4), ImGui::GetStyle().FramePadding.y});
    const auto text = text_field(look.grip, value ? number_text(*value) : "", look.hint, size.x - grip_width);
    ImGui::PopStyleVar();
    ImGui::PopID();
    if (!text || text->empty()) return edit;
    const std::optional<NumberEdit> typed = typed_edit(*text, look);
    return typed ? typed : edit;
}

glm::dvec2 PairEdit::operator()(glm::dvec2 old) const {
    old[axis] = number(old[axis]);
    return old;
}

std::optional<PairEdit> pair_field(std::optional<double> x, std::optional<double> y, NumberLook look,
                                   std::string_view grips) {
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2);
    std::optional<PairEdit> edit;
    for (const int axis : {0, 1}) {
        if (axis == 1) ImGui::SameLine(0, px(4));
        const std::string grip(1, grips[axis]);
        look.grip = grip.c_str();
        if (auto number = number_field(axis == 0 ? x : y, look, width)) {
            number->look.grip = "";
            edit = {axis, *number};
        }
    }
    return edit;
}

std::optional<std::size_t> choice_field(std::span<const std::string_view> names,
                                        std::optional<std::size_t> chosen) {
    return segments(names, chosen, ImGui::GetContentRegionAvail().x);
}

std::optional<std::size_t> dropdown_field(std::span<const std::string> names,
                                          std::optional<std::size_t> chosen, float width) {
    return list_field(
        chosen ? std::optional<std::string_view>(names[*chosen]) : std::nullopt, names,
        [&](std::size_t index) { return index == chosen; }, width);
}

std::optional<std::size_t> list_field(std::optional<std::string_view> summary,
                                      std::span<const std::string> names,
                                      const std::function<bool(std::size_t)>& is_chosen, float width) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max = min + ImVec2(or_rest_of_line(width), ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ink::well, px(4));
    if (list_row(0, "", max.y - min.y, false, max.x - min.x)) ImGui::OpenPopup("list");
    draw_text(summary.value_or("Mixed"), min + px(7, 0), max - px(22, 0), summary ? ink::text : ink::muted);
    draw_icon(Icon::down, {max.x - px(12), (min.y + max.y) / 2}, ink::muted);

    std::optional<std::size_t> picked;
    if (const Menu menu("list", max.x - min.x); menu) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (menu.item({.text = names[i], .checked = is_chosen(i)})) picked = i;
        }
    }
    return picked;
}

bool switch_field(bool on) {
    const bool clicked = ImGui::InvisibleButton("switch", {px(30), ImGui::GetFrameHeight()});
    name_item("");
    const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(middle - px(15, 8), middle + px(15, 8), on ? ink::accent : ink::hover, px(8));
    list.AddCircleFilled(middle + px(on ? 7 : -7, 0), px(6), on ? ink::on_accent : ink::muted, 20);
    return clicked;
}

std::optional<double> slider_field(double fraction, float width) {
    ImGui::InvisibleButton("slider", {or_rest_of_line(width), ImGui::GetFrameHeight()});
    name_item("slider");
    const float radius = px(6);
    const float y = std::floor((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    const float left = ImGui::GetItemRectMin().x + radius;
    const float right = ImGui::GetItemRectMax().x - radius;
    const float knob = std::lerp(left, right, static_cast<float>(std::clamp(fraction, 0.0, 1.0)));
    const bool held = ImGui::IsItemActive();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({left - radius, y - px(2)}, {right + radius, y + px(2)}, ink::well, px(2));
    list.AddRectFilled({left - radius, y - px(2)}, {knob, y + px(2)}, ink::faint, px(2));
    list.AddCircleFilled({knob, y}, radius, held || ImGui::IsItemHovered() ? ink::accent : ink::text, 20);
    if (!held) return std::nullopt;
    return std::clamp((ImGui::GetMousePos().x - left) / (right - left), 0.0F, 1.0F);
}

std::optional<NumberEdit> slider_number_field(double value, const NumberLook& look) {
    std::optional<NumberEdit> edit;
    const float width = ImGui::GetContentRegionAvail().x - px(66);
    if (const auto held = slider_field((value - look.min) / (look.max - look.min), width))
        edit = {Phase::live, false, std::round(std::lerp(look.min, look.max, *held) / look.step) * look.step,
                look};
    if (ImGui::IsItemDeactivated()) edit = {Phase::done, true, 0, look};
    ImGui::SameLine();
    const std::optional<NumberEdit> typed = number_field(value, look);
    return typed ? typed : edit;
}

}  // namespace scenery
