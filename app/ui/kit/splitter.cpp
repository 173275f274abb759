#include "app/ui/kit/splitter.h"

#include <cmath>

#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

constexpr float handle_width = 5;

/// Takes a strip off that side of `area`, or with `opposite` off the side that faces it.
Area cut_side(Area& area, Side side, float size, bool opposite = false) {
    if (side == Side::left || side == Side::right)
        return (side == Side::left) != opposite ? area.cut_left(size) : area.cut_right(size);
    return (side == Side::top) != opposite ? area.cut_top(size) : area.cut_bottom(size);
}

}  // namespace

Split split_off(const char* name, Area& rest, Side side, float size) {
    const bool sideways = side == Side::left || side == Side::right;
    const bool from_min = side == Side::left || side == Side::top;
    const auto along = [&](ImVec2 point) { return sideways ? point.x : point.y; };
    Split split{cut_side(rest, side, std::round(size))};
    Area handle = cut_side(split.panel, side, px(handle_width), true);

    const Region strip = Region::strip(name, handle);
    ImGui::InvisibleButton("handle", ImGui::GetWindowSize());
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) ImGui::SetMouseCursor(sideways ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    const Area line = cut_side(handle, side, px(lit ? 2 : 1), true);
    ImGui::GetWindowDrawList()->AddRectFilled(line.min, line.max, lit ? ink::accent : ink::rule);

    ImGuiStorage& state = *ImGui::GetStateStorage();
    const ImGuiID first_size = ImGui::GetID("first size");
    if (ImGui::IsItemActivated()) state.SetFloat(first_size, std::round(size));
    split.reset = ImGui::IsItemActivated() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    split.released = ImGui::IsItemDeactivated();
    if (ImGui::IsItemActive() || split.released) {
        const float travel = along(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, px(2)));
        if (travel != 0) split.dragged_to = state.GetFloat(first_size) + (from_min ? travel : -travel);
    }
    return split;
}

}  // namespace scenery
