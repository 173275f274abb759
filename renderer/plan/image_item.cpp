#include "renderer/plan/image_item.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "cache/hash.h"
#include "materials/color.h"
#include "renderer/plan/shapes/pixel_maps.h"
#include "renderer/plan/silhouette.h"

namespace scenery {
namespace {

/// Of the side of `box` that is at `place` on `axis`. It is the same for a box that abuts there, so
/// the far side of a box is noted as one more.
std::uint64_t side_hash(const Rect& box, int axis, double place) {
    constexpr double steps_a_pixel = 16.37;
    auto hash = static_cast<std::uint64_t>(axis);
    for (const double each : {place, box.min[1 - axis], box.max[1 - axis]})
        hash = hash_combine(hash, std::bit_cast<std::uint64_t>(std::floor(each * steps_a_pixel + 0.291)));
    return hash;
}

bool shows_at(const ImageItem& image, glm::dvec2 unit_place) {
    return is_hit(image, glm::clamp(unit_place, 0.0, 1 - 1e-9) * image.extent(), {0, 0});
}

bool is_opaque(const ImageItem& image) {
    return image.image->mean.a == 255 || image.image->alpha->distances().is_opaque(image.source());
}

}  // namespace

bool ImagePlanner::plan(const ImageItem& image, const Inherited& own) {
    const Viewport& viewport = view_.viewport;
    const IntRect in_view = viewport.pixels_round(own.frame(image.rect()));
    const Color color = faded(image.tint, own.opacity);
    if (in_view.empty() || color.a == 0) return true;
    const IntRect open = planner_.coverage().open_part(in_view);
    if (open.empty()) return false;

    const Transform to_pixels{viewport.to_pixel(own.frame.origin), own.frame.x_axis * viewport.zoom,
                              own.frame.y_axis * viewport.zoom};
    Sighting seen{image, color, to_pixels, scaling(1.0 / image.extent()) * to_pixels.inverse(), open};
    if (keeps_axes(to_pixels)) {
        const Rect box = to_pixels(image.rect());
        seen.box = tools_.smooth ? under_neighbours(box) : to_whole_pixels(box);
    }

    if (!image.problem().empty()) {
        return plan_as_shape(seen, [] {
            return Paint{{.color = white, .fill = QuadList::marker_fill}, 0.75};
        });
    }
    const bool opaque = color.a == 255 && is_opaque(image);
    const glm::ivec2 size = image.source().size();
    if (std::max(size.x, size.y) > longest_atlas_side)
        return plan_as_shape(seen, [&] { return own_texture_paint(seen, opaque); });
    if (opaque || !image.erased->empty())
        return plan_as_shape(seen, [&] { return atlas_paint(seen, opaque); });
    return plan_cut_out(seen);
}

template <typename MakePaint>
bool ImagePlanner::plan_as_shape(const Sighting& seen, const MakePaint& make_paint) {
    Mask& mask = tools_.fill_mask;
    const Outline& erased = *seen.item.erased;
    if (seen.box && erased.empty()) {
        const IntRect inside = mask_rim(*seen.box, seen.pixels, mask);
        if (planner_.coverage().open_part(inside).empty() && !tools_.painter.shows(mask)) return false;
        tools_.painter.paint_upright(inside, mask, make_paint());
        note_sides(seen);
        return true;
    }

    const auto corners = seen.item.rect().corners();
    tools_.converter.convert({{corners.begin(), corners.end()}, {4}}, seen.to_pixels, FillRule::nonzero,
                             seen.pixels, mask);
    if (!erased.empty()) {
        const Rect window =
            seen.to_pixels.inverse()(Rect{seen.pixels.min, seen.pixels.max}.grown(2 * block_side));
        tools_.converter.convert(flatten_fill(erased, edge_flattening(most_stretch(seen.to_pixels), window)),
                                 seen.to_pixels, FillRule::nonzero, seen.pixels, tools_.trim_mask);
        mask = cut_mask(mask, tools_.trim_mask, false);
    }
    if (!tools_.painter.shows(mask)) return false;
    tools_.painter.paint(mask, make_paint());
    return true;
}

bool ImagePlanner::plan_cut_out(const Sighting& seen) {
    PlacedSprite sprite = sprite_of(seen);
    IntRect pixels = seen.pixels;
    if (seen.box) sprite.bounds = sprite.to_unit(*seen.box);
    if (tools_.smooth) {
        sprite.edges = SpriteEdges::smooth;
    } else if (seen.box) {
        const Rect whole = seen.box->clipped({pixels.min, pixels.max});
        if (whole.empty()) return true;
        pixels = {whole.min, whole.max};
    } else {
        sprite.edges = SpriteEdges::hard;
    }

    if (tools_.trusts_silhouettes) {
        sprite.hides = Silhouette(sprite, seen.item.source(), seen.item.image->alpha->distances())
                           .trace(pixels, seen.color.a == 255, planner_.coverage(), boxes_);
    } else {
        boxes_.assign(1, pixels);
    }
    if (boxes_.empty()) return false;
    Quad quad = planner_.add_sprite(sprite, seen.item.image, seen.item.source());
    quad.color = seen.color;
    for (const IntRect& box : boxes_) {
        quad.pixels = box;
        planner_.add(quad);
    }
    note_sides(seen);
    return true;
}

PlacedSprite ImagePlanner::sprite_of(const Sighting& seen) {
    const glm::ivec2 size = seen.item.source().size();
    const glm::dvec2 pixels_across = 1.0 / steepness_of(seen.to_unit);
    const bool nearest = seen.item.filter == Filter::nearest &&
                         std::min(pixels_across.x / size.x, pixels_across.y / size.y) > 0.999999;
    return {.sampled_size = size_to_sample(size, pixels_across),
            .to_unit = nearest ? seen.to_unit * Transform{glm::dvec2(Viewport::edge_bias)} : seen.to_unit,
            .nearest = nearest};
}

Paint ImagePlanner::atlas_paint(const Sighting& seen, bool opaque) {
    PlacedSprite sprite = sprite_of(seen);
    sprite.hides = opaque;
    Quad quad = planner_.add_sprite(sprite, seen.item.image, seen.item.source());
    quad.color = seen.color;
    quad.opaque = opaque;
    return {quad, opaque ? 1 : static_cast<float>(scale_level(seen.color.a, seen.item.image->mean.a)) / 255};
}

Paint ImagePlanner::own_texture_paint(const Sighting& seen, bool opaque) {
    const ImageItem& item = seen.item;
    const glm::dvec2 pixels_across = 1.0 / steepness_of(seen.to_unit);
    const std::uint32_t fill = planner_.add_fill(ImageFill{.image = item.image,
                                                           .repeats{false, false},
                                                           .repeats_per_pixel = 1.0 / pixels_across,
                                                           .filter = item.filter,
                                                           .opaque = opaque,
                                                           .cut_to = item.region});
    return {.quad = {.color = seen.color, .fill = fill, .opaque = opaque},
            .solidity = opaque ? 1 : static_cast<float>(scale_level(seen.color.a, item.image->mean.a)) / 255,
            .to_aligned = upright_if_nearly(scaling(pixels_across) * seen.to_unit *
                                            Transform{glm::dvec2(sampling_bias(item.filter))}),
            .period = pixels_across,
            .repeats = false};
}

Rect ImagePlanner::under_neighbours(const Rect& box) const {
    Rect wider = box;
    for (int axis = 0; axis < 2; ++axis) {
        if (sides_.contains(side_hash(box, axis, box.min[axis]) + 1))
            wider.min[axis] = std::floor(box.min[axis] + least_area);
        if (sides_.contains(side_hash(box, axis, box.max[axis])))
            wider.max[axis] = std::ceil(box.max[axis] - least_area);
    }
    return wider;
}

void ImagePlanner::note_sides(const Sighting& seen) {
    if (!tools_.smooth || !seen.box || seen.color.a != 255) return;
    const Rect box = seen.to_pixels(seen.item.rect());
    const auto reaches = [&](int axis, double place) {
        return std::ranges::any_of(std::array{0.25, 0.5, 0.75}, [&](double share) {
            glm::dvec2 point = box.min + share * box.size();
            point[axis] = place;
            return shows_at(seen.item, seen.to_unit(point));
        });
    };
    for (int axis = 0; axis < 2; ++axis) {
        if (reaches(axis, box.min[axis])) sides_.insert(side_hash(box, axis, box.min[axis]));
        if (reaches(axis, box.max[axis])) sides_.insert(side_hash(box, axis, box.max[axis]) + 1);
    }
}

}  // namespace scenery
