#pragma once

#include <cstddef>

#include "renderer/scene/edit.h"

namespace scenery {

/// The memory that `edit` keeps in use, roughly, less what it shares with `document`.
[[nodiscard]] std::size_t bytes_kept_by(const Edit& edit, const Document& document);

}  // namespace scenery
