#pragma once

#include <array>
#include <functional>
#include <optional>

#include "app/editor/input.h"
#include "app/editor/options.h"
#include "app/editor/overlay.h"
#include "app/editor/session.h"

namespace scenery {

/// A line on which something that is dragged has met another item.
struct Guide {
    double pull = 0;  ///< How far the dragged thing has to move to lie on it.
    Rect line;        ///< With no thickness, and long enough to reach both.
};

/// For each axis, the nearest edge or middle of another item in view, if one is within a few pixels.
struct Guides {
    std::size_t layer = 0;  ///< All is in this layer's units.
    std::array<std::optional<Guide>, 2> on_axis;

    /// For `dragged`, which may be a point. Edges meet edges, and middles meet middles. What slides past
    /// with parallax does not count. Ctrl turns them off, and so does snapping to the grid.
    [[nodiscard]] static Guides find(const Session& session, const EditorOptions& options, Modifiers held,
                                     std::size_t layer, const Rect& dragged,
                                     const std::function<bool(ItemId)>& is_dragged);

    /// `free` pulled onto the guides, and `otherwise` on an axis that has none.
    [[nodiscard]] glm::dvec2 snapped(glm::dvec2 free, glm::dvec2 otherwise) const;
    void draw(Overlay& overlay, const Session& session) const;
};

}  // namespace scenery
