#include "renderer/plan/surfaces_layer.h"

#include <glm/common.hpp>
#include <glm/ext/vector_int2_sized.hpp>
#include <ranges>

#include "renderer/geometry/basic_outlines.h"
#include "renderer/plan/crowd.h"
#include "renderer/plan/group_item.h"
#include "renderer/plan/image_item.h"
#include "renderer/plan/surface_item.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/prefab_art.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// Whether no part of it lies over another, so that it fades alike as one and by itself.
bool is_one_coat(const Item& item) {
    if (const SurfaceItem* paint = item.paint())
        return paint->shaping->trims.size() + (paint->finish.empty() ? 0 : 1) <= 1;
    return item.image() || (item.is_group() && item.group()->isolate);
}

/// Nothing if its items can be planned as any others. `content` is their bounds, `only` is set if it has
/// just one, and `blends` if any does. No view decides this, so that the parts of a picture agree.
std::optional<GroupPicture> picture_of(const GroupItem& group, const Rect& content, const Item* only,
                                       bool blends, const Inherited& own) {
    const bool clips = group.cuts_into(content);
    const bool fades = group.isolate && own.opacity < 1 && !(only && is_one_coat(*only));
    if (!clips && !fades && !(blends && group.keeps_blends_in())) return std::nullopt;
    return GroupPicture{*group.shown_part(content), own.frame, clips ? &group : nullptr,
                        fades ? own.opacity : 1};
}

std::optional<GroupPicture> picture_of(const Part& part, const Inherited& own) {
    if (!part.item.is_group()) return std::nullopt;
    const Parts& inside = *part.inside;
    return picture_of(*part.item.group(), *inside.bounds,
                      inside.list.size() == 1 ? &inside.list.front()->item : nullptr, inside.traits.blends,
                      own);
}

/// What an item passes down at `time`. Nothing if it cannot show.
std::optional<Inherited> passed_to(const Item& item, double time, const Inherited& parent) {
    const Pose pose = item.pose_at(time);
    Inherited own = parent;
    own.frame = parent.frame * pose.placement.transform();
    own.opacity *= pose.opacity;
    if (pose.color != white) {
        own.color = multiplied(parent.color, with_alpha(pose.color, 255));
        own.opacity *= pose.color.a / 255.0;
    }
    if (own.opacity == 0 || own.frame.is_degenerate()) return std::nullopt;
    const bool turns_or_grows = item.animation.is_stored() && (item.animation->has(Channel::scale) ||
                                                               item.animation->has(Channel::rotation));
    if (turns_or_grows || parent.peak_stretch > 0)
        own.peak_stretch = (parent.peak_stretch > 0 ? parent.peak_stretch : most_stretch(parent.frame)) *
                           item.animation->peak_stretch(item.placement);
    return own;
}

/// Walks a layer's tree front to back, and only where it is in view.
class TreePlanner {
public:
    TreePlanner(const Document& document, const LayerView& view, QuadPlanner& planner, ShapeTools& tools,
                std::vector<ItemId>* hidden)
        : document_(document),
          items_(document.items),
          view_(view),
          planner_(planner),
          tools_(tools),
          surfaces_(document, view, planner, tools),
          images_(view, planner, tools),
          hidden_(hidden),
          time_(view.view.time) {}

    void plan_children(Parent parent, const Inherited& inherited) {
        const std::vector<ItemTree::Slot> in_view = inherited.cast == Cast::live
                                                        ? items_.changing_in(parent, visible_in(inherited))
                                                        : items_.overlapping(parent, visible_in(inherited));
        const bool plain_stays_plain = surfaces_.keeps_plain(inherited);
        const FeetRange feet = as_item(parent) ? FeetRange{} : view_.span.feet();
        const bool takes_all = feet.is_all();
        for (const ItemTree::Slot slot : in_view | std::views::reverse) {
            if (!takes_all && !feet.holds(feet_of(items_, slot, time_))) continue;
            const Footprint& footprint = items_.footprint(slot);
            if (is_left_out(footprint, inherited)) continue;
            const bool shows = plain_stays_plain && footprint.form == Footprint::Form::plain
                                   ? plan_plain(footprint, inherited)
                                   : plan_child(items_.handle(slot), inherited);
            if (!shows && hidden_) hidden_->push_back(items_.handle(slot));
        }
    }

