#pragma once

#include <optional>

#include "app/cli/commands.h"
#include "app/editor/editor.h"

namespace scenery {

/// What `scenery bench` does to a scene and its view, frame by frame. Edits go through the editor, with its
/// history.
class TourGuide {
public:
    /// Throws `Error` if the tour has nothing to drag.
    TourGuide(Scene scene, const View& start, const BenchCommand& command);

    [[nodiscard]] const Scene& scene() const { return editor_ ? editor_->session.scene() : *scene_; }
    [[nodiscard]] const View& start() const { return start_; }
    [[nodiscard]] View view_at(int frame) const;

    /// Makes that frame's edit, if the tour has any.
    void edit(int frame);
    /// One stroke of a 40-pixel eraser, kept as an undo step. Only with `BenchCommand::erase`.
    void erase_at(glm::dvec2 pixel);

private:
    void pick_item_to_drag(const std::filesystem::path& file);

    View start_;
    Tour tour_;
    int frames_;
    // It has one of the two, as an editor takes time to start.
    std::optional<Scene> scene_;
    std::optional<Editor> editor_;
    glm::dvec2 dragged_by_{0};
};

}  // namespace scenery
