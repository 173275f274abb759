#include <fmt/core.h>

#include <algorithm>

#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/item_icon.h"
#include "app/ui/inspectors/item_inspector.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/operations/prefabs.h"
#include "renderer/scene/parts.h"

namespace scenery {
namespace {

template <typename Change>
void edit_instances(Ui& ui, std::string_view label, Phase phase, Change change) {
    edit_items(ui, label, phase, [change = std::move(change)](Item& item) {
        if (InstanceItem* instance = item.instance()) change(*instance);
    });
}

/// One item of the prefab, as the first of the selected instances shows it. An edit goes to them all.
class PartRows {
public:
    PartRows(Ui& ui, const Item& part, PartPath path, bool is_overridden)
        : ui_(ui), part_(part), path_(std::move(path)), is_overridden_(is_overridden) {}

    void show(int depth) {
        const NameScope scope(part_.title());
        if (!show_title(depth)) return;
        if (const TextItem* text = part_.text()) {
            if (const Row row("Text"); const auto typed = lines_field("text", text->lettering->text))
                set(Phase::done, on_lettering([=](Lettering& lettering) { lettering.text = *typed; }));
        }
        if (part_.paint()) show_paint(*part_.paint());
        if (const ImageItem* image = part_.image()) {
            if (const Row row("Tint"); const auto edit = color_field(image->tint))
                set(edit->phase, [=](Item& item) { item.image()->tint = edit->color; });
        }
        if (const auto edit = opacity_row(part_.opacity))
            set(edit->phase, [=](Item& item) { item.opacity = (*edit)(item.opacity); });
        ImGui::Dummy(px(0, 2));
    }

private:
    void set(Phase phase, const ItemChange& change) {
        edit_instances(ui_, "Override", phase,
                       [change, path = path_, type = part_.content.index()](InstanceItem& each) {
                           // Another instance may have swapped a prefab within it.
                           override_part(each, path, [&](Item& item) {
                               if (item.content.index() == type) change(item);
                           });
                       });
    }

    /// Returns whether the part is the open one.
    bool show_title(int depth) {
        PartPath& open = ui_.editor.options.open_part;
        const bool is_open = open == path_;
        if (list_row(0, "title", px(24), is_open, ImGui::GetContentRegionAvail().x - px(50)))
            open = is_open ? PartPath() : path_;
        const ImVec2 min = ImGui::GetItemRectMin() + px(10 * static_cast<float>(std::min(depth, 6)), 0);
        draw_item_icon(ui_.document(), part_, min + px(12, 12), ink::muted);
        draw_text(part_.title(), min + px(26, 0), ImGui::GetItemRectMax(),
                  is_overridden_  ? ink::accent
                  : part_.visible ? ink::text
                                  : ink::faint);
        ImGui::SameLine(0, px(2));
        if (icon_button({.icon = part_.visible ? Icon::eye : Icon::eye_shut,
                         .tip = part_.visible ? "Hide it here" : "Show it here",
                         .dimmed = part_.visible}))
            set(Phase::done, [visible = !part_.visible](Item& item) { item.visible = visible; });
        ImGui::SameLine(0, 0);
        if (icon_button({.icon = Icon::undo, .tip = "Follow the prefab again", .enabled = is_overridden_}))
            edit_instances(ui_, "Reset override", Phase::done,
                           [path = path_](InstanceItem& each) { reset_part(each, path); });
        return is_open;
    }

    void show_paint(const SurfaceItem& paint) {
        std::vector<std::string> names = offered_finishes(ui_);
        const std::string shown(paint.finish.empty() ? no_finish_name : paint.finish);
        const auto chosen = static_cast<std::size_t>(std::ranges::find(names, shown) - names.begin());
        if (chosen == names.size()) names.push_back(shown);
        if (const Row row("Finish"); const auto picked = dropdown_field(names, chosen)) {
            if (picked != chosen)
                set(Phase::done, [name = names[*picked]](Item& item) { item.paint()->finish = name; });
        }
        const std::optional<Finish> finish = find_finish(ui_.document(), paint.finish);
        if (!finish) return;
        const auto edit =
            tint_row(ui_, finish->name, paint.tint.value_or(finish->default_tint), paint.tint.has_value());
        // An override cannot be a draft, so each tint on the way would be baked.
        if (!edit || (edit->phase == Phase::live && !finish->is_flat())) return;
        set(edit->phase, [=](Item& item) {
            item.paint()->tint = edit->tint;
            if (item.paint()->shaping->gradient) item.paint()->shaping.edit().gradient.reset();
        });
    }

    Ui& ui_;
    const Item& part_;
    PartPath path_;
    bool is_overridden_;
};

/// Front first, as in the outliner.
struct PartLister {
    static constexpr int most_rows = 200;

    Ui& ui;
    const Overrides& overrides;
    int rows = 0;

    void list(const Parts& parts, const PartPath& within, int depth) {
        for (auto part = parts.list.rbegin(); part != parts.list.rend() && rows < most_rows; ++part) {
            const Item& item = (*part)->item;
            PartPath path = within;
            path.push_back(item.id);
            ImGui::PushID(rows++);
            PartRows(ui, item, path, find_override(overrides, path) != nullptr).show(depth);
            ImGui::PopID();
            if ((*part)->inside) list(*(*part)->inside, item.is_group() ? within : path, depth + 1);
        }
    }
};

}  // namespace

void inspect_style(Ui& ui, const InstanceItem& /*kind*/, const CommonValues& common) {
    const std::vector<std::string> names = prefab_names(ui.document());
    const auto found = std::ranges::find(names, common.prefab);
    const auto chosen =
        found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
    if (const Row row("Prefab", "Another one takes its place, without the overrides.");
        const auto picked = dropdown_field(names, chosen))
        edit_instances(ui, "Swap prefab", Phase::done, [name = names[*picked]](InstanceItem& each) {
            if (each.prefab != name) each = {name};
        });
    const float width = (ImGui::GetContentRegionAvail().x - 2 * px(4)) / 3;
    ui.action_text_button("props.edit_prefab", "Edit", width);
    ImGui::SameLine(0, px(4));
    ui.action_text_button("props.rename_prefab", "Rename", width);
    ImGui::SameLine(0, px(4));
    ui.action_text_button("props.unlink", "Unlink", width);
}

void inspect_details(Ui& ui, const InstanceItem& /*kind*/, const CommonValues& common) {
    if (!common.prefab || !section("Overrides")) return;
    const InstanceItem& first = common.first_instance;
    for (const Diagnostic& problem : first.parts->problems) note(problem.message, ink::warning);
    if (first.parts->is_marker) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(6, 2));
    PartLister{ui, *first.overrides}.list(*first.parts, {}, 0);
    ImGui::PopStyleVar();
    if (first.parts->count > PartLister::most_rows)
        note(fmt::format("These are the first {} of {}.", PartLister::most_rows,
                         count_text(first.parts->count)));
    if (common.has_overrides && button("Reset all overrides", Emphasis::plain, -1))
        edit_instances(ui, "Reset overrides", Phase::done, [](InstanceItem& each) { each.overrides = {}; });
}

}  // namespace scenery
