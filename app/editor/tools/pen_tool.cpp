#include <glm/geometric.hpp>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/editor/tools/node_marks.h"
#include "app/editor/tools/picking.h"
#include "app/editor/tools/tool.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// An end of an open contour in the document.
struct LooseEnd {
    ItemId item;
    Outline path;  ///< As it was when the end was taken up.
    std::size_t contour = 0;
    bool at_start = false;

    [[nodiscard]] const PathNode& node(bool other = false) const {
        const std::vector<PathNode>& nodes = path.contours()[contour].nodes;
        return at_start != other ? nodes.front() : nodes.back();
    }
    /// That node, with the contour running towards this end.
    [[nodiscard]] PathNode oriented(bool other = false) const {
        const PathNode& own = node(other);
        return at_start ? PathNode{own.point, own.out, own.in} : own;
    }
};

/// The nodes stay out of the document until the path ends, which makes it one undo step.
class PenTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        session.commit();
        if (is_stale()) forget();
        press_ = Press{session.viewport(), pointer.pixel};
        before_press_ = nodes_;
        if (nodes_.empty()) {
            start(pointer);
        } else if (is_over_first(pointer.pixel)) {
            closing_ = first_node();
        } else if (is_near(nodes_.back().point, pointer.pixel)) {
            // As a click on the last node makes a corner of it, a drag there aims the next curve alone.
            nodes_.back().out = nodes_.back().point;
            aims_alone_ = true;
        } else {
            nodes_.push_back({next_spot(pointer).point});
        }
    }

    void drag(const Pointer& pointer) override {
        pulling_ = pulling_ || press_->left_behind(session, options, pointer.pixel);
        if (!pulling_) return;
        PathNode& node = closing_ ? *closing_ : nodes_.back();
        const glm::dvec2 out = frame().aimed(node.point, frame().to_own(pointer.pixel), pointer.modifiers);
        if (!closing_ || !pointer.modifiers.alt) node.out = out;
        if (closing_ || (!pointer.modifiers.alt && !aims_alone_))
            node.in = out == node.point ? out : tidied(2.0 * node.point - out);
    }

    void double_click(const Pointer& /*pointer*/) override { twice_ = true; }

    void release(const Pointer& /*pointer*/) override {
        const bool ends = twice_ && !pulling_;
        if (closing_ || ends) finish();
        end_press();
    }

    void abandon() override {
        if (press_) nodes_ = before_press_;
        if (nodes_.empty()) forget();
        end_press();
    }

    [[nodiscard]] bool takes(ToolCommand command) const override {
        using enum ToolCommand;
        return !nodes_.empty() &&
               (command == accept || command == back_out || command == undo || command == remove);
    }

    void obey(ToolCommand command) override {
        if (command == ToolCommand::accept || command == ToolCommand::back_out) {
            finish();
            return;
        }
        nodes_.pop_back();
        if (nodes_.empty()) forget();
    }

    void finish() override {
        const bool usable = !is_stale() && (nodes_.size() > 1 || (closing_ && continued_));
        const std::optional<LooseEnd> end = continued_;
        const std::optional<PathNode> closing = closing_;
        const Contour drawn{nodes_};
        forget();
        if (!usable) return;
        session.run("Draw path", [&] { end ? extend(*end, drawn, closing) : add_path(drawn, closing); });
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (nodes_.empty() || is_stale()) {
            outline_selection(overlay, session);
            if (pointer) draw_start(overlay, *pointer);
            return;
        }
        const OwnFrame own = frame();
        Contour shown{nodes_};
        if (closing_) {
            if (!continued_) shown.nodes.front() = *closing_;
            shown.nodes.push_back(*closing_);
        } else if (pointer && !press_) {
            shown.nodes.push_back(draw_next_node(overlay, *pointer));
        }
        if (continued_) overlay.add_outline(Ink::path, own.viewport, own.to_layer, continued_->path);
        overlay.add_outline(Ink::path, own.viewport, own.to_layer, Outline({shown}));
        for (const NodeSide side : {&PathNode::in, &PathNode::out})
            draw_node_handle(overlay, own, closing_.value_or(nodes_.back()), side, options.ui_scale);
        if (continued_) draw_node(overlay, own, first_node(), false, options.ui_scale);
        for (const PathNode& node : nodes_)
            draw_node(overlay, own, node, &node == &nodes_.back(), options.ui_scale);
    }

    [[nodiscard]] std::string hint() const override {
        if (pulling_) return "Shift keeps steps of 15 degrees. Alt moves one handle alone.";
        if (nodes_.empty())
            return "Click for a corner and drag for a curve, in " + chosen_surface(session, options).finish +
                   ". Start on an end of an open path to go on with it.";
        return "Click the first point to close. Enter ends an open path, and Backspace takes a point back.";
    }

