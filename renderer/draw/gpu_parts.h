#pragma once

#include <scenery/renderer.h>

#include <span>
#include <vector>

#include "renderer/draw/list_drawer.h"

namespace scenery {

/// All that a renderer holds on the GPU. It is made inside a `StateGuard`; its calls guard the state
/// themselves.
class GpuParts {
public:
    GpuParts(const Gl& gl, const RendererOptions& options);

    void warm_up();
    /// Once a frame: marks all that `lists` want, with `styles` besides, and builds as `pacing` allows.
    /// Returns what failed.
    [[nodiscard]] std::vector<Diagnostic> acquire(std::span<const DrawList> lists, std::vector<Style> styles,
                                                  bool camera_moved, Pacing pacing);
    [[nodiscard]] DrawCounts draw(const DrawList& list);

    void release();
    void set_options(const RendererOptions& options);

    [[nodiscard]] const RendererOptions& options() const { return options_; }
    [[nodiscard]] Progress progress() const;
    /// All but the counters of the scene and of the last frame.
    [[nodiscard]] Stats stats() const;
    [[nodiscard]] std::vector<StyleInfo> styles() const { return styles_.list(); }

private:
    const Gl& gl_;
    RendererOptions options_;
    ArtworkPainter painter_;
    StyleStore styles_;
    ImageStore images_;
    TilemapDrawer tiles_;
    TerrainDrawer terrain_;
    FillBinder fills_;
    ListDrawer drawer_;
};

}  // namespace scenery
