#include "renderer/plan/tiles/picture_grid.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "cache/hash.h"

namespace scenery {
namespace {

std::uint64_t hash_numbers(std::uint64_t hash, std::initializer_list<double> numbers) {
    for (const double number : numbers) hash = hash_combine(hash, std::bit_cast<std::uint64_t>(number + 0.0));
    return hash;
}

std::uint64_t hash_of_style(const PaintedLayer& entry) {
    const glm::vec4 color = entry.paint.color;
    const glm::dvec2 offset = entry.offset;
    return hash_numbers(entry.map->tiles->picture_hash(),
                        {color.r, color.g, color.b, color.a, offset.x, offset.y,
                         entry.paint.tinted ? 1.0 : 0.0, entry.animates ? 1.0 : 0.0});
}

std::vector<PicturePass::Picture> pictures_at_level(const PicturePass& pass, const Rect& open, int level) {
    if (open.empty()) return {};
    const double texel = std::ldexp(1, level);
    const double side = texel * tile_picture_side;
    const Rect window = pass.to_pixels.inverse()(open);
    const glm::dvec2 first = glm::floor(window.min / side);
    // The largest framebuffer, turned, needs far fewer.
    constexpr double most_across = 1024;
    const glm::ivec2 count(glm::clamp(glm::floor(window.max / side) - first + 1.0, 0.0, most_across));
    const Rect reach = Rect::at(first * side, glm::dvec2(count) * side).grown(texel);
    const auto slot_at = [&](glm::dvec2 point) {
        return glm::ivec2(glm::clamp(glm::floor(point / side) - first, glm::dvec2(0), glm::dvec2(count - 1)));
    };

    std::vector<std::uint64_t> hashes(static_cast<std::size_t>(count.x) * count.y);
    const auto touch = [&](const Rect& bounds, std::uint64_t style, std::uint64_t content) {
        if (!bounds.overlaps(reach)) return;
        const glm::ivec2 low = slot_at(bounds.min - texel);
        const glm::ivec2 high = slot_at(bounds.max + texel / 2);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                std::uint64_t& hash = hashes[y * count.x + x];
                hash = hash_combine(hash_combine(hash, style), content);
            }
        }
    };
    for (const PaintedLayer& entry : pass.layers) {
        const Rect& bounds = entry.bounds;
        if (hashes.empty() || !bounds.overlaps(reach)) continue;
        const std::uint64_t style = hash_of_style(entry);
        if (const std::optional<RepeatedTile>& repeated = entry.layer->repeated)
            touch(bounds, style,
                  hash_numbers(repeated->number, {bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y}));
        for (const ChunkRef& chunk : entry.layer->chunks) {
            if (chunk->quads > 0) touch(chunk->bounds.moved(entry.offset), style, chunk->hash);
        }
    }

    std::vector<PicturePass::Picture> pictures;
    for (int slot = 0; slot < count.x * count.y; ++slot) {
        const glm::dvec2 at = first + glm::dvec2(glm::ivec2(slot % count.x, slot / count.x));
        const Rect area{at * side, (at + 1.0) * side};
        if (hashes[slot] == 0 || !pass.to_pixels(area).overlaps(open)) continue;
        pictures.push_back({area, hash_numbers(hashes[slot], {at.x, at.y, side})});
    }
    return pictures;
}

}  // namespace

std::vector<PicturePass::Picture> pictures_in_view(const PicturePass& pass, const Rect& open) {
    return pictures_at_level(pass, open, pass.sampling.level);
}

std::optional<StandInFinder::Pictures> StandInFinder::find(
    const Rect& area, const std::function<bool(const PicturePass::Picture&)>& is_ready) {
    for (const int step : {-1, 1, -2, 2, 3}) {
        const int level = pass_.sampling.level + step;
        if (level < 0) continue;
        const auto [known, is_new] = by_level_.try_emplace(level);
        if (is_new) known->second = pictures_at_level(pass_, open_, level);
        Pictures covering;
        for (const PicturePass::Picture& picture : known->second) {
            if (!picture.area.clipped(area).empty()) covering.push_back(picture);
        }
        if (!covering.empty() && std::ranges::all_of(covering, is_ready)) return covering;
    }
    return std::nullopt;
}

}  // namespace scenery
