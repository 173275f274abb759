#include <cmath>
#include <glm/geometric.hpp>

#include "app/editor/paths/curve_fitting.h"
#include "app/editor/paths/node_editing.h"
#include "app/editor/tools/placing.h"
#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"
#include "renderer/geometry/swept_disc.h"
#include "renderer/operations/erase.h"

namespace scenery {
namespace {

/// A rectangle over more surfaces than this cuts on release: cutting anew at each move would stall the drag.
constexpr std::size_t most_live_cuts = 2000;

class EraseTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        press_ = Press{session.viewport(), pointer.pixel};
        shape_ = options.eraser;
        first_id_ = session.next_id;
        first_selection_ = session.selection.list();
        last_stamp_ = world_of(pointer);
        session.begin_stroke();
        if (shape_ == EraserShape::brush) stamp(world_of(pointer), pointer);
        if (shape_ == EraserShape::round) sweep_disc(pointer);
        if (shape_ == EraserShape::lasso) lasso_ = {snapping_of(pointer)(last_stamp_)};
    }

    void drag(const Pointer& pointer) override {
        switch (shape_) {
            case EraserShape::rectangle: drag_rectangle(pointer); break;
            case EraserShape::brush: sweep_square(pointer); break;
            case EraserShape::round: sweep_disc(pointer); break;
            case EraserShape::lasso: lasso_.push_back(snapping_of(pointer)(world_of(pointer))); break;
        }
    }

    void release(const Pointer& pointer) override {
        if (shape_ == EraserShape::brush) stamp(world_of(pointer), pointer);
        if (put_off_) erase(*area_);
        if (lasso_.size() > 2) erase(lasso_outline());
        session.end_stroke();
        forget();
    }

    void abandon() override {
        if (press_) session.selection.assign(first_selection_);
        forget();
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (options.erase_selection_only) outline_selection(overlay, session);
        if (area_) {
            overlay.add_rect(Ink::eraser, session.viewport(), {}, *area_, put_off_);
            if (pointer) label_pointer(overlay, *pointer, options, size_text(area_->size()));
        }
        overlay.add_outline(Ink::eraser, session.viewport(), {}, outline_through(lasso_, true));
        if (!pointer || area_) return;
        const glm::dvec2 center = world_of(*pointer);
        if (options.eraser == EraserShape::brush)
            overlay.add_rect(Ink::eraser, session.viewport(), {}, brush_at(center, *pointer));
        if (options.eraser == EraserShape::round)
            overlay.add_outline(Ink::eraser, session.viewport(), {},
                                swept_disc(center, center, brush_size() / 2));
    }

    [[nodiscard]] std::string hint() const override {
        if (has_nothing_to_cut()) return "Only the selection is erased, and nothing is selected.";
        const std::string how = options.eraser_sweeps() ? "Sweep to erase; [ and ] size the brush."
                                : options.eraser == EraserShape::lasso ? "Draw round what to erase."
                                                                       : "Drag a rectangle to erase.";
        return session.erasing() ? how + " Enter keeps the cuts, Esc takes them back." : how;
    }

private:
    [[nodiscard]] glm::dvec2 world_of(const Pointer& pointer) const {
        return session.viewport().to_world(pointer.pixel);
    }

    [[nodiscard]] Snapping snapping_of(const Pointer& pointer) const {
        return {session, options, pointer.modifiers};
    }

    /// Never too small to see, which also bounds the stamps of a sweep.
    [[nodiscard]] double brush_size() const {
        return std::max(options.brush_size, 2 / session.view.camera.zoom);
    }

    [[nodiscard]] Rect brush_at(glm::dvec2 center, const Pointer& pointer) const {
        return Rect::at(snapping_of(pointer)(center - brush_size() / 2), glm::dvec2(brush_size()));
    }

