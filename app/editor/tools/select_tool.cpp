#include "app/editor/commands/prefab_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/editor/tools/picking.h"
#include "app/editor/tools/selection_drag.h"
#include "app/editor/tools/shape_handles.h"
#include "renderer/scene/tree_queries.h"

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
        if (!drag_ && !shape_drag_ && !boxing_ && press_->left_behind(session, options, pointer.pixel))
            start_drag();
        if (shape_drag_) shape_drag_->update(pointer);
        if (drag_) drag_->update(pointer);
    }

    void release(const Pointer& pointer) override {
        if (drag_ || shape_drag_) {
            session.end(Phase::done);
        } else if (boxing_) {
            if (!held_at_press_.shift) session.selection.clear();
            for (const ItemId item : items_inside(session, box_to(pointer))) session.selection.insert(item);
        } else {
            click();
            if (opens_item_) successor = tool_for_selection();
        }
        abandon();
    }

    /// The click or the drag that this press becomes then picks inside the group or the prefab. On a surface
    /// or a text, a click goes on to its points or its letters.
    void double_click(const Pointer& pointer) override {
        const std::vector<ItemId> stack = stack_at(pointer.pixel);
        if (stack.empty()) return;
        const Item& item = session.items()[stack.front()];
        if (item.is_group()) {
            enter_group(session, stack.front());
        } else if (pointer.modifiers == Modifiers{} && is_selected(stack.front())) {
            opens_item_ = !item.instance();
            if (item.instance()) edit_prefab_at(session, stack.front());
        }
    }

    void abandon() override {
        press_.reset();
        drag_.reset();
        shape_drag_.reset();
        boxing_ = opens_item_ = false;
    }

    [[nodiscard]] bool takes(ToolCommand command) const override {
        return command == ToolCommand::accept &&
               (tool_for_selection() || (only_selected() && only_selected()->instance()));
    }

    void obey(ToolCommand /*command*/) override {
        successor = tool_for_selection();
        if (!successor) edit_prefab_at(session, *session.selection.begin());
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (pointer && !press_ && !handle_under(pointer->pixel) && !shape_handles().at(pointer->pixel)) {
            if (const auto hovered = click_target(*pointer); hovered && !is_selected(*hovered))
                outline(overlay, Ink::hover, *hovered);
        }
        if (session.selection.size() > 1 && session.selection.size() <= most_selection_outlines) {
            for (const ItemId item : session.selection) outline(overlay, Ink::selection, item);
        }
        if (const auto only = only_selected_surface(session);
            only && !session.items()[*only].surface()->is_rectangle())
            outline(overlay, Ink::path, *only);
        if (const auto frame = shape_drag_ ? std::nullopt : frame_.of(session)) {
            overlay.add_rect(Ink::selection, session.viewport(frame->layer), frame->axes, frame->box());
            if (!drag_) draw_handles(overlay, *frame, session.viewport(frame->layer), options.ui_scale);
        }
        if (!drag_) shape_handles().draw(overlay, shape_drag_, pointer);
        if (drag_) drag_->guides().draw(overlay, session);
        if (pointer && drag_) label_pointer(overlay, *pointer, options, drag_->reading());
        if (pointer && boxing_) draw_marquee(overlay, session, box_to(*pointer));
    }

    [[nodiscard]] Cursor cursor(const Pointer& pointer) const override {
        if (drag_) return drag_->cursor();
        if (boxing_) return Cursor::crosshair;
        if (shape_drag_ || shape_handles().at(pointer.pixel)) return Cursor::hand;
        if (const auto handle = handle_under(pointer.pixel))
            return cursor_of(*handle, frame_.of(session)->rotation());
        const std::vector<ItemId> stack = stack_at(pointer.pixel);
        return !stack.empty() && is_selected(stack.front()) ? Cursor::move : Cursor::arrow;
    }

    [[nodiscard]] std::string hint() const override {
        if (drag_)
            return "Shift keeps the line, the shape or steps of 15 degrees. Ctrl inverts snapping. Esc "
                   "cancels.";
        if (boxing_) return "Selects what lies wholly inside the box.";
        if (session.entered)
            return "Inside " + session.items()[*session.entered].title() +
                   (session.items().is_prefab(*session.entered) ? ". Esc leaves the prefab."
                                                                : ". Esc leaves the group.");
        const Item* only = only_selected();
        if (only && only->is_group())
            return "Drag to move, or drag a handle. Double-click to enter the group.";
        if (only && only->instance())
            return "Drag to move, or drag a handle. Double-click to edit its prefab.";
        if (only && only->text()) return "Drag to move, or drag a handle. Double-click to type.";
        if (session.selection.empty())
            return "Click to select, Shift-drag for a box. Alt-click picks beneath.";
        if (only_selected_surface(session))
            return "Drag to move, or drag a handle. Arrows nudge. Double-click or press Enter for its "
                   "points.";
        return "Drag to move, or drag a handle. Arrows nudge. Shift-click adds or removes.";
    }

