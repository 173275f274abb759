#include "renderer/plan/edge_batch.h"

#include <functional>
#include <utility>

#include "materials/color.h"

namespace scenery {
namespace {

bool show_the_same(const EdgeBlock& a, const EdgeBlock& b) {
    const auto is_near = [](glm::vec2 one, glm::vec2 other) {
        return std::abs(one.x - other.x) + std::abs(one.y - other.y) <=
               1e-6F * (std::abs(one.x) + std::abs(one.y));
    };
    return a.color == b.color && a.sprite == b.sprite && is_near(a.aligned, b.aligned) &&
           is_near(a.x_normal, b.x_normal) && is_near(a.y_normal, b.y_normal);
}

}  // namespace

void EdgeBatch::add(glm::ivec2 block, const EdgeBlock& edge, std::uint32_t fill, bool opaque) {
    Place& last = backmost_[block];
    std::uint32_t level = 0;
    if (last.run > earlier_runs_) {
        EdgeRun& in_front = runs_[last.run - earlier_runs_ - 1];
        // Blending them one by one would round the colour each time.
        if (opaque && in_front.fill == fill && show_the_same(in_front.blocks[last.index], edge)) {
            BlockOpacities& both = in_front.blocks[last.index].opacities;
            for (int pixel = 0; pixel < block_pixels; ++pixel)
                both[pixel] += scale_level(255 - both[pixel], edge.opacities[pixel]);
            return;
        }
        level = in_front.level + (in_front.fill == fill ? 0 : 1);
    }
    const std::uint32_t run = run_of(fill, level);
    last = {earlier_runs_ + run + 1, static_cast<std::uint32_t>(runs_[run].blocks.size())};
    runs_[run].blocks.push_back(edge);
}

std::vector<EdgeRun> EdgeBatch::take() {
    earlier_runs_ += static_cast<std::uint32_t>(runs_.size());
    runs_by_level_and_fill_.clear();
    latest_by_level_.clear();
    veiled_ = Coverage(grid_);
    std::ranges::stable_sort(runs_, std::greater(), &EdgeRun::level);
    for (EdgeRun& run : runs_) std::ranges::reverse(run.blocks);
    return std::exchange(runs_, {});
}

std::uint32_t EdgeBatch::run_of(std::uint32_t fill, std::uint32_t level) {
    if (level < latest_by_level_.size() && runs_[latest_by_level_[level]].fill == fill)
        return latest_by_level_[level];
    const auto [found, is_new] =
        runs_by_level_and_fill_.try_emplace({level, fill}, static_cast<std::uint32_t>(runs_.size()));
    if (is_new) runs_.push_back({fill, level});
    if (level == latest_by_level_.size()) latest_by_level_.emplace_back();
    return latest_by_level_[level] = found->second;
}

}  // namespace scenery
