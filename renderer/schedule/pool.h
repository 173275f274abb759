#pragma once

#include <scenery/renderer.h>

#include <span>
#include <vector>

#include "renderer/plan/draw_list.h"
#include "renderer/plan/tiles/tile_needs.h"
#include "renderer/schedule/time_budget.h"

namespace scenery {

/// What one frame wants, over all its views.
struct FrameDemand {
    std::span<const DrawList> lists;
    std::span<const Style> more_styles;  ///< Wanted, though no list draws them.
    std::span<const TileNeed> tile_needs;
    bool camera_moved = false;
    /// How many of the first lists are each of a whole view. The rest are of parts of those, or of regions.
    std::size_t view_count = lists.size();
    bool continues_frame = false;  ///< The pools have been asked before in this frame.

    [[nodiscard]] std::span<const DrawList> whole_views() const { return lists.first(view_count); }
};

/// One kind of GPU resource, keyed by content, under its own cap on bytes.
class Pool {
public:
    Pool() = default;
    virtual ~Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    /// Once a frame: marks all that is wanted, and only then evicts, and builds as far as `time` grants.
    /// What fails is added to `diagnostics`, not thrown.
    virtual void acquire(const FrameDemand& demand, TimeBudget& time,
                         std::vector<Diagnostic>& diagnostics) = 0;
    /// A lower cap holds at once.
    virtual void set_options(const RendererOptions& options) = 0;
    /// Frees every resource and gives up every job. The totals go on.
    virtual void release() = 0;

    [[nodiscard]] virtual Progress progress() const = 0;
    /// Fills in its own counters.
    virtual void count(Stats& stats) const = 0;
};

/// Every fill of that type in `lists`, at any depth.
template <typename Wanted>
[[nodiscard]] std::vector<const Wanted*> fills_in(std::span<const DrawList> lists) {
    std::vector<const Wanted*> found;
    for (const DrawList& list : lists) {
        for_each_nested(list.quads, [&](const QuadList& quads) {
            for (const Fill& fill : quads.fills) {
                if (const auto* wanted = std::get_if<Wanted>(&fill)) found.push_back(wanted);
            }
        });
    }
    return found;
}

/// Every layer's draw of that type in `lists`.
template <typename Wanted>
[[nodiscard]] std::vector<const Wanted*> draws_in(std::span<const DrawList> lists) {
    std::vector<const Wanted*> found;
    for (const DrawList& list : lists) {
        for_each_layer_draw(list, [&](const LayerDraw& layer) {
            if (const auto* wanted = std::get_if<Wanted>(&layer.draw)) found.push_back(wanted);
        });
    }
    return found;
}

}  // namespace scenery
