#pragma once

#include <string>

#include "renderer/scene/document.h"

namespace scenery {

/// An item with no id in its file gets one by its place among those others. Returns `text`, which holds
/// `document`, with an id written for each item that would otherwise come back under another.
[[nodiscard]] std::string with_ids_kept(std::string_view text, const Document& document);

}  // namespace scenery
