#pragma once

#include <scenery/renderer.h>

#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "cache/background_job.h"
#include "cache/budget_cache.h"
#include "materials/mip_pixels.h"
#include "renderer/draw/image_detail.h"
#include "renderer/draw/sprites/sprite_atlas.h"
#include "renderer/gl/handles.h"
#include "renderer/plan/fills.h"
#include "renderer/schedule/pool.h"

namespace scenery {

struct ImageTexture {
    Texture texture;
    ImageDetail detail;
};

/// Names the content of the texture that `fill` has at that detail.
[[nodiscard]] std::uint64_t image_key(const ImageFill& fill, ImageDetail detail = {});

/// The atlas of sprites, and the textures of backdrops and of images too large for it, under the `images`
/// budget. Every call that touches GL is made inside a `StateGuard`.
class ImagePool final : public Pool {
public:
    ImagePool(const Gl& gl, const RendererOptions& options)
        : gl_(gl),
          most_side_(gl.max_texture_size),
          budget_(options.images_budget_bytes),
          atlas_(gl),
          cache_(budget_) {}

    [[nodiscard]] bool blurs_sprites(std::span<const DrawList> lists) const {
        return !atlas_.has_room_for(lists, atlas_limits(lists));
    }

    /// Images that do not fit lose detail.
    void acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) override;
    /// Null until it is ready. Meanwhile the same image at another detail may stand in.
    [[nodiscard]] const ImageTexture* find(const ImageFill& fill) const;
    [[nodiscard]] const SpriteAtlas& atlas() const { return atlas_; }

    void set_options(const RendererOptions& options) override;
    void release() override;

    [[nodiscard]] Progress progress() const override;
    void count(Stats& stats) const override;

private:
    using Key = std::uint64_t;

    struct Wanted {
        ImageFill fill;
        ImageDetail detail;

        [[nodiscard]] Key key() const;
    };

    /// What the other textures in view leave; but half of the budget at least, if a sprite is in view.
    [[nodiscard]] AtlasLimits atlas_limits(std::span<const DrawList> lists) const;
    void give_the_rest_to_textures();
    void choose_details(std::span<const ImageFill* const> fills, std::vector<Diagnostic>& diagnostics);
    void admit(std::vector<Diagnostic>& diagnostics);
    bool start_next();
    void finish_loading(std::vector<Diagnostic>& diagnostics);

    const Gl& gl_;
    int most_side_;  ///< Of the driver's textures.
    std::size_t budget_;
    SpriteAtlas atlas_;
    BudgetCache<Key, ImageTexture> cache_;
    std::vector<Wanted> wanted_;
    std::map<Key, std::size_t> wanted_index_;  ///< By the key at full detail.
    std::set<Key> blurred_;                    ///< The same keys.
    std::optional<Wanted> loading_;
    BackgroundJob<MipPixels, Lane::frame> pixels_;
};

}  // namespace scenery
