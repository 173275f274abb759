#include "renderer/terrain/plane.h"

#include <vector>

namespace scenery {
namespace {

glm::ivec2 first_plane_texel(PageId page) {
    return page.at * page_span - 1 - plane_margin;
}

/// Where a texel's centre lies among the samples' centres: after `sample`, by `fraction`.
struct TexelPlace {
    int sample;
    float fraction;

    TexelPlace(int texel, int level) {
        const int parts = 2 << -level;
        const int place = 2 * texel + 1 - parts / 2;
        sample = place >> (1 - level);
        fraction = static_cast<float>(place - sample * parts) / static_cast<float>(parts);
    }
};

struct Taps {
    int first = 0;
    std::array<float, 4> weights{};
};

std::array<Taps, plane_side> taps_along(int axis, PageId page, Interpolation interpolation) {
    const int first_texel = first_plane_texel(page)[axis];
    const int first_sample = TexelPlace(first_texel, page.level).sample;
    std::array<Taps, plane_side> taps;
    for (int i = 0; i < plane_side; ++i) {
        const TexelPlace place(first_texel + i, page.level);
        const float t = place.fraction;
        const float s = 1 - t;
        taps[i] = {place.sample - first_sample, {0, s, t, 0}};
        if (interpolation == Interpolation::linear) continue;
        taps[i].weights = {-0.5F * t * s * s, 1 + t * t * (1.5F * t - 2.5F), 1 + s * s * (1.5F * s - 2.5F),
                           -0.5F * s * t * t};
    }
    return taps;
}

}  // namespace

IntRect samples_for(PageId page) {
    const IntRect texels = IntRect::at(first_plane_texel(page), glm::ivec2(plane_side));
    if (page.level >= 0) return texels;
    const auto sample_before = [&](glm::ivec2 texel) {
        return glm::ivec2(TexelPlace(texel.x, page.level).sample, TexelPlace(texel.y, page.level).sample);
    };
    return {sample_before(texels.min) - 1, sample_before(texels.max - 1) + 3};
}

void extend_edges(Plane& plane, const IntRect& known, glm::ivec2 size) {
    for (int y = known.min.y; y < known.max.y; ++y) {
        PlaneRow& row = plane[y];
        std::fill_n(row.begin(), known.min.x, row[known.min.x]);
        std::fill(row.begin() + known.max.x, row.begin() + size.x, row[known.max.x - 1]);
    }
    for (int y = 0; y < size.y; ++y) {
        const int nearest = std::clamp(y, known.min.y, known.max.y - 1);
        if (nearest != y) std::copy_n(plane[nearest].begin(), size.x, plane[y].begin());
    }
}

void magnify(Plane& plane, PageId page, Interpolation interpolation) {
    const auto across = taps_along(0, page, interpolation);
    std::vector<PlaneRow> wide(samples_for(page).size().y);
    for (std::size_t y = 0; y < wide.size(); ++y) {
        for (int x = 0; x < plane_side; ++x) {
            const float* from = &plane[y][across[x].first];
            const auto& [a, b, c, d] = across[x].weights;
            wide[y][x] = a * from[0] + b * from[1] + c * from[2] + d * from[3];
        }
    }
    const auto down = taps_along(1, page, interpolation);
    for (int y = 0; y < plane_side; ++y) {
        const PlaneRow* from = &wide[down[y].first];
        const auto [a, b, c, d] = down[y].weights;
        PlaneRow row;  // Cannot overlap `from`, which lets the compiler vectorise.
        for (int x = 0; x < plane_side; ++x)
            row[x] = a * from[0][x] + b * from[1][x] + c * from[2][x] + d * from[3][x];
        plane[y] = row;
    }
}

}  // namespace scenery
