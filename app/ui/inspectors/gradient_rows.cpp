#include <array>
#include <cmath>

#include "app/editor/commands/shape_commands.h"
#include "app/ui/inspectors/surface_rows.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "materials/color.h"

namespace scenery {
namespace {

constexpr std::string_view gradient_label = "Change gradient";

/// Runs `change(gradient)` on those that still have the stop at `index`.
template <typename Change>
void edit_gradients(Ui& ui, std::size_t index, Phase phase, const Change& change) {
    edit_shapings(ui, gradient_label, phase, [=](Shaping& shaping) {
        if (shaping.gradient && index < shaping.gradient->stops.size()) change(*shaping.gradient);
    });
}

/// A stop that passes another changes places with it.
void move_stop(Ui& ui, std::vector<ColorStop> stops, double offset, Phase phase) {
    std::size_t& index = ui.editor.options.open_stop;
    stops[index].offset = offset;
    for (; index > 0 && stops[index - 1].offset > offset; --index) std::swap(stops[index - 1], stops[index]);
    for (; index + 1 < stops.size() && stops[index + 1].offset < offset; ++index)
        std::swap(stops[index], stops[index + 1]);
    edit_gradients(ui, index, phase, [=](ColorGradient& gradient) { gradient.stops = stops; });
}

void draw_stops(const std::vector<ColorStop>& stops, std::size_t open, ImVec2 min, ImVec2 max) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto x_of = [&](double offset) {
        return std::round(std::lerp(min.x, max.x, static_cast<float>(offset)));
    };
    const float foot = min.y + px(16);
    list.AddRectFilled(min, {max.x, foot}, ink::faint);
    ColorStop before{0, stops.front().color};
    for (std::size_t i = 0; i <= stops.size(); ++i) {
        const ColorStop stop = i < stops.size() ? stops[i] : ColorStop{1, stops.back().color};
        list.AddRectFilledMultiColor({x_of(before.offset), min.y}, {x_of(stop.offset), foot},
                                     to_imgui(before.color), to_imgui(stop.color), to_imgui(stop.color),
                                     to_imgui(before.color));
        before = stop;
    }
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const ImVec2 tip{x_of(stops[i].offset), foot - px(4)};
        const ImU32 edge = i == open ? ink::accent : ink::muted;
        list.AddTriangleFilled(tip, tip + px(6, 7), tip + px(-6, 7), edge);
        list.AddRectFilled(tip + px(-6, 6), tip + px(6, 18), edge, px(2));
        list.AddRectFilled(tip + px(-4, 8), tip + px(4, 16), to_imgui(with_alpha(stops[i].color, 255)));
    }
}

void show_stops_bar(Ui& ui, const std::vector<ColorStop>& stops) {
    std::size_t& open = ui.editor.options.open_stop;
    ImGui::InvisibleButton("stops", {std::max(ImGui::GetContentRegionAvail().x, px(24)), px(30)});
    name_item("Stops");
    const ImVec2 min = ImGui::GetItemRectMin() + px(6, 0);
    const ImVec2 max = ImGui::GetItemRectMax() - px(6, 0);
    draw_stops(stops, open, min, max);
    const double pointed = (ImGui::GetMousePos().x - min.x) / (max.x - min.x);
    const double offset = std::clamp(std::round(pointed * 100) / 100, 0.0, 1.0);
    if (ImGui::IsItemActivated()) {
        const auto gap = [&](const ColorStop& stop) {
            return std::abs(stop.offset - pointed) * (max.x - min.x);
        };
        auto taken = std::ranges::min_element(stops, {}, gap);
        const bool adds = gap(*taken) > px(7) && stops.size() < max_gradient_stops;
        if (adds) taken = std::ranges::upper_bound(stops, offset, {}, &ColorStop::offset);
        open = static_cast<std::size_t>(taken - stops.begin());
        if (!adds) return;
        edit_gradients(ui, 0, Phase::live, [=](ColorGradient& gradient) {
            gradient.stops.insert(std::ranges::upper_bound(gradient.stops, offset, {}, &ColorStop::offset),
                                  {offset, color_at(gradient, offset)});
        });
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        if (offset != stops[open].offset) move_stop(ui, stops, offset, Phase::live);
    } else if (ImGui::IsItemDeactivated()) {
        ui.later([](Editor& editor) { editor.session.commit(); });
    } else if (!ImGui::IsItemActive()) {
        tooltip("Click to add a stop, and drag one to move it.");
    }
}

void show_stop_rows(Ui& ui, const std::vector<ColorStop>& stops) {
    const std::size_t open = std::min(ui.editor.options.open_stop, stops.size() - 1);
    {
        const Row row("Stop");
        if (const auto edit = color_field(stops[open].color, {}, ImGui::GetContentRegionAvail().x - px(26)))
            edit_gradients(ui, open, edit->phase,
                           [=](ColorGradient& gradient) { gradient.stops[open].color = edit->color; });
        ImGui::SameLine(0, px(2));
        if (icon_button({.icon = Icon::trash, .tip = "Remove the stop", .enabled = stops.size() > 2}))
            edit_gradients(ui, open, Phase::done, [=](ColorGradient& gradient) {
                gradient.stops.erase(gradient.stops.begin() + static_cast<std::ptrdiff_t>(open));
            });
    }
    if (const Row row("Offset"); const auto edit = number_field(stops[open].offset * 100, {"%", 1, 0, 100})) {
        ui.editor.options.open_stop = open;
        move_stop(ui, stops, tidied((*edit)(stops[open].offset * 100) / 100), edit->phase);
    }
}

}  // namespace

void show_gradient_rows(Ui& ui, const CommonValues& common) {
    constexpr std::array<std::string_view, 3> names{"None", "Linear", "Radial"};
    std::optional<std::size_t> chosen;
    if (common.has_gradient == false) chosen = 0;
    if (common.has_gradient == true && common.gradient_type)
        chosen = 1 + static_cast<std::size_t>(*common.gradient_type);
    if (const Row row("Gradient", "Its ends are handles on the picture.");
        const auto picked = choice_field(names, chosen)) {
        const Color own_tint = find_built_in_finish("paint")->default_tint;
        edit_surfaces(ui, gradient_label, Phase::done, [=](SurfaceItem& surface) {
            if (*picked == 0) {
                surface.shaping.edit().gradient.reset();
            } else {
                give_gradient(surface, static_cast<GradientType>(*picked - 1),
                              surface.tint.value_or(own_tint));
            }
        });
    }
    if (common.has_gradient != true) return;
    if (!common.stops) {
        note("The stops differ.");
        return;
    }
    ui.editor.options.open_stop = std::min(ui.editor.options.open_stop, common.stops->size() - 1);
    show_stops_bar(ui, *common.stops);
    show_stop_rows(ui, *common.stops);
}

}  // namespace scenery
