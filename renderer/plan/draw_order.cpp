#include "renderer/plan/draw_order.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "renderer/plan/tiles/tile_plan.h"

namespace scenery {
namespace {

std::vector<DrawStep> steps_in_strict_order(const DrawList& list, bool with_opaque) {
    const std::vector<Quad>& quads = list.quads.quads;
    std::vector<DrawStep> steps;
    std::optional<std::size_t> open_batch;
    constexpr std::size_t any_exposed = SIZE_MAX;
    std::map<std::size_t, std::size_t> exposed_steps;  // Of the latest such quads in a row, by batch number.
    auto layer = list.layers.rbegin();
    for (auto index = static_cast<std::uint32_t>(quads.size()); index-- > 0;) {
        for (; layer != list.layers.rend() && layer->quads_in_front > index; ++layer) {
            steps.emplace_back(&*layer);
            open_batch.reset();
        }
        if (quads[index].writes_depth() && !with_opaque) continue;
        if (quads[index].exposed) {
            if (open_batch != any_exposed) exposed_steps.clear();
            open_batch = any_exposed;
            const auto [step, is_new] = exposed_steps.try_emplace(batch_number(quads[index]), steps.size());
            if (is_new) steps.emplace_back(QuadRun{});
            std::get<QuadRun>(steps[step->second]).push_back(index);
            continue;
        }
        if (std::exchange(open_batch, batch_number(quads[index])) != batch_number(quads[index]))
            steps.emplace_back(QuadRun{});
        std::get<QuadRun>(steps.back()).push_back(index);
    }
    for (; layer != list.layers.rend(); ++layer) steps.emplace_back(&*layer);
    return steps;
}

/// A quad that is cut is drawn beyond its `pixels`, where it counts on being drawn over.
IntRect pixels_reached(const DrawList& list, const Quad& quad) {
    if (!quad.cut) return quad.pixels;
    const OrientedBox& box = list.quads.boxes[quad.box];
    Rect reach{quad.pixels.min, quad.pixels.max};
    for (const glm::vec2 corner : box.edges.corners())
        reach = reach.united(Rect::at(box.to_pixel(corner), {0, 0}).grown(1));
    reach = reach.clipped({{0, 0}, list.size + list.margin});
    return {reach.min, reach.max};
}

/// Takes steps back to front, and moves each quad and edge block to the first step of its kind that comes
/// no earlier than anything that it overlaps.
class StepMerger {
public:
    explicit StepMerger(const DrawList& list)
        : list_(list),
          grid_(blocks_of({{0, 0}, list.size + list.margin}).max),
          last_steps_(static_cast<std::size_t>(grid_.x) * grid_.y) {}

    void add(const QuadRun& run) {
        StepNumbers& alike = quad_steps_[batch_number(list_.quads.quads[run.front()])];
        for (const std::uint32_t index : run)
            step_for(blocks_of(pixels_reached(list_, list_.quads.quads[index])), alike, QuadRun{})
                .push_back(index);
    }

    void add(const EdgeRun& run) {
        StepNumbers& alike = edge_steps_[run.fill];
        for (const EdgeBlock& block : run.blocks) {
            step_for(IntRect::at(glm::ivec2(block.corner) / block_side, {1, 1}), alike, EdgeRun{run.fill})
                .blocks.push_back(block);
        }
    }

    void add(const LayerDraw* layer) {
        if (const auto* edges = std::get_if<EdgeDraw>(&layer->draw); edges && !edges->is_behind_hard_edges) {
            for (const EdgeRun& run : edges->runs) add(run);
            return;
        }
        steps_.emplace_back(layer);
        quad_steps_.clear();
        edge_steps_.clear();
    }

    [[nodiscard]] std::vector<DrawStep> take() { return std::move(steps_); }

private:
    using StepNumbers = std::vector<std::uint32_t>;

