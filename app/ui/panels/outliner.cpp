#include "app/ui/panels/outliner.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// They act on what the list highlights: the selection, or else the active layer.
void show_order_buttons(Ui& ui) {
    if (!ui.session().selection.empty()) {
        for (const auto& [name, icon] :
             {std::pair("edit.raise", Icon::up), std::pair("edit.lower", Icon::down),
              std::pair("edit.delete", Icon::trash)}) {
            ImGui::SameLine(0, 0);
            ui.action_button(name, icon, 24);
        }
        return;
    }
    const std::size_t count = ui.document().layers.size();
    const std::size_t active = ui.session().active_layer;
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::up, .tip = "Bring the layer forward", .enabled = active + 1 < count}))
        ui.later([=](Editor& editor) { move_layer(editor.session, active, active + 1); });
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::down, .tip = "Send the layer backward", .enabled = active > 0}))
        ui.later([=](Editor& editor) { move_layer(editor.session, active, active - 1); });
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::trash, .tip = "Delete the layer", .enabled = count > 0}))
        ui.later([=](Editor& editor) { remove_layer(editor.session, active); });
}

void show_outliner_heading(Ui& ui) {
    heading("Layers", 4);
    show_order_buttons(ui);
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::plus, .tip = "Add a layer"})) ImGui::OpenPopup("add");
    if (const Menu menu("add", px(230)); menu) {
        for (const Action& item : all_actions()) {
            if (item.name.starts_with("layer.add") && item.name != "layer.add_finish" &&
                menu.item({item.label, shortcut_text(item)}))
                ui.later(item);
        }
    }
}

void flip_switch(Ui& ui, const OutlinerRow& row, RowPart part) {
    const auto flip = [part](auto& settings) {
        bool& flag = part == RowPart::eye ? settings.visible : settings.locked;
        flag = !flag;
    };
    if (row.item) {
        ui.later([flip, item = *row.item](Editor& editor) { change_item(editor.session, item, flip); });
    } else {
        edit_layer(ui, row.layer, Phase::done, flip);
    }
}

/// Why it cannot be selected; empty if it can.
std::string_view obstacle_to(const Session& session, const OutlinerRow& row) {
    if (!row.item) return {};
    if (!session.shown(row.layer)) return "Its layer is hidden";
    return !session.editable(row.layer) || find_lock(session.items(), *row.item) ? "Locked" : "";
}

}  // namespace

void Outliner::show(Ui& ui, const Area& area) {
    const Region region = Region::shelf("outliner", area);
    if (!rows_) rows_.emplace(ui.session());
    show_outliner_heading(ui);
    if (search_field("Search", search_)) {
        rows_->search(search_);
        scroller_ = {};
        followed_selection_ = search_.empty() ? 0 : followed_selection_;
    }
    rows_->update();
    const Area below{{area.min.x + px(6), ImGui::GetItemRectMax().y + px(6)}, area.max - px(4, 4)};
    if (below.height() < px(RowLayout::height)) return;
    list_ = scroller_.show(below, rows_->size(), px(RowLayout::height));
    follow_session(ui.session());
    ImGui::PushClipRect(list_.min, list_.max, true);
    show_rows(ui);
    ImGui::PopClipRect();
}

void Outliner::follow_session(const Session& session) {
    if (session.document().layers.empty()) return;
    const LayerId layer = session.document().layers[session.active_layer].id;
    const bool other_layer = std::exchange(followed_layer_, layer) != layer;
    const bool other_items =
        std::exchange(followed_selection_, session.selection.revision()) != followed_selection_;
    const std::span<const ItemTree::OpenPrefab> open = session.items().open_prefabs();
    const std::optional<ItemId> opened = open.empty() ? std::nullopt : std::optional(open.back().instance);
    const bool other_prefab = std::exchange(followed_instance_, opened) != opened && opened;
    if (other_prefab) rows_->set_open(*opened, true);
    std::optional<std::size_t> row;
    if (other_items && session.selection.size() == 1) {
        row = rows_->reveal(*session.selection.begin());
    } else if (other_prefab) {
        row = rows_->reveal(*opened);
    } else if (other_layer && session.selection.empty()) {
        row = rows_->reveal(layer);
    }
    if (!row) return;
    range_start_ = *row;
    scroller_.bring_into_view(*row);
}

