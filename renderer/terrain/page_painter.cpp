#include "renderer/terrain/page_painter.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "renderer/terrain/plane.h"
#include "renderer/terrain/queries.h"

namespace scenery {
namespace {

/// What a cast shadow takes. The rest keeps the shape of the ground visible in it.
constexpr float shadow_strength = 0.8F;

/// `light` is 1 where tints and photographs show as they are. More counts for half, or pale colours burn out.
float brightness(float light, float ambient) {
    return ambient + (1 - ambient) * std::min(light, (light + 1) / 2);
}

/// Makes the light on level ground 1 under the default sun, and adapts part of the way to any other.
double exposure_for(const Sun& sun) {
    return 1 / glm::mix(direction_to(Sun{}).z, direction_to(sun).z, 0.65);
}

std::uint8_t to_channel(float value) {
    return static_cast<std::uint8_t>(std::min(std::max(value + 0.5F, 0.0F), 255.0F));
}

/// `color_of(x, y)` is from 0 to 255, for a place in the planes.
template <typename ColorOf>
void fill_texels(std::vector<Color>& texels, const ColorOf& color_of) {
    Color* texel = texels.data();
    for (int y = plane_margin; y < plane_margin + page_side; ++y) {
        for (int x = plane_margin; x < plane_margin + page_side; ++x) {
            const glm::vec3 color = color_of(x, y);
            *texel++ = {to_channel(color.x), to_channel(color.y), to_channel(color.z)};
        }
    }
}

/// `sharpness` is how many texels a sample spans, so that a hole's rim is always one texel soft.
void cut_holes(std::vector<Color>& texels, const Plane& cover, float sharpness) {
    Color* texel = texels.data();
    for (int y = plane_margin; y < plane_margin + page_side; ++y) {
        for (int x = plane_margin; x < plane_margin + page_side; ++x, ++texel) {
            const float alpha = std::clamp((cover[y][x] - 0.5F) * sharpness + 0.5F, 0.0F, 1.0F);
            const auto faded = [&](float channel) { return to_channel(channel * alpha); };
            if (alpha < 1) *texel = {faded(texel->r), faded(texel->g), faded(texel->b), faded(255)};
        }
    }
}

}  // namespace

struct PagePainter::Planes {
    Plane light;
    Plane cover;                  ///< 1 on the ground, 0 in a hole.
    std::array<Plane, 3> colors;  ///< The photograph. For relief, the first is the height, or 0 in a hole.
    bool has_holes;
};

PagePainter::PagePainter(std::shared_ptr<Ground> ground, const TerrainLighting& lighting)
    : ground_(std::move(ground)), lighting_(lighting) {}

void PagePainter::paint(PageId page, PagePixels& pixels) {
    std::call_once(prepared_, [&] { prepare(); });
    const auto storage = std::make_unique_for_overwrite<Planes>();
    const Planes& planes = *storage;
    read_samples(page, *storage);
    if (page.level < 0) magnify_samples(page, *storage);

    pixels.texels.resize(page_texels);
    pixels.opaque = !planes.has_holes;
    switch (lighting_.shading) {
        case Shading::hillshade:
            fill_texels(pixels.texels, [&](int x, int y) { return glm::vec3(1 + 254 * planes.light[y][x]); });
            break;
        case Shading::photo:
            fill_texels(pixels.texels, [&](int x, int y) {
                const auto& [red, green, blue] = planes.colors;
                return glm::vec3(red[y][x], green[y][x], blue[y][x]) * brightness(planes.light[y][x], 0.4F);
            });
            break;
        case Shading::relief:
            fill_texels(pixels.texels, [&](int x, int y) { return relief_color(planes, x, y); });
            break;
    }
    if (planes.has_holes)
        cut_holes(pixels.texels, planes.cover, static_cast<float>(1 << -std::min(page.level, 0)));
}

void PagePainter::prepare() {
    const glm::dvec3 sun = direction_to(lighting_.sun);
    const double exposure = lighting_.shading == Shading::hillshade ? 1 : exposure_for(lighting_.sun);
    light_by_normal_.resize(hole_code + 1);
    for (NormalCode code = 0; code < hole_code; ++code)
        light_by_normal_[code] =
            static_cast<float>(exposure * std::max(glm::dot(decode_normal(code), sun), 0.0));
    light_by_normal_[hole_code] = static_cast<float>(exposure * sun.z);
    if (lighting_.shading == Shading::relief) tints_.emplace(ground_->file().range());
    if (lighting_.sun.shadows) shadows_.emplace(*ground_, lighting_.sun);
}

void PagePainter::read_run(const GroundTile& tile, int index, int count, glm::ivec2 at,
                           Planes& planes) const {
    float* light = &planes.light[at.y][at.x];
    float* cover = &planes.cover[at.y][at.x];
    bool has_holes = false;
    for (int i = 0; i < count; ++i) {
        const bool is_hole = tile.is_hole(index + i);
        light[i] = light_by_normal_[tile.normals[index + i]];
        cover[i] = is_hole ? 0 : 1;
        has_holes |= is_hole;
    }
    planes.has_holes |= has_holes;

    if (lighting_.shading == Shading::relief) {
        float* height = &planes.colors[0][at.y][at.x];
        for (int i = 0; i < count; ++i)
            height[i] = cover[i] * static_cast<float>(tile.lowest + tile.step * tile.heights[index + i]);
    } else if (lighting_.shading == Shading::photo) {
        for (int channel = 0; channel < 3; ++channel) {
            float* value = &planes.colors[channel][at.y][at.x];
            for (int i = 0; i < count; ++i) value[i] = tile.photo[index + i][channel];
        }
    }
}

void PagePainter::read_samples(PageId page, Planes& planes) const {
    const int level = std::max(page.level, 0);
    const IntRect wanted = samples_for(page);
    const IntRect inside = wanted.clipped({{0, 0}, ground_->shape().samples_at(level)});
    planes.has_holes = false;
    for_each_run(*ground_, level, inside, Urgency::ahead,
                 [&](const GroundTile& tile, int index, glm::ivec2 first, int count) {
                     const glm::ivec2 at = first - wanted.min;
                     read_run(tile, index, count, at, planes);
                     for (int i = 0; i < count && shadows_; ++i) {
                         const float shadow = shadows_->at(level, {first.x + i, first.y});
                         planes.light[at.y][at.x + i] *= 1 - shadow_strength * shadow;
                     }
                 });

    const auto extend = [&](Plane& plane) { extend_edges(plane, inside.moved(-wanted.min), wanted.size()); };
    extend(planes.light);
    extend(planes.cover);
    if (lighting_.shading == Shading::relief) extend(planes.colors[0]);
    if (lighting_.shading == Shading::photo) std::ranges::for_each(planes.colors, extend);
}

void PagePainter::magnify_samples(PageId page, Planes& planes) const {
    magnify(planes.light, page, Interpolation::cubic);
    if (planes.has_holes) magnify(planes.cover, page, Interpolation::linear);
    if (lighting_.shading == Shading::photo) {
        for (Plane& channel : planes.colors) magnify(channel, page, Interpolation::cubic);
    }
    if (lighting_.shading != Shading::relief) return;

    // A cubic's overshoot would raise specks of land in a level sea.
    Plane& heights = planes.colors[0];
    magnify(heights, page, Interpolation::linear);
    for (int y = 0; y < plane_side && planes.has_holes; ++y) {
        for (int x = 0; x < plane_side; ++x) heights[y][x] /= std::max(planes.cover[y][x], 1e-3F);
    }
}

inline glm::vec3 PagePainter::relief_color(const Planes& planes, int x, int y) const {
    const Plane& heights = planes.colors[0];
    const float height = heights[y][x];
    const float light = planes.light[y][x];
    const auto land = [&] {
        // Shade is lit by the sky, so it is bluer.
        return tints_->land(height) *
               glm::vec3(brightness(light, 0.30F), brightness(light, 0.35F), brightness(light, 0.47F));
    };
    const auto water = [&] { return tints_->water(height) * brightness(light, 0.8F); };

    // The shore is antialiased by its distance in texels: the height over the slope.
    const float above_sea = height - tints_->sea_level();
    const float rise =
        (std::abs(heights[y][x + 1] - heights[y][x - 1]) + std::abs(heights[y + 1][x] - heights[y - 1][x])) /
        2;
    if (above_sea <= -rise / 2) return water();
    if (above_sea >= rise / 2) return land();
    return glm::mix(water(), land(), above_sea / rise + 0.5F);
}

}  // namespace scenery
