#include <fmt/core.h>

#include <glm/common.hpp>

#include "app/editor/commands/selecting.h"
#include "app/editor/paths/node_editing.h"
#include "app/editor/tools/placing.h"
#include "app/editor/tools/tool.h"

namespace scenery {
namespace {

/// Drags out the box of a rectangle, an ellipse or a polygon.
class PlaceTool final : public Tool {
public:
    PlaceTool(ToolKind kind, Session& edited, const EditorOptions& chosen)
        : Tool(edited, chosen), kind_(kind) {}

    void press(const Pointer& pointer) override {
        session.commit();
        press_ = Press{session.viewport(), pointer.pixel};
    }

    void drag(const Pointer& pointer) override {
        if (!draft_ && !press_->left_behind(session, options, pointer.pixel)) return;
        if (!draft_) {
            session.begin("Place");
            draft_ = new_draft(session, options);
        }
        const OwnFrame frame(session, options, draft_->parent);
        const Spot spot = frame.snapped(frame.to_own(pointer.pixel), pointer.modifiers, draft_->handle);
        guides_ = pointer.modifiers.shift ? Guides{} : spot.guides;
        const std::size_t layer = find_layer_of(session.document(), draft_->parent).value();
        const glm::dvec2 pressed = frame.to_layer.inverse()(press_->in_layer(session, layer));
        const glm::dvec2 corner = frame.snapped(pressed, pointer.modifiers, draft_->handle).point;
        glm::dvec2 reach = spot.point - corner;
        if (pointer.modifiers.shift) {
            const glm::dvec2 regular = kind_ == ToolKind::polygon ? polygon().bounds().size() : glm::dvec2(1);
            const glm::dvec2 factors = glm::abs(reach) / regular;
            reach = glm::sign(reach) * regular * std::max(factors.x, factors.y);
        }
        const Rect rect = Rect::between(corner, corner + reach);
        size_ = tidied(rect.size());
        if (Rect{{0, 0}, size_}.empty()) {
            session.apply(RemoveItem{draft_->handle});
            return;
        }
        draft_->item.placement.position = tidied(rect.min);
        give_shape(*draft_->item.surface());
        session.apply(*draft_);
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
        if (!draft_) outline_selection(overlay, session);
        if (!pointer) return;
        const OwnFrame frame(session, options, parent_for_items(session));
        if (!draft_) {
            frame.draw_spot(overlay, frame.snapped(frame.to_own(pointer->pixel), pointer->modifiers),
                            pointer->modifiers);
            return;
        }
        if (session.items().contains(draft_->handle))
            overlay.add_item(Ink::selection, frame.viewport, session.items(), draft_->handle);
        guides_.draw(overlay, session);
        label_pointer(overlay, *pointer, options, size_text(size_));
    }

    [[nodiscard]] std::string hint() const override {
        const auto [shape, regular] = kind_ == ToolKind::place ? std::pair("a rectangle", "a square")
                                      : kind_ == ToolKind::ellipse
                                          ? std::pair("an ellipse", "a circle")
                                          : std::pair(options.star ? "a star" : "a polygon", "it regular");
        return fmt::format("Drag {} to place {}. Shift makes {}. Ctrl inverts snapping.", shape,
                           chosen_surface(session, options).finish, regular);
    }

private:
    [[nodiscard]] Outline polygon() const {
        return polygon_outline(options.polygon_sides,
                               options.star ? std::optional(1 - options.star_depth) : std::nullopt);
    }

    void give_shape(SurfaceItem& surface) const {
        surface.size = size_;
        if (kind_ == ToolKind::ellipse) {
            surface.shaping.edit().shape = BoxShape::ellipse;
        } else if (kind_ == ToolKind::polygon) {
            const Outline regular = polygon();
            const Rect box = regular.bounds();
            surface.set_path(mapped(regular, [&](glm::dvec2 point) {
                constexpr double steps = 1e4;
                return tidied(glm::round((point - box.min) / box.size() * steps) / steps * size_);
            }));
        } else if (options.corner_radius > 0) {
            surface.shaping.edit().radius = options.corner_radius;
        }
    }

    ToolKind kind_;
    std::optional<Press> press_;
    std::optional<PlacedItem> draft_;
    glm::dvec2 size_{0};
    Guides guides_;
};

}  // namespace

std::unique_ptr<Tool> make_place_tool(ToolKind kind, Session& session, const EditorOptions& options) {
    return std::make_unique<PlaceTool>(kind, session, options);
}

}  // namespace scenery
