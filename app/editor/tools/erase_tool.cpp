#include <cmath>
#include <glm/geometric.hpp>

#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"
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
        sweeping_ = options.eraser == EraserShape::brush;
        first_id_ = session.next_id;
        session.begin_stroke();
        if (sweeping_) stamp(world_of(pointer), pointer);
    }

    void drag(const Pointer& pointer) override {
        if (sweeping_) {
            sweep(pointer);
            return;
        }
        if (!area_ && !press_->left_behind(session, options, pointer.pixel)) return;
        const Snapping snapping = snapping_of(pointer);
        area_ =
            Rect::between(snapping(press_->viewport.to_world(press_->pixel)), snapping(world_of(pointer)));
        session.cancel_gesture();
        session.next_id = first_id_;
        session.begin_stroke();
        std::size_t reached = 0;
        for (const EraserReach& reach : reach_of(*area_)) reached += reach.leaves.size();
        put_off_ = reached > most_live_cuts;
        if (!put_off_) erase(*area_);
    }

    void release(const Pointer& pointer) override {
        if (sweeping_) stamp(world_of(pointer), pointer);
        if (put_off_) erase(*area_);
        session.end_stroke();
        abandon();
    }

    void abandon() override {
        press_.reset();
        area_.reset();
        put_off_ = false;
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (area_) {
            overlay.add_rect(Ink::eraser, session.viewport(), {}, *area_, put_off_);
            if (pointer) label_pointer(overlay, *pointer, options, size_text(area_->size()));
        }
        if (!pointer || area_ || options.eraser != EraserShape::brush) return;
        const Rect brush = brush_at(world_of(*pointer), *pointer);
        overlay.add_rect(Ink::eraser, session.viewport(), {}, brush);
        draw_turned_cuts(overlay, brush);
    }

    [[nodiscard]] std::string hint() const override {
        const std::string how = options.eraser == EraserShape::brush
                                    ? "Sweep to erase; [ and ] size the brush."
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

    void stamp(glm::dvec2 center, const Pointer& pointer) {
        erase(brush_at(center, pointer));
        last_stamp_ = center;
    }

    /// Stamps at even steps, however the pointer's reports fall: each step of a slanted sweep leaves
    /// fragments.
    void sweep(const Pointer& pointer) {
        const glm::dvec2 from = last_stamp_;
        const glm::dvec2 travel = world_of(pointer) - from;
        const double spacing = std::max(brush_size() / 4, 1 / session.view.camera.zoom);
        const double steps = std::floor(std::min(glm::length(travel) / spacing, 100'000.0));
        for (int step = 1; step <= steps; ++step)
            stamp(from + glm::normalize(travel) * (step * spacing), pointer);
    }

    void erase(const Rect& area) { erase_area(session, area, session.viewpoint()); }

    [[nodiscard]] std::vector<EraserReach> reach_of(const Rect& area) const {
        return within_reach(session.document(), area, session.viewpoint());
    }

    /// The brush turns with what it cuts, which its outline alone would not show.
    void draw_turned_cuts(Overlay& overlay, const Rect& brush) const {
        constexpr std::size_t most_shown = 50;
        std::size_t shown = 0;
        for (const EraserReach& reach : reach_of(brush)) {
            for (const auto& [handle, frame] : reach.leaves) {
                const SurfaceItem* surface = session.items()[handle].surface();
                if (!surface || (frame.x_axis.y == 0 && frame.y_axis.x == 0)) continue;
                if (const auto cut = cut_of(*surface, frame, reach.area); cut && ++shown <= most_shown)
                    overlay.add_rect(Ink::eraser, session.viewport(reach.layer), frame, *cut, true);
            }
        }
    }

    std::optional<Press> press_;
    bool sweeping_ = false;
    glm::dvec2 last_stamp_{0};
    std::optional<Rect> area_;
    bool put_off_ = false;
    std::uint64_t first_id_ = 0;  ///< Each moment of a drag makes its fragments under the same ids.
};

}  // namespace

std::unique_ptr<Tool> make_erase_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<EraseTool>(session, options);
}

}  // namespace scenery
