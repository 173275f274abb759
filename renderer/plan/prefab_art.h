#pragma once

#include <memory>

#include "renderer/plan/draw_list.h"
#include "renderer/scene/prefab_art.h"

// Plans the finishes that are made of prefabs. The finishes within them are drawn direct.

namespace scenery {

class QuadPlanner;
struct ShapeTools;

/// The items of `where`, an `ArtworkFill` of that art. Null past the triangle limit of `planner`.
[[nodiscard]] std::shared_ptr<DrawList> plan_artwork(const PrefabArt& art, const ArtworkFill& where,
                                                     QuadPlanner& planner, const ShapeTools& tools);
/// Whether, at that many pixels a unit, a view of it is far too many items to draw.
[[nodiscard]] bool is_too_fine_to_draw(const PrefabArt& art, glm::dvec2 pixels_a_unit);

/// One period, a pixel a texel. Thread-safe.
[[nodiscard]] std::shared_ptr<DrawList> plan_bake(const PrefabArt& art);
/// Whether that covers every texel.
[[nodiscard]] bool is_opaque(const PrefabArt& art);

}  // namespace scenery
