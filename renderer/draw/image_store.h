#pragma once

#include <scenery/renderer.h>

#include <optional>
#include <span>
#include <vector>

#include "cache/background_job.h"
#include "cache/budget_cache.h"
#include "materials/mip_pixels.h"
#include "renderer/gl/handles.h"
#include "renderer/plan/fills.h"

namespace scenery {

/// The backdrops' textures, under the `images` budget. Every call that touches GL is made inside a
/// `StateGuard`.
class ImageStore {
public:
    ImageStore(const Gl& gl, std::size_t budget_bytes) : gl_(gl), cache_(budget_bytes) {}

    /// Once a frame, with the images of every view. What fails or does not fit is reported, not thrown.
    void acquire(std::span<const ImageFill* const> wanted, Pacing pacing,
                 std::vector<Diagnostic>& diagnostics);
    /// Null until it is ready.
    [[nodiscard]] const Texture* find(const ImageFill& fill) const { return cache_.find(key_of(fill)); }

    void set_budget(std::size_t bytes) { cache_.set_budget(bytes); }
    void release();

    [[nodiscard]] Progress progress() const;
    [[nodiscard]] PoolStats stats() const;

private:
    /// The file's hash, with the last bit set for a sheet, whose mip levels are made differently.
    using Key = std::uint64_t;

    [[nodiscard]] static Key key_of(const ImageFill& fill) {
        return fill.image->hash << 1 | (fill.region ? 1 : 0);
    }
    void admit(std::span<const ImageFill* const> wanted, std::vector<Diagnostic>& diagnostics);
    bool start_next(std::span<const ImageFill* const> wanted);
    void finish_loading(bool wait, std::vector<Diagnostic>& diagnostics);

    const Gl& gl_;
    BudgetCache<Key, Texture> cache_;
    std::optional<ImageFill> loading_;
    BackgroundJob<MipPixels> pixels_;
};

}  // namespace scenery
