#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/item_inspector.h"
#include "app/ui/kit/fields.h"

namespace scenery {
namespace {

template <typename Change>
void edit_surfaces(Ui& ui, std::string_view label, Phase phase, Change change) {
    edit_items(ui, label, phase, [change = std::move(change)](Item& item) {
        if (SurfaceItem* surface = item.surface()) change(*surface);
    });
}

void edit_pair(Ui& ui, std::string_view label, glm::dvec2 SurfaceItem::*member,
               const std::optional<PairEdit>& edit) {
    if (edit)
        edit_surfaces(ui, label, edit->number.phase,
                      [=](SurfaceItem& surface) { surface.*member = (*edit)(surface.*member); });
}

}  // namespace

void inspect_style(Ui& ui, const SurfaceItem& /*kind*/, const CommonValues& common) {
    const std::string finish = common.finish.value_or("");
    if (const auto picked = finish_palette(ui, finish); picked && picked != finish)
        edit_surfaces(ui, "Change finish", Phase::done,
                      [=](SurfaceItem& surface) { surface.finish = *picked; });
    if (const auto edit = tint_row(ui, finish, common.tint, common.has_own_tint))
        edit_surfaces(ui, "Change tint", edit->phase,
                      [=](SurfaceItem& surface) { surface.tint = edit->tint; });
    if (const auto kind = kind_row(common.kind); kind && kind != common.kind)
        edit_surfaces(ui, "Change kind", Phase::done, [=](SurfaceItem& surface) { surface.kind = kind; });
    if (common.kind == Kind::wall) return;
    const Row row("Motif", "Shifts the pattern of a background.");
    edit_pair(ui, "Shift motif", &SurfaceItem::motif_origin_offset,
              pair_field(common.motif[0], common.motif[1], {}));
}

void inspect_extent(Ui& ui, const SurfaceItem& /*kind*/, const CommonValues& common) {
    const Row row("Size");
    edit_pair(ui, "Resize", &SurfaceItem::size,
              pair_field(common.size[0], common.size[1], {.min = 0.01}, "WH"));
}

void inspect_details(Ui& ui, const SurfaceItem& /*kind*/, const CommonValues& common) {
    inspect_image_finish(ui, common.finish.value_or(""));
}

}  // namespace scenery