    /// `parent` is where the parts lie in the prefab. Returns false past the triangle limit.
    bool plan_repeats(const Parts& parts, const Inherited& parent, const Repeats& repeats) {
        for (std::size_t slot = parts.list.size(); slot-- > 0;) {
            const Footprint& footprint = parts.footprints[slot];
            if (footprint.form == Footprint::Form::nothing) continue;
            const Rect bounds = parent.frame(footprint.bounds);
            const Rect copies{glm::ceil((repeats.window.min - bounds.max) / repeats.period),
                              glm::floor((repeats.window.max - bounds.min) / repeats.period)};
            const Part& part = *parts.list[slot];
            const std::optional<Inherited> own = passed_to(part.item, time_, parent);
            if (!own || copies.min.x > copies.max.x || copies.min.y > copies.max.y) continue;
            const bool comes_apart = part.inside && copies.min != copies.max &&
                                     part.item.blend == Blend::normal && !picture_of(part, *own);
            if (!(comes_apart ? plan_repeats(*part.inside, *own, repeats)
                              : plan_copies(part, footprint, parent, repeats, copies)))
                return false;
        }
        return true;
    }

    /// While the prefab of a finish is open on this layer, it shows with its neighbours, over all else.
    void plan_open_finish(LayerId layer) {
        const std::optional<OpenFinish> open = find_open_finish(document_);
        if (!open || document_.layers[items_.layer_of(open->instance)].id != layer) return;
        const Transform frame = to_layer(items_, open->instance);
        const PrefabArt& art = *open->finish->art;
        if (frame.is_degenerate() || !art.parts) return;
        const Rect shown = open->shown();
        if (art.parts->bounds && shown.contains(*art.parts->bounds)) repeated_ = open->instance;
        const GroupItem window{Shared(rectangle_outline(shown))};
        plan_as_picture({shown, frame, &window}, view_, planner_, tools_, [&](NestedPlan& nested) {
            TreePlanner inner(document_, nested.layer, nested.planner, nested.tools, nullptr);
            inner.time_ = 0;
            inner.plan_repeats(*art.parts, {}, {frame, art.period, inner.visible_in({frame}).clipped(shown)});
        });
    }

private:
    [[nodiscard]] Rect visible_in(const Inherited& inherited) const {
        return inherited.frame.inverse()(view_.viewport.visible());
    }
    [[nodiscard]] bool is_left_out(const Footprint& footprint, const Inherited& parent) const {
        if (tools_.least_side == 0) return false;
        const glm::dvec2 size = parent.frame(footprint.bounds).size();
        return std::max(size.x, size.y) < tools_.least_side;
    }

    [[nodiscard]] bool is_covered(const Rect& own_bounds, const Inherited& own) const {
        return planner_.coverage().open_part(view_.viewport.pixels_touched(own.frame(own_bounds))).empty();
    }

    /// Whether it belongs to the cast that is being planned. A group that has no keys is of both.
    [[nodiscard]] bool is_cast(const Item& item, const Footprint& footprint, const Inherited& parent) const {
        if (parent.cast == Cast::all || (item.is_group() && !item.is_keyed())) return true;
        const glm::dvec2 size = parent.frame(footprint.bounds).size();
        const bool is_live = footprint.traits.changes && std::max(size.x, size.y) >= tools_.live_side;
        return is_live == (parent.cast == Cast::live);
    }

    bool plan_plain(const Footprint& footprint, const Inherited& parent) {
        planner_.set_shade(parent.color);
        return surfaces_.plan_plain(footprint, parent);
    }

    /// Returns false if it is to be listed as hidden.
    bool plan_child(ItemId handle, const Inherited& from_parent) {
        const Item& item = items_[handle];
        const Footprint& footprint = items_.footprint(handle.index);
        if (handle == repeated_ || !is_cast(item, footprint, from_parent)) return true;
        std::optional<Inherited> own = passed_to(item, time_, from_parent);
        if (!own) return true;
        if (item.is_keyed()) own->cast = Cast::all;
        if (item.blend == Blend::normal) return plan_content(handle, *own);
        plan_group(
            GroupPicture{.bounds = *items_.own_bounds(handle), .frame = own->frame, .blend = item.blend},
            *own,
            [&](TreePlanner& planner, const Inherited& inside) { planner.plan_content(handle, inside); });
        return true;
    }

    bool plan_content(ItemId handle, const Inherited& own) {
        const Item& item = items_[handle];
        if (!item.is_group()) return plan_leaf(item, items_.footprint(handle.index), own);
        if (is_covered(*items_.own_bounds(handle), own)) {
            if (hidden_) plan_children(handle, own);
            return true;
        }
        const Siblings& children = items_.siblings(handle);
        const Item* only = children.size() == 1 ? &items_[*items_.last_child(handle, true)] : nullptr;
        plan_group(
            picture_of(*item.group(), *children.bounds(), only, children.traits().blends, own), own,
            [&](TreePlanner& planner, const Inherited& inside) { planner.plan_children(handle, inside); });
        return true;
    }

