#pragma once

#include <cstdint>
#include <optional>

#include "cache/background_job.h"
#include "materials/mip_pixels.h"
#include "renderer/draw/artwork_painter.h"
#include "renderer/draw/prefab_painter.h"
#include "renderer/plan/fills.h"
#include "renderer/schedule/time_budget.h"

namespace scenery {

/// Turns one style at a time into a texture. Artwork and image pixels are prepared by a worker, and
/// the GL work is cut into steps (paint a share, read back, upload, mipmap), so that no one frame takes it
/// all.
class StyleBaker {
public:
    StyleBaker(const Gl& gl, const ArtworkPainter& painter) : gl_(gl), painter_(painter) {}

    /// `style.key` is at the density to bake.
    void start(const Style& style);
    /// Takes the next step if `time` grants it, or all of them if it waits. Gives the texture when it is
    /// done. Throws `Error`, after which the bake is to be cancelled.
    [[nodiscard]] std::optional<Texture> advance(TimeBudget& time);
    void cancel();

    /// Frees the framebuffer, which is otherwise kept for the next bake.
    void rest();

    /// What is being baked.
    [[nodiscard]] const std::optional<Style>& style() const { return style_; }
    [[nodiscard]] std::uint64_t readbacks() const { return readbacks_; }
    [[nodiscard]] std::size_t scratch_bytes() const { return target_ ? target_->color_bytes() : 0; }

private:
    std::optional<Texture> step(TimeBudget& time);
    /// All that is left of `unpainted_` if it `waits`, and otherwise a share.
    void paint_artwork(bool waits);
    void paint(const DrawList& items);
    void read_back();

    const Gl& gl_;
    const ArtworkPainter& painter_;
    std::optional<Style> style_;
    BackgroundJob<Artwork, Lane::frame> artwork_;
    std::optional<Artwork> unpainted_;  ///< That, until all of it is painted.
    std::size_t triangles_painted_ = 0;
    BackgroundJob<std::shared_ptr<const DrawList>, Lane::frame> plan_;
    std::shared_ptr<const DrawList> items_;  ///< That plan, until it is painted.
    PrefabPainter prefabs_{gl_};
    BackgroundJob<MipPixels, Lane::frame> pixels_;
    std::optional<std::pair<Texture, MipPixels>> uploaded_;  ///< Those, until it has its mip levels.
    std::optional<RenderTarget> target_;
    std::uint64_t readbacks_ = 0;
};

/// Goes through a bake's drawing and mipmapping on a few pixels, so that the driver has compiled them.
void warm_up_baking(const Gl& gl, const ArtworkPainter& painter);

}  // namespace scenery
