#include "app/editor/tools/guides.h"

#include <cmath>

namespace scenery {
namespace {

// In points.
constexpr double guide_reach = 6;
constexpr double crowded_reach = 48;
/// Looked at in one moment of a drag. Where the view holds more, only those close by count.
constexpr std::size_t most_neighbours = 1500;

class GuideFinder {
public:
    GuideFinder(const Session& session, const Viewport& viewport, const Rect& dragged, double point_size,
                const std::function<bool(ItemId)>& is_dragged, Guides& guides)
        : session_(session),
          dragged_(dragged),
          view_(viewport.visible()),
          close_by_(dragged.grown(crowded_reach * point_size).clipped(view_)),
          reach_(guide_reach * point_size),
          is_dragged_(is_dragged),
          guides_(guides) {}

    void search(Parent parent, const Transform& frame) {
        const ItemTree& tree = session_.items();
        Rect area = frame.inverse()(view_);
        if (!tree.siblings(parent).has_few_near(area, room_)) area = frame.inverse()(close_by_);
        if (!tree.siblings(parent).has_few_near(area, room_)) return;
        const std::vector<ItemTree::Slot> near = tree.overlapping(parent, area);
        room_ -= std::min(near.size(), room_);
        for (const ItemTree::Slot slot : near) {
            const ItemId handle = tree.handle(slot);
            const Transform own = frame * tree.placement(handle).transform();
            if (is_dragged_(handle) || own.is_degenerate()) continue;
            if (tree[handle].is_group()) {
                search(handle, own);
            } else if (const std::optional<ItemId> prefab = tree.opened_at(handle)) {
                search(*prefab, own);
            } else if (const std::optional<Rect> box = handle_box(tree, handle)) {
                meet(own(*box));
            }
        }
    }

private:
    void meet(const Rect& other) {
        for (const int axis : {0, 1}) {
            for (const double own : {dragged_.min[axis], dragged_.max[axis]}) {
                offer(axis, own, other.min[axis], other);
                offer(axis, own, other.max[axis], other);
            }
            if (!dragged_.empty()) offer(axis, dragged_.center()[axis], other.center()[axis], other);
        }
    }

    void offer(int axis, double own, double at, const Rect& other) {
        std::optional<Guide>& best = guides_.on_axis.at(axis);
        if (std::abs(at - own) > (best ? std::abs(best->pull) : reach_)) return;
        Rect line = dragged_.united(other);
        line.min[axis] = line.max[axis] = at;
        best = Guide{at - own, best && best->line.min[axis] == at ? line.united(best->line) : line};
    }

    const Session& session_;
    Rect dragged_;
    Rect view_;
    Rect close_by_;
    double reach_;
    const std::function<bool(ItemId)>& is_dragged_;
    Guides& guides_;
    std::size_t room_ = most_neighbours;
};

}  // namespace

Guides Guides::find(const Session& session, const EditorOptions& options, Modifiers held, std::size_t layer,
                    const Rect& dragged, const std::function<bool(ItemId)>& is_dragged) {
    Guides guides{layer};
    if (!options.snap_to_items || options.snap || held.ctrl) return guides;
    const Viewport viewport = session.viewport(layer);
    GuideFinder finder(session, viewport, dragged, options.ui_scale / viewport.zoom, is_dragged, guides);
    for (std::size_t other = session.document().layers.size(); other-- > 0;) {
        if (session.shown(other) && session.parallax(other) == session.parallax(layer))
            finder.search(session.document().layers[other].id, {});
    }
    return guides;
}

glm::dvec2 Guides::snapped(glm::dvec2 free, glm::dvec2 otherwise) const {
    for (const int axis : {0, 1}) {
        if (const std::optional<Guide>& guide = on_axis.at(axis)) otherwise[axis] = free[axis] + guide->pull;
    }
    return otherwise;
}

void Guides::draw(Overlay& overlay, const Session& session) const {
    for (const std::optional<Guide>& guide : on_axis) {
        if (!guide) continue;
        const Viewport viewport = session.viewport(layer);
        const Rect line = guide->line.clipped(viewport.visible());
        if (line.min.x <= line.max.x && line.min.y <= line.max.y)
            overlay.shapes.push_back(
                {Ink::guide, {viewport.to_pixel(line.min), viewport.to_pixel(line.max)}});
    }
}

}  // namespace scenery
