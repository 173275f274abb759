#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "renderer/operations/edit_target.h"

// Making, naming and removing prefabs, and changing what one instance shows. A prefab's items are edited as
// those of any group.

namespace scenery {

/// `name`, with a number if a prefab has that already.
[[nodiscard]] std::string unused_prefab_name(const Document& document, std::string_view name);

/// Makes a prefab of the items, with its (0, 0) at the middle of their lower edge, and returns the instance
/// that takes their place. No pixel changes. A lone plain group gives its items to the prefab, and its
/// settings to the instance. An empty `id` is made up.
ItemId make_prefab(EditTarget& target, std::span<const ItemId> items, const std::string& name,
                   std::string id = {}, const Viewpoint& from = {});

/// As `make_prefab`, and adds a finish that repeats it, both under that name. The period is the backmost
/// item, if that is a rectangle under most of the rest, and else their bounds.
ItemId make_finish(EditTarget& target, std::span<const ItemId> items, const std::string& name,
                   const Viewpoint& from = {});

/// Puts a group of what it shows in its place, under its id, and returns that. No pixel changes. Instances in
/// it stay such, unless they are another file's.
ItemId unlink_instance(EditTarget& target, ItemId instance);

/// Adds a prefab that follows another `.scene`, and returns its name, which it takes from the file's.
std::string link_prefab(EditTarget& target, const std::filesystem::path& file);
/// Its instances and finishes follow.
void rename_prefab(EditTarget& target, std::string_view name, const std::string& fresh);
/// Refuses one that has instances, or that a finish is made of.
void remove_prefab(EditTarget& target, std::string_view name);

/// Runs `change` on a copy of a part, and overrides the keys that it changed.
void override_part(InstanceItem& instance, const PartPath& path, const std::function<void(Item&)>& change);
/// The part follows its prefab again.
void reset_part(InstanceItem& instance, const PartPath& path);

}  // namespace scenery
