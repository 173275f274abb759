#pragma once

#include <string>
#include <vector>

#include "app/editor/tools/handles.h"
#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"

namespace scenery {

/// Moves, resizes or rotates the selection. Each moment is worked out from how it was at the press.
class SelectionDrag {
public:
    SelectionDrag(Session& session, const SelectionFrame& frame, Handle handle, const Press& press);

    /// Edits the document, in a gesture that stays open.
    void update(const Pointer& pointer, const Snapping& snapping);

    [[nodiscard]] Cursor cursor() const { return cursor_of(handle_, frame_.box.rotation); }
    /// The position, size or angle reached.
    [[nodiscard]] const std::string& reading() const { return reading_; }

private:
    struct Original {
        std::size_t layer;
        PlacedSurface surface;
        glm::dvec2 shift;  ///< To the frame's layer.
    };

    void move(glm::dvec2 point, bool straight, const Snapping& snapping);
    void resize(glm::dvec2 point, bool proportional, const Snapping& snapping);
    void rotate(glm::dvec2 point, bool stepped);
    /// The frame's new extent, in its own units.
    [[nodiscard]] Rect resized_box(glm::dvec2 point, bool proportional, const Snapping& snapping) const;
    void put(const Original& original, PlacedSurface changed);

    Session& session_;
    SelectionFrame frame_;
    Handle handle_;
    glm::dvec2 start_;  ///< In the frame's layer.
    std::vector<Original> originals_;
    std::string reading_;
};

}  // namespace scenery