private:
    [[nodiscard]] bool is_selected(ItemId item) const { return session.selection.contains(item); }

    [[nodiscard]] const Item* only_selected() const {
        return session.selection.size() == 1 ? &session.items()[*session.selection.begin()] : nullptr;
    }

    /// The one that changes the selected item from within.
    [[nodiscard]] std::optional<ToolKind> tool_for_selection() const {
        if (only_selected_surface(session)) return ToolKind::points;
        return only_selected() && only_selected()->text() ? std::optional(ToolKind::text) : std::nullopt;
    }

    [[nodiscard]] std::optional<Handle> handle_under(glm::dvec2 pixel) const {
        const std::optional<SelectionFrame> frame = frame_.of(session);
        if (!frame) return std::nullopt;
        return handle_at(*frame, session.viewport(frame->layer), pixel, options.ui_scale);
    }

    [[nodiscard]] ShapeHandles shape_handles() const { return {session, options, SharpCorners::left_alone}; }

    /// The front item or, with Alt, the one beneath the selected one, round and round.
    [[nodiscard]] std::optional<ItemId> click_target(const Pointer& pointer) const {
        const std::vector<ItemId> stack = stack_at(pointer.pixel);
        if (stack.empty()) return std::nullopt;
        if (!pointer.modifiers.alt) return stack.front();
        const auto selected =
            std::ranges::find_if(stack, [&](const auto& found) { return is_selected(found); });
        return stack[(selected == stack.end() ? 1 : selected - stack.begin() + 1) % stack.size()];
    }

    [[nodiscard]] glm::dvec2 press_pixel() const { return press_->pixel_now(session); }

    [[nodiscard]] Rect box_to(const Pointer& pointer) const {
        return Rect::between(press_pixel(), pointer.pixel);
    }

    /// A sky or a ground that runs right across the picture. A drag on it is meant as a box.
    [[nodiscard]] bool spans_view(ItemId item) const {
        const ItemTree& tree = session.items();
        const Rect view = session.viewport(tree.layer_of(item)).visible();
        const glm::dvec2 share =
            to_layer(tree, item)(*tree.own_bounds(item)).clipped(view).size() / view.size();
        return std::max(share.x, share.y) > 0.99;
    }

    void click() {
        const std::optional<ItemId> target = click_target({press_->pixel, held_at_press_});
        if (!held_at_press_.shift) {
            select_items(session, target ? std::vector{*target} : std::vector<ItemId>());
        } else if (target) {
            toggle_selected(session, *target);
        }
    }

    /// Whether the press took hold of the selection, which it may have changed to do so.
    bool grab() {
        const std::vector<ItemId> stack = stack_at(press_pixel());
        if (stack.empty()) return false;
        if (is_selected(stack.front())) return true;
        if (held_at_press_.alt &&
            std::ranges::any_of(stack, [&](const auto& found) { return is_selected(found); }))
            return true;
        const ItemId target = *click_target({press_pixel(), held_at_press_});
        if (held_at_press_.shift || spans_view(target)) return false;
        select_items(session, std::array{target});
        return true;
    }

    void start_drag() {
        if (const std::optional<ShapeHandle> held = shape_handles().at(press_pixel())) {
            shape_drag_.emplace(session, options, *held, *press_);
            return;
        }
        const std::optional<Handle> handle = handle_under(press_pixel());
        const std::optional<SelectionFrame> frame = handle || grab() ? frame_.of(session) : std::nullopt;
        boxing_ = !frame;
        if (frame) drag_.emplace(session, options, *frame, handle.value_or(Handle{}), *press_);
    }

    void outline(Overlay& overlay, Ink ink, ItemId item) const {
        overlay.add_item(ink, session.viewport(session.items().layer_of(item)), session.items(), item);
    }

    mutable KeptSelectionFrame frame_;
    std::optional<Press> press_;
    Modifiers held_at_press_;
    std::optional<SelectionDrag> drag_;
    std::optional<ShapeDrag> shape_drag_;
    bool boxing_ = false;
    bool opens_item_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_select_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<SelectTool>(session, options);
}

}  // namespace scenery
