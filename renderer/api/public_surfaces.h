#pragma once

#include <scenery/scene.h>

#include "renderer/scene/document.h"

// Between an item as programs see it and as the document holds it.

namespace scenery {

/// `item` must be a surface, here and below.
[[nodiscard]] Surface public_surface(const Item& item);
[[nodiscard]] SurfaceShape public_shape(const Item& item);

[[nodiscard]] std::vector<Trim> public_trims(std::span<const TrimBand> trims);
/// With the unknown keys of those that were `before`.
[[nodiscard]] std::vector<TrimBand> held_trims(std::span<const Trim> trims, std::span<const TrimBand> before);

/// Of any item. Keeps its unknown keys.
void assign_settings(Item& item, const ItemSettings& settings);
/// Of a surface or a text. Throws `Error` for an empty one.
void assign_finish(Item& item, std::string finish, const Document& document);
/// Keeps all that a `Surface` does not have. Throws `Error` for an empty finish.
void assign_surface(Item& item, Surface surface, const Document& document);
/// Keeps the unknown keys of its gradient and trims. Throws `Error` for bad path data.
void assign_shape(Item& item, const SurfaceShape& shape);

/// Throws `Error` about `subject`, with the character at fault.
[[nodiscard]] Outline parse_path_of(const std::string& subject, std::string_view path);

}  // namespace scenery
