#include "app/editor/tools/shape_handles.h"

#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <ranges>

#include "app/editor/paths/node_editing.h"
#include "app/editor/tools/picking.h"
#include "materials/color.h"
#include "renderer/geometry/facing.h"
#include "renderer/operations/items.h"

namespace scenery {
namespace {

using Role = ShapeHandle::Role;

// In points.
constexpr double shape_handle_reach = 7;
constexpr double shape_handle_gap = 14;
/// A smaller shape has only the handles that move and resize it.
constexpr double least_shape_size = 48;

/// A place on an outline, and the way out of the shape there.
struct TrimAnchor {
    glm::dvec2 point{0};
    glm::dvec2 outwards{0};
    bool closed = false;
};

/// In sight, and where the trim is: as near to the middle of its facing as a few tries find.
std::optional<TrimAnchor> find_trim_anchor(const OwnFrame& frame, const Outline& outline, FillRule rule,
                                           const TrimBand& trim, std::size_t index) {
    const Rect sight = frame.to_own(Rect{{0, 0}, frame.viewport.size});
    const Facing facing = trim.facing ? Facing{trim.facing->x, trim.facing->y} : Facing{};
    const double span = facing.to - facing.from - 360 * std::floor((facing.to - facing.from) / 360);
    const glm::dvec2 wanted =
        Transform::of({0, 0}, facing.is_all_round() ? 0 : facing.from + span / 2).direction({0, -1});
    // Off the middle, where a resizing handle is, and off the other trims' handles.
    constexpr std::array places{0.38, 0.66, 0.2, 0.82};
    const double t = places.at(index % places.size());
    int tries = 48;
    std::optional<TrimAnchor> best;
    double best_score = 0;
    for (std::size_t number = 0; tries > 0 && number < outline.contours().size(); ++number) {
        const Contour& contour = outline.contours()[number];
        const auto consider = [&](std::size_t segment) {
            --tries;
            const Cubic curve = contour.segment(segment);
            TrimAnchor anchor{curve.at(t), {curve.direction(t).y, -curve.direction(t).x}, contour.closed};
            if (contour.closed &&
                outline.contains(anchor.point + anchor.outwards * (frame.point_size() / 4), rule))
                anchor.outwards *= -1;
            // The panels cover the sides of the picture.
            const double score = 4 + glm::dot(anchor.outwards, wanted) -
                                 3 * glm::distance(anchor.point, sight.center()) / glm::length(sight.size());
            if (!sight.contains(anchor.point) || score <= best_score ||
                (contour.closed && !facing.holds(bearing_of(anchor.outwards))))
                return;
            best = anchor;
            best_score = score;
        };
        outline.walk(
            number, [&](const Rect& box) { return tries > 0 && sight.overlaps(box); }, consider,
            [](std::size_t /*first*/, std::size_t /*end*/) {});
    }
    return best;
}

std::string name_of_handle(const ShapeHandle& handle) {
    switch (handle.role) {
        case Role::radius: return "Corner radius";
        case Role::trim_width: return fmt::format("Width of trim {}", handle.index + 1);
        case Role::gradient_from: return "Start of the gradient";
        case Role::gradient_to: return "End of the gradient";
        case Role::gradient_stop: break;
    }
    return fmt::format("Stop {}", handle.index + 1);
}

}  // namespace

ShapeDrag::ShapeDrag(Session& session, const EditorOptions& options, const ShapeHandle& handle,
                     const Press& press)
    : session_(session),
      options_(options),
      handle_(handle),
      item_(*only_selected_surface(session)),
      original_(session.items()[item_]),
      start_(OwnFrame(session, options, item_).to_own(press.pixel_now(session))) {}

void ShapeDrag::update(const Pointer& pointer) {
    const OwnFrame frame(session_, options_, item_);
    const glm::dvec2 travel = frame.to_own(pointer.pixel) - start_;
    const double change = glm::dot(travel, handle_.slope);
    Item item = original_;
    Shaping& shaping = item.surface()->shaping.edit();
    const auto length = [&](double value) { return frame.rounded(glm::dvec2(value)).x; };
    if (handle_.role == Role::radius) {
        const double most = std::min(item.surface()->size.x, item.surface()->size.y) / 2;
        shaping.radius = std::clamp(length(std::min(shaping.radius, most) + change), 0.0, most);
        reading_ = fmt::format("Radius {:g}", shaping.radius);
    } else if (handle_.role == Role::trim_width) {
        double& width = shaping.trims[handle_.index].width;
        width = std::max(length(width + change), std::min(width, 1.0));
        reading_ = fmt::format("Width {:g}", width);
    } else if (handle_.role == Role::gradient_stop) {
        std::vector<ColorStop>& stops = shaping.gradient->stops;
        const std::size_t index = handle_.index;
        stops[index].offset = std::clamp(std::round((stops[index].offset + change) * 100) / 100,
                                         index > 0 ? stops[index - 1].offset : 0,
                                         index + 1 < stops.size() ? stops[index + 1].offset : 1);
        reading_ = fmt::format("{:.0f}%", stops[index].offset * 100);
    } else {
        const bool is_start = handle_.role == Role::gradient_from;
        glm::dvec2& end = is_start ? shaping.gradient->from : shaping.gradient->to;
        glm::dvec2& other = is_start ? shaping.gradient->to : shaping.gradient->from;
        const glm::dvec2 reached = frame.aimed(other, end + travel, pointer.modifiers);
        // A radial one's centre takes its circle along.
        if (is_start && shaping.gradient->type == GradientType::radial) other = tidied(other + reached - end);
        end = reached;
        reading_ = fmt::format("{:g}, {:g}", end.x, end.y);
    }
    session_.begin(handle_.role == Role::radius       ? "Round corners"
                   : handle_.role == Role::trim_width ? "Change trim"
                                                      : "Change gradient");
    set_item(session_, item_, std::move(item));
}

ShapeHandles::ShapeHandles(const Session& session, const EditorOptions& options, SharpCorners sharp)
    : options_(options), viewport_(session.viewport()) {
    const std::optional<ItemId> item = only_selected_surface(session);
    if (!item) return;
    surface_ = session.items()[*item].surface();
    const Shaping& shaping = *surface_->shaping;
    const OwnFrame frame(session, options, *item);
    const glm::dvec2 size = surface_->rect().size() / frame.point_size();
    if (std::max(size.x, size.y) < least_shape_size) return;
    if (!shaping.path && shaping.shape == BoxShape::rectangle &&
        std::min(size.x, size.y) >= 2 * shape_handle_gap &&
        (shaping.radius > 0 || sharp == SharpCorners::offered))
        add_radius(frame);
    for (std::size_t index = 0; index < shaping.trims.size(); ++index)
        add_trim(frame, surface_->outline(), index);
    const auto finish = resolve_finish(surface_->finish, session.document().settings.finishes);
    if (shaping.gradient && finish && finish->is_flat()) add_gradient(frame, *shaping.gradient);
}

void ShapeHandles::add_radius(const OwnFrame& frame) {
    const double radius = std::min({surface_->shaping->radius, surface_->size.x / 2, surface_->size.y / 2});
    const glm::dvec2 pixel =
        frame.to_pixel(glm::dvec2(std::max(radius, shape_handle_gap * frame.point_size())));
    handles_.push_back({Role::radius, 0, pixel, pixel, {0.5, 0.5}});
}

void ShapeHandles::add_trim(const OwnFrame& frame, const Outline& outline, std::size_t index) {
    const TrimBand& trim = surface_->shaping->trims[index];
    const auto anchor = find_trim_anchor(frame, outline, surface_->shaping->fill_rule, trim, index);
    if (!anchor) return;
    const double share = !anchor->closed || trim.align == TrimAlign::center ? 0.5
                         : trim.align == TrimAlign::inside                  ? -1
                                                                            : 1;
    handles_.push_back({Role::trim_width, index,
                        frame.to_pixel(anchor->point + anchor->outwards * (share * trim.width)),
                        frame.to_pixel(anchor->point), anchor->outwards / share});
}

void ShapeHandles::add_gradient(const OwnFrame& frame, const ColorGradient& gradient) {
    const Cubic line = Cubic::line(frame.to_pixel(gradient.from), frame.to_pixel(gradient.to));
    const glm::dvec2 aside = glm::dvec2(line.direction(0).y, -line.direction(0).x) * (18 * options_.ui_scale);
    const glm::dvec2 axis = gradient.to - gradient.from;
    for (std::size_t index = 0; axis != glm::dvec2(0) && index < gradient.stops.size(); ++index) {
        const glm::dvec2 on_line = line.at(gradient.stops[index].offset);
        handles_.push_back(
            {Role::gradient_stop, index, on_line + aside, on_line, axis / glm::dot(axis, axis)});
    }
    handles_.push_back({Role::gradient_from, 0, line.from, line.from});
    handles_.push_back({Role::gradient_to, 0, line.to, line.from});
}

std::optional<ShapeHandle> ShapeHandles::at(glm::dvec2 pixel) const {
    for (const ShapeHandle& handle : handles_ | std::views::reverse) {
        if (glm::distance(handle.pixel, pixel) <= shape_handle_reach * options_.ui_scale) return handle;
    }
    return std::nullopt;
}

void ShapeHandles::draw(Overlay& overlay, const std::optional<ShapeDrag>& drag,
                        const std::optional<Pointer>& pointer) const {
    const Viewport pixels{.size = viewport_.size};
    for (const ShapeHandle& handle : handles_) {
        if (handle.root != handle.pixel)
            overlay.add_outline(Ink::path, pixels, {},
                                outline_through(std::array{handle.root, handle.pixel}, false));
    }
    for (const ShapeHandle& handle : handles_) {
        if (handle.role == Role::gradient_stop) {
            overlay.add_mark(Ink::shape_handle, pixels, handle.pixel, 6 * options_.ui_scale, Mark::square,
                             with_alpha(surface_->shaping->gradient->stops[handle.index].color, 255));
        } else {
            overlay.add_mark(Ink::shape_handle, pixels, handle.pixel, 4 * options_.ui_scale,
                             handle.role == Role::trim_width ? Mark::diamond : Mark::disc);
        }
    }
    if (!pointer) return;
    if (drag) {
        label_pointer(overlay, *pointer, options_, drag->reading());
    } else if (const std::optional<ShapeHandle> hovered = at(pointer->pixel)) {
        label_pointer(overlay, *pointer, options_, name_of_handle(*hovered));
    }
}

}  // namespace scenery
