#include <array>

#include "app/editor/commands/shape_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/surface_rows.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/theme.h"

namespace scenery {
namespace {

void show_kind_rows(Ui& ui, const CommonValues& common) {
    if (const auto kind = kind_row(common.kind); kind && kind != common.kind)
        edit_surfaces(ui, "Change kind", Phase::done, [=](SurfaceItem& surface) { surface.kind = kind; });
    if (common.kind == Kind::wall) return;
    if (const Row row("Motif", "Shifts the pattern of a background.");
        const auto edit = pair_field(common.motif[0], common.motif[1], {}))
        edit_surfaces(ui, "Shift motif", edit->number.phase, [=](SurfaceItem& surface) {
            surface.motif_origin_offset = (*edit)(surface.motif_origin_offset);
        });
}

void show_box_rows(Ui& ui, const CommonValues& common) {
    constexpr std::array<std::string_view, 2> names{"Rectangle", "Ellipse"};
    if (const Row row("Shape"); const auto shape = enum_field(names, common.shape))
        edit_shapings(ui, "Change shape", Phase::done, [=](Shaping& shaping) {
            shaping.shape = *shape;
            if (shape == BoxShape::ellipse) shaping.radius = 0;
        });
    if (common.shape != BoxShape::rectangle) return;
    if (const Row row("Radius", "Rounds the corners.");
        const auto edit = number_field(common.radius, {.grip = "R", .min = 0}))
        edit_shapings(ui, "Round corners", edit->phase,
                      [=](Shaping& shaping) { shaping.radius = (*edit)(shaping.radius); });
}

void show_fill_rule_row(Ui& ui, const CommonValues& common) {
    constexpr std::array<std::string_view, 2> names{"Nonzero", "Even-odd"};
    if (const Row row("Fill rule", "Even-odd makes a hole wherever a path covers itself.");
        const auto rule = enum_field(names, common.fill_rule))
        edit_shapings(ui, "Change fill rule", Phase::done,
                      [=](Shaping& shaping) { shaping.fill_rule = *rule; });
}

void show_pattern_row(Ui& ui, const CommonValues& common) {
    const Row row("Pattern", "Its scale and its rotation. They bake nothing.");
    if (const auto edit = number_field(common.pattern_scale, pattern_scale_look,
                                       (ImGui::GetContentRegionAvail().x - px(4)) / 2))
        edit_shapings(ui, "Scale pattern", edit->phase,
                      [=](Shaping& shaping) { shaping.pattern_scale = (*edit)(shaping.pattern_scale); });
    ImGui::SameLine(0, px(4));
    if (const auto edit = number_field(common.pattern_rotation, {"\u00b0", 1, -360, 360}))
        edit_shapings(ui, "Turn pattern", edit->phase, [=](Shaping& shaping) {
            shaping.pattern_rotation = (*edit)(shaping.pattern_rotation);
        });
}

}  // namespace

void show_pattern_rows(Ui& ui, const CommonValues& common) {
    const bool has_pattern = common.is_flat != true && common.finish != "";
    if (has_pattern) show_pattern_row(ui, common);
    if (!has_pattern && common.trims && common.trims->empty()) return;
    if (const Row row("Vary", "Shuffles the pattern, so that it never visibly repeats. It bakes nothing.");
        switch_field(common.vary == true))
        edit_shapings(ui, "Vary pattern", Phase::done,
                      [on = common.vary != true](Shaping& shaping) { shaping.vary = on; });
}

void inspect_style(Ui& ui, const SurfaceItem& /*kind*/, const CommonValues& common) {
    if (const auto picked = finish_palette(ui, common.finish, OffersNone::yes);
        picked && picked != common.finish)
        edit_surfaces(ui, "Change finish", Phase::done,
                      [=](SurfaceItem& surface) { surface.finish = *picked; });
    if (common.finish == "") return;
    if (common.is_flat == true) show_gradient_rows(ui, common);
    if (common.is_flat == true && common.has_gradient == true) return;
    if (const auto edit = tint_row(ui, common.finish.value_or(""), common.tint, common.has_own_tint))
        edit_surfaces(ui, "Change tint", edit->phase,
                      [=](SurfaceItem& surface) { surface.tint = edit->tint; });
    if (common.is_flat != true) show_kind_rows(ui, common);
}

void inspect_extent(Ui& ui, const SurfaceItem& /*kind*/, const CommonValues& common) {
    if (const Row row("Size");
        const auto edit = pair_field(common.size[0], common.size[1], {.min = 0.01}, "WH"))
        edit_surfaces(ui, "Resize", edit->number.phase, [=](SurfaceItem& surface) {
            set_outline_size(surface, (*edit)(surface.rect().size()));
        });
    if (common.is_path == false) show_box_rows(ui, common);
    if (common.is_path == true) show_fill_rule_row(ui, common);
    show_pattern_rows(ui, common);
}

void inspect_details(Ui& ui, const SurfaceItem& /*kind*/, const CommonValues& common) {
    inspect_trims(ui, common);
    inspect_own_finish(ui, common.finish.value_or(""));
}

}  // namespace scenery
