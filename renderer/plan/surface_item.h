#pragma once

#include <optional>

#include "renderer/plan/materials.h"
#include "renderer/plan/shapes/shape_planner.h"

namespace scenery {

/// Turns the surfaces of one layer into quads, and leaves to a `ShapePlanner` those that need more. Its
/// `plan` functions return false for one that is covered.
class SurfacePlanner {
public:
    SurfacePlanner(const Document& document, const LayerView& view, QuadPlanner& planner, ShapeTools& tools)
        : view_(view),
          viewport_(view.viewport),
          planner_(planner),
          smooth_(tools.smooth),
          has_drafts_(!document.expansions.drafts.empty()),
          materials_(document, view, planner, tools),
          shapes_(document, view, materials_, planner, tools) {}

    /// Whether `plan_plain` serves for the plain surfaces of that parent.
    [[nodiscard]] bool keeps_plain(const Inherited& parent) const {
        return parent.frame.only_moves() && !view_.view.direct && !has_drafts_ && !materials_.may_magnify();
    }
    /// A plain surface.
    bool plan_plain(const Footprint& footprint, const Inherited& parent);
    /// Any surface, at `position` of its parent. `own` includes its own transform and opacity.
    bool plan(const SurfaceItem& surface, glm::dvec2 position, const Footprint& footprint,
              const Inherited& own);

private:
    /// The pixels of `bounds` that are still open. They are empty for a speck between pixel centres, which
    /// draws nothing but keeps its style, as that would otherwise come and go. Nothing if it is covered.
    [[nodiscard]] std::optional<IntRect> open_pixels(const Rect& bounds) const;

    const LayerView& view_;
    Viewport viewport_;
    QuadPlanner& planner_;
    bool smooth_;
    bool has_drafts_;
    Materials materials_;
    ShapePlanner shapes_;
};

}  // namespace scenery
