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

/// The index of a trim, or nothing for the fill.
using GradientOwner = std::optional<std::size_t>;

/// Null if there is no such trim.
std::optional<ColorGradient>* gradient_in(Shaping& shaping, GradientOwner owner) {
    if (!owner) return &shaping.gradient;
    return *owner < shaping.trims.size() ? &shaping.trims[*owner].gradient : nullptr;
}

/// Runs `change(gradient)` on those that still have the stop at `index`.
template <typename Change>
void edit_gradients(Ui& ui, GradientOwner owner, std::size_t index, Phase phase, const Change& change) {
    edit_shapings(ui, gradient_label, phase, [=](Shaping& shaping) {
        std::optional<ColorGradient>* gradient = gradient_in(shaping, owner);
        if (gradient && *gradient && index < (*gradient)->stops.size()) change(**gradient);
    });
}

/// A stop that passes another changes places with it.
void move_stop(Ui& ui, GradientOwner owner, std::vector<ColorStop> stops, double offset, Phase phase) {
    std::size_t& index = ui.editor.options.open_stop;
    index = std::min(index, stops.size() - 1);
    stops[index].offset = offset;
    for (; index > 0 && stops[index - 1].offset > offset; --index) std::swap(stops[index - 1], stops[index]);
    for (; index + 1 < stops.size() && stops[index + 1].offset < offset; ++index)
        std::swap(stops[index], stops[index + 1]);
    edit_gradients(ui, owner, index, phase, [=](ColorGradient& gradient) { gradient.stops = stops; });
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

void show_stops_bar(Ui& ui, GradientOwner owner, const std::vector<ColorStop>& stops) {
    // The fill and a trim share the choice, and one may have fewer stops.
    const std::size_t open = std::min(ui.editor.options.open_stop, stops.size() - 1);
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
        ui.editor.options.open_stop = static_cast<std::size_t>(taken - stops.begin());
        if (!adds) return;
        edit_gradients(ui, owner, 0, Phase::live, [=](ColorGradient& gradient) {
            gradient.stops.insert(std::ranges::upper_bound(gradient.stops, offset, {}, &ColorStop::offset),
                                  {offset, color_at(gradient, offset)});
        });
    } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        if (offset != stops[open].offset) move_stop(ui, owner, stops, offset, Phase::live);
    } else if (ImGui::IsItemDeactivated()) {
        ui.later([](Editor& editor) { editor.session.commit(); });
    } else if (!ImGui::IsItemActive()) {
        tooltip("Click to add a stop, and drag one to move it.");
    }
}

void show_stop_rows(Ui& ui, GradientOwner owner, const std::vector<ColorStop>& stops) {
    const std::size_t open = std::min(ui.editor.options.open_stop, stops.size() - 1);
    {
        const Row row("Stop");
        if (const auto edit = color_field(stops[open].color, {}, ImGui::GetContentRegionAvail().x - px(26)))
            edit_gradients(ui, owner, open, edit->phase,
                           [=](ColorGradient& gradient) { gradient.stops[open].color = edit->color; });
        ImGui::SameLine(0, px(2));
        if (icon_button({.icon = Icon::trash, .tip = "Remove the stop", .enabled = stops.size() > 2}))
            edit_gradients(ui, owner, open, Phase::done, [=](ColorGradient& gradient) {
                gradient.stops.erase(gradient.stops.begin() + static_cast<std::ptrdiff_t>(open));
            });
    }
    if (const Row row("Offset"); const auto edit = number_field(stops[open].offset * 100, {"%", 1, 0, 100})) {
        ui.editor.options.open_stop = open;
        move_stop(ui, owner, stops, tidied((*edit)(stops[open].offset * 100) / 100), edit->phase);
    }
}

/// `chosen` is 0 for none, and then the types.
void show_type_row(Ui& ui, GradientOwner owner, std::optional<std::size_t> chosen) {
    constexpr std::array<std::string_view, 3> names{"None", "Linear", "Radial"};
    const Row row("Gradient", owner ? "" : "Its ends are handles on the picture.");
    const auto picked = choice_field(names, chosen);
    if (!picked) return;
    const Color own_tint = find_built_in_finish("paint")->default_tint;
    edit_surfaces(ui, gradient_label, Phase::done, [=](SurfaceItem& surface) {
        std::optional<ColorGradient>* gradient = gradient_in(surface.shaping.edit(), owner);
        if (!gradient) return;
        const std::optional<Color> tint = owner ? surface.shaping->trims[*owner].tint : surface.tint;
        if (*picked == 0) {
            gradient->reset();
        } else {
            give_gradient(*gradient, surface.rect(), static_cast<GradientType>(*picked - 1),
                          tint.value_or(own_tint));
        }
    });
}

void show_layout_rows(Ui& ui, GradientOwner owner, const ColorGradient& shown) {
    const auto set = [&](auto member, auto value, Phase phase) {
        edit_gradients(ui, owner, 0, phase, [=](ColorGradient& gradient) { gradient.*member = value; });
    };
    const auto show_pair = [&](const Row& /*row*/, glm::dvec2 ColorGradient::*member,
                               const NumberLook& look) {
        const glm::dvec2 value = shown.*member;
        if (const auto edit = pair_field(value.x, value.y, look))
            set(member, (*edit)(value), edit->number.phase);
    };
    if (owner) {
        show_pair(Row("From"), &ColorGradient::from, {});
        show_pair(Row("To"), &ColorGradient::to, {});
    }
    constexpr std::array<std::string_view, 3> spreads{"Pad", "Reflect", "Repeat"};
    if (const Row row("Spread", "What lies beyond its ends.");
        const auto spread = enum_field(spreads, std::optional(shown.spread)))
        set(&ColorGradient::spread, *spread, Phase::done);
    if (shown.type == GradientType::radial) {
        if (const Row row("Aspect", "Makes its circle an ellipse.");
            const auto edit = number_field(shown.aspect, pattern_scale_look))
            set(&ColorGradient::aspect, (*edit)(shown.aspect), edit->phase);
        show_pair(Row("Focus", "Where it starts, in radii from its centre."), &ColorGradient::focus,
                  {.step = 0.01, .min = -1, .max = 1});
    }
    if (std::ranges::all_of(shown.stops, [](const ColorStop& stop) { return stop.color.a == 255; })) return;
    if (const Row row("Premultiply", "A clear stop lends no colour. In SVG it does.");
        switch_field(shown.premultiplied))
        set(&ColorGradient::premultiplied, !shown.premultiplied, Phase::done);
}

}  // namespace

void show_gradient_rows(Ui& ui, const CommonValues& common) {
    std::optional<std::size_t> chosen;
    if (common.has_gradient == false) chosen = 0;
    if (common.has_gradient == true && common.gradient_type)
        chosen = 1 + static_cast<std::size_t>(*common.gradient_type);
    show_type_row(ui, {}, chosen);
    if (common.has_gradient != true) return;
    if (!common.stops) {
        note("The stops differ.");
        return;
    }
    show_stops_bar(ui, {}, *common.stops);
    show_stop_rows(ui, {}, *common.stops);
    if (common.gradient) show_layout_rows(ui, {}, *common.gradient);
}

void show_gradient_rows(Ui& ui, const TrimBand& trim, std::size_t index) {
    show_type_row(ui, index, trim.gradient ? 1 + static_cast<std::size_t>(trim.gradient->type) : 0);
    if (!trim.gradient) return;
    show_stops_bar(ui, index, trim.gradient->stops);
    show_stop_rows(ui, index, trim.gradient->stops);
    show_layout_rows(ui, index, *trim.gradient);
}

}  // namespace scenery
