#include "app/editor/tools/selection_drag.h"

#include <fmt/core.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <utility>

#include "app/editor/commands/pose_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/editor/commands/shape_commands.h"
#include "renderer/operations/erase.h"
#include "renderer/operations/items.h"

namespace scenery {
namespace {

/// A surface keeps its scale, and so the size of its pattern. `stretch` is in its parent's frame.
void stretch_surface(Item& item, const Transform& stretch) {
    const Transform frame = item.placement.transform();
    SurfaceItem& surface = *item.surface();
    if (surface.shaping->path) {
        stretch_shaping(surface, frame.inverse() * stretch * frame);
        return;
    }
    const glm::dvec2 middle = stretch(frame(surface.size / 2.0));
    const glm::dvec2 size = surface.size * (stretch * frame).axis_lengths() / frame.axis_lengths();
    set_outline_size(surface, size);
    item.placement.position = middle - frame.direction(size / 2.0);
}

/// Has an image's size, or a text's, take up what its scale has grown by since it was placed as `before`.
void absorb_scale(Item& item, const Placement& before) {
    const glm::dvec2 factors = item.placement.scale / before.scale;
    if (factors.x <= 0 || factors.y <= 0) return;
    if (ImageItem* image = item.image(); image && image->erased->empty()) {
        image->size = tidied(image->extent() * factors);
        item.placement.scale = before.scale;
    }
    if (TextItem* text = item.text(); text && std::abs(factors.x / factors.y - 1) < 1e-6) {
        Lettering lettering = *text->lettering;
        lettering.format.font_size = tidied(lettering.format.font_size * factors.x);
        lettering.erased = lettering.erased.transformed(Transform::of({0, 0}, 0, factors));
        text->set_lettering(std::move(lettering));
        item.placement.scale = before.scale;
    }
}

}  // namespace

SelectionDrag::SelectionDrag(Session& session, const EditorOptions& options, const SelectionFrame& frame,
                             Handle handle, const Press& press, Aim aim)
    : session_(session),
      options_(options),
      frame_(frame),
      handle_(handle),
      aim_(aim),
      start_(press.in_layer(session, frame.layer)) {
    const ItemTree& tree = session.items();
    for (const ItemId item : selected_items(session)) {
        const Transform shift{layer_shift(session, tree.layer_of(item), frame.layer)};
        originals_.push_back(
            {item, posed_item(session, item), tree[item], shift * to_layer(tree, tree.parent(item))});
    }
}

void SelectionDrag::update(const Pointer& pointer) {
    const glm::dvec2 point = session_.viewport(frame_.layer).to_world(pointer.pixel);
    if (handle_.rotates) {
        rotate(point, pointer.modifiers);
    } else if (handle_ == Handle{}) {
        move(point, pointer.modifiers);
    } else {
        resize(point, pointer.modifiers);
    }
}

void SelectionDrag::move(glm::dvec2 point, Modifiers held) {
    const glm::dvec2 corner = frame_.axes.origin;
    guides_ = guides_for(held, frame_.axes(frame_.box()).moved(point - start_));
    glm::dvec2 travel =
        guides_.snapped(point - start_, Snapping(session_, options_, held).travel_of(corner, point - start_));
    if (held.shift) {
        const int still = std::abs(travel.x) < std::abs(travel.y) ? 0 : 1;
        travel[still] = 0;
        guides_.on_axis.at(still).reset();
    }
    session_.begin("Move");
    for (const Original& original : originals_) {
        Item moved = original.item;
        moved.placement.position += original.parent.inverse().direction(travel);
        put(original, std::move(moved));
    }
    reading_ = fmt::format("{:g}, {:g}", corner.x + travel.x, corner.y + travel.y);
}

bool SelectionDrag::keeps_shape(Modifiers held) const {
    const auto is_prop = [](const Original& each) { return !each.item.surface() && !each.item.is_group(); };
    const bool by_itself =
        handle_.side.x != 0 && handle_.side.y != 0 && std::ranges::all_of(originals_, is_prop);
    return by_itself != held.shift;
}

Rect SelectionDrag::resized_box(glm::dvec2 point, Modifiers held) {
    const Snapping snapping(session_, options_, held);
    const glm::dvec2 size = frame_.size;
    const glm::dvec2 travel = frame_.axes.inverse().direction(point - start_);
    // The grid and the guides run along the world's axes, so a rotated box snaps its size instead of its
    // edges.
    const bool upright = frame_.axes.only_moves();
    const glm::dvec2 side(handle_.side);
    const glm::dvec2 edge = (upright ? frame_.axes.origin : glm::dvec2(0)) + size * glm::max(side, 0.0);
    guides_ = {};
    if (upright && !keeps_shape(held)) {
        const glm::dvec2 reached = edge + travel * glm::abs(side);
        guides_ = guides_for(held, {reached, reached});
        for (const int axis : {0, 1}) {
            if (side[axis] == 0) guides_.on_axis.at(axis).reset();
        }
    }
    const glm::dvec2 least = glm::min(size, snapping.step());
    glm::dvec2 extent =
        glm::max(size + side * guides_.snapped(travel, snapping.travel_of(edge, travel)), least);
    if (keeps_shape(held)) {
        const glm::dvec2 factors = glm::abs(side) * extent / size;
        extent = size * std::max(factors.x, factors.y);
    }
    return Rect::at((size - extent) * (1.0 - side) / 2.0, extent);
}

void SelectionDrag::resize(glm::dvec2 point, Modifiers held) {
    const Rect box = resized_box(point, held);
    reading_ = size_text(box.size());
    session_.begin("Resize");
    if (const Original& only = originals_.front();
        aim_ == Aim::layout && frame_.to_own && only.item.surface() && !only.item.surface()->shaping->path) {
        // As a cut does, this leaves the pattern where it is.
        const Rect part = (*frame_.to_own)(box);
        Item resized = fragment_of(only.item, part);
        SurfaceItem stretched = *only.item.surface();
        set_outline_size(stretched, part.size());
        resized.surface()->shaping = stretched.shaping;
        put(only, std::move(resized));
        return;
    }
    const Transform stretch =
        frame_.axes * Transform::of(box.min, 0, box.size() / frame_.size) * frame_.axes.inverse();
    for (const Original& original : originals_) {
        Item scaled = original.item;
        if (aim_ == Aim::pose) {
            scaled.placement = transformed(original.in_parent(stretch), scaled.placement);
        } else if (scaled.surface()) {
            stretch_surface(scaled, original.in_parent(stretch));
        } else {
            scaled.placement = transformed(original.in_parent(stretch), scaled.placement);
            absorb_scale(scaled, original.item.placement);
        }
        put(original, std::move(scaled));
    }
}

void SelectionDrag::rotate(glm::dvec2 point, Modifiers held) {
    const Original& first = originals_.front();
    const glm::dvec2 pivot = aim_ == Aim::pose && originals_.size() == 1
                                 ? first.parent(first.item.placement.position)
                                 : frame_.pivot();
    const auto bearing = [&](glm::dvec2 of) {
        return std::atan2(of.y - pivot.y, of.x - pivot.x) * (180 / std::numbers::pi);
    };
    const double step = held.shift || Snapping(session_, options_, held).to_grid() ? 15 : 1;
    const double reached = std::round((frame_.rotation() + bearing(point) - bearing(start_)) / step) * step;
    const Transform turn = Transform::of({0, 0}, reached - frame_.rotation()).about(pivot);
    session_.begin("Rotate");
    for (const Original& original : originals_) {
        Item turned = original.item;
        turned.placement = transformed(original.in_parent(turn), turned.placement);
        put(original, std::move(turned));
    }
    reading_ = fmt::format("{}\u00b0", std::lround(std::remainder(reached, 360)));
}

Guides SelectionDrag::guides_for(Modifiers held, const Rect& dragged) const {
    return Guides::find(session_, options_, held, frame_.layer, dragged,
                        [&](ItemId item) { return session_.selection.contains(item); });
}

void SelectionDrag::put(const Original& original, Item changed) {
    const auto tidy = [](glm::dvec2& value, glm::dvec2 before) {
        if (value != before) value = tidied(value);
    };
    tidy(changed.placement.position, original.item.placement.position);
    if (SurfaceItem* surface = changed.surface()) {
        tidy(surface->size, original.item.surface()->size);
        tidy(surface->cut_offset, original.item.surface()->cut_offset);
    }
    if (original.stored.is_keyed() || session_.keys_changes) {
        // The short way round, so that a key at 350 degrees can be followed by one at 370.
        const double before = original.item.placement.rotation;
        changed.placement.rotation = before + std::remainder(changed.placement.rotation - before, 360);
    }
    set_item(session_, original.handle, unposed(session_, original.stored, std::move(changed)));
}

}  // namespace scenery
