#pragma once

#include "app/editor/assets.h"
#include "app/editor/options.h"
#include "renderer/operations/scatter.h"

// Scattering the prefabs that are chosen among the assets.

namespace scenery {

/// The options' spacing, or else one at which the chosen prefabs overlap a little.
[[nodiscard]] double scatter_spacing(const Assets& assets, const ScatterOptions& options);
[[nodiscard]] double scatter_radius(const Assets& assets, const ScatterOptions& options);

/// Brings the chosen prefabs into the scene, as part of the open gesture. Fails if there are none.
[[nodiscard]] ScatterRule ready_to_scatter(Assets& assets, const ScatterOptions& options);

enum class ScatterOver : bool { area, outline };

/// In front of a surface, as one undo step. Selects what it has placed.
void scatter_over(Session& session, Assets& assets, const ScatterOptions& options, ItemId surface,
                  ScatterOver over);

}  // namespace scenery