    void drag_rectangle(const Pointer& pointer) {
        if (!area_ && !press_->left_behind(session, options, pointer.pixel)) return;
        const Snapping snapping = snapping_of(pointer);
        area_ =
            Rect::between(snapping(press_->viewport.to_world(press_->pixel)), snapping(world_of(pointer)));
        session.cancel_gesture();
        session.next_id = first_id_;
        session.selection.assign(first_selection_);
        session.begin_stroke();
        std::size_t reached = 0;
        for (const EraserReach& reach : reach_of(*area_)) reached += reach.leaves.size();
        put_off_ = reached > most_live_cuts;
        if (!put_off_) erase(*area_);
    }

    void stamp(glm::dvec2 center, const Pointer& pointer) {
        erase(brush_at(center, pointer));
        last_stamp_ = center;
    }

    /// Stamps at even steps, however the pointer's reports fall: each step of a slanted sweep leaves
    /// fragments.
    void sweep_square(const Pointer& pointer) {
        const glm::dvec2 from = last_stamp_;
        const glm::dvec2 travel = world_of(pointer) - from;
        const double spacing = std::max(brush_size() / 4, 1 / session.view.camera.zoom);
        const double steps = std::floor(std::min(glm::length(travel) / spacing, 100'000.0));
        for (int step = 1; step <= steps; ++step)
            stamp(from + glm::normalize(travel) * (step * spacing), pointer);
    }

    void sweep_disc(const Pointer& pointer) {
        const Snapping snapping = snapping_of(pointer);
        erase(swept_disc(snapping(last_stamp_), snapping(world_of(pointer)), brush_size() / 2));
        last_stamp_ = world_of(pointer);
    }

    /// A freehand one is smoothed; one on the grid, or of a few straight moves, keeps its lines.
    [[nodiscard]] Outline lasso_outline() const {
        constexpr std::size_t most_plain_corners = 8;
        const double tolerance = 1.5 * options.ui_scale / session.view.camera.zoom;
        const std::vector<glm::dvec2> corners = thinned(lasso_, tolerance);
        Outline plain = outline_through(corners, true);
        if (options.snap || corners.size() <= most_plain_corners) return plain;
        const OwnFrame world(session, options, std::nullopt);
        return mapped(simplified(plain, tolerance), [&](glm::dvec2 point) { return world.rounded(point); });
    }

    [[nodiscard]] bool has_nothing_to_cut() const {
        return options.erase_selection_only && session.selection.empty();
    }
    [[nodiscard]] std::vector<ItemId> only() const {
        return options.erase_selection_only ? session.selection.list() : std::vector<ItemId>();
    }

    void erase(const Outline& eraser) {
        if (has_nothing_to_cut()) return;
        erase_outline(session, eraser, session.viewpoint(), only());
        session.drop_stale_picks();
    }

    /// The fragments of what is selected are selected too.
    void erase(const Rect& area) {
        if (has_nothing_to_cut()) return;
        const ItemTree& tree = session.items();
        const std::uint64_t first_new = tree.next_serial();
        erase_area(session, area, session.viewpoint(), only());
        if (!options.erase_selection_only) return;
        for (const EraserReach& reach : reach_of(area.grown(1 / session.view.camera.zoom))) {
            for (const Leaf& leaf : reach.leaves) {
                if (tree.order(leaf.handle).serial >= first_new) session.selection.insert(leaf.handle);
            }
        }
        session.drop_stale_picks();
    }

    [[nodiscard]] std::vector<EraserReach> reach_of(const Rect& area) const {
        return within_reach(session.document(), area, session.viewpoint());
    }

    void forget() {
        press_.reset();
        area_.reset();
        lasso_.clear();
        put_off_ = false;
    }

    std::optional<Press> press_;
    EraserShape shape_ = EraserShape::rectangle;
    glm::dvec2 last_stamp_{0};
    std::optional<Rect> area_;
    std::vector<glm::dvec2> lasso_;
    bool put_off_ = false;
    std::uint64_t first_id_ = 0;  ///< Each moment of a drag makes its fragments under the same ids.
    std::vector<ItemId> first_selection_;
};

}  // namespace

std::unique_ptr<Tool> make_erase_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<EraseTool>(session, options);
}

}  // namespace scenery
