#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>

#include "renderer/draw/artwork_painter.h"
#include "renderer/draw/draw_target.h"
#include "renderer/plan/fills.h"

namespace scenery {

/// Where an `ArtworkFill` has been painted.
struct PaintedArtwork {
    const RenderTarget* sheet = nullptr;
    glm::ivec2 corner{0};  ///< In texels.
    int samples = 1;       ///< Texels to a pixel.
};

/// Draws a nested list at that origin of the bound framebuffer, and adds to the counts.
using DrawNested = std::function<void(const DrawList& list, glm::ivec2 origin, DrawCounts& counts)>;

/// Paints a list's artwork side by side in one framebuffer, each piece once however often it is bound. What
/// does not fit in four times the list's own pixels is painted whenever it is needed.
class ArtworkAtlas {
public:
    ArtworkAtlas(const Gl& gl, const ArtworkPainter& painter, const DrawNested& draw_nested)
        : gl_(gl), painter_(painter), draw_nested_(draw_nested) {}

    /// Both leave the framebuffer and the viewport as `target` has them, and may leave blending on.
    void begin_list(std::span<const Fill> fills, const DrawTarget& target);
    [[nodiscard]] PaintedArtwork find(const ArtworkFill& fill, const DrawTarget& target);

private:
    [[nodiscard]] int samples_for(const ArtworkFill& fill) const;
    void paint(const ArtworkFill& fill, const PaintedArtwork& place, DrawCounts& counts) const;
    void return_to(GLuint framebuffer, const DrawTarget& target) const;

    const Gl& gl_;
    const ArtworkPainter& painter_;
    const DrawNested& draw_nested_;
    std::optional<RenderTarget> atlas_;
    std::map<const ArtworkFill*, PaintedArtwork> in_atlas_;
    std::optional<RenderTarget> spare_;
    const ArtworkFill* in_spare_ = nullptr;
};

}  // namespace scenery
