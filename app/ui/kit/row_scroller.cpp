#include "app/ui/kit/row_scroller.h"

#include <algorithm>
#include <cmath>

#include "app/ui/kit/vectors.h"

namespace scenery {

Area RowScroller::show(Area area, std::size_t rows, float row_height) {
    constexpr double rows_a_notch = 3;
    area_ = area;
    row_height_ = row_height;
    rows_ = static_cast<double>(rows);
    page_ = std::max<double>(area.height() / row_height, 1);
    const bool hovered = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    scroll_by(hovered ? -ImGui::GetIO().MouseWheel * rows_a_notch : 0);
    if (rows_ > page_) show_bar(area.cut_right(px(10)));
    return area;
}

void RowScroller::scroll_by(double rows) {
    top_ = std::clamp(top_ + rows, 0.0, std::max(rows_ - page_, 0.0));
}

void RowScroller::bring_into_view(std::size_t row) {
    const auto at = static_cast<double>(row);
    const double nearest = std::clamp(top_, std::max(at + 1 - page_, 0.0), at);
    top_ = std::abs(nearest - top_) <= 2 ? nearest : std::max(std::floor(at - page_ / 2), 0.0);
}

float RowScroller::top_of(std::size_t row) const {
    return area_.min.y + std::round(static_cast<float>(static_cast<double>(row) - top_) * row_height_);
}

void RowScroller::show_bar(const Area& track) {
    const float length =
        std::min(std::max(track.height() * static_cast<float>(page_ / rows_), px(24)), track.height() / 2);
    const float travel = track.height() - length;
    const auto thumb_top = [&] { return track.min.y + travel * static_cast<float>(top_ / (rows_ - page_)); };
    ImGui::SetCursorScreenPos(track.min);
    ImGui::InvisibleButton("scroll bar", track.max - track.min);
    name_item("Scroll bar");
    const float y = ImGui::GetMousePos().y;
    if (ImGui::IsItemActivated())
        grip_offset_ = y >= thumb_top() && y < thumb_top() + length ? y - thumb_top() : length / 2;
    if (ImGui::IsItemActive()) scroll_by((y - grip_offset_ - track.min.y) / travel * (rows_ - page_) - top_);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled({track.min.x + px(4), thumb_top()},
                                              {track.max.x, thumb_top() + length},
                                              lit ? ink::faint : ink::hover, px(3));
}

}  // namespace scenery
