#pragma once

#include <scenery/renderer.h>

#include <vector>

#include "cache/budget_cache.h"
#include "cache/density_policy.h"
#include "renderer/draw/style_baker.h"
#include "renderer/schedule/pool.h"

namespace scenery {

struct BakedStyle {
    Texture texture;
    glm::ivec2 size{0};
    std::string finish;
};

/// The baked styles, under their budget. Every call that touches GL is made inside a `StateGuard`.
class StylePool final : public Pool {
public:
    StylePool(const Gl& gl, const ArtworkPainter& painter, const RendererOptions& options);

    /// Bakes at most one style, unless the pacing is `settled`.
    void acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) override;

    /// The style at the best density that is ready; null if none is.
    [[nodiscard]] const BakedStyle* find(const StyleKey& key) const;

    void set_options(const RendererOptions& options) override;
    void release() override;

    [[nodiscard]] Progress progress() const override;
    void count(Stats& stats) const override;
    [[nodiscard]] std::vector<StyleInfo> list() const;
    /// Whether any that is wanted is so at less than its full density.
    [[nodiscard]] bool is_coarse() const {
        return std::ranges::any_of(wanted_, [](const Style& style) { return style.key.coarseness > 0; });
    }

private:
    void choose_densities(bool camera_moved, Pacing pacing);
    void cancel_unwanted_bake();
    bool start_next_bake(Pacing pacing);
    void advance_bake(TimeBudget& time, std::vector<Diagnostic>& diagnostics);
    [[nodiscard]] const Style& wanted_style(const StyleKey& key) const;

    BudgetCache<StyleKey, BakedStyle, StyleKey::Hash> cache_;
    StyleBaker baker_;
    OverBudget over_budget_;
    DensityPolicy densities_;
    std::vector<Style> wanted_;  ///< In the order of their keys, which are at the chosen densities.
    std::vector<StyleKey> last_keys_;
    int frames_unchanged_ = 0;
    std::uint64_t repeated_hits_ = 0;  ///< A style counts once a frame, however often it is asked for.
};

}  // namespace scenery
