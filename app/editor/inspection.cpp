#include "app/editor/inspection.h"

#include <fmt/core.h>

#include <cmath>

#include "app/editor/commands/selecting.h"
#include "renderer/plan/hidden_surfaces.h"
#include "renderer/scene/prefab_art.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// More outlines than this are a blur, and slow.
constexpr std::size_t most_inspected_shapes = 20'000;
/// In points. Lines closer than this are thinned out, or left out.
constexpr double least_line_gap = 8;

/// Calls `visit(n, from, to)` for each line across `area` whose coordinate on `axis` is `phase + n * step`.
template <typename Visit>
void for_each_line(const Rect& area, int axis, double phase, double step, const Visit& visit) {
    const auto first = static_cast<std::int64_t>(std::ceil((area.min[axis] - phase) / step));
    const auto last = static_cast<std::int64_t>(std::floor((area.max[axis] - phase) / step));
    for (std::int64_t n = first; n <= last; ++n) {
        Rect line = area;
        line.min[axis] = line.max[axis] = phase + static_cast<double>(n) * step;
        visit(n, line.min, line.max);
    }
}

void draw_grid(Overlay& overlay, const Session& session, const EditorOptions& options) {
    constexpr int major_every = 5;
    const Viewport viewport = viewport_for_items(session);
    double step = session.document().settings.grid;
    while (step * viewport.zoom < least_line_gap * options.ui_scale) step *= major_every;
    for (const int axis : {0, 1}) {
        for_each_line(viewport.visible(), axis, 0, step, [&](std::int64_t n, glm::dvec2 from, glm::dvec2 to) {
            overlay.shapes.push_back({n % major_every == 0 ? Ink::grid_major : Ink::grid,
                                      {viewport.to_pixel(from), viewport.to_pixel(to)}});
        });
    }
}

/// The part of the line that lies in `box`, if any.
std::optional<Cubic> line_within(glm::dvec2 from, glm::dvec2 to, const Rect& box) {
    double start = 0;
    double end = 1;
    for (const int axis : {0, 1}) {
        const double run = to[axis] - from[axis];
        if (run == 0) continue;
        const double low = (box.min[axis] - from[axis]) / run;
        const double high = (box.max[axis] - from[axis]) / run;
        start = std::max(start, std::min(low, high));
        end = std::min(end, std::max(low, high));
    }
    return start < end ? std::optional(Cubic::line(from, to).part(start, end)) : std::nullopt;
}

/// Across the box round its outline.
void draw_periods(Overlay& overlay, const Viewport& viewport, const Item& item, const Transform& frame,
                  const Finish& finish) {
    const SurfaceItem& surface = *item.surface();
    const Rect shown = surface.rect().clipped(frame.inverse()(viewport.visible()));
    if (finish.is_flat() || shown.empty()) return;
    const glm::dvec2 origin =
        surface.pattern_origin(item.placement.position, surface.kind.value_or(finish.default_kind));
    const Transform pattern =
        Transform::of(-origin, surface.shaping->pattern_rotation, glm::dvec2(surface.shaping->pattern_scale));
    const Rect area = pattern.inverse()(shown);
    const glm::dvec2 gap = finish.period * (frame * pattern).axis_lengths() * viewport.zoom;
    for (const int axis : {0, 1}) {
        if (gap[axis] < least_line_gap || area.size()[axis] / finish.period[axis] > most_inspected_shapes)
            continue;
        for_each_line(area, axis, 0, finish.period[axis], [&](std::int64_t, glm::dvec2 from, glm::dvec2 to) {
            if (const auto line = line_within(pattern(from), pattern(to), shown))
                overlay.shapes.push_back(
                    {Ink::period,
                     {viewport.to_pixel(frame(line->from)), viewport.to_pixel(frame(line->to))}});
        });
    }
}

