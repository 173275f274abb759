#include "app/editor/commands/scatter_commands.h"

#include <algorithm>
#include <cmath>

#include "app/editor/commands/selecting.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

double rough_area(const FilledOutline& shape) {
    constexpr int samples = 48;
    const Rect box = shape.outline.bounds();
    int inside = 0;
    for (int y = 0; y < samples; ++y) {
        for (int x = 0; x < samples; ++x)
            inside += shape.outline.contains(
                box.min + box.size() * (glm::dvec2(x, y) + 0.5) / double{samples}, shape.rule);
    }
    return box.area() * inside / (samples * samples);
}

/// An open path has one at each end.
double places_along(const Outline& path, double spacing) {
    return path.length() / spacing +
           static_cast<double>(std::ranges::count(path.contours(), false, &Contour::closed));
}

}  // namespace

double scatter_spacing(const Assets& assets, const ScatterOptions& options) {
    if (options.spacing) return *options.spacing;
    constexpr double share_of_width = 0.55;
    const std::vector<std::string> prefabs = assets.chosen_prefabs();
    double widths = 0;
    for (const std::string& name : prefabs) {
        if (const PartsRef parts = assets.parts_of(name)) widths += parts->bounds.value_or(Rect{}).size().x;
    }
    if (widths == 0) return 100;
    const double width =
        widths / static_cast<double>(prefabs.size()) * (options.scale.x + options.scale.y) / 2;
    return std::ceil(width * share_of_width);
}

double scatter_radius(const Assets& assets, const ScatterOptions& options) {
    return options.radius.value_or(std::ceil(scatter_spacing(assets, options) / 2));
}

ScatterRule ready_to_scatter(Assets& assets, const ScatterOptions& options) {
    ScatterRule rule{assets.chosen_prefabs(), options.scale, options.turn, options.flip, options.seed};
    if (rule.prefabs.empty())
        throw Error("", "", "first choose what to scatter, among the prefabs in Assets");
    for (std::string& name : rule.prefabs) name = assets.bring_in(name);
    return rule;
}

void scatter_over(Session& session, Assets& assets, const ScatterOptions& options, ItemId surface,
                  ScatterOver over) {
    const ItemTree& tree = session.items();
    const SurfaceItem& own = *tree[surface].surface();
    const FilledOutline shape{own.outline().transformed(to_layer(tree, surface)), own.shaping->fill_rule};
    const double spacing = scatter_spacing(assets, options);
    const double fitting = over == ScatterOver::area ? rough_area(shape) / (spacing * spacing)
                                                     : places_along(shape.outline, spacing);
    // One past the limit, so that too many are refused by name.
    const auto count = static_cast<std::size_t>(
        std::clamp(std::round(options.count.value_or(fitting)), 1.0, max_scattered + 1.0));
    session.run("Scatter", [&] {
        const ScatterRule rule = ready_to_scatter(assets, options);
        const Parent parent = tree.parent(surface);
        select_items(session, over == ScatterOver::area
                                  ? scatter_inside(session, parent, shape, count, rule)
                                  : scatter_along(session, parent, shape.outline, count, rule));
    });
}

}  // namespace scenery
