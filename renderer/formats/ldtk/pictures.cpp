#include "renderer/formats/ldtk/pictures.h"

#include <cmath>

namespace scenery {
namespace {

/// Cuts `from` to `to` into whole texels, and the parts of one that are left at either end.
std::vector<std::pair<double, double>> whole_texel_spans(double from, double to) {
    const double first = std::min(std::ceil(from), to);
    const double last = std::max(std::floor(to), first);
    std::vector<std::pair<double, double>> spans{{from, first}, {first, last}, {last, to}};
    std::erase_if(spans, [](const auto& span) { return span.second - span.first < 1e-6; });
    return spans;
}

}  // namespace

void PicturePlacer::add_sheet(const TileImageRef& image, const SheetCut& cut) {
    std::uint32_t number = builder_.tile_count();
    builder_.add_sheet({.image = image}, cut);
    while (++number <= builder_.tile_count()) {
        const IntRect& rect = builder_.tile(number).rect;
        numbers_[{image.get(), rect.min.x, rect.min.y, rect.max.x, rect.max.y}] = number;
    }
}

void PicturePlacer::start(DraftLayer& layer, const Transform& transform) {
    layer_ = &layer;
    transform_ = transform;
    clip_.reset();
}

void PicturePlacer::place(const TileImageRef& image, const IntRect& part, const Rect& target,
                          double opacity) {
    builder_.count_items(1);
    std::uint32_t& number = numbers_[{image.get(), part.min.x, part.min.y, part.max.x, part.max.y}];
    if (number == 0 && image) number = builder_.add_tile({.image = image, .rect = part});
    layer_->placed.push_back({transform_ * placed_on(target), number, faded(white, opacity).a});
}

void PicturePlacer::stretch(const TileImageRef& image, const Rect& part, const Rect& target, double opacity) {
    if (!image) return place(nullptr, {}, target, 1);
    Rect inside = part.clipped({{0, 0}, image->bitmap.size});
    if (clip_ && !inside.empty()) {
        const glm::dvec2 scale = part.size() / target.size();
        inside = inside.clipped(Rect::between(part.min + (clip_->min - target.min) * scale,
                                              part.min + (clip_->max - target.min) * scale));
    }
    if (inside.empty()) return;
    const auto to_target = [&](double x, double y) {
        return target.min + (glm::dvec2(x, y) - part.min) * target.size() / part.size();
    };
    for (const auto& [top, bottom] : whole_texel_spans(inside.min.y, inside.max.y)) {
        for (const auto& [left, right] : whole_texel_spans(inside.min.x, inside.max.x)) {
            const IntRect texels{{std::floor(left), std::floor(top)}, {std::ceil(right), std::ceil(bottom)}};
            place(image, texels, {to_target(left, top), to_target(right, bottom)}, opacity);
        }
    }
}

void PicturePlacer::repeat(const TileImageRef& image, const Rect& part, const Rect& target, glm::dvec2 corner,
                           double opacity) {
    if (!image) return place(nullptr, {}, target, 1);
    const glm::dvec2 period = part.size();
    if (period.x < 1 || period.y < 1 || target.empty()) return;
    const glm::dvec2 before = (corner - target.min) / period;
    const glm::dvec2 first = corner - glm::dvec2(std::ceil(before.x), std::ceil(before.y)) * period;
    for (glm::dvec2 at = first; at.y < target.max.y; at.y += period.y) {
        for (at.x = first.x; at.x < target.max.x; at.x += period.x) {
            builder_.count_items(1);
            const Rect shown = Rect::at(at, period).clipped(target);
            stretch(image, shown.moved(part.min - at), shown, opacity);
        }
    }
}

void PicturePlacer::fill(Color color, const Rect& target) {
    TileImageRef& image = colors_[to_hex(color)];
    if (!image) image = builder_.adopt_image(Bitmap({1, 1}, color));
    const Rect shown = target.clipped(clip_.value_or(target));
    if (!shown.empty()) place(image, {{0, 0}, {1, 1}}, shown, 1);
}

}  // namespace scenery
