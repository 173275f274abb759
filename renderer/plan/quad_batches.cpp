#include "renderer/plan/quad_batches.h"

#include <utility>

namespace scenery {
namespace {

constexpr std::size_t batches_a_fill = 12;

}  // namespace

std::size_t batch_number(const Quad& quad) {
    const bool colored =
        quad.fill == QuadList::flat_fill || quad.sprite != PlacedSprite::none || is_colored(quad);
    return quad.fill * batches_a_fill + (quad.box == Quad::upright ? 0 : 4) + (quad.cut ? 4 : 0) +
           (quad.opaque ? 0 : 2) + (colored ? 1 : 0);
}

std::vector<QuadRun> opaque_runs(const QuadList& list) {
    std::vector<QuadRun> runs;
    std::vector<std::uint32_t> run_of_batch(batches_a_fill * list.fills.size(), UINT32_MAX);
    for (std::uint32_t index = 0; index < list.quads.size(); ++index) {
        if (!list.quads[index].writes_depth()) continue;
        std::uint32_t& run = run_of_batch[batch_number(list.quads[index])];
        if (run == UINT32_MAX) {
            run = static_cast<std::uint32_t>(runs.size());
            runs.emplace_back();
        }
        runs[run].push_back(index);
    }
    return runs;
}

std::vector<Occluder> find_occluders(const QuadList& list, const std::vector<QuadRun>& runs,
                                     glm::ivec2 size) {
    constexpr int cell = 32;
    constexpr int thinnest = 12;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> back_to_front;  // A quad, and its run.
    for (std::uint32_t run = 0; run < runs.size(); ++run) {
        for (const std::uint32_t index : runs[run]) {
            const glm::ivec2 extent = list.quads[index].pixels.size();
            if (std::min(extent.x, extent.y) >= thinnest) back_to_front.emplace_back(index, run);
        }
    }
    std::ranges::sort(back_to_front, std::greater());

    const glm::ivec2 grid = (size + cell - 1) / cell;
    std::vector<std::uint32_t> earliest_run_behind(static_cast<std::size_t>(grid.x) * grid.y, UINT32_MAX);
    std::vector<Occluder> occluders;
    for (const auto& [index, run] : back_to_front) {
        const Quad& quad = list.quads[index];
        const IntRect cells{quad.pixels.min / cell, (quad.pixels.max + cell - 1) / cell};
        IntRect covering{cells.max, cells.min};
        for (int y = cells.min.y; y < cells.max.y; ++y) {
            for (int x = cells.min.x; x < cells.max.x; ++x) {
                std::uint32_t& earliest = earliest_run_behind[static_cast<std::size_t>(y) * grid.x + x];
                if (earliest < run) covering = covering.united({{x, y}, {x + 1, y + 1}});
                earliest = std::min(earliest, run);
            }
        }
        if (covering.empty() || quad.cut) continue;
        occluders.push_back({index, quad.pixels.clipped({covering.min * cell, covering.max * cell})});
    }
    return occluders;
}

}  // namespace scenery
