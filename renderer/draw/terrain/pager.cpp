#include "renderer/draw/terrain/pager.h"

#include <bit>
#include <unordered_set>

#include "cache/parallel.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

/// As many as a 1080p picture can need, so that a new sun lights all of it in the same frame.
constexpr std::size_t most_pages_a_batch = 96;
constexpr std::size_t most_painting_threads = 6;

std::uint64_t sheet_of(const TerrainDraw& draw) {
    const Sun& sun = draw.lighting.sun;
    std::uint64_t sheet = hash_combine(0, draw.source->id());
    sheet =
        hash_combine(sheet, static_cast<std::uint64_t>(draw.lighting.shading) * 2 + (sun.shadows ? 1 : 0));
    sheet = hash_combine(sheet, std::bit_cast<std::uint64_t>(sun.azimuth));
    return hash_combine(sheet, std::bit_cast<std::uint64_t>(sun.altitude));
}

PageId ancestor_of(PageId page, int level, const TerrainShape& shape) {
    while (page.level < std::min(level, shape.top_level())) page = page.parent();
    return page;
}

}  // namespace

/// On the drawing thread, so that pages come from one heap and do not swell that of every worker.
void Pager::make_room(std::span<Order> orders) {
    for (Order& order : orders) order.pixels.texels.reserve(page_texels);
}

void Pager::paint(std::span<Order> orders) {
    const auto paint_one = [&](std::size_t i) {
        try {
            orders[i].painter->paint(orders[i].key.page, orders[i].pixels);
        } catch (const Error& error) {
            orders[i].failure = error.diagnostic();
        }
    };
    for_each_in_parallel(orders.size(), paint_one, most_painting_threads);
}

void Pager::acquire(Draws draws, TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    pages_.begin_frame();
    pacing_ = time.pacing();
    damage_.clear();
    // A bake that failed between frames is already planned as a marker, so it is not among the draws.
    report_new_failures(diagnostics);
    open_terrains(draws);
    Orders missing = missing_pages(draws, 0);
    for (const TerrainDraw* draw : draws) {
        if (painters_.contains(sheet_of(*draw))) stats_.hits += draw->patches.size();
    }
    stats_.hits -= missing.size();

    if (time.waits()) {
        batch_.abandon();
        paint_now(std::move(missing));
    } else {
        paint_in_background(draws, time);
    }
    if (damage_.empty()) end_frame(draws, diagnostics);
}

void Pager::resume(Draws draws, bool repaint, std::vector<Diagnostic>& diagnostics) {
    damage_.clear();
    if (repaint) {
        open_terrains(draws);
        paint_now(missing_pages(draws, 0));
    }
    if (damage_.empty()) end_frame(draws, diagnostics);
}

std::optional<PageKey> Pager::best_page(const TerrainDraw& draw, PageId page) {
    const std::uint64_t sheet = sheet_of(draw);
    const auto shown = shown_.find(draw.source->id());
    if (shown == shown_.end()) return std::nullopt;
    for (; page.level <= draw.source->shape().top_level(); page = page.parent()) {
        for (const PageKey& key : {PageKey{sheet, page}, PageKey{shown->second.last_sheet, page}}) {
            if (pages_.keep(key)) return key;
        }
    }
    return std::nullopt;
}

void Pager::release() {
    batch_.abandon();
    damage_.clear();
    painters_.clear();
    shown_.clear();
    is_working_ = false;
    stats_.pages_pending = stats_.refused = 0;
}

void Pager::open_terrains(Draws draws) {
    auto earlier = std::exchange(shown_, {});
    auto earlier_painters = std::exchange(painters_, {});
    for (const TerrainDraw* draw : draws) {
        const TerrainSource& source = *draw->source;
        if (!shown_.contains(source.id())) {
            Shown& shown = shown_[source.id()] = std::move(earlier[source.id()]);
            shown.source = draw->source;
            shown.ground = source.ground();
        }
        const std::shared_ptr<Ground>& ground = shown_[source.id()].ground;
        if (!ground) continue;
        std::shared_ptr<PagePainter>& painter = earlier_painters[sheet_of(*draw)];
        if (!painter || &painter->ground() != ground.get())
            painter = std::make_shared<PagePainter>(ground, draw->lighting);
        painters_[sheet_of(*draw)] = painter;
    }
}

