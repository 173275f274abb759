#pragma once

#include <scenery/renderer.h>

#include <span>
#include <vector>

#include "cache/budget_cache.h"
#include "cache/density_policy.h"
#include "renderer/draw/style_baker.h"

namespace scenery {

struct BakedStyle {
    Texture texture;
    glm::ivec2 size{0};
    std::string finish;
};

/// The baked styles, under their budget. Every call that touches GL is made inside a `StateGuard`.
class StyleStore {
public:
    StyleStore(const Gl& gl, const ArtworkPainter& painter, const RendererOptions& options);

    /// Once a frame, with the styles of every view, in any order. What fails is reported, not thrown.
    void acquire(std::vector<Style> wanted, bool camera_moved, Pacing pacing,
                 std::vector<Diagnostic>& diagnostics);

    /// The style at the best density that is ready; null if none is.
    [[nodiscard]] const BakedStyle* find(const StyleKey& key) const;

    void set_options(const RendererOptions& options);
    void release();

    [[nodiscard]] Progress progress() const;
    /// Fills in the counters that are about styles.
    void count(Stats& stats) const;
    [[nodiscard]] std::vector<StyleInfo> list() const;

private:
    void choose_densities(bool camera_moved, Pacing pacing);
    void cancel_unwanted_bake();
    bool start_next_bake(Pacing pacing);
    void advance_bake(Pacing pacing, std::vector<Diagnostic>& diagnostics);
    [[nodiscard]] const Style& wanted_style(const StyleKey& key) const;

    BudgetCache<StyleKey, BakedStyle, StyleKey::Hash> cache_;
    StyleBaker baker_;
    OverBudget over_budget_;
    DensityPolicy densities_;
    std::vector<Style> wanted_;  ///< In the order of their keys, which are at the chosen densities.
    std::vector<StyleKey> last_keys_;
    int frames_unchanged_ = 0;
};

}  // namespace scenery
