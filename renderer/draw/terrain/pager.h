#pragma once

#include <scenery/renderer.h>

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "cache/background_job.h"
#include "renderer/draw/terrain/page_cache.h"
#include "renderer/plan/terrain_layer.h"
#include "renderer/schedule/terrain_loader.h"
#include "renderer/schedule/time_budget.h"
#include "renderer/terrain/page_painter.h"

namespace scenery {

/// Gets the pages that a frame shows into the cache: has them painted, and finds stand-ins.
class Pager {
public:
    using Draws = std::span<const TerrainDraw* const>;

    explicit Pager(PageCache& pages) : pages_(pages) {}

    /// Throws `Error` only for the driver's failures. Those of terrains go to `diagnostics`.
    void acquire(Draws draws, TimeBudget& time, std::vector<Diagnostic>& diagnostics);
    /// See `TerrainPool::resume`.
    void resume(Draws draws, bool repaint, std::vector<Diagnostic>& diagnostics);
    [[nodiscard]] std::span<const TerrainDamage> damage() const { return damage_; }
    /// The page itself, or else the best that holds its area: a coarser one, or one in the previous lighting.
    [[nodiscard]] std::optional<PageKey> best_page(const TerrainDraw& draw, PageId page);
    /// Lets go of the terrains.
    void release();

    [[nodiscard]] bool is_working() const { return is_working_; }
    /// All but the cache's counters, and `pages_visible`.
    [[nodiscard]] const TerrainStats& stats() const { return stats_; }

private:
    /// A terrain in view.
    struct Shown {
        std::shared_ptr<const TerrainSource> source;
        std::shared_ptr<Ground> ground;  ///< Null while it bakes.
        bool failure_reported = false;
        std::uint64_t last_sheet = 0;  ///< Of the latest page that a worker delivered.
    };

    struct Order {
        PageKey key;
        std::uint64_t source_id = 0;
        std::shared_ptr<const Ground> ground;
        std::shared_ptr<PagePainter> painter;
        PagePixels pixels;
        std::optional<Diagnostic> failure;
    };
    using Orders = std::vector<Order>;

    static void make_room(std::span<Order> orders);
    static void paint(std::span<Order> orders);

    void open_terrains(Draws draws);
    [[nodiscard]] Order order_for(const TerrainDraw& draw, PageId page) const;
    /// Keeps the pages that are in, `levels_up` from those shown, and returns the rest.
    [[nodiscard]] Orders missing_pages(Draws draws, int levels_up);
    void deliver(std::span<Order> orders);
    void paint_now(Orders orders);
    void paint_in_background(Draws draws, TimeBudget& time);
    void paint_stand_ins(Draws draws);
    /// Returns whether there were any.
    bool report_new_failures(std::vector<Diagnostic>& diagnostics);
    void end_frame(Draws draws, std::vector<Diagnostic>& diagnostics);

    PageCache& pages_;
    std::map<std::uint64_t, Shown> shown_;                            ///< By the source's id.
    std::map<std::uint64_t, std::shared_ptr<PagePainter>> painters_;  ///< By sheet.
    BackgroundJob<Orders, Lane::frame> batch_;
    std::vector<TerrainDamage> damage_;
    Pacing pacing_ = Pacing::one_bake_per_frame;  ///< Of this frame.
    bool is_working_ = false;
    TerrainStats stats_;
};

}  // namespace scenery
