#include "app/editor/tools/handles.h"

#include <cmath>
#include <numbers>

namespace scenery {
namespace {

// In points.
constexpr double handle_reach = 6;
constexpr double handle_radius = 3.5;
constexpr double knob_distance = 24;

glm::dvec2 pixel_on(const Surface& box, const Viewport& viewport, glm::dvec2 fraction) {
    return viewport.to_pixel(frame_of(box)(to_glm(box.size) * fraction));
}

glm::dvec2 knob_pixel(const Surface& box, const Viewport& viewport, double ui_scale) {
    return pixel_on(box, viewport, {0.5, 0}) - frame_of(box).y_axis * (knob_distance * ui_scale);
}

void add_handle(Overlay& overlay, const Viewport& viewport, glm::dvec2 pixel, double radius, double rotation,
                int corners) {
    if (!Rect{{0, 0}, viewport.size}.grown(radius).contains(pixel)) return;
    Shape& shape = overlay.shapes.emplace_back(Shape{.ink = Ink::handle, .filled = true});
    for (int corner = 0; corner < corners; ++corner)
        shape.points.push_back(Transform::of(pixel, rotation + 360.0 * corner / corners)(glm::dvec2(radius)));
}

}  // namespace

glm::dvec2 layer_shift(const Session& session, std::size_t from, std::size_t to) {
    return session.viewport(to).center - session.viewport(from).center;
}

std::optional<SelectionFrame> selection_frame(const Session& session) {
    std::optional<SelectionFrame> frame;
    std::optional<Rect> bounds;
    for (const std::string& id : session.selection) {
        const std::optional<FoundSurface> found = find_surface(session.document(), id);
        if (!found) continue;
        if (!frame) frame = {found->layer, *found->surface};
        include(bounds, bounds_of(*found->surface).moved(layer_shift(session, found->layer, frame->layer)));
    }
    if (frame && session.selection.size() > 1)
        frame->box = {.position = to_vec2(bounds->min), .size = to_vec2(bounds->size())};
    return frame;
}

std::optional<Handle> handle_at(const Surface& box, const Viewport& viewport, glm::dvec2 pixel,
                                double ui_scale) {
    const double reach = handle_reach * ui_scale;
    const glm::dvec2 from_knob = pixel - knob_pixel(box, viewport, ui_scale);
    if (std::hypot(from_knob.x, from_knob.y) <= 1.5 * reach) return Handle{.rotates = true};

    const glm::dvec2 local = frame_of(box).inverse()(viewport.to_world(pixel)) * viewport.zoom;
    const glm::dvec2 size = to_glm(box.size) * viewport.zoom;
    if (!Rect{{0, 0}, size}.grown(reach).contains(local)) return std::nullopt;
    Handle handle;
    for (const int axis : {0, 1}) {
        // A small box keeps its middle for moving.
        const double inside = std::min(reach, size[axis] / 6);
        handle.side[axis] = local[axis] < inside ? -1 : local[axis] > size[axis] - inside ? 1 : 0;
    }
    return handle == Handle{} ? std::nullopt : std::optional(handle);
}

Cursor cursor_of(Handle handle, double rotation) {
    if (handle.rotates) return Cursor::rotate;
    if (handle == Handle{}) return Cursor::move;
    constexpr std::array by_eighth{Cursor::resize_ew, Cursor::resize_nwse, Cursor::resize_ns,
                                   Cursor::resize_nesw};
    const glm::dvec2 outwards = Transform::of({0, 0}, rotation).direction(handle.side);
    return by_eighth[std::lround(std::atan2(outwards.y, outwards.x) * 4 / std::numbers::pi) & 3];
}

void draw_handles(Overlay& overlay, const Surface& box, const Viewport& viewport, double ui_scale) {
    const double radius = handle_radius * ui_scale;
    const glm::dvec2 knob = knob_pixel(box, viewport, ui_scale);
    if (Rect{{0, 0}, viewport.size}.grown(knob_distance * ui_scale).contains(knob))
        overlay.shapes.push_back({Ink::selection, {pixel_on(box, viewport, {0.5, 0}), knob}});
    add_handle(overlay, viewport, knob, radius, 0, 12);

    const glm::dvec2 size = to_glm(box.size) * viewport.zoom;
    for (const double y : {0.0, 0.5, 1.0}) {
        for (const double x : {0.0, 0.5, 1.0}) {
            const bool crowded = (x == 0.5 && size.x < 8 * radius) || (y == 0.5 && size.y < 8 * radius);
            if (crowded || (x == 0.5 && y == 0.5)) continue;
            add_handle(overlay, viewport, pixel_on(box, viewport, {x, y}), radius, box.rotation, 4);
        }
    }
}

}  // namespace scenery
