#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "app/editor/overlay.h"
#include "app/editor/session.h"

namespace scenery {

/// The box that the handles sit on: one item's own, or the bounds of several as they are on screen.
struct SelectionFrame {
    std::size_t layer = 0;  ///< It is in this layer's units.
    Transform axes;         ///< From its top left corner. They are of length 1, and never mirrored.
    glm::dvec2 size{0};
    std::optional<Transform> to_own;  ///< From `axes` to the own frame of the only item.

    [[nodiscard]] Rect box() const { return {{0, 0}, size}; }
    /// What the selection turns about, by the handle or by a typed angle.
    [[nodiscard]] glm::dvec2 pivot() const { return axes(size / 2.0); }
    [[nodiscard]] double rotation() const;
};

/// What a drag does to the selection. By default it moves it.
struct Handle {
    glm::ivec2 side{0};  ///< For each axis: -1 drags the low edge, 1 the high one and 0 neither.
    bool rotates = false;

    bool operator==(const Handle&) const = default;
};

[[nodiscard]] std::optional<SelectionFrame> selection_frame(const Session& session);

/// `selection_frame`, worked out again only when it may have changed: that costs as much as the selection.
class KeptSelectionFrame {
public:
    [[nodiscard]] const std::optional<SelectionFrame>& of(const Session& session);

private:
    std::optional<SelectionFrame> frame_;
    Session::SelectionStamp stamp_;
    std::optional<glm::dvec2> camera_center_;  ///< Only if the selected layers slide past each other.
};

/// What to add to a point of layer `from` for the point of layer `to` that shows at the same pixel.
[[nodiscard]] glm::dvec2 layer_shift(const Session& session, std::size_t from, std::size_t to);

/// The corner, edge or rotation knob at `pixel`.
[[nodiscard]] std::optional<Handle> handle_at(const SelectionFrame& frame, const Viewport& viewport,
                                              glm::dvec2 pixel, double ui_scale);
[[nodiscard]] Cursor cursor_of(Handle handle, double rotation);
void draw_handles(Overlay& overlay, const SelectionFrame& frame, const Viewport& viewport, double ui_scale);

}  // namespace scenery
