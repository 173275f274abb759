#pragma once

#include "app/editor/options.h"
#include "app/editor/overlay.h"
#include "app/editor/session.h"

namespace scenery {

/// Adds the entered group, and what the view's toggles ask for: the grid, periods, fragments and hidden
/// surfaces.
void draw_inspection(Overlay& overlay, const Session& session, const EditorOptions& options);

/// Adds what each shot frames.
void draw_shots(Overlay& overlay, const Session& session, std::optional<std::size_t> selected,
                double ui_scale);

/// Dims what is round `safe_area` in a picture of that size or, with a `fill`, covers it.
void draw_matte(Overlay& overlay, const Rect& safe_area, glm::ivec2 size, std::optional<Color> fill = {});

}  // namespace scenery
