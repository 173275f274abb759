#pragma once

#include <string>
#include <vector>

#include "app/editor/tools/guides.h"
#include "app/editor/tools/handles.h"
#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"

namespace scenery {

/// Moves, resizes or rotates the selection. Each moment is worked out from how it was at the press.
class SelectionDrag {
public:
    enum class Aim : bool {
        layout,
        pose,  ///< It changes only what can be keyed, and turns a single item about its origin, as keys do.
    };

    SelectionDrag(Session& session, const EditorOptions& options, const SelectionFrame& frame, Handle handle,
                  const Press& press, Aim aim = Aim::layout);

    /// Edits the document, in a gesture that stays open.
    void update(const Pointer& pointer);

    [[nodiscard]] Cursor cursor() const { return cursor_of(handle_, frame_.rotation()); }
    /// The position, size or angle reached.
    [[nodiscard]] const std::string& reading() const { return reading_; }
    [[nodiscard]] const Guides& guides() const { return guides_; }

private:
    struct Original {
        ItemId handle;
        Item item;  ///< In its pose.
        Item stored;
        Transform parent;  ///< From its parent's frame to the layer of the selection's frame.

        /// What does in its parent's frame what `change` does on that layer.
        [[nodiscard]] Transform in_parent(const Transform& change) const {
            return parent.inverse() * change * parent;
        }
    };

    void move(glm::dvec2 point, Modifiers held);
    void resize(glm::dvec2 point, Modifiers held);
    void rotate(glm::dvec2 point, Modifiers held);
    /// With Shift; but images, texts and instances do at a corner, and there Shift frees them.
    [[nodiscard]] bool keeps_shape(Modifiers held) const;
    /// The frame's new extent, in its own units.
    [[nodiscard]] Rect resized_box(glm::dvec2 point, Modifiers held);
    [[nodiscard]] Guides guides_for(Modifiers held, const Rect& dragged) const;
    void put(const Original& original, Item changed);

    Session& session_;
    const EditorOptions& options_;
    SelectionFrame frame_;
    Handle handle_;
    Aim aim_;
    glm::dvec2 start_;  ///< In the frame's layer.
    std::vector<Original> originals_;
    Guides guides_;
    std::string reading_;
};

}  // namespace scenery
