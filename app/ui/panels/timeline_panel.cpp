#include "app/ui/panels/timeline_panel.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

constexpr float ruler_height = 22;
constexpr float shots_height = 26;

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
    ImGui::SameLine(0, px(2));
    ui.action_button("mode.loop", Icon::loop, 24);
    ImGui::SameLine();
    show_clock(ui.editor.timeline);

    const std::string_view add = "Add this view";
    const std::string_view auto_key = "Auto-key";
    const float buttons_at = ImGui::GetWindowWidth() - px(20) - button_width(add) - button_width(auto_key);
    if (ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + px(100) < buttons_at) {
        ImGui::SameLine(0, px(16));
        double& fps = ui.editor.keys.fps;
        if (const auto edit = number_field(fps, {"fps", 0, 1, 240}, px(76))) fps = (*edit)(fps);
    }
    ImGui::SameLine(buttons_at);
    if (button(auto_key, ui.editor.timeline.auto_key() ? Emphasis::primary : Emphasis::plain))
        ui.later(action("mode.auto_key"));
    tooltip("Makes a key at the playhead of whatever you change", shortcut_text(action("mode.auto_key")));
    ImGui::SameLine(0, px(8));
    if (button(add)) ui.later(action("mode.add_shot"));
    tooltip("Adds a shot at the playhead", shortcut_text(action("mode.add_shot")));
}

void draw_shots(const TimeRuler& ruler, std::span<const Shot> shots, std::optional<std::size_t> selected,
                std::optional<std::size_t> hovered, float y) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (shots.empty()) return;
    const auto x_of = [&](const Shot& shot) {
        return std::clamp(ruler.x_of(shot.time), ruler.area.min.x, ruler.area.max.x);
    };
    list.AddRectFilled({x_of(shots.front()), y - px(2)}, {x_of(shots.back()), y + px(2)}, ink::hover);
    const UseFont font(Font::heading);
    for (std::size_t i = 0; i < shots.size(); ++i) {
        if (!ruler.shows(shots[i].time)) continue;
        const ImVec2 at{x_of(shots[i]), y};
        const bool chosen = i == selected;
        list.AddCircleFilled(at, px(10), chosen ? ink::accent : i == hovered ? ink::muted : ink::faint, 24);
        draw_text(std::to_string(i + 1), at - px(14, 10), at + px(15, 10),
                  chosen ? ink::on_accent : ink::text, 0.5F);
    }
}

void draw_loop(const TimeRuler& ruler, const TimeRange& loop) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto x_of = [&](double time) {
        return std::clamp(ruler.x_of(time), ruler.area.min.x, ruler.area.max.x);
    };
    const float top = ruler.area.min.y;
    list.AddRectFilled({x_of(loop.start), top}, {x_of(loop.end), top + px(ruler_height)}, ink::accent_wash);
    for (const auto& [name, time] : {std::pair("loop start", loop.start), std::pair("loop end", loop.end)}) {
        if (!ruler.shows(time)) continue;
        const Area grip{{x_of(time) - px(3), top + px(8)}, {x_of(time) + px(3), top + px(ruler_height)}};
        list.AddRectFilled(grip.min, grip.max, ink::accent, px(2));
        name_area(name, grip.min, grip.max);
    }
}

}  // namespace

void TimelinePanel::show(Ui& ui, const Area& area) {
    const Region region = Region::shelf("timeline", area);
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, area.min.y + px(7)});
    show_transport(ui);
    Area rows{area.min + px(8, 40), area.max - px(8, 6)};
    const Area well{rows.min + ImVec2(std::min(px(150), std::floor(rows.width() / 4)), 0), rows.max};
    ruler_.area = {well.min + px(16, 0), well.max - px(22, 0)};
    if (ruler_.area.width() < 1) return;
    if (const std::uint64_t now = ui.session().document_number(); std::exchange(document_, now) != now)
        is_zoomed_ = false;
    fit_ruler(ui.editor.timeline);
    ImGui::GetWindowDrawList()->AddRectFilled(well.min, well.max, ink::well, px(4));
    if (const std::optional<TimeRange>& loop = ui.editor.timeline.loop) draw_loop(ruler_, *loop);
    ruler_.draw_ticks();
    ruler_.draw_playhead(ui.editor.timeline.playhead());
    show_head(ui, rows.cut_top(px(ruler_height + shots_height)));
    rows_.show(ui, rows, ruler_);
}

