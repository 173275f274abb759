#include "app/ui/inspectors/item_inspector.h"

#include <fmt/core.h>

#include "app/editor/commands/pose_commands.h"
#include "app/editor/tools/handles.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "renderer/scene/alternatives.h"

namespace scenery {
namespace {

void inspect_style(Ui& ui, const GroupItem& /*kind*/, const CommonValues& common) {
    const auto edit_groups = [&](std::string_view label, auto change) {
        edit_items(ui, label, Phase::done, [change](Item& item) {
            if (item.is_group()) change(*item.group());
        });
    };
    const bool isolated = common.isolate.value_or(false);
    if (const Row row("Isolate",
                      "Fades its items as one picture, so that they do not show through each other.");
        switch_field(isolated))
        edit_groups("Isolate", [isolated](GroupItem& group) { group.isolate = !isolated; });
    if (!common.has_clip) return;
    if (const Row row("Clip", "Its items show only inside an outline.");
        button("Release", Emphasis::plain, -1))
        edit_groups("Release clip", [](GroupItem& group) { group = {.isolate = group.isolate}; });
}

void inspect_extent(Ui& /*ui*/, const GroupItem& /*kind*/, const CommonValues& /*common*/) {}
void inspect_details(Ui& /*ui*/, const GroupItem& /*kind*/, const CommonValues& /*common*/) {}
void inspect_details(Ui& /*ui*/, const ImageItem& /*kind*/, const CommonValues& /*common*/) {}
void inspect_extent(Ui& /*ui*/, const InstanceItem& /*kind*/, const CommonValues& /*common*/) {}

/// Calls `show(an item of the kind that all are)`.
template <typename Show>
void show_for_kind(const CommonValues& common, const Show& show) {
    if (common.type) std::visit(show, default_alternative<ItemContent>(*common.type));
}

void show_selection_heading(const CommonValues& common) {
    std::string noun(common.type ? item_type_names.at(*common.type) : "item");
    if (common.count == 1) noun[0] = static_cast<char>(noun[0] - 'a' + 'A');
    heading(common.count == 1 ? noun : fmt::format("{} {}s", count_text(common.count), noun));
}

void show_action_row(Ui& ui, const char* name,
                     std::initializer_list<std::pair<std::string_view, Icon>> actions) {
    const Row row(name);
    for (const auto& entry : actions) {
        if (&entry != actions.begin()) ImGui::SameLine(0, 0);
        ui.action_button(entry.first, entry.second, 24);
    }
}

void show_arranging_rows(Ui& ui, const CommonValues& common) {
    show_action_row(ui, "Arrange",
                    {{"arrange.group", Icon::group},
                     {"arrange.ungroup", Icon::ungroup},
                     {"props.make_prefab", Icon::prefab},
                     {"arrange.flip_x", Icon::flip_x},
                     {"arrange.flip_y", Icon::flip_y},
                     {"arrange.distribute_x", Icon::distribute_x},
                     {"arrange.distribute_y", Icon::distribute_y}});
    if (common.count < 2) return;
    show_action_row(ui, "Align",
                    {{"arrange.align_left", Icon::align_left},
                     {"arrange.align_center", Icon::align_center},
                     {"arrange.align_right", Icon::align_right},
                     {"arrange.align_top", Icon::align_top},
                     {"arrange.align_middle", Icon::align_middle},
                     {"arrange.align_bottom", Icon::align_bottom}});
}

void show_combining_row(Ui& ui, const CommonValues& common) {
    if (common.count < 2) return;
    show_action_row(ui, "Combine",
                    {{"path.union", Icon::unite},
                     {"path.subtract", Icon::subtract},
                     {"path.intersect", Icon::intersect},
                     {"path.convert", Icon::points}});
}

void move_corners(Session& session, const PairEdit& edit) {
    const auto move_each = [&] {
        for (const ItemId handle : selected_items(session)) {
            Item item = posed_item(session, handle);
            const glm::dvec2 corner = corner_of(session.items(), handle);
            glm::dvec2& position = item.placement.position;
            position = position == corner ? edit(corner) : tidied(position + edit(corner) - corner);
            set_item(session, handle, unposed(session, session.items()[handle], std::move(item)));
        }
    };
    session.run("Move", move_each, edit.number.phase);
}

/// A drag passes over 0, where the item would vanish.
void show_scale_row(Ui& ui, const CommonValues& common) {
    const Row row("Scale", "About its middle. A negative one flips.");
    const auto edit = pair_field(common.scale[0], common.scale[1], {"", 0.01, -max_scale, max_scale});
    if (!edit) return;
    const auto scale = [edit = *edit](glm::dvec2 before) {
        const glm::dvec2 after = edit(before);
        return edit.number.relative && after[edit.axis] == 0 ? edit(after) : after;
    };
    ui.later([scale, phase = edit->number.phase](Editor& editor) {
        scale_selection(editor.session, scale, phase);
    });
}

void show_layer_row(Ui& ui, const CommonValues& common) {
    std::vector<std::string> names;
    std::vector<LayerId> layers;
    std::optional<std::size_t> chosen;
    for (std::size_t i = ui.document().layers.size(); i-- > 0;) {
        const Layer& layer = ui.document().layers[i];
        if (!layer.holds_items() || !ui.session().editable(i)) continue;
        if (i == common.layer) chosen = names.size();
        names.push_back(layer.settings.name.empty() ? "surfaces" : layer.settings.name);
        layers.push_back(layer.id);
    }
    if (const Row row("Layer"); const auto picked = dropdown_field(names, chosen)) {
        if (picked == chosen) return;
        ui.later([to = layers[*picked]](Editor& editor) {
            reparent_items(editor.session, editor.session.selection.list(),
                           Gap::on_top(editor.session.items(), to));
        });
    }
}

void show_body_row(Ui& ui, const CommonValues& common) {
    std::vector<std::string> names(body_titles.begin(), body_titles.end());
    const std::size_t inherited = names.size();
    names.emplace_back("Its parent's");
    if (common.parents_body)
        names.back() += " (" + names[static_cast<std::size_t>(*common.parents_body)] + ")";
    const Row row("Body", body_tip);
    const auto picked = dropdown_field(names, common.body);
    if (!picked) return;
    const auto body = picked == inherited ? std::nullopt : std::optional(static_cast<BodyKind>(*picked));
    edit_items(ui, "Change body", Phase::done, [body](Item& item) { item.notes.edit().body = body; });
}

void show_identity_rows(Ui& ui, const CommonValues& common) {
    if (const Row row("Name");
        const auto name = text_field("name", common.name.value_or(""), common.name ? "" : "Mixed"))
        edit_items(ui, "Rename", Phase::done, [name = *name](Item& item) { item.notes.edit().name = name; });
    if (ui.session().selection.size() != 1) return;
    const ItemId only = *ui.session().selection.begin();
    if (const Row row("Id", "What scripts and games know it by.");
        const auto id = text_field("id", ui.document().items[only].id))
        ui.later([only, id = *id](Editor& editor) {
            change_item(editor.session, only, [&](Item& item) { item.id = id; });
        });
}

}  // namespace

void edit_items(Ui& ui, std::string_view label, Phase phase, ItemChange change) {
    ui.later([=, change = std::move(change)](Editor& editor) {
        change_selection(editor.session, label, change, phase);
    });
}

ItemChange on_lettering(std::function<void(Lettering&)> change) {
    return [change = std::move(change)](Item& item) {
        if (!item.text()) return;
        Lettering lettering = *item.text()->lettering;
        change(lettering);
        item.text()->set_lettering(std::move(lettering));
    };
}

void ItemInspector::show(Ui& ui) {
    if (ui.session().selection.empty()) return;
    const Session::SelectionStamp now = ui.session().selection_stamp();
    if (std::exchange(stamp_, now) != now) common_ = common_values(ui.session());

    divider();
    show_selection_heading(common_);
    ImGui::PushID("items");
    show_combining_row(ui, common_);
    show_identity_rows(ui, common_);
    show_for_kind(common_, [&](const auto& kind) { inspect_style(ui, kind, common_); });
    show_placement_rows(ui);
    if (const auto edit = opacity_row(common_.opacity))
        edit_items(ui, "Change opacity", edit->phase,
                   [edit = *edit](Item& item) { item.opacity = edit(item.opacity); });
    if (ui.document().items.open_prefabs().empty()) show_layer_row(ui, common_);
    show_body_row(ui, common_);
    show_arranging_rows(ui, common_);
    show_for_kind(common_, [&](const auto& kind) { inspect_details(ui, kind, common_); });
    if (section("Colour and blend")) {
        if (const Row row("Colour", color_tip); const auto edit = color_field(common_.color))
            edit_items(ui, "Change colour", edit->phase,
                       [color = edit->color](Item& item) { item.color = color; });
        if (const auto blend = blend_row(common_.blend))
            edit_items(ui, "Change blend", Phase::done, [blend](Item& item) { item.blend = *blend; });
    }
    if (section("Properties")) {
        if (const auto change = property_rows(common_.properties))
            edit_items(ui, "Change property", Phase::done,
                       [change](Item& item) { change(item.notes.edit().properties); });
    }
    ImGui::PopID();
}

void ItemInspector::show_placement_rows(Ui& ui) {
    if (const Row row("Position",
                      "Of the corner that is top left until it is turned or flipped; of a text's baseline, "
                      "and of an instance's foot. In a group, from the "
                      "group's origin.");
        const auto edit = pair_field(common_.position[0], common_.position[1], {}))
        ui.later([edit = *edit](Editor& editor) { move_corners(editor.session, edit); });
    show_for_kind(common_, [&](const auto& kind) { inspect_extent(ui, kind, common_); });
    show_rotation_row(ui);
    show_scale_row(ui, common_);
    if (common_.skew == 0) return;
    if (const Row row("Skew", "The slant that stretching something turned has left.");
        const auto edit = number_field(common_.skew, {"\u00b0", 0, -max_skew, max_skew}))
        edit_items(ui, "Skew", edit->phase,
                   [edit = *edit](Item& item) { item.placement.skew = edit(item.placement.skew); });
}

void ItemInspector::show_rotation_row(Ui& ui) {
    const Row row("Rotation", "Degrees clockwise about the middle, as with the handle.");
    const auto edit = number_field(common_.rotation, {"\u00b0", 1, -360, 360});
    if (!edit) return;
    const Session& session = ui.session();
    if (!session.in_gesture()) pivot_.reset();
    // Items that are given one angle from several each turn about their own middle.
    const bool together = common_.count > 1 && (edit->relative || common_.rotation);
    if (const auto frame = together && !pivot_ ? selection_frame(session) : std::nullopt)
        pivot_ = frame->pivot() + session.viewpoint().shift_of(session.document().layers[frame->layer]);
    ui.later([edit = *edit, pivot = pivot_](Editor& editor) {
        turn_selection(editor.session, edit, pivot, edit.phase);
    });
}

}  // namespace scenery