void Outliner::show_rows(Ui& ui) {
    const std::optional<Hit> hovered =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && !(hold_ && hold_->dragged)
            ? hit_under_pointer(false)
            : std::nullopt;
    std::size_t index = scroller_.first_row();
    for (const OutlinerRow& row : rows_->slice(index, scroller_.rows_in_view())) {
        draw_outliner_row(ui.session(), *rows_, row, layout_of(index, row),
                          hovered && hovered->index == index ? std::optional(hovered->part) : std::nullopt);
        ++index;
    }
    if (rows_->searching() && rows_->size() == 0)
        draw_text("Nothing has that name, id or finish.", list_.min + px(6, 0),
                  {list_.max.x, list_.min.y + px(RowLayout::height)}, ink::muted);
    if (renaming_) {
        show_rename_field(ui);
        return;
    }
    ImGui::SetCursorScreenPos(list_.min);
    ImGui::InvisibleButton("rows", list_.max - list_.min);
    take_input(ui);
    if (!hovered) return;
    if (hovered->part == RowPart::name) tooltip(obstacle_to(ui.session(), hovered->row));
    if (hovered->part == RowPart::eye || hovered->part == RowPart::lock)
        tooltip(action_of(ui.document(), *rows_, hovered->row, hovered->part));
}

RowLayout Outliner::layout_of(std::size_t index, const OutlinerRow& row) const {
    return {{{list_.min.x, scroller_.top_of(index)}, {list_.max.x, scroller_.top_of(index + 1)}}, row.depth};
}

std::optional<Outliner::Hit> Outliner::hit_under_pointer(bool clamped) const {
    const ImVec2 pointer = ImGui::GetMousePos();
    const auto count = static_cast<double>(rows_->size());
    if (count == 0 || !ImGui::IsMousePosValid()) return std::nullopt;
    double at = scroller_.row_at(std::clamp(pointer.y, list_.min.y, list_.max.y));
    if (!clamped && (at >= count || !ImGui::IsMouseHoveringRect(list_.min, list_.max))) return std::nullopt;
    at = std::min(at, count - 0.01);
    const auto index = static_cast<std::size_t>(at);
    const OutlinerRow row = rows_->slice(index, 1).front();
    return Hit{index, row, layout_of(index, row).part_at(pointer.x), at - std::floor(at)};
}

void Outliner::take_input(Ui& ui) {
    if (ImGui::IsItemActivated()) {
        hold_.reset();
        if (const std::optional<Hit> hit = hit_under_pointer(false)) {
            hold_ = {*hit, ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
        } else {
            ui.later([](Editor& editor) { select_items(editor.session, {}); });
        }
    }
    if (!hold_) return;
    if (rows_->slice(hold_->hit.index, 1) != std::vector{hold_->hit.row}) {
        hold_.reset();  // An edit has moved the rows since the press.
        return;
    }
    hold_->dragged =
        hold_->dragged || (!rows_->searching() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(5)));
    const bool released = !ImGui::IsItemActive();
    // Only on release, so that what was being typed has gone to what was selected then.
    if (hold_->dragged) {
        drag(ui, hold_->hit.row, released);
    } else if (released) {
        click(ui, *hold_);
    }
    if (released) hold_.reset();
}

void Outliner::click(Ui& ui, const Hold& hold) {
    const Hit& hit = hold.hit;
    const Parent subject = subject_of(ui.document(), hit.row);
    if (hit.part == RowPart::eye || hit.part == RowPart::lock) {
        flip_switch(ui, hit.row, hit.part);
    } else if (hit.part == RowPart::fold && can_unfold(ui.document(), *rows_, hit.row)) {
        rows_->set_open(subject, !rows_->is_open(subject));
    } else if (!hold.twice) {
        select(ui, hit);
    } else if (hit.row.item) {
        ui.later([subject](Editor& editor) { editor.frame(subject); });
    } else {
        renaming_ = hit;
        passes_renaming_ = 0;
    }
}

