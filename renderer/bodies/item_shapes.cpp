#include "renderer/bodies/item_shapes.h"

#include "renderer/bodies/image_outline.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"
#include "renderer/plan/shapes/shape_mesh.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

constexpr int half_opaque = 128;

/// A path that draws nothing and encloses nothing, such as a ledge's top or an invisible barrier.
bool is_bare_line(const SurfaceItem& surface) {
    const Shaping& shaping = *surface.shaping;
    return surface.finish.empty() && shaping.trims.empty() && shaping.path &&
           std::ranges::none_of(shaping.path->contours(), &Contour::closed);
}

/// `path` is in the world.
std::vector<Body> polylines_of(Outline path, std::span<const PlacedClip> clips, const AreaGrid& grid) {
    for (const auto& [group, frame] : clips) {
        const Outline hidden =
            combined({rectangle_outline(path.bounds().grown(1))},
                     {group->clip->transformed(frame), group->clip_rule}, BooleanOp::subtract);
        path = lines_outside(path, {hidden});
    }
    std::vector<Body> lines;
    for (std::size_t contour = 0; contour < path.contours().size(); ++contour) {
        Body line{.shape = BodyShape::polyline};
        for (const LinePoint& each : flatten_line(path, contour, grid.flattening({})).points)
            line.points.push_back(grid.off(grid.on(each.point)));
        if (line.points.size() > 1) lines.push_back(std::move(line));
    }
    return lines;
}

}  // namespace

std::vector<Body> ItemShapes::of(const Item& item, const Transform& frame,
                                 std::span<const PlacedClip> clips) {
    const SurfaceItem* surface = item.paint();
    const Rect bounds = frame(own_bounds(item).value_or(surface ? surface->rect() : Rect()));
    std::vector<PlacedClip> cutting;
    for (const PlacedClip& clip : clips) {
        if (clip.group->cuts_into(clip.frame.inverse()(bounds))) cutting.push_back(clip);
    }
    const auto is_own_outline = [&](const std::vector<TrimBand>& trims) {
        return surface->finish.empty() ? trims.empty()
                                       : std::ranges::none_of(trims, [&](const TrimBand& trim) {
                                             return trim.align != TrimAlign::inside && is_firm(trim);
                                         });
    };
    if (surface && cutting.empty() && !surface->shaping->path && is_own_outline(surface->shaping->trims)) {
        if (surface->is_rectangle()) return {body_of_shape({.size = surface->size}, frame)};
        if (surface->shaping->shape == BoxShape::ellipse)
            return {body_of_shape({.kind = BodyShape::ellipse, .size = surface->size}, frame)};
    }

    const AreaGrid grid(bounds, tolerance_);
    if (surface && is_bare_line(*surface))
        return polylines_of(surface->shaping->path->transformed(frame), cutting, grid);
    Area area(grid);
    if (surface) cover(*surface, frame, grid, area);
    if (item.image()) cover(*item.image(), frame, area);
    for (const auto& [group, clip_frame] : cutting) {
        Flattening how = grid.flattening(clip_frame);
        how.window = clip_frame.inverse()(bounds.grown(tolerance_));
        area.combine(BooleanOp::intersect, flatten_fill(*group->clip, how), clip_frame, group->clip_rule);
    }
    return area.polygons();
}

bool ItemShapes::is_firm(const TrimBand& trim) const {
    const std::optional<Finish> finish = find_finish(document_, trim.finish);
    if (!finish || finish->prefab() || trim.tint.value_or(finish->default_tint).a < half_opaque) return false;
    if (const ImageArt* art = finish->image()) {
        const IntRect whole{{0, 0}, art->asset->size};
        return art->asset->usable() && art->asset->opaque_band(whole) == whole;
    }
    return !trim.gradient || std::ranges::all_of(trim.gradient->stops, [](const ColorStop& stop) {
        return stop.color.a >= half_opaque;
    });
}

void ItemShapes::cover(const SurfaceItem& surface, const Transform& frame, const AreaGrid& grid,
                       Area& area) const {
    const bool is_filled = !surface.finish.empty() || surface.shaping->trims.empty();
    SurfaceItem firm = surface;
    if (!surface.shaping->trims.empty()) {
        std::vector<TrimBand>& trims = firm.shaping.edit().trims;
        std::erase_if(trims, [&](const TrimBand& trim) { return is_filled && !is_firm(trim); });
        for (TrimBand& trim : trims) trim.follow = false;
    }
    // Where a band starts and ends on a tight bend shows only in a curve as fine as the picture's.
    constexpr double finer_for_bands = 0.1;
    const bool has_bands = std::ranges::any_of(firm.shaping->trims, [&](const TrimBand& trim) {
        return !is_filled || trim.align != TrimAlign::inside;
    });
    Flattening how = grid.flattening(frame);
    if (has_bands) how.tolerance *= finer_for_bands;
    const ShapeMesh mesh = ShapeMesh::flattened(firm, ShapeCourses::of(firm), how, 1);
    const FillRule rule = surface.shaping->fill_rule;
    if (is_filled) area.combine(BooleanOp::unite, mesh.fill, frame, rule);
    for (const TrimMesh& trim : mesh.trims) {
        if (is_filled && trim.side == TrimAlign::inside) continue;
        Area band(grid);
        band.combine(BooleanOp::unite, trim.band, frame);
        if (!is_filled && trim.side != TrimAlign::center)
            band.combine(trim.side == TrimAlign::inside ? BooleanOp::intersect : BooleanOp::subtract,
                         mesh.fill, frame, rule);
        area.unite(band);
    }
    if (!has_bands) return;
    // A band and what it runs along share an edge, which each has rounded in its own way.
    area.close_cracks(tolerance_);
    area.simplify(tolerance_ * (1 - finer_for_bands));
}

void ItemShapes::cover(const ImageItem& image, const Transform& frame, Area& area) {
    if (!image.problem().empty()) return;
    const IntRect source = image.source();
    const auto [traced, is_new] = traced_.try_emplace(
        {image.image.get(), image.filter, {source.min.x, source.min.y, source.max.x, source.max.y}});
    if (is_new) traced->second = trace_image(image);
    area.combine(BooleanOp::unite, traced->second,
                 frame * Transform::of({0, 0}, 0, image.extent() / glm::dvec2(source.size())));
    if (!image.erased->empty()) area.combine(BooleanOp::subtract, *image.erased, frame);
}

}  // namespace scenery
