#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace scenery::art {

/// A stream of random choices that depends only on its seed, in integer arithmetic.
///
/// Compilers disagree on the order of a call's arguments and of an operator's operands, so roll once a
/// statement, or inside braces, which run left to right.
class Dice {
public:
    Dice(std::uint32_t column, std::uint32_t row, std::uint32_t salt)
        : state_(scramble(scramble(scramble(salt + step) + column) + row)) {}

    /// In [low, high).
    float between(float low, float high) {
        state_ += step;
        return low + (high - low) * (static_cast<float>(scramble(state_) >> 8) / (1 << 24));
    }
    float around_zero(float most) { return between(-most, most); }
    bool chance(float probability) { return between(0, 1) < probability; }

    /// From `low` to `high`, both included.
    int count(int low, int high) {
        return low + static_cast<int>(between(0, static_cast<float>(high - low + 1)));
    }

    /// A point of the box between two corners.
    glm::vec2 point(glm::vec2 low, glm::vec2 high) {
        return {between(low.x, high.x), between(low.y, high.y)};
    }
    glm::vec2 jitter(glm::vec2 most) { return point(-most, most); }

private:
    static constexpr std::uint32_t step = 0x6b43a9b5;

    static constexpr std::uint32_t scramble(std::uint32_t bits) {
        bits = (bits ^ (bits >> 15)) * 0xa3d95b4d;
        bits = (bits ^ (bits >> 13)) * 0x5c6f2e97;
        return bits ^ (bits >> 16);
    }

    std::uint32_t state_;
};

}  // namespace scenery::art
