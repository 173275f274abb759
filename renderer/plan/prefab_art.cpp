#include "renderer/plan/prefab_art.h"

#include <glm/common.hpp>

#include "renderer/plan/nested_plan.h"
#include "renderer/plan/shapes/pixel_maps.h"
#include "renderer/plan/surfaces_layer.h"

namespace scenery {
namespace {

/// `to_pixels` is from the pattern's units.
std::shared_ptr<DrawList> plan_pattern(const PrefabArt& art, const Transform& to_pixels, const Rect& pattern,
                                       NestedPlan& plan) {
    const Rect window = pattern.grown(2 * most_stretch(to_pixels.inverse()));
    plan_repeats(*art.home, *art.parts, {to_pixels, art.period, window}, plan.layer, plan.planner,
                 plan.tools);
    return plan.take();
}

}  // namespace

std::shared_ptr<DrawList> plan_artwork(const PrefabArt& art, const ArtworkFill& where, QuadPlanner& planner,
                                       const ShapeTools& tools) {
    if (planner.triangles_left() <= 0) return nullptr;
    NestedPlan plan({.direct = true}, {.anchor = -where.pixels.min, .size = where.pixels.size()}, true,
                    planner, tools);
    plan.tools.picturing = Picturing::artwork;
    const Rect pattern = Rect::at(glm::mod(where.pattern.min, art.period), where.pattern.size());
    auto list = plan_pattern(art, where.to_pixels * Transform{-pattern.min}, pattern, plan);
    return planner.triangles_left() < 0 ? nullptr : list;
}

bool is_too_fine_to_draw(const PrefabArt& art, glm::dvec2 pixels_a_unit) {
    constexpr double least_pixels_an_item = 40;
    const glm::dvec2 pixels = art.period * pixels_a_unit;
    return pixels.x * pixels.y < art.copies * least_pixels_an_item;
}

std::shared_ptr<DrawList> plan_bake(const PrefabArt& art) {
    constexpr double most_triangles = 6'000'000;
    MeshCache meshes(std::size_t{16} << 20);
    QuadPlanner limit({1, 1}, most_triangles);
    NestedPlan plan({.direct = true}, {.size = art.texels}, true, limit, {true, meshes, {1, 1}, limit});
    plan.tools.picturing = Picturing::bake;
    auto list = plan_pattern(art, scaling(glm::dvec2(art.texels) / art.period), {{0, 0}, art.period}, plan);
    const bool covers_all = plan.planner.coverage().open_part({{0, 0}, art.texels}).empty();
    art.opacity = covers_all ? PrefabArt::Opacity::opaque : PrefabArt::Opacity::see_through;
    return list;
}

bool is_opaque(const PrefabArt& art) {
    if (art.opacity == PrefabArt::Opacity::unknown) std::ignore = plan_bake(art);
    return art.opacity == PrefabArt::Opacity::opaque;
}

}  // namespace scenery