void TimelinePanel::fit_ruler(const Timeline& timeline) {
    // Not during a drag, or it would run away from the pointer.
    if (ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return;
    const double all = std::max(
        {10.0, timeline.duration() * 1.2, timeline.playhead(), timeline.loop.value_or(TimeRange{}).end});
    if (!is_zoomed_) ruler_ = {ruler_.area, 0, all};
}

void TimelinePanel::show_head(Ui& ui, const Area& area) {
    const Timeline& timeline = ui.editor.timeline;
    const std::vector<Shot>& shots = ui.document().settings.shots;
    const float ruler_end = area.min.y + px(ruler_height);
    const float shots_y = ruler_end + px(shots_height / 2);
    draw_icon(Icon::camera, {area.min.x + px(12), shots_y}, ink::muted);
    draw_text("Camera", {area.min.x + px(26), ruler_end}, {ruler_.area.min.x - px(16), area.max.y},
              ink::text);
    name_area("ruler", ruler_.area.min, {ruler_.area.max.x, ruler_end});
    name_area("shots", {ruler_.area.min.x, ruler_end}, {ruler_.area.max.x, area.max.y});
    ImGui::SetCursorScreenPos(ruler_.area.min - px(16, 0));
    ImGui::InvisibleButton("track", {ruler_.area.width() + px(32), area.height()});

    const ImVec2 mouse = ImGui::GetMousePos();
    std::optional<std::size_t> hovered;
    for (std::size_t i = 0; i < shots.size() && ImGui::IsItemHovered(); ++i) {
        if (std::hypot(mouse.x - ruler_.x_of(shots[i].time), mouse.y - shots_y) <= px(12)) hovered = i;
    }
    if (const float notches = ImGui::GetIO().MouseWheel; ImGui::IsItemHovered() && notches != 0) {
        ruler_.zoom(std::pow(1.25, -notches), std::max(ruler_.time_at(mouse.x), 0.0));
        is_zoomed_ = true;
    }
    if (const float notches = ImGui::GetIO().MouseWheelH; ImGui::IsItemHovered() && notches != 0) {
        ruler_.start = std::max(ruler_.start - notches * px(50) / ruler_.area.width() * ruler_.seconds, 0.0);
        is_zoomed_ = true;
    }
    if (ImGui::IsItemActivated()) {
        const auto is_at = [&](double time) {
            return mouse.y < ruler_end && std::abs(mouse.x - ruler_.x_of(time)) <= px(5);
        };
        held_ = hovered ? Held::shot : Held::playhead;
        if (timeline.loop && is_at(timeline.loop->start)) held_ = Held::loop_start;
        if (timeline.loop && is_at(timeline.loop->end)) held_ = Held::loop_end;
        if (hovered) {
            ui.later([shot = *hovered](Editor& editor) {
                editor.keys.pick({});
                editor.session.selection.clear();
                editor.timeline.select_shot(shot);
            });
        }
    }
    if (ImGui::IsItemActive() || ImGui::IsItemDeactivated())
        drag(ui, ImGui::IsItemActive() ? Phase::live : Phase::done);
    draw_shots(ruler_, shots, timeline.selected_shot(), hovered, shots_y);
}

void TimelinePanel::drag(Ui& ui, Phase phase) const {
    const double time = ui.editor.keys.snapped(
        ruler_.time_at(std::clamp(ImGui::GetMousePos().x, ruler_.area.min.x, ruler_.area.max.x)));
    std::optional<TimeRange>& loop = ui.editor.timeline.loop;
    if (held_ == Held::playhead && phase == Phase::live)
        ui.later([time](Editor& editor) { editor.timeline.scrub(time); });
    if (held_ == Held::loop_start && loop && time < loop->end) loop->start = time;
    if (held_ == Held::loop_end && loop && time > loop->start) loop->end = time;
    const std::optional<std::size_t> shot = ui.editor.timeline.selected_shot();
    if (held_ != Held::shot || !shot ||
        !(ImGui::IsMouseDragging(ImGuiMouseButton_Left) || ui.session().in_gesture()))
        return;
    ui.later([=, camera = ui.document().settings.shots[*shot].camera](Editor& editor) {
        editor.timeline.set_shot(*shot, time, camera, phase);
    });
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
