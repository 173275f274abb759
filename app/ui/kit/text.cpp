#include "app/ui/kit/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/ui/kit/settling.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/kit/widget_names.h"

namespace scenery {
namespace {

std::string elided(std::string_view text, float width) {
    text = text.substr(0, text.find('\n'));
    if (text.empty() || text_width(text) <= width) return std::string(text);
    const char* const begin = &text.front();
    const char* end = begin;
    const float room = std::max(width - text_width("..."), 1.0F);
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, begin, begin + text.size(), &end);
    return std::string(begin, end) + "...";
}

}  // namespace

void label(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
    name_item(text);
}

void paragraph(std::string_view text, ImU32 color) {
    ImGui::PushTextWrapPos();
    label(text, color);
    ImGui::PopTextWrapPos();
}

void note(std::string_view text, ImU32 color) {
    const UseFont font(Font::small);
    paragraph(text, color);
}

void readout(std::string_view name, std::string_view value, ImU32 color) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight()};
    ImGui::Dummy(size);
    name_item(name);
    if (!ImGui::IsItemVisible()) return;
    const ImVec2 max = min + size;
    draw_text(name, min, max, ink::muted);
    draw_text(value, {min.x + text_width(name) + px(8), min.y}, max, color, 1);
}

void tooltip(std::string_view text, std::string_view shortcut) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive())
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(8, 6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(4));
    ImGui::BeginTooltip();
    {
        const UseFont font(Font::small);
        ImGui::PushTextWrapPos(px(320));
        label(text);
        ImGui::PopTextWrapPos();
        if (!shortcut.empty()) {
            ImGui::SameLine(0, px(10));
            label(shortcut, ink::accent);
        }
    }
    note_extent();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

float text_width(std::string_view text) {
    return text.empty() ? 0 : ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

void draw_text(std::string_view text, ImVec2 min, ImVec2 max, ImU32 color, float align) {
    if (text.empty() || max.x <= min.x) return;
    const std::string shown = elided(text, max.x - min.x);
    const ImVec2 at{std::floor(min.x + (max.x - min.x - text_width(shown)) * align),
                    std::floor((min.y + max.y - ImGui::GetTextLineHeight()) / 2)};
    ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(color), shown.c_str());
}

std::string count_text(std::uint64_t count) {
    return count < 1000 ? std::to_string(count)
                        : fmt::format("{},{:03}", count_text(count / 1000), count % 1000);
}

std::string number_text(double number) {
    const double precision = std::abs(number) < 1 ? 1e6 : std::abs(number) < 100 ? 1e3 : 1e2;
    return fmt::format("{:.15g}", std::round(number * precision) / precision + 0.0);
}

std::string bytes_text(std::uint64_t bytes) {
    const double kib = static_cast<double>(bytes) / 1024;
    if (kib < 1) return fmt::format("{} B", bytes);
    return kib < 1024 ? fmt::format("{:.0f} KiB", kib) : fmt::format("{:.1f} MiB", kib / 1024);
}

}  // namespace scenery
