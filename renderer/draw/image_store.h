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
#include "renderer/gl/handles.h"
#include "renderer/plan/fills.h"

namespace scenery {

struct ImageTexture {
    Texture texture;
    ImageDetail detail;
};

/// The backdrops' textures, under the `images` budget. Every call that touches GL is made inside a
/// `StateGuard`.
class ImageStore {
public:
    ImageStore(const Gl& gl, std::size_t budget_bytes) : gl_(gl), cache_(budget_bytes) {}

    /// Once a frame, with the images of every view. Those that do not fit lose detail. What fails is
    /// reported, not thrown.
    void acquire(std::span<const ImageFill* const> wanted, Pacing pacing,
                 std::vector<Diagnostic>& diagnostics);
    /// Null until it is ready. Meanwhile the same image at another detail may stand in.
    [[nodiscard]] const ImageTexture* find(const ImageFill& fill) const;

    void set_budget(std::size_t bytes) { cache_.set_budget(bytes); }
    void release();

    [[nodiscard]] Progress progress() const;
    [[nodiscard]] PoolStats stats() const;

private:
    using Key = std::uint64_t;

    struct Wanted {
        ImageFill fill;
        ImageDetail detail;

        [[nodiscard]] Key key() const;
    };

    void choose_details(std::span<const ImageFill* const> fills, std::vector<Diagnostic>& diagnostics);
    void admit(std::vector<Diagnostic>& diagnostics);
    bool start_next();
    void finish_loading(bool wait, std::vector<Diagnostic>& diagnostics);

    const Gl& gl_;
    int most_side_ = 0;  ///< Of the driver's textures.
    BudgetCache<Key, ImageTexture> cache_;
    std::vector<Wanted> wanted_;
    std::map<Key, std::size_t> wanted_index_;  ///< By the key at full detail.
    std::set<Key> blurred_;                    ///< The same keys.
    std::optional<Wanted> loading_;
    BackgroundJob<MipPixels> pixels_;
};

}  // namespace scenery
