#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "app/editor/commands/pivot_commands.h"
#include "app/editor/commands/pose_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/item_inspector.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// What `value_of` gives for all of them; nothing if they differ.
template <typename Values, typename ValueOf>
auto shared_value(const Values& all, const ValueOf& value_of) {
    const auto first = value_of(all.front());
    const bool is_shared =
        std::ranges::all_of(all, [&](const auto& each) { return value_of(each) == first; });
    return is_shared ? std::optional(first) : std::nullopt;
}

void show_key_button(Ui& ui, const std::vector<Parent>& owners, Channel channel) {
    const bool has_key = are_keyed_now(ui.session(), owners, channel);
    const bool is_animated = animation_of(ui.document(), owners.front()).has(channel);
    if (icon_button({.icon = has_key ? Icon::key : Icon::no_key,
                     .tip = has_key ? "Delete the key at the playhead" : "Add a key at the playhead",
                     .on = has_key,
                     .dimmed = !is_animated}))
        ui.later([=](Editor& editor) { toggle_keys(editor.session, owners, channel); });
    ImGui::SameLine(0, px(2));
}

void show_channel_row(Ui& ui, const std::vector<Parent>& owners, std::span<const Pose> poses,
                      Channel channel) {
    struct RowText {
        const char* name;
        std::string_view tip;
    };
    constexpr std::array<RowText, all_channels.size()> texts{
        {{"Position", "Of its pivot, in its parent's frame."},
         {"Rotation", "Degrees clockwise about its pivot. 720 is two turns."},
         {"Scale", "About its pivot."},
         {"Opacity"},
         {"Colour", color_tip}}};
    const RowText& text = texts.at(static_cast<std::size_t>(channel));
    const Row row(text.name, text.tip);
    if (ui.editor.timeline.mode() == Mode::direct) show_key_button(ui, owners, channel);
    const auto change = [&](Phase phase, std::function<void(Pose&)> how) {
        ui.later([=, how = std::move(how),
                  label = fmt::format("Change {}", channel == Channel::color ? "colour" : name_of(channel))](
                     Editor& editor) { change_poses(editor.session, label, owners, how, phase); });
    };
    const auto number = [&](int axis, double factor = 1) {
        return shared_value(poses, [&](const Pose& pose) { return pose.value(channel)[axis] * factor; });
    };
    if (channel == Channel::color) {
        if (const auto edit = color_field(shared_value(poses, [](const Pose& pose) { return pose.color; })))
            change(edit->phase, [color = edit->color](Pose& pose) { pose.color = color; });
    } else if (channel == Channel::opacity) {
        if (const auto edit = number_field(number(0, 100), {"%", 1, 0, 100}))
            change(edit->phase, [edit = OpacityEdit{edit->phase, *edit}](Pose& pose) {
                pose.opacity = edit(pose.opacity);
            });
    } else if (channel == Channel::rotation) {
        if (const auto edit = number_field(number(0), {"\u00b0"}))
            change(edit->phase,
                   [edit = *edit](Pose& pose) { pose.placement.rotation = edit(pose.placement.rotation); });
    } else if (const auto edit = pair_field(
                   number(0), number(1),
                   channel == Channel::scale ? NumberLook{"", 0.01, -max_scale, max_scale} : NumberLook{})) {
        change(edit->number.phase, [edit = *edit, channel](Pose& pose) {
            pose.set(channel, {edit(pose.value(channel)), 0, 0});
        });
    }
}

void show_loop_row(Ui& ui, const std::vector<Parent>& owners) {
    const Animation& animation = animation_of(ui.document(), owners.front());
    if (!animation.motion().exists()) return;
    if (const Row row("Loop", "Repeats its keys without end, from the first to the last.");
        switch_field(animation.loop)) {
        ui.later([owners, loops = !animation.loop](Editor& editor) {
            change_animations(editor.session, "Change loop", owners,
                              [&](Parent /*owner*/, Animation& each) { each.loop = loops; });
        });
    }
}

void show_pivot_row(Ui& ui, ItemId item) {
    const std::optional<glm::dvec2> pivot = pivot_of(ui.session(), item);
    if (!pivot) return;
    std::vector<std::string> names{"Top left", "Top",         "Top right", "Left",        "Middle",
                                   "Right",    "Bottom left", "Bottom",    "Bottom right"};
    const std::size_t places = names.size();
    const auto shares_of = [](std::size_t place) {
        return glm::dvec2(glm::uvec2(place % 3, place / 3)) / 2.0;
    };
    std::size_t chosen = 0;
    while (chosen < places && glm::distance(shares_of(chosen), *pivot) > 1e-3) ++chosen;
    if (chosen == places) names.emplace_back("Elsewhere");
    const Row row("Pivot", "What its keys turn and scale it about. To move that, it is put into a group.");
    if (const auto picked = dropdown_field(names, chosen); picked && picked != chosen)
        ui.later(
            [item, shares = shares_of(*picked)](Editor& editor) { set_pivot(editor.session, item, shares); });
}

}  // namespace

void pose_rows(Ui& ui, const std::vector<Parent>& owners, std::span<const Channel> channels) {
    std::vector<Pose> poses(owners.size());
    std::ranges::transform(owners, poses.begin(), [&](Parent owner) { return pose_of(ui.session(), owner); });
    for (const Channel channel : channels) show_channel_row(ui, owners, poses, channel);
    if (ui.editor.timeline.mode() == Mode::direct) show_loop_row(ui, owners);
}

void inspect_pose(Ui& ui) {
    const std::vector<Parent> owners = selected_owners(ui.session());
    const auto item_of = [&](Parent owner) -> const Item& { return ui.document().items[*as_item(owner)]; };
    divider();
    heading(owners.size() == 1 ? "Pose" : fmt::format("Pose of {} items", count_text(owners.size())));
    ImGui::PushID("pose");
    pose_rows(ui, owners, all_channels);
    if (owners.size() == 1) show_pivot_row(ui, *as_item(owners.front()));
    if (const auto blend =
            blend_row(shared_value(owners, [&](Parent owner) { return item_of(owner).blend; })))
        edit_items(ui, "Change blend", Phase::done, [blend](Item& item) { item.blend = *blend; });
    if (const Parts* parts = item_of(owners.front()).parts(); parts && parts->traits.changes)
        note("Its prefab has keys too. Double-click it on the canvas to reach those.");
    ImGui::PopID();
}

void inspect_picked_keys(Ui& ui) {
    const std::vector<KeyRef> keys = ui.editor.keys.picked();
    if (keys.empty()) return;
    divider();
    heading(keys.size() == 1 ? "Key" : fmt::format("{} keys", count_text(keys.size())), 1);
    ImGui::PushID("keys");
    ImGui::SameLine(0, 0);
    if (icon_button({.icon = Icon::trash, .tip = "Delete the keys"}))
        ui.later([](Editor& editor) { editor.keys.remove(); });
    const double first = std::ranges::min(keys, {}, &KeyRef::time).time;
    if (const Row row("Time", "Of the first; the others follow it.");
        const auto edit = number_field(first, {"s", 0, 0, max_seconds}))
        ui.later([seconds = (*edit)(first)-first](Editor& editor) {
            editor.keys.drag(seconds, false, Phase::done);
        });
    const auto ease_of = [&](const KeyRef& key) {
        return animation_of(ui.document(), key.owner).find(key.channel, key.time)->ease;
    };
    if (const auto ease = ease_row(shared_value(keys, ease_of)))
        ui.later([ease](Editor& editor) { editor.keys.set_ease(*ease); });
    ImGui::PopID();
}

}  // namespace scenery
