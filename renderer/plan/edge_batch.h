#pragma once

#include <map>
#include <vector>

#include "renderer/plan/block_grid.h"
#include "renderer/plan/coverage.h"
#include "renderer/plan/edges.h"

namespace scenery {

/// Takes edge blocks front to back, and sorts them into as few runs as keep the order wherever they overlap.
class EdgeBatch {
public:
    explicit EdgeBatch(glm::ivec2 size) : grid_(blocks_of({{0, 0}, size}).max), veiled_(grid_) {}

    [[nodiscard]] bool empty() const { return runs_.empty(); }
    /// Notes a quad that no later block may be drawn over.
    void veil(const IntRect& pixels) {
        if (!empty()) veiled_.cover(blocks_of(pixels));
    }
    /// If so, a block there belongs in the next batch.
    [[nodiscard]] bool is_veiled(glm::ivec2 block) const { return veiled_.is_covered(block); }

    /// An `opaque` one becomes one with the block just in front of it, if they show the same.
    void add(glm::ivec2 block, const EdgeBlock& edge, std::uint32_t fill, bool opaque);
    /// Leaves it empty, for the next batch.
    [[nodiscard]] std::vector<EdgeRun> take();

private:
    struct Place {
        std::uint32_t run = 0;  ///< Counting from 1, over all batches.
        std::uint32_t index = 0;
    };

    [[nodiscard]] std::uint32_t run_of(std::uint32_t fill, std::uint32_t level);

    glm::ivec2 grid_;
    Coverage veiled_;
    std::vector<EdgeRun> runs_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> runs_by_level_and_fill_;
    std::vector<std::uint32_t> latest_by_level_;
    BlockGrid<Place> backmost_{grid_};
    std::uint32_t earlier_runs_ = 0;
};

}  // namespace scenery
