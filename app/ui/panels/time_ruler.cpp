#include "app/ui/panels/time_ruler.h"

#include <algorithm>
#include <cmath>

#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/geometry/limits.h"

namespace scenery {

float TimeRuler::x_of(double time) const {
    return std::floor(area.min.x +
                      static_cast<float>(std::clamp((time - start) / seconds, -1.0, 2.0)) * area.width());
}

void TimeRuler::zoom(double factor, double time) {
    constexpr double fewest_seconds = 0.25;
    const double wanted = std::clamp(seconds * factor, fewest_seconds, max_seconds);
    start = std::max(time - (time - start) * wanted / seconds, 0.0);
    seconds = wanted;
}

void TimeRuler::draw_ticks() const {
    // A round number of seconds that leaves room for its label.
    const double least = seconds * px(48) / area.width();
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    const UseFont font(Font::small);
    for (auto tick = static_cast<std::int64_t>(std::ceil(start / step));
         shows(static_cast<double>(tick) * step); ++tick) {
        const double time = static_cast<double>(tick) * step;
        const ImVec2 top{x_of(time), area.min.y + px(4)};
        ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 1, area.max.y}, ink::rule);
        const std::string text = number_text(time);
        if (top.x + text_width(text) < area.max.x)
            draw_text(text, top + px(5, 0), top + px(80, 14), ink::muted);
    }
}

void TimeRuler::draw_playhead(double time) const {
    if (!shows(time)) return;
    const ImVec2 top{x_of(time), area.min.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(top - px(1, 0), {top.x + px(1), area.max.y}, ink::text);
    list.AddTriangleFilled(top - px(5, 0), top + px(5, 0), top + px(0, 7), ink::text);
}

}  // namespace scenery
