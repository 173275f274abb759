#include "renderer/plan/surfaces_layer.h"

#include <ranges>

#include "renderer/plan/surface_item.h"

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
          hidden_(hidden) {}

    void plan_children(Parent parent, const Inherited& inherited) {
        const std::vector<ItemTree::Slot> in_view =
            items_.overlapping(parent, inherited.frame.inverse()(view_.viewport.visible()));
        const bool plain_stays_plain = inherited.frame.only_moves() && !view_.view.direct;
        for (const ItemTree::Slot slot : in_view | std::views::reverse) {
            const Footprint& footprint = items_.footprint(slot);
            const bool shows = plain_stays_plain && footprint.form == Footprint::Form::plain
                                   ? surfaces_.plan_plain(footprint, inherited)
                                   : plan_item(items_.handle(slot), inherited);
            if (!shows && hidden_) hidden_->push_back(items_.handle(slot));
        }
    }

private:
    /// Returns false if it is to be listed as hidden.
    bool plan_item(ItemId handle, const Inherited& from_parent) {
        const Item& item = items_[handle];
        const Inherited own{from_parent.frame * item.placement.transform(),
                            from_parent.opacity * item.opacity};
        if (own.opacity == 0 || own.frame.is_degenerate()) return true;
        return std::visit([&](const auto& content) { return plan(content, handle, own); }, item.content);
    }

    bool plan(const SurfaceItem& surface, ItemId handle, const Inherited& own) {
        return surfaces_.plan(surface, items_[handle].placement.position, items_.footprint(handle.index),
                              own);
    }

    bool plan(const GroupItem& /*group*/, ItemId handle, const Inherited& own) {
        const IntRect pixels = view_.viewport.pixels_touched(own.frame(*items_.own_bounds(handle)));
        if (hidden_ || !planner_.coverage().open_part(pixels).empty()) plan_children(handle, own);
        return true;
    }

    const ItemTree& items_;
    const LayerView& view_;
    QuadPlanner& planner_;
    SurfacePlanner surfaces_;
    std::vector<ItemId>* hidden_;
};

}  // namespace

void plan_items(const Document& document, LayerId layer, const LayerView& view, QuadPlanner& planner,
                ShapeTools& tools, std::vector<ItemId>* hidden) {
    TreePlanner(document, view, planner, tools, hidden).plan_children(layer, {.opacity = view.opacity});
}

}  // namespace scenery
