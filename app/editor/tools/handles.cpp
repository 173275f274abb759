#include "app/editor/tools/handles.h"

#include <cmath>
#include <numbers>

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

// In points.
constexpr double handle_reach = 6;
constexpr double handle_radius = 3.5;
constexpr double knob_distance = 24;

glm::dvec2 pixel_on(const SelectionFrame& frame, const Viewport& viewport, glm::dvec2 fraction) {
    return viewport.to_pixel(frame.axes(frame.size * fraction));
}

glm::dvec2 knob_pixel(const SelectionFrame& frame, const Viewport& viewport, double ui_scale) {
    return pixel_on(frame, viewport, {0.5, 0}) - frame.axes.y_axis * (knob_distance * ui_scale);
}

void add_handle(Overlay& overlay, const Viewport& viewport, glm::dvec2 pixel, double radius, double rotation,
                int corners) {
    if (!Rect{{0, 0}, viewport.size}.grown(radius).contains(pixel)) return;
    Shape& shape = overlay.shapes.emplace_back(Shape{.ink = Ink::handle, .filled = true});
    for (int corner = 0; corner < corners; ++corner)
        shape.points.push_back(Transform::of(pixel, rotation + 360.0 * corner / corners)(glm::dvec2(radius)));
}

std::optional<SelectionFrame> own_frame(const ItemTree& tree, ItemId item) {
    const std::optional<Rect> bounds = handle_box(tree, item);
    const Transform frame = to_layer(tree, item);
    if (!bounds || bounds->empty() || frame.is_degenerate()) return std::nullopt;
    Transform to_own = Transform::of(bounds->min, 0, 1.0 / frame.axis_lengths());
    if (frame.determinant() < 0) {
        const int mirrored = frame.x_axis.x < 0 ? 0 : 1;
        to_own.origin[mirrored] = bounds->max[mirrored];
        (mirrored == 0 ? to_own.x_axis : to_own.y_axis) *= -1;
    }
    Transform axes = frame * to_own;
    // A length divided by itself may miss 1, and an upright box has to be known as one.
    if (axes.x_axis.y == 0 && axes.y_axis.x == 0)
        axes = Transform::of(axes.origin, axes.x_axis.x > 0 ? 0 : 180);
    return SelectionFrame{tree.layer_of(item), axes, bounds->size() * frame.axis_lengths(), to_own};
}

}  // namespace

glm::dvec2 layer_shift(const Session& session, std::size_t from, std::size_t to) {
    return session.viewport(to).center - session.viewport(from).center;
}

double SelectionFrame::rotation() const {
    return tidied(std::atan2(axes.x_axis.y, axes.x_axis.x) * (180 / std::numbers::pi));
}

std::optional<SelectionFrame> selection_frame(const Session& session) {
    if (session.selection.empty()) return std::nullopt;
    const ItemTree& tree = session.items();
    if (session.selection.size() == 1) return own_frame(tree, *session.selection.begin());
    const std::size_t layer = tree.layer_of(*session.selection.begin());
    std::optional<Rect> bounds;
    for (const ItemId item : session.selection) {
        if (const std::optional<Rect> own = tight_bounds(tree, item, to_layer(tree, item)))
            include(bounds, own->moved(layer_shift(session, tree.layer_of(item), layer)));
    }
    if (!bounds || bounds->empty()) return std::nullopt;
    return SelectionFrame{layer, {bounds->min}, bounds->size()};
}

const std::optional<SelectionFrame>& KeptSelectionFrame::of(const Session& session) {
    const Session::SelectionStamp now = session.selection_stamp();
    const glm::dvec2 center = session.viewpoint().center;
    if (std::exchange(stamp_, now) == now && camera_center_.value_or(center) == center) return frame_;
    frame_ = selection_frame(session);
    const auto parallax = [&](std::size_t layer) {
        return session.document().layers[layer].settings.parallax;
    };
    const bool slides = frame_ && std::ranges::any_of(session.selection, [&](ItemId item) {
                            return parallax(session.items().layer_of(item)) != parallax(frame_->layer);
                        });
    camera_center_ = slides ? std::optional(center) : std::nullopt;
    return frame_;
}

std::optional<Handle> handle_at(const SelectionFrame& frame, const Viewport& viewport, glm::dvec2 pixel,
                                double ui_scale) {
    const double reach = handle_reach * ui_scale;
    const glm::dvec2 from_knob = pixel - knob_pixel(frame, viewport, ui_scale);
    if (std::hypot(from_knob.x, from_knob.y) <= 1.5 * reach) return Handle{.rotates = true};

    const glm::dvec2 local = frame.axes.inverse()(viewport.to_world(pixel)) * viewport.zoom;
    const glm::dvec2 size = frame.size * viewport.zoom;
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

void draw_handles(Overlay& overlay, const SelectionFrame& frame, const Viewport& viewport, double ui_scale) {
    const double radius = handle_radius * ui_scale;
    const glm::dvec2 knob = knob_pixel(frame, viewport, ui_scale);
    if (Rect{{0, 0}, viewport.size}.grown(knob_distance * ui_scale).contains(knob))
        overlay.shapes.push_back({Ink::selection, {pixel_on(frame, viewport, {0.5, 0}), knob}});
    add_handle(overlay, viewport, knob, radius, 0, 12);

    const glm::dvec2 size = frame.size * viewport.zoom;
    for (const double y : {0.0, 0.5, 1.0}) {
        for (const double x : {0.0, 0.5, 1.0}) {
            const bool crowded = (x == 0.5 && size.x < 8 * radius) || (y == 0.5 && size.y < 8 * radius);
            if (crowded || (x == 0.5 && y == 0.5)) continue;
            add_handle(overlay, viewport, pixel_on(frame, viewport, {x, y}), radius, frame.rotation(), 4);
        }
    }
}

}  // namespace scenery
