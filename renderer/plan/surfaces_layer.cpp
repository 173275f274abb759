#include "renderer/plan/surfaces_layer.h"

#include <ranges>

#include "renderer/plan/image_item.h"
#include "renderer/plan/surface_item.h"
#include "renderer/scene/parts.h"

namespace scenery {
namespace {

/// Walks a layer's tree front to back, and only where it is in view.
class TreePlanner {
public:
    TreePlanner(const Document& document, const LayerView& view, QuadPlanner& planner, ShapeTools& tools,
                std::vector<ItemId>* hidden)
        : items_(document.items),
          view_(view),
          planner_(planner),
          surfaces_(document, view, planner, tools),
          images_(view, planner, tools),
          hidden_(hidden) {}

    void plan_children(Parent parent, const Inherited& inherited) {
        const std::vector<ItemTree::Slot> in_view = items_.overlapping(parent, visible_in(inherited));
        const bool plain_stays_plain = surfaces_.keeps_plain(inherited);
        for (const ItemTree::Slot slot : in_view | std::views::reverse) {
            const Footprint& footprint = items_.footprint(slot);
            const bool shows = plain_stays_plain && footprint.form == Footprint::Form::plain
                                   ? surfaces_.plan_plain(footprint, inherited)
                                   : plan_child(items_.handle(slot), inherited);
            if (!shows && hidden_) hidden_->push_back(items_.handle(slot));
        }
    }

private:
    [[nodiscard]] Rect visible_in(const Inherited& inherited) const {
        return inherited.frame.inverse()(view_.viewport.visible());
    }
    [[nodiscard]] bool is_covered(const Rect& own_bounds, const Inherited& own) const {
        return planner_.coverage().open_part(view_.viewport.pixels_touched(own.frame(own_bounds))).empty();
    }
    /// Nothing if it cannot show.
    [[nodiscard]] static std::optional<Inherited> passed_to(const Item& item, const Inherited& from_parent) {
        const Inherited own{from_parent.frame * item.placement.transform(),
                            from_parent.opacity * item.opacity};
        return own.opacity == 0 || own.frame.is_degenerate() ? std::nullopt : std::optional(own);
    }

    /// Returns false if it is to be listed as hidden.
    bool plan_child(ItemId handle, const Inherited& from_parent) {
        const Item& item = items_[handle];
        const std::optional<Inherited> own = passed_to(item, from_parent);
        if (!own) return true;
        if (!item.is_group()) return plan_leaf(item, items_.footprint(handle.index), *own);
        if (hidden_ || !is_covered(*items_.own_bounds(handle), *own)) plan_children(handle, *own);
        return true;
    }

    bool plan_leaf(const Item& item, const Footprint& footprint, const Inherited& own) {
        if (const SurfaceItem* paint = item.paint())
            return surfaces_.plan(*paint, item.placement.position, footprint, own);
        if (const ImageItem* image = item.image()) return images_.plan(*image, own);
        return plan_parts(*item.instance()->parts, own);
    }

    bool plan_parts(const Parts& parts, const Inherited& inherited) {
        if (is_covered(*parts.bounds, inherited)) return false;
        const std::vector<Siblings::Slot> in_view = parts.overlapping(visible_in(inherited));
        const bool plain_stays_plain = surfaces_.keeps_plain(inherited);
        for (const Siblings::Slot slot : in_view | std::views::reverse) {
            const Footprint& footprint = parts.footprints[slot];
            const auto& [item, inside] = *parts.list[slot];
            if (plain_stays_plain && footprint.form == Footprint::Form::plain) {
                surfaces_.plan_plain(footprint, inherited);
            } else if (const std::optional<Inherited> own = passed_to(item, inherited)) {
                inside ? plan_parts(*inside, *own) : plan_leaf(item, footprint, *own);
            }
        }
        return true;
    }

    const ItemTree& items_;
    const LayerView& view_;
    QuadPlanner& planner_;
    SurfacePlanner surfaces_;
    ImagePlanner images_;
    std::vector<ItemId>* hidden_;
};

}  // namespace

void plan_items(const Document& document, LayerId layer, const LayerView& view, QuadPlanner& planner,
                ShapeTools& tools, std::vector<ItemId>* hidden) {
    TreePlanner(document, view, planner, tools, hidden).plan_children(layer, {.opacity = view.opacity});
}

}  // namespace scenery
