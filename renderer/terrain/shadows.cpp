#include "renderer/terrain/shadows.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "renderer/terrain/queries.h"

namespace scenery {
namespace {

/// Stands for a hole, and for a ray that has met no ground yet.
constexpr float far_below = -1e30F;

std::vector<float> coarse_heights(Ground& ground) {
    const glm::ivec2 size = ground.shape().samples_at(ground.coarse_level());
    std::vector<float> heights(static_cast<std::size_t>(size.x) * size.y);
    for_each_run(ground, ground.coarse_level(), {{0, 0}, size}, Urgency::ahead,
                 [&](const GroundTile& tile, int index, glm::ivec2 first, int count) {
                     for (int i = 0; i < count; ++i) {
                         heights[first.y * size.x + first.x + i] =
                             tile.is_hole(index + i) ? far_below : static_cast<float>(tile.height(index + i));
                     }
                 });
    return heights;
}

/// Light crossing the ground line by line: the lines are rows or columns, whichever it crosses more steeply.
struct Sweep {
    int lines = 0;
    int length = 0;  ///< Of a line.
    int first = 0;   ///< The index of the first line's first sample.
    int line_stride = 0;
    int sample_stride = 0;
    double drift = 0;     ///< Samples that a ray moves along the line, from one line to the next: -1 to 1.
    float drop = 0;       ///< Metres that it falls meanwhile.
    float soft_edge = 0;  ///< Metres below a shadow's top at which it is full.

    Sweep(glm::ivec2 size, glm::dvec2 spacing, const Sun& sun) {
        const glm::dvec2 heading = -glm::dvec2(direction_to({sun.azimuth, 0})) / spacing;
        const int across = std::abs(heading.x) > std::abs(heading.y) ? 0 : 1;
        const glm::ivec2 strides{1, size.x};
        lines = size[across];
        length = size[1 - across];
        first = heading[across] > 0 ? 0 : (lines - 1) * strides[across];
        line_stride = heading[across] > 0 ? strides[across] : -strides[across];
        sample_stride = strides[1 - across];
        drift = heading[1 - across] / std::abs(heading[across]);

        const double step = 1 / std::abs(heading[across]);
        const double steepness = std::tan(glm::radians(std::min(sun.altitude, 89.99)));
        drop = static_cast<float>(step * steepness);
        soft_edge = static_cast<float>(step * std::max(steepness, 0.05));
    }
};

float mix_heights(float a, float b, float fraction) {
    // Beside a hole or the edge, the nearer of the two decides.
    if (std::min(a, b) < far_below / 2) return fraction < 0.5F ? a : b;
    return a + (b - a) * fraction;
}

/// Parallel rays, a sample apart, each remember the top of the shadow that they carry.
std::vector<std::uint8_t> cast_shadows(const std::vector<float>& heights, const Sweep& sweep) {
    std::vector<std::uint8_t> shade(heights.size());
    std::vector<float> all_tops(sweep.length + 2 * sweep.lines + 2, far_below);
    std::vector<float> line(sweep.length + 2, far_below);
    for (int n = 0; n < sweep.lines; ++n) {
        const double shift = std::floor(n * sweep.drift);
        const auto fraction = static_cast<float>(n * sweep.drift - shift);
        // Ray i crosses this line `fraction` past sample i - 1.
        float* tops = &all_tops[sweep.lines - static_cast<int>(shift)];
        for (int i = 0; i < sweep.length; ++i) {
            const int index = sweep.first + n * sweep.line_stride + i * sweep.sample_stride;
            line[i + 1] = heights[index];
            const float depth = mix_heights(tops[i + 1], tops[i], fraction) - heights[index];
            if (heights[index] > far_below)
                shade[index] =
                    static_cast<std::uint8_t>(255 * std::clamp(depth / sweep.soft_edge, 0.0F, 1.0F));
        }
        for (int i = 0; i <= sweep.length; ++i)
            tops[i] = std::max(tops[i], mix_heights(line[i], line[i + 1], fraction)) - sweep.drop;
    }
    return shade;
}

}  // namespace

ShadowMap::ShadowMap(Ground& ground, const Sun& sun) : coarse_level_(ground.coarse_level()) {
    const glm::ivec2 size = ground.shape().samples_at(coarse_level_);
    const Sweep sweep(size, ground.shape().spacing * std::exp2(coarse_level_), sun);
    levels_.push_back({size, cast_shadows(coarse_heights(ground), sweep)});
    for (int level = coarse_level_; level < ground.shape().top_level(); ++level)
        levels_.push_back(levels_.back().halved());
}

float ShadowMap::at(int level, glm::ivec2 sample) const {
    if (level >= coarse_level_)
        return static_cast<float>(levels_[level - coarse_level_].at(sample.x, sample.y)) / 255;
    const auto scale = static_cast<float>(1 << (coarse_level_ - level));
    const glm::vec2 point = glm::max((glm::vec2(sample) + 0.5F) / scale - 0.5F, 0.0F);
    const glm::ivec2 first(point);
    const glm::vec2 fraction = point - glm::vec2(first);
    const auto along_row = [&](int y) {
        return glm::mix(static_cast<float>(levels_[0].at(first.x, y)),
                        static_cast<float>(levels_[0].at(first.x + 1, y)), fraction.x);
    };
    return glm::mix(along_row(first.y), along_row(first.y + 1), fraction.y) / 255;
}

int ShadowMap::Level::at(int x, int y) const {
    return shade[std::min(y, size.y - 1) * size.x + std::min(x, size.x - 1)];
}

ShadowMap::Level ShadowMap::Level::halved() const {
    Level half{(size + 1) / 2};
    half.shade.reserve(static_cast<std::size_t>(half.size.x) * half.size.y);
    for (int y = 0; y < size.y; y += 2) {
        for (int x = 0; x < size.x; x += 2) {
            half.shade.push_back(static_cast<std::uint8_t>(
                (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1) + 2) / 4));
        }
    }
    return half;
}

}  // namespace scenery
