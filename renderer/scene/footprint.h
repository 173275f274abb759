#pragma once

#include <optional>
#include <string>

#include "renderer/scene/item.h"
#include "renderer/scene/siblings.h"

namespace scenery {

/// `own` are the bounds of what shows of it, in its own frame.
[[nodiscard]] Footprint footprint_of(const Item& item, const std::optional<Rect>& own, DrawOrder order,
                                     Footprint::Traits inside);

/// The name of the finish of a surface or a text.
[[nodiscard]] std::string finish_name(const Footprint& footprint);

}  // namespace scenery
