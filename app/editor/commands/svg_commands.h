#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/editor/session.h"
#include "renderer/formats/svg_file.h"

// Each passes on the warnings of what it brings in. An import is one undo step.

namespace scenery {

/// Adds them as groups, side by side about `middle` of the layer's units, where new items go, and selects
/// them.
void import_drawings(Session& session, std::span<const SvgDrawing> drawings, glm::dvec2 middle);
/// Adds it as a group, with its top left corner at `corner` of its parent, and selects that.
void import_drawing(Session& session, SvgDrawing drawing, glm::dvec2 corner, std::optional<Parent> parent);

/// Makes a scene or an SVG a prefab, as part of the open gesture, unless it is one already. Returns its name.
std::string link_file(Session& session, const std::filesystem::path& file);

}  // namespace scenery
