#include <array>
#include <cmath>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "renderer/base/text.h"

namespace scenery {
namespace {

void option_row(const char* name, std::string_view tip, double& value, const NumberLook& look) {
    if (const Row row(name, tip); const auto edit = number_field(value, look)) value = (*edit)(value);
}

void show_brush_size_row(EditorOptions& options) {
    option_row("Brush size", "World units.", options.brush_size, {"W", 1, 1, 1e6});
}

void show_polygon_rows(EditorOptions& options) {
    if (const Row row("Sides"); const auto edit = number_field(options.polygon_sides, {"N", 1, 3, 360}))
        options.polygon_sides = static_cast<int>(std::lround((*edit)(options.polygon_sides)));
    if (const Row row("Star"); switch_field(options.star)) options.star = !options.star;
    if (!options.star) return;
    double percent = options.star_depth * 100;
    option_row("Notches", "How deep they are.", percent, {"%", 1, 1, 99});
    options.star_depth = percent / 100;
}

}  // namespace

void inspect_placing(Ui& ui) {
    EditorOptions& options = ui.editor.options;
    const ToolKind tool = ui.editor.tool();
    divider();
    heading(tool == ToolKind::ellipse   ? "Ellipse"
            : tool == ToolKind::polygon ? "Polygon"
            : tool == ToolKind::pen     ? "Pen"
            : tool == ToolKind::brush   ? "Brush"
                                        : "Place",
            1);
    ImGui::SameLine(0, 0);
    ui.action_button("layer.add_finish", Icon::plus, 24);
    ImGui::PushID("place");
    if (const auto picked = finish_palette(ui, options.finish, OffersNone::no);
        picked && !same_name(*picked, options.finish)) {
        options.finish = *picked;
        options.kind.reset();
    }
    if (const auto finish = resolve_finish(options.finish, ui.document().settings.finishes)) {
        if (const auto edit = tint_row(ui, finish->name, options.tint.value_or(finish->default_tint),
                                       options.tint.has_value()))
            options.tint = edit->tint;
        if (const auto kind = kind_row(options.kind.value_or(finish->default_kind))) options.kind = kind;
    }
    if (tool == ToolKind::place)
        option_row("Radius", "Rounds the corners.", options.corner_radius, {.grip = "R", .min = 0});
    if (tool == ToolKind::polygon) show_polygon_rows(options);
    if (tool == ToolKind::pen)
        option_row("Line width", "A path that is left open is a trim of this width.", options.line_width,
                   {.grip = "W", .min = 0.01});
    if (tool == ToolKind::brush) show_brush_size_row(options);
    ImGui::PopID();
    inspect_own_finish(ui, options.finish);
}

void inspect_points(Ui& ui) {
    divider();
    heading("Points", 4);
    for (const auto& [name, icon] :
         {std::pair("path.insert", Icon::add_node), std::pair("path.smooth", Icon::smooth_node),
          std::pair("path.corner", Icon::corner_node)}) {
        ImGui::SameLine(0, 0);
        ui.action_button(name, icon, 24);
    }
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::trash,
                     .tip = "Delete Points",
                     .shortcut = "Delete",
                     .enabled = ui.editor.tool_takes(ToolCommand::remove)}))
        ui.later(action("edit.delete"));
    if (ui.session().selection.size() != 1) note("Click a shape to edit its points.");
}

void inspect_eraser(Ui& ui) {
    constexpr std::array<std::string_view, 4> shapes{"Box", "Square", "Round", "Lasso"};
    EditorOptions& options = ui.editor.options;
    divider();
    heading("Eraser");
    if (const auto shape = choice_field(shapes, static_cast<std::size_t>(options.eraser)))
        options.eraser = static_cast<EraserShape>(*shape);
    ImGui::BeginDisabled(!options.eraser_sweeps());
    show_brush_size_row(options);
    ImGui::EndDisabled();
    constexpr std::array<std::string_view, 2> reaches{"Everything", "Selection"};
    if (const Row row("Cuts"); const auto reach = choice_field(reaches, options.erase_selection_only ? 1 : 0))
        ui.later([only = *reach == 1](Editor& editor) { editor.limit_eraser(only); });
    note(!options.erase_selection_only    ? "Cuts through every layer that is visible and unlocked."
         : ui.session().selection.empty() ? "Nothing is selected, so nothing is cut."
                                          : "Cuts only what is outlined in blue.");
}

}  // namespace scenery
