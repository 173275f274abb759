#include "app/ui/kit/regions.h"

#include <algorithm>
#include <cmath>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/settling.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

constexpr ImGuiWindowFlags stays_behind =
    ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
constexpr ImGuiWindowFlags never_scrolls = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void place_next(const Area& area) {
    ImGui::SetNextWindowPos(area.min);
    ImGui::SetNextWindowSize({std::max(area.width(), 1.0F), std::max(area.height(), 1.0F)});
}

}  // namespace

Area Area::cut_top(float height) {
    min.y += height;
    return {{min.x, min.y - height}, {max.x, min.y}};
}

Area Area::cut_bottom(float height) {
    max.y -= height;
    return {{min.x, max.y}, {max.x, max.y + height}};
}

Area Area::cut_left(float width) {
    min.x += width;
    return {{min.x - width, min.y}, {min.x, max.y}};
}

Area Area::cut_right(float width) {
    max.x -= width;
    return {{max.x, min.y}, {max.x + width, max.y}};
}

Region::Region(const char* id, const Look& look) : scope_(id) {
    ImGui::PushStyleColor(ImGuiCol_WindowBg, look.color);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, look.padding);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, look.floats ? px(8) : 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, look.floats ? 1 : 0);
    ImGui::Begin(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove | look.flags);
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
    if (!naming_widgets()) return;
    const ImVec2 min = ImGui::GetWindowPos();
    ImGui::PushClipRect(min, min + ImGui::GetWindowSize(), false);
    name_area("", min, min + ImGui::GetWindowSize());
    ImGui::PopClipRect();
}

Region::~Region() {
    note_extent();
    ImGui::End();
}

Region Region::panel(const char* id, const Area& area) {
    place_next(area);
    return {id, {.padding = px(12, 6), .flags = stays_behind}};
}

Region Region::shelf(const char* id, const Area& area) {
    place_next(area);
    return {id, {.padding = px(12, 6), .flags = stays_behind | never_scrolls}};
}

Region Region::bar(const char* id, const Area& area) {
    place_next(area);
    return {id, {.color = ink::bar, .padding = px(8, 0), .flags = stays_behind | never_scrolls}};
}

Region Region::strip(const char* id, const Area& area) {
    place_next(area);
    return {id, {.flags = stays_behind | never_scrolls}};
}

Region Region::card(const char* id, ImVec2 at, ImVec2 pivot, ImVec2 padding) {
    ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
    const ImGuiWindowFlags flags = stays_behind | never_scrolls | ImGuiWindowFlags_AlwaysAutoResize;
    return {id, {.padding = padding, .floats = true, .flags = flags}};
}

Region Region::scrim(const char* id) {
    place_next({{0, 0}, ImGui::GetIO().DisplaySize});
    return {id, {.color = IM_COL32(8, 9, 12, 150), .flags = never_scrolls}};
}

DialogCard::DialogCard(ImVec2 size, std::string_view title) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    size = {std::min(size.x, screen.x), std::min(size.y, screen.y)};
    const ImVec2 min{std::floor((screen.x - size.x) / 2), std::floor((screen.y - size.y) * 0.45F)};
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + size, ink::popup, px(10));
    compat::outline(*ImGui::GetWindowDrawList(), min, min + size, ink::hover, px(10), 1);
    ImGui::SetCursorScreenPos(min);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(padding, padding));
    compat::begin_padded_child("card", size);
    ImGui::PopStyleVar();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(28)});
    const UseFont font(Font::strong);
    draw_text(title, ImGui::GetItemRectMin(), ImGui::GetItemRectMax() - px(0, 8), ink::text);
}

}  // namespace scenery
