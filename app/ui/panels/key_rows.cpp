#include "app/ui/panels/key_rows.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/editor/commands/pose_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/ui/inspectors/item_icon.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

constexpr float key_row_height = 22;

void draw_key(ImVec2 at, float radius, ImU32 color, bool holds) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    at = at + ImVec2(0.5F, 0.5F);
    if (holds)
        return list.AddRectFilled(at - ImVec2(radius, radius) * 0.75F, at + ImVec2(radius, radius) * 0.75F,
                                  color);
    list.AddQuadFilled(at - ImVec2(0, radius), at + ImVec2(radius, 0), at + ImVec2(0, radius),
                       at - ImVec2(radius, 0), color);
}

void draw_span(const TimeRuler& ruler, double from, double to, float y, ImU32 color) {
    const float left = std::max(ruler.x_of(from), ruler.area.min.x);
    const float right = std::min(ruler.x_of(to), ruler.area.max.x);
    if (left < right) ImGui::GetWindowDrawList()->AddRectFilled({left, y - px(1)}, {right, y + px(2)}, color);
}

void select_owner(Session& session, Parent owner, bool toggles) {
    const std::optional<ItemId> item = as_item(owner);
    if (item && toggles) return toggle_selected(session, *item);
    select_items(session, item ? std::vector{*item} : std::vector<ItemId>());
    if (!item) session.active_layer = find_layer_of(session.document(), owner).value();
    session.drop_stale_picks();
}

bool is_chosen(const Session& session, Parent owner) {
    const std::optional<ItemId> item = as_item(owner);
    return item ? session.selection.contains(*item)
                : session.selection.empty() &&
                      find_layer_of(session.document(), owner) == session.active_layer;
}

}  // namespace

void KeyRows::show(Ui& ui, const Area& area, const TimeRuler& ruler) {
    follow_session(ui.session());
    const Area rest = scroller_.show(area, rows_.size(), px(key_row_height));
    if (std::exchange(scrolls_to_selection_, false)) scroll_to_selection(ui.session());
    if (rest.height() < 1 || rest.width() < 1) return;

    ImGui::SetCursorScreenPos(rest.min);
    ImGui::InvisibleButton("keys", rest.max - rest.min);
    if (ImGui::IsItemActivated()) press(ui, ruler);
    const bool let_go = ImGui::IsItemDeactivated();
    // The user may have left DIRECT in the middle of a drag.
    if (!ImGui::IsItemActive() && !let_go) grip_.reset();
    ImGui::PushClipRect(rest.min, rest.max, true);
    const std::size_t end = std::min(scroller_.first_row() + scroller_.rows_in_view(), rows_.size());
    for (std::size_t index = scroller_.first_row(); index < end; ++index) {
        const float top = scroller_.top_of(index);
        show_row(ui, index, {{rest.min.x, top}, {rest.max.x, top + px(key_row_height)}}, ruler);
    }
    if (rows_.empty()) {
        const UseFont font(Font::small);
        draw_text("Click an item, turn Auto-key on, move the playhead, and then move the item.",
                  {ruler.area.min.x, rest.min.y}, rest.max, ink::muted, 0.5F);
    }
    if (grip_) drag(ui, ruler, let_go ? Phase::done : Phase::live);
    if (let_go) grip_.reset();
    ImGui::PopClipRect();
}

void KeyRows::follow_session(const Session& session) {
    const std::tuple now{session.document().revision, session.selection.revision(),
                         session.items().outline_revision(), session.active_layer};
    if (now == rows_are_of_) return;
    scrolls_to_selection_ = std::get<1>(now) != std::get<1>(rows_are_of_);
    rows_are_of_ = now;
    rows_ = timeline_rows(session);
}

void KeyRows::scroll_to_selection(const Session& session) {
    const auto last = std::ranges::find_if(
        rows_.rbegin(), rows_.rend(), [&](const TimelineRow& row) { return is_chosen(session, row.owner); });
    if (last != rows_.rend()) scroller_.bring_into_view(rows_.rend() - last - 1);
}

