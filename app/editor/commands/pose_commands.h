#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "app/editor/session.h"

namespace scenery {

// Tools see an item or a layer in its pose at the view's time, and change that. What a change then does is
// decided here: it sets a key, moves all the keys of its channel, or sets a value that has no keys.

[[nodiscard]] const Animation& animation_of(const Document& document, Parent owner);
[[nodiscard]] Pose pose_of(const Session& session, Parent owner);

/// With the values that its keys give it now.
[[nodiscard]] Item posed_item(const Session& session, ItemId handle);
/// What `original` must become to be as `changed`, which was made of its `posed_item`, is now.
[[nodiscard]] Item unposed(const Session& session, const Item& original, Item changed);

/// Each of these is one undo step, or a moment of one. They throw `Error` for what is locked.
void change_poses(Session& session, std::string_view label, std::span<const Parent> owners,
                  const std::function<void(Pose&)>& change, Phase phase);
/// A channel that loses its last key keeps the value that it has now.
void change_animations(Session& session, std::string_view label, std::span<const Parent> owners,
                       const std::function<void(Parent, Animation&)>& change, Phase phase = Phase::done);

/// Whether each has a key of that channel at the view's time.
[[nodiscard]] bool are_keyed_now(const Session& session, std::span<const Parent> owners, Channel channel);
/// Gives each one, with its present value; or, if `are_keyed_now`, takes those away.
void toggle_keys(Session& session, std::span<const Parent> owners, Channel channel);

[[nodiscard]] std::vector<Parent> selected_owners(const Session& session);

}  // namespace scenery
