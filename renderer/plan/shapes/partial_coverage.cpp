#include "renderer/plan/shapes/partial_coverage.h"

#include <bit>

namespace scenery {
namespace {

/// A bit for each pixel that has any of `mask`.
unsigned pixels_in(const MaskBlock& mask) {
    unsigned bits = 0;
    for (int pixel = 0; pixel < block_pixels; ++pixel) bits |= (mask.areas[pixel] > 0 ? 1U : 0U) << pixel;
    return bits;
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

bool PartialCoverage::shows(glm::ivec2 block, const MaskBlock& mask) const {
    unsigned open = whole_.open_in_block(block);
    if (open != 0) open &= pixels_in(mask);
    const std::uint32_t number = open == 0 || numbers_.empty() ? 0 : numbers_[index_of(block)];
    if (number == 0) return open != 0;
    for (; open != 0; open &= open - 1) {
        const int pixel = std::countr_zero(open);
        if (blocks_[number - 1][pixel].open_part(mask.at(pixel)).area >= least_area) return true;
    }
    return false;
}

bool PartialCoverage::add(glm::ivec2 block, const MaskBlock& mask, float solidity,
                          BlockOpacities& opacities) {
    const unsigned open = whole_.open_in_block(block);
    if (open == 0) return false;
    unsigned whole = 0;
    for (int pixel = 0; pixel < block_pixels; ++pixel) whole |= (mask.areas[pixel] == 1 ? 1U : 0U) << pixel;
    unsigned partial = open & pixels_in(mask) & ~whole;
    whole &= open;
    for (int pixel = 0; pixel < block_pixels; ++pixel) opacities[pixel] = (whole >> pixel & 1) != 0 ? 255 : 0;
    unsigned shown = whole;
    if (partial != 0) {
        for (Block& state = state_of(block); partial != 0; partial &= partial - 1) {
            const int pixel = std::countr_zero(partial);
            opacities[pixel] =
                static_cast<std::uint8_t>((state[pixel].add(mask.at(pixel), solidity) * 510 + 1) / 2);
            shown |= opacities[pixel];
            if (state[pixel].covered > nearly_all) whole |= 1U << pixel;
        }
    }
    if (solidity == 1) whole_.cover_in_block(block, whole);
    return shown != 0;
}

PartialCoverage::Block& PartialCoverage::state_of(glm::ivec2 block) {
    if (numbers_.empty()) numbers_.resize(static_cast<std::size_t>(grid_.x) * grid_.y);
    std::uint32_t& number = numbers_[index_of(block)];
    if (number == 0) {
        blocks_.emplace_back();
        number = static_cast<std::uint32_t>(blocks_.size());
    }
    return blocks_[number - 1];
}

}  // namespace scenery