void KeyRows::show_row(Ui& ui, std::size_t index, const Area& area, const TimeRuler& ruler) const {
    const TimelineRow& row = rows_[index];
    const Document& document = ui.document();
    const std::optional<ItemId> item = as_item(row.owner);
    const std::string title = title_of(document, row);
    const float y = std::floor((area.min.y + area.max.y) / 2);
    if (!row.channel && is_chosen(ui.session(), row.owner))
        ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, ink::accent_wash);
    if (!row.channel && item)
        draw_item_icon(document, document.items[*item], {area.min.x + px(12), y}, ink::muted);
    if (!row.channel && !item) draw_icon(Icon::layer, {area.min.x + px(12), y}, ink::muted);
    const ImVec2 names_end{ruler.area.min.x - px(16), area.max.y};
    const UseFont font(row.channel ? Font::small : Font::body);
    draw_text(title, area.min + px(row.channel ? 36 : 26, 0), names_end,
              row.channel ? ink::muted : ink::text);
    const NameScope scope(row.channel && naming_widgets() ? title_of(document, {row.owner}) + ' ' + title
                                                          : title);
    name_area("name", area.min, names_end);

    const std::vector<KeyRef> keys = keys_in(document, row);
    const Animation& animation = animation_of(document, row.owner);
    Motion motion = animation.motion();
    if (item && !row.channel && document.items[*item].parts())
        motion.include(document.items[*item].parts()->motion);
    if (motion.exists())
        draw_span(ruler, keys.empty() ? 0 : keys.front().time, motion.loops ? max_seconds : motion.last_key,
                  y, ink::rule);
    if (!keys.empty()) draw_span(ruler, keys.front().time, keys.back().time, y, ink::faint);
    for (const bool picked : {false, true}) {
        for (const KeyRef& key : keys) {
            if (!ruler.shows(key.time) || ui.editor.keys.is_picked(key) != picked) continue;
            const ImVec2 at{ruler.x_of(key.time), y};
            draw_key(at, px(row.channel ? 5 : 6), picked ? ink::accent : ink::text,
                     animation.find(key.channel, key.time)->ease == Ease::hold);
            if (naming_widgets() && &key == &*std::ranges::find(keys, key.time, &KeyRef::time))
                name_area(fmt::format("{:g} s", key.time), at - px(5, 5), at + px(5, 5));
        }
    }
}

std::vector<KeyRef> KeyRows::keys_within(const Ui& ui, const TimeRuler& ruler, const Area& box) const {
    std::vector<KeyRef> found;
    for (auto index = static_cast<std::size_t>(std::max(scroller_.row_at(box.min.y), 0.0));
         index < rows_.size() && scroller_.top_of(index) <= box.max.y; ++index) {
        std::ranges::copy_if(keys_in(ui.document(), rows_[index]), std::back_inserter(found),
                             [&](const KeyRef& key) {
                                 return ruler.shows(key.time) && ruler.x_of(key.time) >= box.min.x &&
                                        ruler.x_of(key.time) <= box.max.x;
                             });
    }
    return found;
}

void KeyRows::press(Ui& ui, const TimeRuler& ruler) {
    const ImVec2 at = ImGui::GetMousePos();
    const bool adds = ImGui::GetIO().KeyShift;
    if (const auto index = static_cast<std::size_t>(scroller_.row_at(at.y));
        at.x < ruler.area.min.x - px(12)) {
        if (index < rows_.size())
            ui.later([owner = rows_[index].owner, adds](Editor& editor) {
                select_owner(editor.session, owner, adds);
            });
        return;
    }
    std::vector<KeyRef> keys = keys_within(ui, ruler, {at - px(7, 0), at + px(7, 0)});
    grip_ = Grip{at};
    if (keys.empty()) return;
    const double nearest = std::ranges::min(keys, {}, [&](const KeyRef& key) {
                               return std::abs(ruler.x_of(key.time) - at.x);
                           }).time;
    std::erase_if(keys, [&](const KeyRef& key) { return key.time != nearest; });
    grip_->key_time = nearest;
    ui.later(
        [keys, adds, nearest, jumps = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)](Editor& editor) {
            editor.timeline.deselect_shot();
            if (jumps) editor.timeline.scrub(nearest);
            if (adds) return editor.keys.toggle(keys);
            if (!std::ranges::all_of(keys, [&](const KeyRef& key) { return editor.keys.is_picked(key); }))
                editor.keys.pick(keys);
        });
}

void KeyRows::drag(Ui& ui, const TimeRuler& ruler, Phase phase) {
    const ImVec2 from = grip_->at;
    const ImVec2 to = ImGui::GetMousePos();
    const ImGuiIO& io = ImGui::GetIO();
    grip_->has_dragged = grip_->has_dragged || std::hypot(to.x - from.x, to.y - from.y) > px(4);
    if (grip_->key_time) {
        if (!grip_->has_dragged) return;
        const double pointed = *grip_->key_time + ruler.time_at(to.x) - ruler.time_at(from.x);
        const double seconds =
            (io.KeyCtrl ? std::round(pointed * 1000) / 1000 : ui.editor.keys.snapped(pointed)) -
            *grip_->key_time;
        ui.later([=, copies = io.KeyAlt](Editor& editor) { editor.keys.drag(seconds, copies, phase); });
        return;
    }
    const Area box{{std::min(from.x, to.x), std::min(from.y, to.y)},
                   {std::max(from.x, to.x), std::max(from.y, to.y)}};
    if (phase == Phase::live)
        return ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ink::accent_wash);
    std::vector<KeyRef> keys = keys_within(ui, ruler, box);
    if (io.KeyShift) std::ranges::copy(ui.editor.keys.picked(), std::back_inserter(keys));
    ui.later([keys](Editor& editor) { editor.keys.pick(keys); });
}

}  // namespace scenery
