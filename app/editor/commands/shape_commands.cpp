#include "app/editor/commands/shape_commands.h"

#include <cmath>

#include "app/editor/commands/selecting.h"
#include "app/editor/paths/node_editing.h"
#include "materials/color.h"
#include "renderer/operations/combining.h"

namespace scenery {

void combine_selection(Session& session, BooleanOp op) {
    session.run(op == BooleanOp::unite      ? "Union"
                : op == BooleanOp::subtract ? "Subtract"
                                            : "Intersect",
                [&] {
                    const std::vector<ItemId> items = selected_items(session);
                    const std::optional<ItemId> kept = combine_items(session, items, op, session.viewpoint());
                    if (!kept)
                        throw Error("", "",
                                    "nothing would be left of these shapes, so they stay as they are");
                    select_items(session, std::array{*kept});
                });
}

void convert_selection_to_paths(Session& session) {
    session.run("Convert to path",
                [&] { session.selection.assign(convert_to_path(session, selected_items(session))); });
}

void stretch_shaping(SurfaceItem& surface, const Transform& map) {
    if (map == Transform{} || surface.shaping.is_default()) return;
    Shaping& shaping = surface.shaping.edit();
    const auto stretched = [&](glm::dvec2 point) { return tidied(map(point)); };
    if (shaping.path) shaping.path = mapped(*shaping.path, stretched);
    const auto stretch = [&](std::optional<ColorGradient>& gradient) {
        if (!gradient) return;
        // A circle stays a circle.
        if (gradient->type == GradientType::radial && gradient->aspect != 1) {
            gradient = gradient->transformed(map);
        } else {
            gradient->from = stretched(gradient->from);
            gradient->to = stretched(gradient->to);
        }
    };
    stretch(shaping.gradient);
    for (TrimBand& trim : shaping.trims) stretch(trim.gradient);
}

void set_outline_size(SurfaceItem& surface, glm::dvec2 size) {
    const Rect box = surface.rect();
    glm::dvec2 factors(1);
    for (const int axis : {0, 1}) {
        if (box.size()[axis] > 0) factors[axis] = size[axis] / box.size()[axis];
    }
    stretch_shaping(surface, Transform::of({0, 0}, 0, factors).about(box.min));
    if (!surface.shaping->path) surface.size = size;
}

Color color_at(const ColorGradient& gradient, double offset) {
    const std::vector<ColorStop>& stops = gradient.stops;
    const auto after = std::ranges::upper_bound(stops, offset, {}, &ColorStop::offset);
    if (after == stops.begin()) return stops.front().color;
    if (after == stops.end()) return stops.back().color;
    const ColorStop& before = *std::prev(after);
    const double share = (offset - before.offset) / (after->offset - before.offset);
    const auto mixed = [&](std::uint8_t Color::*level) {
        return static_cast<std::uint8_t>(
            std::lround(std::lerp(before.color.*level, after->color.*level, share)));
    };
    return {mixed(&Color::r), mixed(&Color::g), mixed(&Color::b), mixed(&Color::a)};
}

void give_gradient(std::optional<ColorGradient>& gradient, const Rect& box, GradientType type, Color tint) {
    if (gradient && gradient->type == type) return;
    constexpr Color shade{110, 110, 130, 255};
    if (!gradient) gradient = {.stops = {{0, tint}, {1, multiplied(tint, shade)}}};
    gradient->type = type;
    // Its ends keep clear of the handles that resize the box.
    const auto at = [&](double x, double y) { return tidied(box.min + box.size() * glm::dvec2(x, y)); };
    const double radius = std::max(box.size().x, box.size().y) / 2;
    const bool is_linear = type == GradientType::linear;
    gradient->from = is_linear ? at(0.75, 0) : at(0.5, 0.5);
    gradient->to = is_linear ? at(0.75, 1) : tidied(gradient->from + radius * glm::dvec2(0.8, 0.6));
}

void add_trim(SurfaceItem& surface) {
    const glm::dvec2 size = surface.rect().size();
    const double width = std::clamp(std::round(std::max(size.x, size.y) / 20), 2.0, 40.0);
    surface.shaping.edit().trims.push_back(
        {.finish = surface.finish == "wood" ? "brick" : "wood", .width = width});
}

}  // namespace scenery