void Outliner::select(Ui& ui, const Hit& hit) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!io.KeyShift) range_start_ = hit.index;
    if (!hit.row.item || !obstacle_to(ui.session(), hit.row).empty()) {
        followed_layer_ = ui.document().layers[hit.row.layer].id;
        ui.later([layer = hit.row.layer](Editor& editor) { select_layer(editor.session, layer); });
        return;
    }
    std::vector<ItemId> items;
    const auto [first, last] = std::minmax(range_start_, hit.index);
    for (const OutlinerRow& row : rows_->slice(first, last - first + 1)) {
        if (row.item && obstacle_to(ui.session(), row).empty()) items.push_back(*row.item);
    }
    ui.later([items = std::move(items), toggles = io.KeyCtrl && !io.KeyShift](Editor& editor) {
        if (editor.timeline.mode() == Mode::edit && editor.tool() != ToolKind::points)
            editor.set_tool(ToolKind::select);
        toggles ? toggle_selected(editor.session, items.front()) : select_items(editor.session, items);
    });
}

void Outliner::drag(Ui& ui, const OutlinerRow& dragged, bool dropped) {
    const ImVec2 pointer = ImGui::GetMousePos();
    // Past either end of the list, it scrolls.
    scroller_.scroll_by((pointer.y - std::clamp(pointer.y, list_.min.y, list_.max.y)) /
                        px(RowLayout::height) / 2);
    const std::optional<Hit> over = hit_under_pointer(true);
    if (!over || pointer.x < list_.min.x - px(40) || pointer.x > list_.max.x + px(40)) return;
    if (!dragged.item) {
        drag_layer(ui, dragged.layer, *over, dropped);
        return;
    }
    const Session& session = ui.session();
    const Gap gap = rows_->gap_at(over->row, over->fraction);
    const bool whole_selection = session.selection.contains(*dragged.item);
    const auto is_dragged = [&](ItemId item) {
        return whole_selection ? session.selection.contains(item) : item == dragged.item;
    };
    if (!ui.document().layers[over->row.layer].holds_items() ||
        find_in_lineage(session.items(), gap.parent, is_dragged))
        return;

    if (gap.parent == holder_of(session.items(), subject_of(ui.document(), over->row))) {
        const Area row = layout_of(over->index, over->row).whole;
        compat::outline(*ImGui::GetWindowDrawList(), row.min + px(1, 1), row.max - px(1, 1), ink::accent,
                        px(4), px(2));
    } else {
        mark_gap(over->index + (gap.above == over->row.item ? 0 : 1), over->row);
    }
    if (!dropped) return;
    rows_->set_open(gap.parent, true);
    ui.later([gap, items = whole_selection ? session.selection.list() : std::vector{*dragged.item}](
                 Editor& editor) { reparent_items(editor.session, items, gap); });
}

void Outliner::drag_layer(Ui& ui, std::size_t from, const Hit& over, bool dropped) {
    const std::size_t to = over.row.layer;
    if (to == from) return;
    const std::vector<Layer>& layers = ui.document().layers;
    const std::size_t row_below = to > from ? *rows_->reveal(layers[to].id)
                                  : to > 0  ? *rows_->reveal(layers[to - 1].id)
                                            : rows_->size();
    mark_gap(row_below, {});
    if (dropped) ui.later([=](Editor& editor) { move_layer(editor.session, from, to); });
}

void Outliner::mark_gap(std::size_t index, const OutlinerRow& row) const {
    const RowLayout layout = layout_of(index, row);
    const float y = std::max(layout.whole.min.y, list_.min.y + px(1));
    ImGui::GetWindowDrawList()->AddRectFilled({layout.icon.min.x, y - px(1)}, {list_.max.x, y + px(1)},
                                              ink::accent);
}

void Outliner::show_rename_field(Ui& ui) {
    const std::size_t layer = renaming_->row.layer;
    if (layer >= ui.document().layers.size()) {
        renaming_.reset();
        return;
    }
    const Area area = layout_of(renaming_->index, renaming_->row).name;
    ImGui::SetCursorScreenPos(area.min - px(4, 0));
    if (passes_renaming_++ == 0) focus_next_field();
    if (const auto name = text_field("name", ui.document().layers[layer].settings.name, "", area.width()))
        edit_layer(ui, layer, Phase::done, [&](LayerSettings& settings) { settings.name = *name; });
    if (passes_renaming_ > 2 && !ImGui::IsItemActive()) renaming_.reset();
}

}  // namespace scenery
