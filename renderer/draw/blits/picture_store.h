#pragma once

#include <scenery/error.h>
#include <scenery/stats.h>

#include <map>
#include <span>
#include <vector>

#include "cache/budget_cache.h"
#include "renderer/gl/render_target.h"
#include "renderer/plan/wanted_picture.h"

namespace scenery {

/// The framebuffers of the `pictures` pool, under its cap. What they hold is up to those who want them.
class PictureStore {
public:
    PictureStore(const Gl& gl, std::size_t budget_bytes) : gl_(gl), cache_(budget_bytes) {}

    /// Marks all of `wanted`, and then evicts others and makes what is missing.
    /// One that the driver cannot make is left out, and reported.
    void acquire(std::span<const WantedPicture> wanted, std::vector<Diagnostic>& diagnostics);
    /// Null if it is not there.
    [[nodiscard]] const RenderTarget* find(PictureKey key) const { return cache_.find(key); }

    /// A lower cap holds at once.
    void set_budget(std::size_t bytes) { cache_.set_budget(bytes); }
    /// Frees every picture. The totals go on.
    void release();
    [[nodiscard]] PoolStats stats() const;

private:
    const Gl& gl_;
    BudgetCache<PictureKey, RenderTarget> cache_;
    std::map<PictureKey, int> frames_left_;  ///< For those that fit one view, unless they are wanted again.
};

}  // namespace scenery
