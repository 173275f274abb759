#include "renderer/plan/edge_strips.h"

#include <algorithm>
#include <glm/common.hpp>
#include <ranges>

#include "materials/color.h"
#include "renderer/plan/quad_planner.h"

namespace scenery {
namespace {

/// Lengthens one of the latest strips by `strip`, if it continues that.
void append_strip(const Quad& strip, std::vector<Quad>& strips) {
    // A rectangle's two sides come in turns.
    constexpr std::size_t most_to_try = 4;
    for (Quad& earlier : strips | std::views::reverse | std::views::take(most_to_try)) {
        const IntRect both = earlier.pixels.united(strip.pixels);
        if (earlier.color != strip.color || earlier.pixels.overlaps(strip.pixels) ||
            both.area() != earlier.pixels.area() + strip.pixels.area())
            continue;
        earlier.pixels = both;
        return;
    }
    strips.push_back(strip);
}

/// Cuts a block into boxes of one opacity.
void add_strips(const EdgeBlock& block, Quad strip, std::vector<Quad>& strips) {
    const auto rows =
        std::bit_cast<std::array<std::array<std::uint8_t, block_side>, block_side>>(block.opacities);
    for (int top = 0, bottom = 0; top < block_side; top = bottom) {
        const auto& row = rows[top];
        while (bottom < block_side && rows[bottom] == row) ++bottom;
        for (int left = 0, right = 0; left < block_side; left = right) {
            while (right < block_side && row[right] == row[left]) ++right;
            strip.pixels = IntRect{{left, top}, {right, bottom}}.moved(block.corner);
            strip.color.a = row[left];
            if (strip.color.a != 0) append_strip(strip, strips);
        }
    }
}

}  // namespace

std::vector<Quad> strips_of(const EdgeRun& run, const Fill& fill) {
    constexpr std::size_t fewest_blocks_a_strip = 3;
    const auto* style = std::get_if<StyleFill>(&fill);
    if (!style || style->varied || style->filter != Filter::linear) return {};
    const auto origin_of = [&](const EdgeBlock& block) {
        return glm::dvec2(block.aligned - block.corner) * style->repeats_per_pixel;
    };
    const glm::dvec2 origin = origin_of(run.blocks.front());
    const Quad like{.uv_origin = within_one_repeat(origin), .color = white, .fill = run.fill};

    std::vector<Quad> strips;
    for (const EdgeBlock& block : run.blocks) {
        // As all show the same, their order does not matter.
        const glm::dvec2 apart = origin_of(block) - origin;
        const glm::dvec2 pixels_apart = (apart - glm::round(apart)) / style->repeats_per_pixel;
        const bool is_alike = block.color == white && block.x_normal == glm::vec2(1, 0) &&
                              block.y_normal == glm::vec2(0, 1) &&
                              std::abs(pixels_apart.x) + std::abs(pixels_apart.y) < 0.001;
        if (!is_alike || strips.size() * fewest_blocks_a_strip > run.blocks.size()) return {};
        add_strips(block, like, strips);
    }
    return strips;
}

}  // namespace scenery