Pager::Order Pager::order_for(const TerrainDraw& draw, PageId page) const {
    const std::uint64_t id = draw.source->id();
    return {{sheet_of(draw), page}, id, shown_.at(id).ground, painters_.at(sheet_of(draw))};
}

Pager::Orders Pager::missing_pages(Draws draws, int levels_up) {
    Orders orders;
    std::unordered_set<PageKey, PageKeyHash> ordered;
    for (const TerrainDraw* draw : draws) {
        const std::uint64_t sheet = sheet_of(*draw);
        if (!painters_.contains(sheet)) continue;
        for (const TerrainPatch& patch : draw->patches) {
            const PageKey key{sheet,
                              ancestor_of(patch.page, patch.page.level + levels_up, draw->source->shape())};
            if (!pages_.keep(key) && ordered.insert(key).second) orders.push_back(order_for(*draw, key.page));
        }
    }
    return orders;
}

void Pager::deliver(std::span<Order> orders) {
    for (Order& order : orders) {
        if (!shown_.contains(order.source_id)) continue;
        if (order.failure) {
            damage_.push_back({order.source_id, order.ground, std::move(*order.failure)});
        } else {
            pages_.add(order.key, std::move(order.pixels));
        }
    }
}

void Pager::paint_now(Orders orders) {
    // A few at a time, so that their pixels never pile up.
    constexpr std::size_t pages_at_once = 32;
    std::span<Order> rest = std::span(orders).first(std::min(orders.size(), pages_.room()));
    while (!rest.empty()) {
        const std::span<Order> some = rest.first(std::min(rest.size(), pages_at_once));
        make_room(some);
        paint(some);
        deliver(some);
        rest = rest.subspan(some.size());
    }
}

void Pager::paint_in_background(Draws draws, TimeBudget& time) {
    if (std::optional<Orders> painted = time.grant_result(batch_) ? batch_.take(true) : std::nullopt) {
        deliver(*painted);
        for (const Order& order : *painted) {
            if (shown_.contains(order.source_id)) shown_[order.source_id].last_sheet = order.key.sheet;
        }
    }
    paint_stand_ins(draws);
    if (batch_.started()) return;

    Orders orders = missing_pages(draws, 0);
    std::size_t room = pages_.room();
    if (orders.empty()) {
        // With time and room to spare, get ready for zooming out.
        orders = missing_pages(draws, 1);
        room = pages_.room_on_gpu();
    }
    orders.resize(std::min({orders.size(), room, most_pages_a_batch}));
    if (orders.empty()) return;
    make_room(orders);
    batch_.start([orders = std::move(orders)]() mutable {
        paint(orders);
        return std::move(orders);
    });
}

/// Where there is nothing to show at all, paints a few pages from the levels that are in memory.
void Pager::paint_stand_ins(Draws draws) {
    for (const TerrainDraw* draw : draws) {
        if (!painters_.contains(sheet_of(*draw))) continue;
        const TerrainShape& shape = draw->source->shape();
        for (const TerrainPatch& patch : draw->patches) {
            if (best_page(*draw, patch.page)) continue;
            const int level = std::max(patch.page.level + 2, shape.coarse_level());
            paint_now({order_for(*draw, ancestor_of(patch.page, level, shape))});
        }
    }
}

bool Pager::report_new_failures(std::vector<Diagnostic>& diagnostics) {
    const std::uint64_t before = stats_.failures;
    for (auto& [id, shown] : shown_) {
        std::optional<Diagnostic> failure = shown.source->failure();
        if (!failure || std::exchange(shown.failure_reported, true)) continue;
        diagnostics.push_back(std::move(*failure));
        ++stats_.failures;
    }
    return stats_.failures != before;
}

void Pager::end_frame(Draws draws, std::vector<Diagnostic>& diagnostics) {
    const std::size_t missing = missing_pages(draws, 0).size();
    stats_.pages_pending = std::min(missing, pages_.room());
    stats_.refused = missing - stats_.pages_pending;
    is_working_ = false;
    for (auto& [id, shown] : shown_) {
        if (!shown.source->failure()) is_working_ = is_working_ || !shown.ground || stats_.pages_pending > 0;
        if (!shown.ground) continue;
        stats_.tile_reads += shown.ground->take_read_count();
        if (std::optional<Diagnostic> warning = shown.ground->end_frame())
            diagnostics.push_back(std::move(*warning));
    }
    // One more frame shows the marker.
    if (report_new_failures(diagnostics) && pacing_ != Pacing::settled) is_working_ = true;
}

}  // namespace scenery
