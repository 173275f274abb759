#include "app/editor/commands/pose_commands.h"

#include <glm/glm.hpp>

#include "app/editor/commands/selecting.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/items.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

const LayerSettings& settings_of(const Document& document, Parent layer) {
    return document.layers[find_layer_of(document, layer).value()].settings;
}

double key_time(const Session& session) {
    return std::max(session.view.time, 0.0);
}

KeyValue tidied_value(const KeyValue& value) {
    return {tidied(glm::dvec2(value)), value.z, value.w};
}

void set_key(Animation& animation, Channel channel, double time, const KeyValue& value) {
    const Keyframe* old = animation.find(channel, time);
    Keyframe key = old ? *old : Keyframe{time};
    key.value = tidied_value(value);
    animation.put(channel, std::move(key));
}

void move_track(Track& track, Channel channel, const KeyValue& from, const KeyValue& to) {
    const bool multiplies = channel == Channel::scale && from.x != 0 && from.y != 0;
    for (Keyframe& key : track) {
        key.value = tidied_value(multiplies ? KeyValue(glm::dvec2(key.value * to) / glm::dvec2(from), 0, 0)
                                            : key.value + (to - from));
    }
}

/// Makes `animation` and `unkeyed` give `wanted` now, where they gave `shown`.
void take_pose(const Session& session, const Pose& shown, const Pose& wanted, Animation& animation,
               Pose& unkeyed) {
    constexpr double rounding = 1e-7;
    unkeyed.placement.skew = wanted.placement.skew;
    for (const Channel channel : all_channels) {
        const KeyValue from = shown.value(channel);
        const KeyValue to = wanted.value(channel);
        const bool is_keyed = animation.has(channel);
        if (!is_keyed && !session.keys_changes) {
            unkeyed.set(channel, to);
        } else if (glm::distance(from, to) < rounding) {
            continue;
        } else if (session.keys_changes || channel >= Channel::opacity) {
            // Or its first key would hold from the start, and nothing would move.
            if (!is_keyed) set_key(animation, channel, 0, from);
            set_key(animation, channel, key_time(session), to);
        } else {
            move_track(animation[channel], channel, from, to);
        }
    }
}

/// Runs `change(owner, its animation, its unkeyed pose)` for each.
template <typename Change>
void change_owners(Session& session, std::string_view label, std::span<const Parent> owners, Phase phase,
                   const Change& change) {
    for (const Parent owner : owners) {
        if (as_item(owner)) require_unlocked(session, owner);
    }
    const auto change_each = [&] {
        for (const Parent owner : owners) {
            if (const std::optional<ItemId> handle = as_item(owner)) {
                Item item = session.items()[*handle];
                Pose unkeyed = item.unkeyed_pose();
                change(owner, item.animation.edit(), unkeyed);
                item.set_pose(unkeyed);
                set_item(session, *handle, std::move(item));
                continue;
            }
            LayerSettings layer = settings_of(session.document(), owner);
            Pose unkeyed = layer.unkeyed_pose();
            change(owner, layer.animation, unkeyed);
            layer.opacity = unkeyed.opacity;
            layer.color = unkeyed.color;
            session.apply(SetLayerSettings{*find_layer_of(session.document(), owner), std::move(layer)});
        }
    };
    session.run(label, change_each, phase);
}

}  // namespace

const Animation& animation_of(const Document& document, Parent owner) {
    const std::optional<ItemId> item = as_item(owner);
    return item ? *document.items[*item].animation : settings_of(document, owner).animation;
}

Pose pose_of(const Session& session, Parent owner) {
    const std::optional<ItemId> item = as_item(owner);
    return item ? session.items()[*item].pose_at(session.view.time)
                : settings_of(session.document(), owner).pose_at(session.view.time);
}

Item posed_item(const Session& session, ItemId handle) {
    Item item = session.items()[handle];
    item.set_pose(item.pose_at(session.view.time));
    return item;
}

Item unposed(const Session& session, const Item& original, Item changed) {
    if (!original.is_keyed() && !session.keys_changes) return changed;
    Pose unkeyed = original.unkeyed_pose();
    take_pose(session, original.pose_at(session.view.time), changed.unkeyed_pose(), changed.animation.edit(),
              unkeyed);
    changed.set_pose(unkeyed);
    return changed;
}

void change_poses(Session& session, std::string_view label, std::span<const Parent> owners,
                  const std::function<void(Pose&)>& change, Phase phase) {
    change_owners(session, label, owners, phase, [&](Parent owner, Animation& animation, Pose& unkeyed) {
        const Pose shown = pose_of(session, owner);
        Pose wanted = shown;
        change(wanted);
        take_pose(session, shown, wanted, animation, unkeyed);
    });
}

void change_animations(Session& session, std::string_view label, std::span<const Parent> owners,
                       const std::function<void(Parent, Animation&)>& change, Phase phase) {
    change_owners(session, label, owners, phase, [&](Parent owner, Animation& animation, Pose& unkeyed) {
        const Pose shown = pose_of(session, owner);
        const bool can_stay_scaled =
            std::min(std::abs(shown.placement.scale.x), std::abs(shown.placement.scale.y)) >= min_scale;
        change(owner, animation);
        for (const Channel channel : all_channels) {
            if (!animation.has(channel) && (channel != Channel::scale || can_stay_scaled))
                unkeyed.set(channel, shown.value(channel));
        }
        if (!animation.motion().exists()) animation.loop = false;
    });
}

bool are_keyed_now(const Session& session, std::span<const Parent> owners, Channel channel) {
    return std::ranges::all_of(owners, [&](Parent owner) {
        return animation_of(session.document(), owner).find(channel, key_time(session)) != nullptr;
    });
}

void toggle_keys(Session& session, std::span<const Parent> owners, Channel channel) {
    const bool removes = are_keyed_now(session, owners, channel);
    change_animations(
        session, removes ? "Delete key" : "Add key", owners, [&](Parent owner, Animation& animation) {
            const double time = key_time(session);
            if (removes)
                std::erase_if(animation[channel], [&](const Keyframe& key) { return key.time == time; });
            if (!removes) set_key(animation, channel, time, pose_of(session, owner).value(channel));
        });
}

std::vector<Parent> selected_owners(const Session& session) {
    const std::vector<ItemId> items = selected_items(session);
    return {items.begin(), items.end()};
}

}  // namespace scenery
