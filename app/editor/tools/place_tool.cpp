#include <glm/common.hpp>

#include "app/editor/commands/surface_commands.h"
#include "app/editor/tools/handles.h"
#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"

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
        const Snapping snapping(options, pointer.modifiers, session.view.camera.zoom);
        const glm::dvec2 corner = snapping(press_->in_layer(session, draft_->layer));
        glm::dvec2 reach = snapping(session.viewport(draft_->layer).to_world(pointer.pixel)) - corner;
        if (pointer.modifiers.shift)
            reach = glm::sign(reach) * std::max(std::abs(reach.x), std::abs(reach.y));
        const Rect rect = Rect::between(corner, corner + reach);

        PlacedSurface& surface = draft_->surface;
        surface.position = to_vec2(tidied(rect.min));
        surface.size = to_vec2(tidied(rect.size()));
        if (rect.empty()) {
            session.apply(RemoveSurface{draft_->layer, surface.id});
            return;
        }
        hold_within_limits(surface);
        session.apply(*draft_);
    }

    void release(const Pointer& /*pointer*/) override {
        if (draft_ && find_surface(session.document(), draft_->surface.id)) {
            session.selection = {draft_->surface.id};
            session.active_layer = draft_->layer;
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
            overlay.add_surface(Ink::selection, session.viewport(frame->layer), frame->box);
        if (!pointer) return;
        if (draft_) {
            overlay.add_surface(Ink::selection, session.viewport(draft_->layer), draft_->surface);
            label_pointer(overlay, *pointer, options, size_text(to_glm(draft_->surface.size)));
            return;
        }
        const Snapping snapping(options, pointer->modifiers, session.view.camera.zoom);
        if (!snapping.to_grid()) return;
        const std::optional<std::size_t> layer = layer_for_surfaces(session);
        const Viewport viewport = layer ? session.viewport(*layer) : session.viewport();
        const glm::dvec2 corner = snapping(viewport.to_world(pointer->pixel));
        overlay.add_rect(Ink::handle, viewport, {},
                         Rect{corner, corner}.grown(3 * options.ui_scale / viewport.zoom), true);
    }

    [[nodiscard]] std::string hint() const override {
        return "Drag a rectangle to place " + finish_name() +
               ". Shift makes a square. Ctrl inverts snapping.";
    }

private:
    /// The chosen finish may have gone with an undo, or with its scene.
    [[nodiscard]] std::string finish_name() const {
        const auto finish = resolve_finish(options.finish, session.document().settings.finishes);
        return finish ? std::string(finish->name) : EditorOptions{}.finish;
    }

    void start_draft() {
        session.begin("Place");
        PutSurface& draft = draft_.emplace(PutSurface{.layer = ensure_layer_for_surfaces(session)});
        draft.surface.finish = finish_name();
        draft.surface.id = session.new_id(draft.surface.finish);
        draft.surface.tint = options.tint;
        draft.surface.kind = options.kind;
        draft.surface.order = session.surfaces_of(draft.layer)->order_on_top();
        draft.surface.draft = true;
    }

    std::optional<Press> press_;
    std::optional<PutSurface> draft_;
};

}  // namespace

std::unique_ptr<Tool> make_place_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<PlaceTool>(session, options);
}

}  // namespace scenery
