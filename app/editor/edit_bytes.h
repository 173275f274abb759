#pragma once

#include <cstddef>

#include "renderer/scene/edit.h"

namespace scenery {

/// The memory that `edit` keeps in use, roughly, less what it shares with `document`.
[[nodiscard]] std::size_t bytes_kept_by(const Edit& edit, const Document& document);

/// The same for what an item shares with its copies.
[[nodiscard]] std::size_t bytes_kept_by(const Outline& outline);
[[nodiscard]] std::size_t bytes_kept_by(const Lettering& lettering);
[[nodiscard]] std::size_t bytes_kept_by(const Overrides& overrides);

}  // namespace scenery