    /// `plan_items(planner, inherited)` plans what it holds.
    template <typename PlanItems>
    void plan_group(const std::optional<GroupPicture>& picture, Inherited own, const PlanItems& plan_items) {
        if (!picture) {
            plan_items(*this, own);
            return;
        }
        own.opacity /= picture->opacity;
        plan_as_picture(*picture, view_, planner_, tools_, [&](NestedPlan& nested) {
            TreePlanner inner(document_, nested.layer, nested.planner, nested.tools, hidden_);
            inner.repeated_ = repeated_;
            inner.time_ = time_;
            plan_items(inner, own);
        });
    }

    bool plan_leaf(const Item& item, const Footprint& footprint, const Inherited& own) {
        planner_.set_shade(own.color);
        if (const SurfaceItem* paint = item.paint())
            return surfaces_.plan(*paint, item.pose_at(time_).placement.position, footprint, own);
        if (const ImageItem* image = item.image()) return images_.plan(*image, own);
        return plan_parts(*item.parts(), own);
    }

    bool plan_parts(const Parts& parts, const Inherited& inherited) {
        if (is_covered(*parts.bounds, inherited)) return false;
        const std::vector<Siblings::Slot> in_view = parts.overlapping(visible_in(inherited));
        const bool plain_stays_plain = surfaces_.keeps_plain(inherited);
        for (const Siblings::Slot slot : in_view | std::views::reverse) {
            const Footprint& footprint = parts.footprints[slot];
            if (parts.count > most_parts_of_a_prop && is_left_out(footprint, inherited)) continue;
            if (plain_stays_plain && footprint.form == Footprint::Form::plain) {
                plan_plain(footprint, inherited);
            } else if (!plan_part(*parts.list[slot], footprint, inherited)) {
                break;
            }
        }
        return true;
    }

    /// Returns false past the triangle limit.
    bool plan_part(const Part& part, const Footprint& footprint, const Inherited& from_parent) {
        if (tools_.picturing == Picturing::artwork) {
            // An item takes about as long to plan and draw as this many triangles of an artist's.
            planner_.charge(60);
            if (planner_.triangles_left() < 0) return false;
        }
        const std::optional<Inherited> own = passed_to(part.item, time_, from_parent);
        if (!own) return true;
        std::optional<GroupPicture> blended;
        if (part.item.blend != Blend::normal)
            blended = {.bounds = *part.bounds(), .frame = own->frame, .blend = part.item.blend};
        plan_group(blended, *own, [&](TreePlanner& planner, const Inherited& inside) {
            planner.plan_content(part, footprint, inside);
        });
        return true;
    }

    void plan_content(const Part& part, const Footprint& footprint, const Inherited& own) {
        if (!part.inside) {
            plan_leaf(part.item, footprint, own);
            return;
        }
        plan_group(picture_of(part, own), own, [&](TreePlanner& planner, const Inherited& inside) {
            planner.plan_parts(*part.inside, inside);
        });
    }

    /// `parent` is where the footprint lies in the prefab, and `copies` count periods, with both ends.
    bool plan_copies(const Part& part, const Footprint& footprint, const Inherited& parent,
                     const Repeats& repeats, const Rect& copies) {
        const glm::i64vec2 last(copies.size());
        for (std::int64_t row = last.y; row >= 0; --row) {
            for (std::int64_t column = last.x; column >= 0; --column) {
                const Transform shift{(copies.min + glm::dvec2(column, row)) * repeats.period};
                if (!plan_part(part, footprint,
                               {repeats.frame * shift * parent.frame, parent.opacity, parent.color}))
                    return false;
            }
        }
        return true;
    }

    const Document& document_;
    const ItemTree& items_;
    const LayerView& view_;
    QuadPlanner& planner_;
    ShapeTools& tools_;
    SurfacePlanner surfaces_;
    ImagePlanner images_;
    std::vector<ItemId>* hidden_;
    double time_;                     ///< A finish stays as it is at 0.
    std::optional<ItemId> repeated_;  ///< The instance that `plan_open_finish` has shown.
};

}  // namespace

void plan_items(const Document& document, LayerId layer, const LayerView& view, QuadPlanner& planner,
                ShapeTools& tools, std::vector<ItemId>* hidden, Cast cast) {
    TreePlanner tree(document, view, planner, tools, hidden);
    tree.plan_open_finish(layer);
    tree.plan_children(
        layer, {.opacity = view.opacity * view.shade.opacity, .color = view.shade.color, .cast = cast});
}

void plan_repeats(const Document& document, const Parts& parts, const Repeats& repeats, const LayerView& view,
                  QuadPlanner& planner, ShapeTools& tools) {
    TreePlanner(document, view, planner, tools, nullptr).plan_repeats(parts, {}, repeats);
}

}  // namespace scenery
