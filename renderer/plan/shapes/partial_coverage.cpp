#include "renderer/plan/shapes/partial_coverage.h"

#include <bit>

namespace scenery {
namespace {

/// 255 in each of `pixels`.
BlockOpacities solid_in(unsigned pixels) {
    static_assert(std::endian::native == std::endian::little);
    const auto row = [&](int y) { return ((pixels >> y * block_side & 15) * 0x00204081 & 0x01010101) * 255; };
    return std::bit_cast<BlockOpacities>(std::array{row(0), row(1), row(2), row(3)});
}

std::uint8_t to_opacity_level(float opacity) {
    return static_cast<std::uint8_t>((opacity * 510 + 1) / 2);
}

}  // namespace

PixelPart PartialCoverage::Pixel::open_part(PixelPart part) const {
    if (covered == 0) return part;
    return {part.area - shared_area(part, {covered, covered_samples}),
            static_cast<SampleSet>(part.samples & ~covered_samples)};
}

float PartialCoverage::Pixel::add(PixelPart part, float solidity) {
    const PixelPart open = open_part(part);
    if (open.area < least_area) return 0;
    const float under_veil = veiled == 0 ? 0 : shared_area(open, {veiled, veiled_samples});
    const float dimmed = under_veil == 0 ? 0 : absorbed * under_veil / veiled;
    const float opacity =
        std::clamp((open.area - dimmed) / std::max(1 - covered - absorbed, least_area), 0.0F, 1.0F);
    const bool fills_the_rest = covered + open.area > nearly_all;
    if (solidity == 1) {
        covered += open.area;
        covered_samples |= open.samples;
        veiled -= under_veil;
        veiled_samples &= static_cast<SampleSet>(~open.samples);
        absorbed -= dimmed;
    } else if (!fills_the_rest) {
        veiled += open.area - under_veil;
        veiled_samples |= open.samples;
        absorbed += solidity * (open.area - dimmed);
    }
    return fills_the_rest ? 1 : opacity;
}

PartialCoverage::Pixel PartialCoverage::Block::at(int pixel) const {
    if (pixels) return (*pixels)[pixel];
    const PixelPart part = first.at(pixel);
    return {.covered = part.area, .covered_samples = part.samples};
}

bool PartialCoverage::shows(glm::ivec2 block, const MaskBlock& mask) const {
    unsigned open = whole_.open_in_block(block) & (mask.whole | mask.partial);
    const Block* state = open == 0 ? nullptr : blocks_.get(block);
    if (!state) return open != 0;
    for (; open != 0; open &= open - 1) {
        const int pixel = std::countr_zero(open);
        if (state->at(pixel).open_part(mask.at(pixel)).area >= least_area) return true;
    }
    return false;
}

bool PartialCoverage::add(glm::ivec2 block, const MaskBlock& mask, float solidity,
                          BlockOpacities& opacities) {
    const unsigned open = whole_.open_in_block(block);
    unsigned whole = open & mask.whole;
    unsigned partial = open & mask.partial;
    if ((whole | partial) == 0) return false;
    opacities = solid_in(whole);
    unsigned shown = whole;
    Pixels* shared = partial == 0 ? nullptr : note_edge(block, mask, solidity);
    for (; partial != 0; partial &= partial - 1) {
        const int pixel = std::countr_zero(partial);
        float covered = mask.areas[pixel];
        float opacity = covered > nearly_all ? 1 : covered;
        if (shared) {
            opacity = (*shared)[pixel].add({covered, mask.samples[pixel]}, solidity);
            covered = (*shared)[pixel].covered;
        }
        opacities[pixel] = to_opacity_level(opacity);
        shown |= opacities[pixel];
        if (covered > nearly_all) whole |= 1U << pixel;
    }
    if (solidity == 1 && whole != 0) whole_.cover_in_block(block, whole);
    return shown != 0;
}

PartialCoverage::Pixels* PartialCoverage::note_edge(glm::ivec2 block, const MaskBlock& mask, float solidity) {
    Block*& state = blocks_[block];
    if (!state && solidity == 1) {
        state = &block_store_.add({mask});
        return nullptr;
    }
    if (!state) state = &block_store_.add({});
    if (!state->pixels) {
        Pixels& pixels = pixel_store_.add({});
        for (unsigned left = state->first.partial; left != 0; left &= left - 1)
            pixels[std::countr_zero(left)] = state->at(std::countr_zero(left));
        state->pixels = &pixels;
    }
    return state->pixels;
}

}  // namespace scenery
