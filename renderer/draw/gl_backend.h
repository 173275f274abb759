#pragma once

#include <scenery/renderer.h>

#include <vector>

#include "renderer/draw/list_drawer.h"
#include "renderer/schedule/scheduler.h"
#include "renderer/schedule/terrain_loader.h"

namespace scenery {

/// The half of a renderer that uses GL: the pools, and what draws from them. It knows draw lists, not scenes.
/// Every call that touches GL is made inside a `StateGuard`, and may leave any framebuffer bound.
class GlBackend {
public:
    GlBackend(const Gl& gl, const RendererOptions& options);

    void warm_up();
    /// Whether the sprites of `lists` would lose detail to fit their budget.
    [[nodiscard]] bool blurs_sprites(std::span<const DrawList> lists) const {
        return images_.blurs_sprites(lists);
    }
    /// Once a frame. Follow it with `resume_terrain` for as long as there is `terrain_damage`.
    void acquire(const FrameDemand& demand, Pacing pacing, std::vector<Diagnostic>& diagnostics);
    [[nodiscard]] std::span<const TerrainDamage> terrain_damage() const { return terrain_.damage(); }
    void resume_terrain(const FrameDemand& demand, bool repaint, std::vector<Diagnostic>& diagnostics);
    /// Follows `acquire`, with the pictures that the frame wants and the lists that will be drawn. What those
    /// are blitted from and drawn on may take `room` bytes more.
    void acquire_pictures(std::vector<WantedPicture> wanted, std::span<const DrawList* const> painted,
                          std::span<const DrawList* const> shown, std::size_t room, Pacing pacing,
                          std::vector<Diagnostic>& diagnostics);
    [[nodiscard]] bool holds(PictureKey picture) const { return pictures_.find(picture) != nullptr; }
    /// Returns the counts of each.
    std::vector<DrawCounts> paint(std::span<const DrawList> lists, std::span<const Painting> paintings);

    /// Into the bound framebuffer.
    [[nodiscard]] DrawCounts draw(std::span<const DrawList* const> lists);
    /// Of the framebuffer that was last drawn into.
    [[nodiscard]] bool is_slow_to_blit_into() const { return gl_.is_llvmpipe && !is_quick_host_; }

    /// Whether the styles and images that were last asked for are as ready as they will be.
    [[nodiscard]] bool has_loaded_textures() const {
        return styles_.progress() != Progress::working && images_.progress() != Progress::working;
    }
    /// Whether an image that was last asked for is blurred, refused or has failed.
    [[nodiscard]] bool lacks_images() const {
        return stats().images.refused > 0 || images_.progress() == Progress::retrying;
    }
    /// Whether anything is drawn with less than its full detail, for want of room.
    [[nodiscard]] bool is_short_of_room() const;
    /// See `RegionKeeper::StyleDetail`.
    [[nodiscard]] int detail_of(const StyleKey& style) const;

    void release();
    void set_options(const RendererOptions& options);

    [[nodiscard]] const RendererOptions& options() const { return options_; }
    [[nodiscard]] Progress progress() const { return scheduler_.progress(); }
    /// All but the counters of the scene and of the last frame.
    [[nodiscard]] Stats stats() const;
    [[nodiscard]] std::vector<StyleInfo> styles() const { return styles_.list(); }

private:
    const Gl& gl_;
    RendererOptions options_;
    ArtworkPainter painter_{gl_};
    Scheduler scheduler_;
    StylePool& styles_ = scheduler_.add<StylePool>(gl_, painter_, options_);
    ImagePool& images_ = scheduler_.add<ImagePool>(gl_, options_);
    TilePool& tiles_ = scheduler_.add<TilePool>(gl_, options_);
    TerrainPool& terrain_ = scheduler_.add<TerrainPool>(gl_, options_);
    FillBinder fills_{gl_, painter_, styles_, images_,
                      [this](const DrawList& list, glm::ivec2 origin, DrawCounts& counts) {
                          drawer_.draw_nested(list, origin, counts);
                      }};
    SpriteDrawer sprites_{gl_, images_.atlas()};
    PictureStore pictures_{gl_, options_.pictures_budget_bytes};
    Blitter blitter_{gl_};
    PatternBlitter patterns_{gl_, styles_, images_, pictures_, blitter_};
    ListDrawer drawer_{gl_, {fills_, sprites_, tiles_, terrain_, pictures_, patterns_, blitter_}};
    bool is_quick_host_ = true;
    bool has_drawn_ = false;
    bool has_met_slow_host_ = false;
};

}  // namespace scenery
