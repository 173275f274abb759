#pragma once

#include <optional>
#include <string>

#include "app/editor/tools/guides.h"

// What the tools that make surfaces, or put their points somewhere, have in common.

namespace scenery {

/// Where a corner or a node goes.
struct Spot {
    glm::dvec2 point{0};  ///< In the frame that was asked for.
    Guides guides;
};

/// An item's or a layer's own frame, as it is on screen.
class OwnFrame {
public:
    /// Nothing stands for the world, when no layer can take an item.
    OwnFrame(const Session& session, const EditorOptions& options, std::optional<Parent> of);

    [[nodiscard]] glm::dvec2 to_pixel(glm::dvec2 own) const { return viewport.to_pixel(to_layer(own)); }
    [[nodiscard]] glm::dvec2 to_own(glm::dvec2 pixel) const {
        return to_layer.inverse()(viewport.to_world(pixel));
    }
    /// The bounds of those pixels.
    [[nodiscard]] Rect to_own(const Rect& pixels) const;
    /// The most own units that a point of the screen spans.
    [[nodiscard]] double point_size() const;

    /// The spot for `own`, by the grid and by all items but `ignored`. In a turned or scaled frame the grid
    /// is the frame's own.
    [[nodiscard]] Spot snapped(glm::dvec2 own, Modifiers held, std::optional<ItemId> ignored = {}) const;
    /// The same, where it is `box`, about `own`, that meets the other items.
    [[nodiscard]] Spot snapped_with(const Rect& box, glm::dvec2 own, Modifiers held,
                                    std::optional<ItemId> ignored = {}) const;
    /// `own` to about a pixel, in short numbers.
    [[nodiscard]] glm::dvec2 rounded(glm::dvec2 own) const;
    /// `own` rounded, or with Shift on a line from `from` at a multiple of 15 degrees on screen.
    [[nodiscard]] glm::dvec2 aimed(glm::dvec2 from, glm::dvec2 own, Modifiers held) const;

    /// Marks a spot that the grid or a guide has pulled.
    void draw_spot(Overlay& overlay, const Spot& spot, Modifiers held) const;

    Viewport viewport;
    Transform to_layer;

private:
    const Session& session_;
    const EditorOptions& options_;
    std::optional<std::size_t> layer_;
};

/// In the finish, tint and kind that are chosen for drawing, and as yet with no size.
[[nodiscard]] SurfaceItem chosen_surface(const Session& session, const EditorOptions& options);

/// A preview in the chosen finish, on top of where new items go. The open gesture may get a layer for it.
[[nodiscard]] PlacedItem new_draft(Session& session, const EditorOptions& options);

/// Has the finish run along its path, `width` wide, in place of filling it.
void make_line(SurfaceItem& surface, double width);

/// Outlines what was just made, which stays selected for the arrows and Delete.
void outline_selection(Overlay& overlay, const Session& session);

}  // namespace scenery