private:
    [[nodiscard]] OwnFrame frame() const {
        return {session, options,
                continued_ ? std::optional<Parent>(continued_->item) : parent_for_items(session)};
    }

    /// The panels or a reload may have changed the path that is being continued.
    [[nodiscard]] bool is_stale() const {
        if (!continued_) return false;
        const ItemTree& tree = session.items();
        const ItemId item = continued_->item;
        return !tree.contains(item) || !tree[item].surface() ||
               tree[item].surface()->shaping->path != continued_->path ||
               !session.editable(tree.layer_of(item)) || find_lock(tree, item);
    }

    [[nodiscard]] bool is_near(glm::dvec2 own, glm::dvec2 pixel) const {
        return glm::distance(frame().to_pixel(own), pixel) <= node_reach * options.ui_scale;
    }

    [[nodiscard]] PathNode first_node() const {
        return continued_ ? continued_->oriented(true) : nodes_.front();
    }

    [[nodiscard]] bool is_over_first(glm::dvec2 pixel) const {
        return (continued_ || nodes_.size() > 1) && is_near(first_node().point, pixel);
    }

    [[nodiscard]] std::optional<LooseEnd> loose_end_at(glm::dvec2 pixel) const {
        const double reach = node_reach * options.ui_scale;
        for (const ItemId item : leaves_at(session, pixel, 2 * reach)) {
            const SurfaceItem* surface = session.items()[item].surface();
            if (!surface || !surface->shaping->path) continue;
            const OwnFrame own(session, options, item);
            LooseEnd end{item, *surface->shaping->path};
            for (; end.contour < end.path.contours().size(); ++end.contour) {
                if (end.path.contours()[end.contour].closed) continue;
                for (const bool at_start : {false, true}) {
                    end.at_start = at_start;
                    if (glm::distance(own.to_pixel(end.node().point), pixel) <= reach) return end;
                }
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Spot next_spot(const Pointer& pointer) const {
        const OwnFrame own = frame();
        const glm::dvec2 point = own.to_own(pointer.pixel);
        if (pointer.modifiers.shift && !nodes_.empty())
            return {own.aimed(nodes_.back().point, point, pointer.modifiers)};
        return own.snapped(point, pointer.modifiers);
    }

    void start(const Pointer& pointer) {
        continued_ = loose_end_at(pointer.pixel);
        aims_alone_ = continued_.has_value();
        nodes_ = {continued_ ? continued_->oriented() : PathNode{next_spot(pointer).point}};
        session.selection.clear();
    }

    void draw_start(Overlay& overlay, const Pointer& pointer) const {
        if (const std::optional<LooseEnd> end = loose_end_at(pointer.pixel)) {
            draw_target(overlay, {session, options, end->item}, end->node().point, options.ui_scale);
        } else if (nodes_.empty()) {
            frame().draw_spot(overlay, next_spot(pointer), pointer.modifiers);
        }
    }

    /// Marks where a click would go, and returns the node that it would make.
    PathNode draw_next_node(Overlay& overlay, const Pointer& pointer) const {
        if (is_over_first(pointer.pixel)) {
            draw_target(overlay, frame(), first_node().point, options.ui_scale);
            return first_node();
        }
        const Spot spot = next_spot(pointer);
        frame().draw_spot(overlay, spot, pointer.modifiers);
        return {spot.point};
    }

    void add_path(Contour drawn, const std::optional<PathNode>& closing) {
        if (closing) drawn.nodes.front() = *closing;
        // There and back in a straight line encloses nothing that could be seen or picked.
        drawn.closed =
            closing && (drawn.nodes.size() > 2 || !drawn.segment(0).is_line() || !drawn.segment(1).is_line());
        Item item{.id = session.new_id(chosen_surface(session, options).finish),
                  .content = chosen_surface(session, options)};
        const glm::dvec2 origin = drawn.nodes.front().point;
        item.placement.position = origin;
        item.surface()->set_path(
            mapped(Outline({drawn}), [&](glm::dvec2 point) { return tidied(point - origin); }));
        if (!drawn.closed) make_line(*item.surface(), options.line_width);
        select_items(session,
                     std::array{add_item(session, ensure_parent_for_items(session), {std::move(item)})});
    }

    void extend(const LooseEnd& end, const Contour& drawn, const std::optional<PathNode>& closing) {
        Contours contours = end.path.contours();
        Contour& contour = contours[end.contour];
        if (end.at_start) contour.reverse();
        contour.nodes.pop_back();
        contour.nodes.insert(contour.nodes.end(), drawn.nodes.begin(), drawn.nodes.end());
        if (closing) contour.nodes.front() = *closing;
        // The way that it runs decides which side of it a pattern's top is on.
        if (end.at_start) contour.reverse();
        contour.closed = closing.has_value();
        Item item = session.items()[end.item];
        item.surface()->set_path(Outline(std::move(contours)));
        set_item(session, end.item, std::move(item));
        select_items(session, std::array{end.item});
    }

    void forget() {
        nodes_.clear();
        before_press_.clear();
        continued_.reset();
        closing_.reset();
    }

    void end_press() {
        press_.reset();
        closing_.reset();
        pulling_ = aims_alone_ = twice_ = false;
    }

    std::vector<PathNode> nodes_;  ///< In `frame()`. The first is the loose end, if there is one.
    std::optional<LooseEnd> continued_;

    std::optional<Press> press_;
    std::vector<PathNode> before_press_;
    std::optional<PathNode> closing_;  ///< The first node, while the press is on it.
    bool pulling_ = false;
    bool aims_alone_ = false;
    bool twice_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_pen_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<PenTool>(session, options);
}

}  // namespace scenery
