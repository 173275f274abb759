#include <cmath>
#include <glm/common.hpp>

#include "app/editor/commands/item_commands.h"
#include "app/editor/paths/curve_fitting.h"
#include "app/editor/paths/node_editing.h"
#include "app/editor/tools/placing.h"
#include "app/editor/tools/tool.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/booleans.h"
#include "renderer/geometry/swept_disc.h"
#include "renderer/operations/combining.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// A stroke shows as a draft line while it is drawn, and becomes an area when it ends.
class BrushTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        session.commit();
        session.selection.clear();
        first_id_ = session.next_id;
        session.begin("Paint");
        draft_ = new_draft(session, options);
        points_ = {layer_point(pointer)};
        show_stroke();
    }

    void drag(const Pointer& pointer) override {
        // With Shift the stroke is straight.
        if (pointer.modifiers.shift) points_.resize(1);
        if (const glm::dvec2 point = layer_point(pointer); point != points_.back()) points_.push_back(point);
        show_stroke();
    }

    void release(const Pointer& /*pointer*/) override {
        session.apply(RemoveItem{draft_->handle});
        session.next_id = first_id_;
        const Item style{.content = chosen_surface(session, options)};
        if (const auto painted = paint_outline(session, draft_->parent, stroke_outline(), style))
            select_items(session, std::array{*painted});
        session.end(Phase::done);
        abandon();
    }

    void abandon() override {
        draft_.reset();
        points_.clear();
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (!pointer) return;
        const glm::dvec2 center = layer_point(*pointer);
        overlay.add_outline(Ink::path, viewport_for_items(session), {},
                            ellipse_outline(Rect{center, center}.grown(size() / 2)));
    }

    [[nodiscard]] std::string hint() const override {
        return "Sweep to paint " + chosen_surface(session, options).finish +
               "; it joins the same paint that it touches. [ and ] size the brush, and Shift goes straight.";
    }

private:
    [[nodiscard]] glm::dvec2 layer_point(const Pointer& pointer) const {
        return viewport_for_items(session).to_world(pointer.pixel);
    }
    [[nodiscard]] double pixel_size() const { return 1 / session.view.camera.zoom; }
    [[nodiscard]] double size() const { return std::max(options.brush_size, 2 * pixel_size()); }
    /// Enough to even out an unsteady hand, and never so much that a thin stroke loses its width.
    [[nodiscard]] double tolerance() const {
        return std::min(std::max(pixel_size() * options.ui_scale, size() / 50), size() / 12);
    }

    void show_stroke() {
        PlacedItem shown = *draft_;
        SurfaceItem& surface = *shown.item.surface();
        if (points_.size() == 1) {
            surface.set_path(ellipse_outline(Rect{points_[0], points_[0]}.grown(size() / 2)));
        } else {
            surface.set_path(outline_through(thinned(points_, tolerance()), false));
            make_line(surface, size());
            TrimBand& line = surface.shaping.edit().trims.front();
            line.follow = false;
            line.cap = TrimCap::round;
        }
        shown.item.placement = transformed(to_layer(session.items(), shown.parent).inverse(), {});
        session.apply(std::move(shown));
    }

    [[nodiscard]] Outline stroke_outline() const {
        const std::vector<glm::dvec2> line = thinned(points_, tolerance());
        Contours moves;
        for (std::size_t i = line.size() > 1 ? 1 : 0; i < line.size(); ++i) {
            const Outline move = swept_disc(line[i > 0 ? i - 1 : 0], line[i], size() / 2);
            std::ranges::copy(move.contours(), std::back_inserter(moves));
        }
        Outline area(std::move(moves));
        if (line.size() > 2) area = simplified(untangled({area}), tolerance());
        const double step = std::pow(10, std::floor(std::log10(tolerance() / 5)));
        return mapped(area, [&](glm::dvec2 point) { return tidied(glm::round(point / step) * step); });
    }

    std::optional<PlacedItem> draft_;
    std::vector<glm::dvec2> points_;  ///< In the layer's units.
    std::uint64_t first_id_ = 0;
};

}  // namespace

std::unique_ptr<Tool> make_brush_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<BrushTool>(session, options);
}

}  // namespace scenery