void inspect_surfaces(Overlay& overlay, const Session& session, std::size_t layer,
                      const EditorOptions& options) {
    const Document& document = session.document();
    const Viewport viewport = session.viewport(layer);
    for (const auto& [handle, frame] :
         leaves_near(document.items, document.layers[layer].id, viewport.visible(), Reach::shown)) {
        if (overlay.shapes.size() > most_inspected_shapes) return;
        const Item& item = document.items[handle];
        if (options.show_fragments) overlay.add_item(Ink::fragment, viewport, document.items, handle);
        if (!options.show_periods || !item.surface()) continue;
        if (const auto finish = resolve_finish(item.surface()->finish, document.settings.finishes))
            draw_periods(overlay, viewport, item, frame, *finish);
    }
}

void draw_open_period(Overlay& overlay, const Session& session, const OpenFinish& open,
                      const EditorOptions& options) {
    const Viewport viewport = session.viewport(session.items().layer_of(open.instance));
    const Transform frame = to_layer(session.items(), open.instance);
    if (frame.is_degenerate()) return;
    const glm::dvec2 period = open.finish->art->period;
    overlay.add_rect(Ink::open_period, viewport, frame, {{0, 0}, period});
    const glm::dvec2 corner = viewport.to_pixel(frame.origin) - glm::dvec2(0, 24 * options.ui_scale);
    if (Rect{{0, 0}, viewport.size}.contains(corner))
        overlay.labels.push_back(
            {corner, fmt::format("{}, {:g} x {:g}", open.finish->name, period.x, period.y)});
}

}  // namespace

void draw_inspection(Overlay& overlay, const Session& session, const EditorOptions& options) {
    if (options.show_grid) draw_grid(overlay, session, options);
    for (std::size_t layer = 0; layer < session.document().layers.size(); ++layer) {
        if (!session.shown(layer)) continue;
        if (options.show_fragments || options.show_periods)
            inspect_surfaces(overlay, session, layer, options);
    }
    const std::optional<OpenFinish> finish = find_open_finish(session.document());
    if (finish) draw_open_period(overlay, session, *finish, options);
    if (const std::optional<ItemId> group = session.entered;
        group && !(finish && session.items().opened_at(finish->instance) == group))
        overlay.add_item(Ink::entered, session.viewport(session.items().layer_of(*group)), session.items(),
                         *group);
    if (!options.show_hidden) return;
    for (const ItemId surface : find_hidden_surfaces(session.document(), session.view)) {
        if (overlay.shapes.size() > 2 * most_inspected_shapes) return;
        overlay.add_item(Ink::hidden, session.viewport(session.items().layer_of(surface)), session.items(),
                         surface);
    }
}

void draw_matte(Overlay& overlay, const Rect& safe_area, glm::ivec2 size, std::optional<Color> fill) {
    const glm::dvec2 end = glm::dvec2(size) + 1.0;
    const auto [min, max] = safe_area;
    for (const Rect& side : {Rect{{-1, -1}, {end.x, min.y}}, Rect{{-1, max.y}, end},
                             Rect{{-1, min.y}, {min.x, max.y}}, Rect{{max.x, min.y}, {end.x, max.y}}}) {
        const auto corners = side.corners();
        if (std::min(side.size().x, side.size().y) > 1.5)
            overlay.shapes.push_back({.ink = Ink::matte,
                                      .points = {corners.begin(), corners.end()},
                                      .filled = true,
                                      .fill = fill});
    }
    if (!fill) overlay.add_rect(Ink::hover, {.size = size}, {}, safe_area);
}

void draw_shots(Overlay& overlay, const Session& session, std::optional<std::size_t> selected,
                double ui_scale) {
    const std::vector<Shot>& shots = session.document().settings.shots;
    const Viewport viewport = session.viewport();
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Rect framed =
            Viewport::of(shots[index].camera, session.document().settings.frame.value_or(session.size()))
                .visible();
        // Beside the safe area, one that runs out of sight is only clutter.
        if (session.document().settings.frame && index != selected &&
            !viewport.visible().contains(framed.grown(framed.size().x / 2)))
            continue;
        overlay.add_rect(index == selected ? Ink::selection : Ink::shot, viewport, {}, framed);
        const glm::dvec2 corner = viewport.to_pixel(framed.min) + 6 * ui_scale;
        if (Rect{{0, 0}, viewport.size}.contains(corner))
            overlay.labels.push_back(
                {corner, fmt::format("Shot {} at {:.4g} s", index + 1, shots[index].time)});
    }
}

}  // namespace scenery
