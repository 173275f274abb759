#include "renderer/scene/image_asset.h"

#include <glm/vec4.hpp>

#include "renderer/scene/alpha_map.h"

namespace scenery {

LayerSummary ImageAsset::summary() const {
    LayerSummary summary{.files = parts.files};
    if (embedded.empty()) summary.files.push_back(path);
    if (!usable()) summary.problems.push_back({"image", problem});
    for (const std::string& warning : parts.warnings)
        summary.problems.push_back({"image", warning, Severity::warning});
    return summary;
}

void ImageAsset::survey(const Bitmap& bitmap) {
    size = bitmap.size;
    rows.assign(size.y, {});
    glm::vec<4, std::uint64_t> sum(0);
    for (int y = 0; y < size.y; ++y) {
        Row& row = rows[y];
        int run_begin = 0;
        for (int x = 0; x < size.x; ++x) {
            const Color pixel = bitmap.at(x, y);
            sum +=
                glm::vec<4, std::uint64_t>(pixel.r * pixel.a, pixel.g * pixel.a, pixel.b * pixel.a, pixel.a);
            row.blank = row.blank && pixel.a == 0;
            if (pixel.a != 255) {
                run_begin = x + 1;
            } else if (x + 1 - run_begin > row.opaque_end - row.opaque_begin) {
                row.opaque_begin = run_begin;
                row.opaque_end = x + 1;
            }
        }
    }
    const glm::vec<4, std::uint8_t> color(sum / std::max<std::uint64_t>(sum.a, 1));
    mean = {color.r, color.g, color.b, static_cast<std::uint8_t>(sum.a / bitmap.pixels.size())};
    if (mean.a != 255) alpha = Shared(std::make_shared<const AlphaMap>(bitmap));
}

IntRect ImageAsset::opaque_band(const IntRect& region) const {
    IntRect band{region.min, {region.max.x, region.min.y}};
    int run_begin = region.min.y;
    for (int y = region.min.y; y < region.max.y; ++y) {
        if (rows[y].opaque_begin > region.min.x || rows[y].opaque_end < region.max.x) {
            run_begin = y + 1;
        } else if (y + 1 - run_begin > band.size().y) {
            band.min.y = run_begin;
            band.max.y = y + 1;
        }
    }
    return band;
}

IntRect ImageAsset::without_blank_rows(const IntRect& region) const {
    IntRect rest = region;
    while (!rest.empty() && rows[rest.min.y].blank) ++rest.min.y;
    while (!rest.empty() && rows[rest.max.y - 1].blank) --rest.max.y;
    return rest;
}

}  // namespace scenery
