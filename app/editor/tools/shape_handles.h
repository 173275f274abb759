#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/editor/tools/placing.h"
#include "app/editor/tools/tool.h"

// The handles for a surface's corner radius, its trims' widths and its gradient.

namespace scenery {

struct ShapeHandle {
    enum class Role : std::uint8_t { radius, trim_width, gradient_from, gradient_to, gradient_stop };

    Role role = Role::radius;
    std::size_t index = 0;  ///< Of the trim or the stop.
    glm::dvec2 pixel{0};
    glm::dvec2 root{0};  ///< The pixel that a line joins it to.
    /// For a number: how it grows with a move in the surface's own frame.
    glm::dvec2 slope{0};
};

/// Whether a rectangle with no radius has a handle for one. It takes a place where a drag would move it.
enum class SharpCorners : bool { left_alone, offered };

/// Changes the only selected surface. Each moment is worked out from how it was at the press.
class ShapeDrag {
public:
    ShapeDrag(Session& session, const EditorOptions& options, const ShapeHandle& handle, const Press& press);

    /// Edits the document, in a gesture that stays open.
    void update(const Pointer& pointer);
    [[nodiscard]] const std::string& reading() const { return reading_; }

private:
    Session& session_;
    const EditorOptions& options_;
    ShapeHandle handle_;
    ItemId item_;
    Item original_;
    glm::dvec2 start_;  ///< In the surface's own frame.
    std::string reading_;
};

/// Those of the only selected surface, as the picture is now.
class ShapeHandles {
public:
    ShapeHandles(const Session& session, const EditorOptions& options, SharpCorners sharp);

    [[nodiscard]] std::optional<ShapeHandle> at(glm::dvec2 pixel) const;
    /// The pointer is labelled with the drag's reading, or else with the name of the handle under it.
    void draw(Overlay& overlay, const std::optional<ShapeDrag>& drag,
              const std::optional<Pointer>& pointer) const;

private:
    void add_radius(const OwnFrame& frame);
    void add_trim(const OwnFrame& frame, const Outline& outline, std::size_t index);
    void add_gradient(const OwnFrame& frame, const ColorGradient& gradient);

    const EditorOptions& options_;
    Viewport viewport_;
    const SurfaceItem* surface_ = nullptr;
    std::vector<ShapeHandle> handles_;  ///< Back to front.
};

}  // namespace scenery
