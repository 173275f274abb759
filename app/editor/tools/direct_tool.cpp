#include "app/editor/commands/pose_commands.h"
#include "app/editor/commands/prefab_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/editor/tools/motion_path.h"
#include "app/editor/tools/selection_drag.h"
#include "renderer/scene/tree_queries.h"

#include <glm/glm.hpp>
#include <utility>

namespace scenery {
namespace {

/// A drag poses what is selected, or moves a key of its path. Anywhere else it moves the camera.
class DirectTool final : public Tool {
public:
    DirectTool(Session& edited, const EditorOptions& chosen, KeyEditor& keys)
        : Tool(edited, chosen), keys_(keys) {}

    void press(const Pointer& pointer) override {
        session.commit();
        press_ = Press{session.viewport(), pointer.pixel};
        last_pixel_ = pointer.pixel;
        key_ = key_at(pointer.pixel);
        handle_ = key_ ? std::nullopt : handle_under(pointer.pixel);
        keys_.pick(key_ ? std::vector{*key_} : std::vector<KeyRef>());
    }

    void drag(const Pointer& pointer) override {
        if (!key_ && !handle_) {
            session.view.camera =
                panned(session.view.camera, pointer.pixel - std::exchange(last_pixel_, pointer.pixel));
            has_moved_ = has_moved_ || glm::distance(pointer.pixel, press_->pixel) > 3 * options.ui_scale;
            return;
        }
        has_moved_ = has_moved_ || press_->left_behind(session, options, pointer.pixel);
        if (!has_moved_) return;
        if (key_) return move_key(pointer.pixel);
        if (!drag_)
            drag_.emplace(session, options, *frame_.of(session), *handle_, *press_, SelectionDrag::Aim::pose);
        drag_->update(pointer);
    }

    void release(const Pointer& pointer) override {
        if (has_moved_) session.end(Phase::done);
        if (!has_moved_ && opened_) open(*opened_);
        if (!has_moved_ && !key_) click(pointer);
        abandon();
    }

    void double_click(const Pointer& pointer) override {
        const std::optional<ItemId> item = item_at(pointer.pixel);
        if (!item || !(session.items()[*item].is_group() || session.items()[*item].instance())) return;
        // Not at once, since the press may yet become a drag of it.
        opened_ = item;
    }

    void abandon() override {
        press_.reset();
        drag_.reset();
        key_.reset();
        opened_.reset();
        has_moved_ = false;
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        constexpr std::size_t most_paths = 32;
        if (const auto hovered = pointer && !press_ ? item_at(pointer->pixel) : std::nullopt;
            hovered && !session.selection.contains(*hovered))
            overlay.add_item(Ink::hover, session.viewport(session.items().layer_of(*hovered)),
                             session.items(), *hovered);
        if (const std::optional<SelectionFrame>& frame = frame_.of(session)) {
            overlay.add_rect(Ink::selection, session.viewport(frame->layer), frame->axes, frame->box());
            if (!drag_) draw_handles(overlay, *frame, session.viewport(frame->layer), options.ui_scale);
        }
        if (session.selection.size() <= most_paths) {
            for (const ItemId item : session.selection)
                draw_motion_path(overlay, session, keys_, item, options.ui_scale);
        }
        if (drag_) drag_->guides().draw(overlay, session);
        if (pointer && drag_) label_pointer(overlay, *pointer, options, drag_->reading());
    }

    [[nodiscard]] Cursor cursor(const Pointer& pointer) const override {
        if (drag_) return drag_->cursor();
        if (key_ || key_at(pointer.pixel)) return Cursor::crosshair;
        const std::optional<Handle> handle = press_ ? handle_ : handle_under(pointer.pixel);
        return handle && frame_.of(session) ? cursor_of(*handle, frame_.of(session)->rotation())
                                            : Cursor::hand;
    }

    [[nodiscard]] std::string hint() const override {
        if (session.selection.empty())
            return "Drag and zoom to frame a view; K adds it as a shot. Click an item to animate it. P "
                   "plays.";
        if (session.keys_changes)
            return "Move the playhead, then drag the item or a handle: that makes a key. P plays.";
        return "Auto-key is off, so a drag moves all of its keys. The diamonds in the inspector make keys.";
    }

private:
    [[nodiscard]] std::optional<ItemId> item_at(glm::dvec2 pixel) const {
        const std::vector<ItemId> stack = stack_at(pixel);
        return stack.empty() ? std::nullopt : std::optional(stack.front());
    }

    /// But for the one at the playhead, where the item itself is.
    [[nodiscard]] std::optional<KeyRef> key_at(glm::dvec2 pixel) const {
        if (session.selection.size() != 1) return std::nullopt;
        const std::optional<KeyRef> key =
            path_key_at(session, *session.selection.begin(), pixel, options.ui_scale);
        return key && key->time != session.view.time ? key : std::nullopt;
    }

    /// A selected item is taken hold of even behind others, as it may be passing behind them.
    [[nodiscard]] std::optional<Handle> handle_under(glm::dvec2 pixel) const {
        const std::optional<SelectionFrame>& frame = frame_.of(session);
        if (!frame) return std::nullopt;
        if (const auto handle = handle_at(*frame, session.viewport(frame->layer), pixel, options.ui_scale))
            return handle;
        const auto is_selected = [&](ItemId item) { return session.selection.contains(item); };
        return std::ranges::any_of(stack_at(pixel), is_selected) ? std::optional(Handle{}) : std::nullopt;
    }

    void open(ItemId item) {
        if (session.items()[item].is_group()) return enter_group(session, item);
        edit_prefab_at(session, item);
    }

    void click(const Pointer& pointer) {
        const std::optional<ItemId> item = item_at(pointer.pixel);
        if (!pointer.modifiers.shift)
            select_items(session, item ? std::vector{*item} : std::vector<ItemId>());
        if (pointer.modifiers.shift && item) toggle_selected(session, *item);
    }

    void move_key(glm::dvec2 pixel) {
        const ItemTree& tree = session.items();
        const glm::dvec2 point = to_layer(tree, tree.parent(*as_item(key_->owner)))
                                     .inverse()(session.viewport(tree.layer_of(key_->owner)).to_world(pixel));
        const auto move = [&](Parent /*owner*/, Animation& animation) {
            Keyframe key = *animation.find(Channel::position, key_->time);
            key.value = {glm::round(point * 100.0) / 100.0, 0, 0};
            animation.put(Channel::position, std::move(key));
        };
        change_animations(session, "Move key", {&key_->owner, 1}, move, Phase::live);
    }

    KeyEditor& keys_;
    mutable KeptSelectionFrame frame_;
    std::optional<Press> press_;
    glm::dvec2 last_pixel_{0};
    std::optional<Handle> handle_;
    std::optional<KeyRef> key_;
    std::optional<ItemId> opened_;  ///< By a double click.
    std::optional<SelectionDrag> drag_;
    bool has_moved_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_direct_tool(Session& session, const EditorOptions& options, KeyEditor& keys) {
    return std::make_unique<DirectTool>(session, options, keys);
}

}  // namespace scenery
