#include "renderer/terrain/queries.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/base/assertion.h"

namespace scenery {
namespace {

/// The sample whose square holds `point`. The far edges count as ground.
std::optional<glm::ivec2> sample_under(const TerrainShape& shape, glm::dvec2 point) {
    const glm::dvec2 size = shape.metres();
    const bool is_inside = point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y;
    if (!is_inside) return std::nullopt;
    return glm::min(glm::ivec2(point / shape.spacing), shape.samples - 1);
}

GroundTileRef finest_tile(Ground& ground, glm::ivec2 sample) {
    return ground.tile({0, sample / tile_side}, Urgency::on_the_spot);
}

std::optional<double> height_in(const GroundTile& tile, glm::ivec2 sample) {
    const int index = index_in_tile(sample);
    return tile.is_hole(index) ? std::nullopt : std::optional(tile.height(index));
}

/// Bilinear between the four samples of `level` around `point`, leaving out holes. The nearest is no hole.
template <typename HeightOf>
double blend_heights(const TerrainShape& shape, int level, glm::dvec2 point, const HeightOf& height_of) {
    const glm::ivec2 last = shape.samples_at(level) - 1;
    const glm::dvec2 at =
        glm::clamp(point / shape.spacing / std::exp2(level) - 0.5, glm::dvec2(0), glm::dvec2(last));
    const glm::ivec2 first(at);
    const glm::dvec2 fraction = at - glm::dvec2(first);
    double sum = 0;
    double weights = 0;
    for (const glm::ivec2 corner : IntRect{{0, 0}, {1, 1}}.corners()) {
        const double weight =
            (corner.x ? fraction.x : 1 - fraction.x) * (corner.y ? fraction.y : 1 - fraction.y);
        if (weight == 0) continue;
        if (const std::optional<double> height = height_of(first + corner)) {
            sum += weight * *height;
            weights += weight;
        }
    }
    return sum / weights;
}

}  // namespace

std::optional<double> height_at(Ground& ground, glm::dvec2 point) {
    const std::optional<glm::ivec2> sample = sample_under(ground.shape(), point);
    return sample ? height_in(*finest_tile(ground, *sample), *sample) : std::nullopt;
}

std::optional<double> smooth_height_at(Ground& ground, glm::dvec2 point) {
    if (!height_at(ground, point)) return std::nullopt;
    return blend_heights(ground.shape(), 0, point,
                         [&](glm::ivec2 sample) { return height_in(*finest_tile(ground, sample), sample); });
}

std::optional<double> height_near(const Ground& ground, glm::dvec2 point) {
    const std::optional<glm::ivec2> sample = sample_under(ground.shape(), point);
    if (!sample) return std::nullopt;
    if (const GroundTileRef tile = ground.resident_tile({0, *sample / tile_side}))
        return height_in(*tile, *sample);

    const int level = ground.coarse_level();
    const auto coarse_height = [&](glm::ivec2 at) {
        return height_in(*ground.resident_tile({level, at / tile_side}), at);
    };
    if (!coarse_height(*sample >> level)) return std::nullopt;
    return blend_heights(ground.shape(), level, point, coarse_height);
}

std::optional<glm::dvec3> normal_at(Ground& ground, glm::dvec2 point) {
    const std::optional<glm::ivec2> sample = sample_under(ground.shape(), point);
    if (!sample) return std::nullopt;
    const NormalCode code = finest_tile(ground, *sample)->normals[index_in_tile(*sample)];
    return code == hole_code ? std::nullopt : std::optional(decode_normal(code));
}

Color color_at(Ground& ground, glm::dvec2 point) {
    const std::optional<glm::ivec2> sample = sample_under(ground.shape(), point);
    if (!sample || !ground.shape().has_photo) return {0, 0, 0, 0};
    const GroundTileRef tile = finest_tile(ground, *sample);
    const int index = index_in_tile(*sample);
    if (tile->is_hole(index)) return {0, 0, 0, 0};
    return {tile->photo[index][0], tile->photo[index][1], tile->photo[index][2]};
}

void read_heights(Ground& ground, glm::ivec2 first, glm::ivec2 size, std::span<double> out) {
    SCENERY_ASSERT(size.x >= 0 && size.y >= 0 && out.size() == static_cast<std::size_t>(size.x) * size.y);
    std::ranges::fill(out, no_height);
    const Rect inside = Rect::at(first, size).clipped({{0, 0}, ground.shape().samples});
    if (inside.empty()) return;
    for_each_run(ground, 0, {inside.min, inside.max}, Urgency::on_the_spot,
                 [&](const GroundTile& tile, int index, glm::ivec2 sample, int count) {
                     const glm::ivec2 at = sample - first;
                     const std::span<double> run =
                         out.subspan(static_cast<std::size_t>(at.y) * size.x + at.x);
                     for (int i = 0; i < count; ++i) run[i] = tile.height(index + i);
                 });
}

std::size_t prefetch(Ground& ground, glm::dvec2 point, double radius, std::size_t budget) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y) || !(radius >= 0)) return 0;
    const glm::dvec2 tile_size = ground.shape().spacing * double{tile_side};
    const glm::dvec2 last = ground.shape().tiles_at(0) - 1;
    const auto tile_under = [&](glm::dvec2 at) {
        return glm::ivec2(glm::clamp(at / tile_size, glm::dvec2(0), last));
    };
    // Reading more than the pool holds would only push the nearest tiles out again.
    const int reach =
        static_cast<int>(std::sqrt(std::min<double>(static_cast<double>(ground.pool_tiles()), 1e8)));
    const IntRect tiles = IntRect{tile_under(point - radius), tile_under(point + radius) + 1}.clipped(
        IntRect::at(tile_under(point), {1, 1}).grown(reach));

    std::vector<std::pair<double, glm::ivec2>> near;
    for (glm::ivec2 at = tiles.min; at.y < tiles.max.y; ++at.y) {
        for (at.x = tiles.min.x; at.x < tiles.max.x; ++at.x) {
            const glm::dvec2 corner = glm::dvec2(at) * tile_size;
            const double distance = glm::distance(point, glm::clamp(point, corner, corner + tile_size));
            if (distance <= radius) near.emplace_back(distance, at);
        }
    }
    std::ranges::stable_sort(near, {}, &std::pair<double, glm::ivec2>::first);
    near.resize(std::min(near.size(), ground.pool_tiles()));

    std::size_t reads = 0;
    for (const auto& [distance, at] : near) {
        const bool is_missing = !ground.resident_tile({0, at});
        if (is_missing && reads == budget) continue;
        (void)ground.tile({0, at}, Urgency::ahead);
        reads += is_missing ? 1 : 0;
    }
    return reads;
}

}  // namespace scenery
