#include "app/ui/panels/timeline_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

struct Ruler {
    Area area;
    double seconds = 1;

    [[nodiscard]] float x_of(double time) const {
        return std::floor(area.min.x + static_cast<float>(time / seconds) * area.width());
    }
    [[nodiscard]] double time_at(float x) const {
        return std::clamp(static_cast<double>((x - area.min.x) / area.width()), 0.0, 1.0) * seconds;
    }
    /// A round number of seconds that leaves room for its label.
    [[nodiscard]] double step() const {
        const double least = seconds * px(48) / area.width();
        const double power = std::pow(10, std::floor(std::log10(least)));
        return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }
};

void show_clock(const Timeline& timeline) {
    const std::string length = fmt::format("/ {:.2f} s", timeline.duration());
    const float width = std::max(px(44), text_width(fmt::format("{:.0f}.000", timeline.playhead())));
    ImGui::Dummy({width + px(5) + text_width(length), ImGui::GetFrameHeight()});
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    draw_text(fmt::format("{:.2f}", timeline.playhead()), min, {min.x + width, max.y}, ink::text, 1);
    draw_text(length, min, max, ink::muted, 1);
}

void show_transport(Ui& ui) {
    if (icon_button({.icon = Icon::rewind, .tip = "Go to the start"}))
        ui.later([](Editor& editor) { editor.timeline.scrub(0); });
    ImGui::SameLine(0, px(2));
    ui.action_button("mode.play", Icon::play, 24);
    ImGui::SameLine();
    show_clock(ui.editor.timeline);
    const std::string_view add = "Add this view";
    ImGui::SameLine(ImGui::GetWindowWidth() - px(12) - button_width(add));
    if (button(add, Emphasis::primary)) ui.later(action("mode.add_shot"));
    tooltip("Adds a shot at the playhead", shortcut_text(action("mode.add_shot")));
}

void draw_ruler(const Ruler& ruler) {
    const UseFont font(Font::small);
    const double step = ruler.step();
    for (int tick = 0; tick * step <= ruler.seconds; ++tick) {
        const ImVec2 top{ruler.x_of(tick * step), ruler.area.min.y + px(4)};
        ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 1, ruler.area.max.y - px(4)}, ink::rule);
        const std::string text = number_text(tick * step);
        if (top.x + text_width(text) < ruler.area.max.x)
            draw_text(text, top + px(5, 0), top + px(80, 14), ink::muted);
    }
}

void draw_shots(const Ruler& ruler, std::span<const Shot> shots, std::optional<std::size_t> selected,
                std::optional<std::size_t> hovered, float y) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (shots.empty()) return;
    list.AddRectFilled({ruler.x_of(shots.front().time), y - px(2)},
                       {ruler.x_of(shots.back().time), y + px(2)}, ink::hover);
    const UseFont font(Font::heading);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const ImVec2 at{ruler.x_of(shots[i].time), y};
        const bool chosen = i == selected;
        list.AddCircleFilled(at, px(10), chosen ? ink::accent : i == hovered ? ink::muted : ink::faint, 24);
        draw_text(std::to_string(i + 1), at - px(14, 10), at + px(15, 10),
                  chosen ? ink::on_accent : ink::text, 0.5F);
    }
}

void draw_playhead(const Ruler& ruler, double time) {
    const ImVec2 top{ruler.x_of(time), ruler.area.min.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(top - px(1, 0), {top.x + px(1), ruler.area.max.y}, ink::text);
    list.AddTriangleFilled(top - px(5, 0), top + px(5, 0), top + px(0, 7), ink::text);
}

}  // namespace

void TimelinePanel::show(Ui& ui, const Area& area) {
    const Region region = Region::panel("timeline", area);
    ImGui::SetCursorPosY(px(9));
    show_transport(ui);
    show_track(ui);
}

void TimelinePanel::show_track(Ui& ui) {
    const Timeline& timeline = ui.editor.timeline;
    const std::vector<Shot>& shots = ui.document().settings.shots;
    ImGui::InvisibleButton("track", ImGui::GetContentRegionAvail() - px(0, 4));
    const bool held = ImGui::IsItemActive();
    const bool let_go = ImGui::IsItemDeactivated();
    if (!held && !let_go) seconds_shown_ = std::max({10.0, timeline.duration() * 1.2, timeline.playhead()});
    const Ruler ruler{{ImGui::GetItemRectMin() + px(16, 0), ImGui::GetItemRectMax() - px(16, 0)},
                      seconds_shown_};
    const float shots_y = ruler.area.max.y - px(19);
    name_area("ruler", ruler.area.min, {ruler.area.max.x, shots_y - px(12)});
    name_area("shots", {ruler.area.min.x, shots_y - px(10)}, {ruler.area.max.x, shots_y + px(10)});

    std::optional<std::size_t> hovered;
    for (std::size_t i = 0; i < shots.size() && ImGui::IsItemHovered(); ++i) {
        const ImVec2 away = ImGui::GetMousePos() - ImVec2(ruler.x_of(shots[i].time), shots_y);
        if (std::hypot(away.x, away.y) <= px(12)) hovered = i;
    }
    const double pointed = ruler.time_at(ImGui::GetMousePos().x);
    if (ImGui::IsItemActivated()) {
        dragging_shot_ = hovered.has_value();
        if (hovered) ui.later([shot = *hovered](Editor& editor) { editor.timeline.select_shot(shot); });
    }
    const std::optional<std::size_t> selected = timeline.selected_shot();
    const bool retiming = ImGui::IsMouseDragging(ImGuiMouseButton_Left) || ui.session().in_gesture();
    if (held && !dragging_shot_) {
        ui.later([pointed](Editor& editor) { editor.timeline.scrub(std::round(pointed * 100) / 100); });
    } else if ((held || let_go) && dragging_shot_ && selected && retiming) {
        ui.later([=, camera = shots[*selected].camera](Editor& editor) {
            editor.timeline.set_shot(*selected, std::round(pointed * 10) / 10, camera,
                                     held ? Phase::live : Phase::done);
        });
    }

    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::well,
                                              px(4));
    draw_ruler(ruler);
    draw_playhead(ruler, timeline.playhead());
    draw_shots(ruler, shots, selected, hovered, shots_y);
}

void show_play_control(Ui& ui, const Area& picture) {
    const ImVec2 at{std::floor((picture.min.x + picture.max.x) / 2), picture.max.y - px(14)};
    const Region card = Region::card("play control", at, {0.5F, 1}, px(10, 6));
    if (icon_button({.icon = Icon::stop, .tip = "Stop", .shortcut = "Esc"}))
        ui.later([](Editor& editor) { editor.timeline.stop(); });
    ImGui::SameLine(0, 0);
    show_clock(ui.editor.timeline);
}

}  // namespace scenery
