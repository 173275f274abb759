#pragma once

#include <imgui.h>

#include "renderer/scene/document.h"

namespace scenery {

/// For a row of a list. A surface's is in its own colours, and any other in `color`.
void draw_item_icon(const Document& document, const Item& item, ImVec2 center, ImU32 color);

}  // namespace scenery
