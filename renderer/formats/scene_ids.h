#pragma once

#include <string>

#include "renderer/scene/document.h"

namespace scenery {

/// A surface with no id in its file gets one by its place among those others. Returns `text`, which holds
/// `document`, with an id written for each surface that would otherwise come back under another.
[[nodiscard]] std::string with_ids_kept(std::string text, const Document& document);

}  // namespace scenery