    template <typename Run>
    Run& step_for(const IntRect& blocks, StepNumbers& alike, Run empty) {
        const auto row = [&](int y) {
            return std::span(last_steps_)
                .subspan(static_cast<std::size_t>(y) * grid_.x + blocks.min.x, blocks.size().x);
        };
        std::uint32_t earliest = 0;
        for (int y = blocks.min.y; y < blocks.max.y; ++y) {
            for (const std::uint32_t step : row(y)) earliest = std::max(earliest, step);
        }
        auto step = std::ranges::lower_bound(alike, earliest);
        if (step == alike.end()) {
            step = alike.insert(step, static_cast<std::uint32_t>(steps_.size()));
            steps_.emplace_back(std::move(empty));
        }
        for (int y = blocks.min.y; y < blocks.max.y; ++y) std::ranges::fill(row(y), *step);
        return std::get<Run>(steps_[*step]);
    }

    const DrawList& list_;
    glm::ivec2 grid_;
    StepNumbers last_steps_;  ///< To draw on each block.
    std::vector<DrawStep> steps_;
    std::map<std::size_t, StepNumbers> quad_steps_;    ///< By batch number.
    std::map<std::uint32_t, StepNumbers> edge_steps_;  ///< By fill.
};

std::vector<DrawStep> merged(const DrawList& list, std::vector<DrawStep> steps) {
    // Merging goes over every block, and a call costs about as much as merging this many pixels.
    constexpr double pixels_a_call = 8000;
    const double calls_worth_merging =
        list.quads.sprites.empty()
            ? std::max(IntRect{{0, 0}, list.size + list.margin}.area() / pixels_a_call, 16.0)
            : 4;
    if (static_cast<double>(steps.size()) <= calls_worth_merging) return steps;
    StepMerger merger(list);
    for (const DrawStep& step : steps) std::visit([&](const auto& each) { merger.add(each); }, step);
    return merger.take();
}

bool is_blitted(const LayerDraw& layer) {
    if (const auto* tiles = std::get_if<TilemapDraw>(&layer.draw)) {
        return tiles->plan && std::ranges::any_of(tiles->plan->passes, [](const TilePass& pass) {
                   return std::holds_alternative<PicturePass>(pass) &&
                          std::get<PicturePass>(pass).is_blitted();
               });
    }
    if (const auto* terrain = std::get_if<TerrainDraw>(&layer.draw)) return !terrain->patches.empty();
    const auto* pictures = std::get_if<PicturesDraw>(&layer.draw);
    return pictures && pictures->filter == Filter::linear;
}

}  // namespace

bool is_blitted(const DrawList& list, const DrawStep& step) {
    if (const auto* run = std::get_if<QuadRun>(&step)) return list.quads.quads[run->front()].blits;
    const auto* layer = std::get_if<const LayerDraw*>(&step);
    return layer && is_blitted(**layer);
}

bool has_blits(const DrawList& list) {
    return std::ranges::any_of(list.quads.quads, &Quad::blits) ||
           std::ranges::any_of(list.layers, [](const LayerDraw& layer) { return is_blitted(layer); });
}

DrawOrdering order_of_drawing(const DrawList& list, DepthUse depth) {
    if (depth == DepthUse::none) return {.steps = merged(list, steps_in_strict_order(list, true))};
    std::vector<DrawStep> steps = steps_in_strict_order(list, false);
    if (depth == DepthUse::throughout) return {true, {}, merged(list, std::move(steps))};

    const std::vector<Quad>& quads = list.quads.quads;
    const auto front = std::ranges::find_if(quads, &Quad::writes_depth) - quads.begin();
    const auto back_end =
        std::find_if(quads.rbegin(), quads.rend(), std::mem_fn(&Quad::writes_depth)).base() - quads.begin();
    auto first_with_depth = steps.begin();
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        if (!is_blitted(list, *step)) continue;
        const auto* run = std::get_if<QuadRun>(&*step);
        const std::size_t in_front = run ? run->front() : std::get<const LayerDraw*>(*step)->quads_in_front;
        if (std::cmp_greater_equal(in_front, back_end)) {
            first_with_depth = step + 1;
        } else if (std::cmp_greater(in_front, front)) {
            return order_of_drawing(list, DepthUse::none);
        }
    }
    return {true, {steps.begin(), first_with_depth}, merged(list, {first_with_depth, steps.end()})};
}

}  // namespace scenery
