#include "app/editor/commands/surface_commands.h"
#include "app/editor/tools/picking.h"
#include "app/editor/tools/selection_drag.h"

namespace scenery {
namespace {

/// Past this many, only the frame around the selection is drawn.
constexpr std::size_t most_selection_outlines = 2000;

class SelectTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        session.commit();
        press_ = Press{session.viewport(), pointer.pixel};
        held_at_press_ = pointer.modifiers;
    }

    void drag(const Pointer& pointer) override {
        if (!drag_ && !boxing_ && press_->left_behind(session, options, pointer.pixel)) start_drag();
        if (drag_) drag_->update(pointer, Snapping(options, pointer.modifiers, session.view.camera.zoom));
    }

    void release(const Pointer& pointer) override {
        if (drag_) {
            session.end(Phase::done);
        } else if (boxing_) {
            if (!held_at_press_.shift) session.selection.clear();
            for (const FoundSurface& found : surfaces_inside(session, box_to(pointer)))
                session.selection.insert(found.surface->id);
        } else {
            click();
        }
        abandon();
    }

    void abandon() override {
        press_.reset();
        drag_.reset();
        boxing_ = false;
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (pointer && !press_ && !handle_under(pointer->pixel)) {
            if (const auto hovered = click_target(*pointer); hovered && !is_selected(*hovered))
                outline(overlay, Ink::hover, hovered->layer, *hovered->surface);
        }
        if (session.selection.size() > 1 && session.selection.size() <= most_selection_outlines) {
            for (const auto& [layer, surface] : selected_surfaces(session))
                outline(overlay, Ink::selection, layer, *surface);
        }
        if (const auto frame = selection_frame(session)) {
            outline(overlay, Ink::selection, frame->layer, frame->box);
            if (!drag_) draw_handles(overlay, frame->box, session.viewport(frame->layer), options.ui_scale);
        }
        if (pointer && drag_) label_pointer(overlay, *pointer, options, drag_->reading());
        if (pointer && boxing_) {
            const Rect box = box_to(*pointer);
            const Viewport viewport = session.viewport();
            overlay.add_rect(Ink::marquee, viewport, {},
                             {viewport.to_world(box.min), viewport.to_world(box.max)}, true);
        }
    }

    [[nodiscard]] Cursor cursor(const Pointer& pointer) const override {
        if (drag_) return drag_->cursor();
        if (boxing_) return Cursor::crosshair;
        if (const auto handle = handle_under(pointer.pixel))
            return cursor_of(*handle, selection_frame(session)->box.rotation);
        const std::vector<FoundSurface> stack = stack_at(pointer.pixel);
        return !stack.empty() && is_selected(stack.front()) ? Cursor::move : Cursor::arrow;
    }

    [[nodiscard]] std::string hint() const override {
        if (drag_)
            return "Shift keeps the line, the shape or steps of 15 degrees. Ctrl inverts snapping. Esc "
                   "cancels.";
        if (boxing_) return "Selects what lies wholly inside the box.";
        if (session.selection.empty())
            return "Click to select, Shift-drag for a box. Alt-click picks beneath.";
        return "Drag to move, or drag a handle. Arrows nudge. Shift-click adds or removes.";
    }

private:
    [[nodiscard]] bool is_selected(const FoundSurface& found) const {
        return session.selection.contains(found.surface->id);
    }

    [[nodiscard]] std::vector<FoundSurface> stack_at(glm::dvec2 pixel) const {
        constexpr double least_points = 6;
        return surfaces_at(session, pixel, least_points * options.ui_scale);
    }

    [[nodiscard]] std::optional<Handle> handle_under(glm::dvec2 pixel) const {
        const std::optional<SelectionFrame> frame = selection_frame(session);
        if (!frame) return std::nullopt;
        return handle_at(frame->box, session.viewport(frame->layer), pixel, options.ui_scale);
    }

    /// The front surface or, with Alt, the one beneath the selected one, round and round.
    [[nodiscard]] std::optional<FoundSurface> click_target(const Pointer& pointer) const {
        const std::vector<FoundSurface> stack = stack_at(pointer.pixel);
        if (stack.empty()) return std::nullopt;
        if (!pointer.modifiers.alt) return stack.front();
        const auto selected =
            std::ranges::find_if(stack, [&](const auto& found) { return is_selected(found); });
        return stack[(selected == stack.end() ? 1 : selected - stack.begin() + 1) % stack.size()];
    }

    [[nodiscard]] glm::dvec2 press_pixel() const {
        return session.viewport().to_pixel(press_->viewport.to_world(press_->pixel));
    }

    [[nodiscard]] Rect box_to(const Pointer& pointer) const {
        return Rect::between(press_pixel(), pointer.pixel);
    }

    /// A sky or a ground that runs right across the picture. A drag on it is meant as a box.
    [[nodiscard]] bool spans_view(const FoundSurface& found) const {
        const Rect view = session.viewport(found.layer).visible();
        const glm::dvec2 share = bounds_of(*found.surface).clipped(view).size() / view.size();
        return std::max(share.x, share.y) > 0.99;
    }

    void select(const FoundSurface& found) {
        session.selection.insert(found.surface->id);
        session.active_layer = found.layer;
    }

    void click() {
        const std::optional<FoundSurface> target = click_target({press_->pixel, held_at_press_});
        if (!held_at_press_.shift) session.selection.clear();
        if (target && session.selection.erase(target->surface->id) == 0) select(*target);
    }

    /// Whether the press took hold of the selection, which it may have changed to do so.
    bool grab() {
        const std::vector<FoundSurface> stack = stack_at(press_pixel());
        if (stack.empty()) return false;
        if (is_selected(stack.front())) return true;
        if (held_at_press_.alt &&
            std::ranges::any_of(stack, [&](const auto& found) { return is_selected(found); }))
            return true;
        const FoundSurface target = *click_target({press_pixel(), held_at_press_});
        if (held_at_press_.shift || spans_view(target)) return false;
        session.selection.clear();
        select(target);
        return true;
    }

    void start_drag() {
        const std::optional<Handle> handle = handle_under(press_pixel());
        boxing_ = !handle && !grab();
        if (!boxing_) drag_.emplace(session, *selection_frame(session), handle.value_or(Handle{}), *press_);
    }

    void outline(Overlay& overlay, Ink ink, std::size_t layer, const Surface& surface) const {
        overlay.add_surface(ink, session.viewport(layer), surface);
    }

    std::optional<Press> press_;
    Modifiers held_at_press_;
    std::optional<SelectionDrag> drag_;
    bool boxing_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_select_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<SelectTool>(session, options);
}

}  // namespace scenery
