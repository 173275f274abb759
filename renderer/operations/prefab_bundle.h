#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "renderer/operations/items.h"

// Taking items and prefabs from one scene to another.

namespace scenery {

/// The prefabs and finishes that some items need.
struct PrefabBundle {
    std::vector<ItemBranch> prefabs;  ///< Each a group whose id is its name.
    std::vector<LinkedPrefab> links;
    std::vector<OwnFinish> finishes;
};

[[nodiscard]] PrefabBundle bundle_for(const Document& document, std::span<const ItemBranch> items);
/// For an instance of that prefab.
[[nodiscard]] PrefabBundle bundle_for(const Document& document, std::string_view prefab);

/// Adds those that the scene has none of that name of. Linked files and finishes are read again.
void add_missing(EditTarget& target, const PrefabBundle& bundle);
/// `prefab` is a group whose id is the name.
void add_prefab(EditTarget& target, ItemBranch prefab);

/// Those of `finishes` that the items have, overrides included.
[[nodiscard]] std::vector<OwnFinish> finishes_used_in(std::span<const ItemBranch> items,
                                                      std::span<const OwnFinish> finishes);
/// The names of an item's own finishes, or of those in its overrides.
[[nodiscard]] std::vector<std::string> finishes_named_by(const Item& item);

/// A scene of one instance of that prefab, at (0, 0), which is only fit to be drawn.
[[nodiscard]] Document preview_of(const Document& document, std::string_view prefab);
/// The same for any one item.
[[nodiscard]] Document preview_of(const Document& document, Item item);

}  // namespace scenery
