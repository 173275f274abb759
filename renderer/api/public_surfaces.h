#pragma once

#include <scenery/scene.h>

#include "renderer/scene/document.h"

// Between a surface as programs see it and as the document holds it.

namespace scenery {

/// `item` must be a surface, here and below.
[[nodiscard]] Surface public_surface(const Item& item);
[[nodiscard]] SurfaceShape public_shape(const Item& item);

/// Keeps all that a `Surface` does not have. Throws `Error` for an empty finish.
void assign_surface(Item& item, Surface surface, const Document& document);
/// Keeps the unknown keys of its gradient and trims. Throws `Error` for bad path data.
void assign_shape(Item& item, const SurfaceShape& shape);

/// Throws `Error` about `subject`, with the character at fault.
[[nodiscard]] Outline parse_path_of(const std::string& subject, std::string_view path);

}  // namespace scenery
