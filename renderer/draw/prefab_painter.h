#pragma once

#include <memory>

#include "renderer/gl/render_target.h"
#include "renderer/plan/draw_list.h"

namespace scenery {

class GlBackend;

/// Draws the period of a finish that is made of a prefab. It has pools of its own for the images in that, so
/// no budget, counter or view has a say in a bake.
class PrefabPainter {
public:
    explicit PrefabPainter(const Gl& gl);
    ~PrefabPainter();
    PrefabPainter(const PrefabPainter&) = delete;
    PrefabPainter& operator=(const PrefabPainter&) = delete;

    /// Builds what `list` needs, and returns whether that is done. Throws `Error` if any of it fails.
    [[nodiscard]] bool prepare(const DrawList& list, bool waits);
    void paint(const DrawList& list, const RenderTarget& target);
    /// Frees all but its shaders.
    void rest();

private:
    const Gl& gl_;
    std::unique_ptr<GlBackend> backend_;  ///< Made for the first bake.
    bool resting_ = true;
};

}  // namespace scenery
