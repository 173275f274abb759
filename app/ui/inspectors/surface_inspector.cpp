#include "app/ui/inspectors/surface_inspector.h"

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

CommonValues common_values(const Session& session) {
    CommonValues common;
    const auto merge = [&]<typename T>(std::optional<T>& shared, const T& value) {
        if (common.count == 0) shared = value;
        if (shared != value) shared.reset();
    };
    const auto merge_pair = [&](CommonValues::Pair& shared, Vec2 value) {
        merge(shared[0], value.x);
        merge(shared[1], value.y);
    };
    for (const auto& [layer, surface] : selected_surfaces(session)) {
        const Finish finish =
            resolve_finish(surface->finish, session.document().settings.finishes).value_or(Finish{});
        merge(common.layer, layer);
        merge(common.finish, std::string(finish.name));
        merge(common.tint, surface->tint.value_or(finish.default_tint));
        merge(common.kind, surface->kind.value_or(finish.default_kind));
        merge_pair(common.position, surface->position);
        merge_pair(common.size, surface->size);
        merge(common.rotation, surface->rotation);
        merge_pair(common.motif, surface->motif_origin_offset);
        ++common.count;
    }
    return common;
}

void edit_surfaces(Ui& ui, std::string_view label, Phase phase, SurfaceChange change) {
    ui.later([=, change = std::move(change)](Editor& editor) {
        change_selection(editor.session, label, change, phase);
    });
}

void edit_pair(Ui& ui, std::string_view label, Vec2 Surface::*member, const std::optional<PairEdit>& edit) {
    if (!edit) return;
    edit_surfaces(ui, label, edit->number.phase,
                  [=](Surface& surface) { surface.*member = to_vec2((*edit)(to_glm(surface.*member))); });
}

void show_style_rows(Ui& ui, const CommonValues& common) {
    const std::string finish = common.finish.value_or("");
    if (const auto picked = finish_palette(ui, finish); picked && picked != finish) {
        // A tint that suited brick would make an odd lawn: the new finish comes as its swatch shows it.
        edit_surfaces(ui, "Change finish", Phase::done, [=](Surface& surface) {
            surface.finish = *picked;
            surface.tint.reset();
        });
    }
    if (const Row row("Tint"); const auto edit = color_field(common.tint, baked_tints(ui, finish)))
        edit_surfaces(ui, "Change tint", edit->phase, [=](Surface& surface) { surface.tint = edit->color; });
    if (const auto kind = kind_row(common.kind); kind && kind != common.kind)
        edit_surfaces(ui, "Change kind", Phase::done, [=](Surface& surface) { surface.kind = kind; });
}

void show_geometry_rows(Ui& ui, const CommonValues& common) {
    {
        const Row row("Position");
        edit_pair(ui, "Move", &Surface::position, pair_field(common.position[0], common.position[1], {}));
    }
    {
        const Row row("Size");
        edit_pair(ui, "Resize", &Surface::size,
                  pair_field(common.size[0], common.size[1], {.min = 0.01}, "WH"));
    }
    if (const Row row("Rotation", "Degrees clockwise about the top left corner.");
        const auto edit = number_field(common.rotation, {"\u00b0", 1, -360, 360}))
        edit_surfaces(ui, "Rotate", edit->phase,
                      [=](Surface& surface) { surface.rotation = (*edit)(surface.rotation); });
    const Row row("Motif", "Shifts the pattern of a background. A wall ignores it.");
    ImGui::BeginDisabled(common.kind == Kind::wall);
    edit_pair(ui, "Shift motif", &Surface::motif_origin_offset,
              pair_field(common.motif[0], common.motif[1], {}));
    ImGui::EndDisabled();
}

void show_layer_row(Ui& ui, const CommonValues& common) {
    std::vector<std::string> names;
    std::vector<std::size_t> layers;
    std::optional<std::size_t> chosen;
    for (std::size_t i = ui.document().layers.size(); i-- > 0;) {
        const Layer& layer = ui.document().layers[i];
        if (!std::holds_alternative<SurfacesLayer>(layer.content) || !ui.session().editable(i)) continue;
        if (i == common.layer) chosen = names.size();
        names.push_back(layer.settings.name.empty() ? "surfaces" : layer.settings.name);
        layers.push_back(i);
    }
    if (const Row row("Layer"); const auto picked = dropdown_field(names, chosen))
        ui.later([to = layers[*picked]](Editor& editor) { move_selection_to_layer(editor.session, to); });
}

void show_id_row(Ui& ui, const std::string& id) {
    const Row row("Id");
    const auto typed = text_field("id", id);
    if (!typed) return;
    PlacedSurface renamed = *find_surface(ui.document(), id)->surface;
    renamed.id = *typed;
    ui.later([=](Editor& editor) {
        set_surface(editor.session, id, renamed);
        if (find_surface(editor.session.document(), renamed.id)) editor.session.selection = {renamed.id};
    });
}

}  // namespace

void SurfaceInspector::show(Ui& ui) {
    const std::set<std::string>& selection = ui.session().selection;
    if (selection.empty()) return;
    // A large selection is too slow to read at every pass, and does not change without changing its size.
    constexpr std::size_t large = 1000;
    if (selection.size() < large || selection.size() != common_.count || revision_ != ui.document().revision)
        common_ = common_values(ui.session());
    revision_ = ui.document().revision;

    divider();
    heading(common_.count == 1 ? "Surface" : count_text(common_.count) + " surfaces", 3);
    ImGui::SameLine(0, 0);
    ui.action_button("edit.raise", Icon::up, 24);
    ImGui::SameLine(0, 0);
    ui.action_button("edit.lower", Icon::down, 24);
    ImGui::SameLine(0, 0);
    ui.action_button("edit.delete", Icon::trash, 24);
    ImGui::PushID("surfaces");
    show_style_rows(ui, common_);
    show_geometry_rows(ui, common_);
    show_layer_row(ui, common_);
    if (selection.size() == 1) show_id_row(ui, *selection.begin());
    ImGui::PopID();
    inspect_image_finish(ui, common_.finish.value_or(""));
}

}  // namespace scenery
