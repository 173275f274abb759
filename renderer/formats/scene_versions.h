#pragma once

#include <cstdint>
#include <string_view>

#include "renderer/formats/scene_context.h"

// How a version 1 scene becomes version 2. The document stays as it was read, and each save decides anew, so
// undoing what was new gives the first file back.

namespace scenery {

/// In the order of `OverBudget`.
inline constexpr std::array<std::string_view, 2> over_budget_names{"base-color", "coarse"};

/// Whether version 2 has a use for a key that is the user's own in version 1.
[[nodiscard]] bool is_version_2_key(KeyOwner owner, std::string_view key);

/// The version of its file, unless it holds what only a later one can.
[[nodiscard]] int version_to_save(const Document& document);

/// Writes `properties` and the unknown keys of an object. With `raising`, the unknown keys are from version
/// 1, and those that would get a meaning go into `properties`.
void write_own_keys(const PropertyList& properties, const UnknownKeys& unknown, bool raising, KeyOwner owner,
                    JsonWriter& out);

/// The same for an item that goes from a version 1 scene into a later one.
void move_clashing_keys(Item& item);

/// And for an item that has got another type, whose keys its unknown ones may be.
void move_keys_of_its_type(Item& item);

}  // namespace scenery
