#include "app/editor/tools/selection_drag.h"

#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <utility>

#include "app/editor/commands/surface_commands.h"
#include "renderer/scene/erase.h"

namespace scenery {

SelectionDrag::SelectionDrag(Session& session, const SelectionFrame& frame, Handle handle, const Press& press)
    : session_(session), frame_(frame), handle_(handle), start_(press.in_layer(session, frame.layer)) {
    for (const auto& [layer, surface] : selected_surfaces(session))
        originals_.push_back({layer, *surface, layer_shift(session, layer, frame.layer)});
}

void SelectionDrag::update(const Pointer& pointer, const Snapping& snapping) {
    const glm::dvec2 point = session_.viewport(frame_.layer).to_world(pointer.pixel);
    if (handle_.rotates) {
        rotate(point, snapping.to_grid() || pointer.modifiers.shift);
    } else if (handle_ == Handle{}) {
        move(point, pointer.modifiers.shift, snapping);
    } else {
        resize(point, pointer.modifiers.shift, snapping);
    }
}

void SelectionDrag::move(glm::dvec2 point, bool straight, const Snapping& snapping) {
    const glm::dvec2 corner = to_glm(frame_.box.position);
    glm::dvec2 travel = snapping.travel_of(corner, point - start_);
    if (straight) travel[std::abs(travel.x) < std::abs(travel.y) ? 0 : 1] = 0;
    session_.begin("Move");
    for (const Original& original : originals_) {
        PlacedSurface moved = original.surface;
        moved.position = to_vec2(to_glm(moved.position) + travel);
        put(original, std::move(moved));
    }
    reading_ = fmt::format("{:g}, {:g}", corner.x + travel.x, corner.y + travel.y);
}

Rect SelectionDrag::resized_box(glm::dvec2 point, bool proportional, const Snapping& snapping) const {
    const glm::dvec2 size = to_glm(frame_.box.size);
    const glm::dvec2 travel = frame_of(frame_.box).inverse().direction(point - start_);
    // The grid runs along the world's axes, so a rotated box snaps its size instead of its edges.
    const glm::dvec2 corner = frame_.box.rotation == 0 ? to_glm(frame_.box.position) : glm::dvec2(0);
    const glm::dvec2 side(handle_.side);
    const glm::dvec2 edge = corner + size * glm::max(side, 0.0);
    const glm::dvec2 least = glm::min(size, snapping.step());
    glm::dvec2 extent = glm::max(size + side * snapping.travel_of(edge, travel), least);
    if (proportional) {
        const glm::dvec2 factors = glm::abs(side) * extent / size;
        extent = size * std::max(factors.x, factors.y);
    }
    return Rect::at((size - extent) * (1.0 - side) / 2.0, extent);
}

void SelectionDrag::resize(glm::dvec2 point, bool proportional, const Snapping& snapping) {
    const Rect box = resized_box(point, proportional, snapping);
    reading_ = size_text(box.size());
    session_.begin("Resize");
    if (originals_.size() == 1) {
        // As a cut does, this leaves the pattern where it is.
        put(originals_.front(), fragment_of(originals_.front().surface, box));
        return;
    }
    const glm::dvec2 scale = box.size() / to_glm(frame_.box.size);
    for (const Original& original : originals_) {
        PlacedSurface scaled = original.surface;
        const Transform frame = frame_of(scaled);
        const glm::dvec2 corner = to_glm(frame_.box.position) - original.shift;
        const glm::dvec2 middle = corner + box.min + (frame(to_glm(scaled.size) / 2.0) - corner) * scale;
        const glm::dvec2 size = to_glm(scaled.size) * glm::dvec2(glm::length(frame.x_axis * scale),
                                                                 glm::length(frame.y_axis * scale));
        scaled.size = to_vec2(size);
        scaled.position = to_vec2(middle - frame.direction(size / 2.0));
        put(original, std::move(scaled));
    }
}

void SelectionDrag::rotate(glm::dvec2 point, bool stepped) {
    const glm::dvec2 pivot = frame_of(frame_.box)(to_glm(frame_.box.size) / 2.0);
    const auto bearing = [&](glm::dvec2 of) {
        return std::atan2(of.y - pivot.y, of.x - pivot.x) * (180 / std::numbers::pi);
    };
    const double step = stepped ? 15 : 1;
    const double reached = std::round((frame_.box.rotation + bearing(point) - bearing(start_)) / step) * step;
    const double turn = reached - frame_.box.rotation;
    session_.begin("Rotate");
    for (const Original& original : originals_) {
        PlacedSurface turned = original.surface;
        const glm::dvec2 own_pivot = pivot - original.shift;
        turned.position = to_vec2(Transform::of(own_pivot, turn)(to_glm(turned.position) - own_pivot));
        turned.rotation = tidied(std::remainder(turned.rotation + turn, 360));
        put(original, std::move(turned));
    }
    reading_ = fmt::format("{}\u00b0", std::lround(std::remainder(reached, 360)));
}

void SelectionDrag::put(const Original& original, PlacedSurface changed) {
    for (const auto member : {&Surface::position, &Surface::size, &Surface::cut_offset}) {
        if (changed.*member != original.surface.*member)
            changed.*member = to_vec2(tidied(to_glm(changed.*member)));
    }
    hold_within_limits(changed);
    session_.apply(PutSurface{original.layer, std::move(changed)});
}

}  // namespace scenery
