#include <glm/common.hpp>

#include "app/editor/commands/item_commands.h"
#include "app/editor/tools/guides.h"
#include "app/editor/tools/handles.h"
#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

class PlaceTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        session.commit();
        press_ = Press{session.viewport(), pointer.pixel};
    }

    void drag(const Pointer& pointer) override {
        if (!draft_ && !press_->left_behind(session, options, pointer.pixel)) return;
        if (!draft_) start_draft();
        const Spot spot = spot_at(draft_->parent, viewport().to_world(pointer.pixel), pointer.modifiers);
        guides_ = pointer.modifiers.shift ? Guides{} : spot.guides;
        const glm::dvec2 corner =
            spot_at(draft_->parent, press_->in_layer(session, layer_), pointer.modifiers).point;
        glm::dvec2 reach = spot.point - corner;
        if (pointer.modifiers.shift)
            reach = glm::sign(reach) * std::max(std::abs(reach.x), std::abs(reach.y));
        const Rect rect = Rect::between(corner, corner + reach);

        draft_->item.placement.position = tidied(rect.min);
        draft_->item.surface()->size = tidied(rect.size());
        if (Rect{{0, 0}, tidied(rect.size())}.empty()) {
            session.apply(RemoveItem{draft_->handle});
        } else {
            session.apply(*draft_);
        }
    }

    void release(const Pointer& /*pointer*/) override {
        if (draft_ && session.items().contains(draft_->handle)) {
            select_items(session, std::array{draft_->handle});
            session.end(Phase::done);
        } else {
            session.cancel_gesture();
        }
        abandon();
    }

    void abandon() override {
        press_.reset();
        draft_.reset();
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        // What was just placed stays selected, for the arrows and Delete.
        if (const auto frame = draft_ ? std::nullopt : selection_frame(session))
            overlay.add_rect(Ink::selection, session.viewport(frame->layer), frame->axes, frame->box());
        if (!pointer) return;
        if (draft_) {
            if (session.items().contains(draft_->handle))
                overlay.add_item(Ink::selection, viewport(), session.items(), draft_->handle);
            guides_.draw(overlay, session);
            label_pointer(overlay, *pointer, options, size_text(draft_->item.surface()->size));
        } else if (const std::optional<Parent> parent = parent_for_items(session)) {
            draw_first_corner(overlay, *parent, *pointer);
        }
    }

    [[nodiscard]] std::string hint() const override {
        return "Drag a rectangle to place " + finish_name() +
               ". Shift makes a square. Ctrl inverts snapping.";
    }

private:
    /// Where a corner goes.
    struct Spot {
        glm::dvec2 point;  ///< In the parent's frame.
        Guides guides;
    };

    [[nodiscard]] Viewport viewport() const { return viewport_for_items(session); }

    /// `point` is in the layer's units. In a turned or scaled group the grid is the group's own.
    [[nodiscard]] Spot spot_at(Parent parent, glm::dvec2 point, Modifiers held) const {
        const Snapping snapping(session, options, held);
        const Transform frame = to_layer(session.items(), parent);
        if (!frame.only_moves()) return {snapping(frame.inverse()(point))};
        const Guides guides =
            Guides::find(session, options, held, *find_layer_of(session.document(), parent), {point, point},
                         [&](ItemId item) { return draft_ && item == draft_->handle; });
        return {guides.snapped(point, snapping(point)) - frame.origin, guides};
    }

    void draw_first_corner(Overlay& overlay, Parent parent, const Pointer& pointer) const {
        const auto [point, guides] = spot_at(parent, viewport().to_world(pointer.pixel), pointer.modifiers);
        if (!guides.on_axis[0] && !guides.on_axis[1] &&
            !Snapping(session, options, pointer.modifiers).to_grid())
            return;
        guides.draw(overlay, session);
        const glm::dvec2 corner = to_layer(session.items(), parent)(point);
        overlay.add_rect(Ink::handle, viewport(), {},
                         Rect{corner, corner}.grown(3 * options.ui_scale / viewport().zoom), true);
    }

    /// The chosen finish may have gone with an undo, or with its scene.
    [[nodiscard]] std::string finish_name() const {
        const auto finish = resolve_finish(options.finish, session.document().settings.finishes);
        return finish ? std::string(finish->name) : EditorOptions{}.finish;
    }

    void start_draft() {
        session.begin("Place");
        const Parent parent = ensure_parent_for_items(session);
        layer_ = *find_layer_of(session.document(), parent);
        const SurfaceItem surface{
            .finish = finish_name(), .tint = options.tint, .kind = options.kind, .draft = true};
        draft_ = {session.items().unused_handle(),
                  parent,
                  session.items().order_on_top(parent),
                  {session.new_id(surface.finish), surface}};
    }

    std::optional<Press> press_;
    std::optional<PlacedItem> draft_;
    std::size_t layer_ = 0;
    Guides guides_;
};

}  // namespace

std::unique_ptr<Tool> make_place_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<PlaceTool>(session, options);
}

}  // namespace scenery
