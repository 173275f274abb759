#pragma once

#include <string_view>

#include "renderer/scene/edit.h"

// Each function throws `Error`, which names the thing and the cause.

namespace scenery {

/// Refuses an edit that would leave `document` with something that no file may hold. Undo needs no check.
void check_edit(const Edit& edit, const Document& document);

/// The layer at `index`.
const Layer& require_layer(const Document& document, std::size_t index);
/// It must be a layer of surfaces, or a group.
void require_parent(const Document& document, Parent parent);
[[nodiscard]] ItemId require_item(const Document& document, std::string_view id);
void require_item(const Document& document, ItemId handle);
void require_prefab(const Document& document, std::string_view name);

/// Such as `surface "door"`.
[[nodiscard]] std::string describe(const Item& item);

}  // namespace scenery
