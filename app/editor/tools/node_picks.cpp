#include "app/editor/tools/node_picks.h"

#include <glm/geometric.hpp>
#include <utility>

#include "app/editor/tools/picking.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/items.h"

namespace scenery {
namespace {

/// A quarter of an ellipse is one curve here, however large: more would only be in the way.
Outline editable_outline(const SurfaceItem& surface) {
    const Shaping& shaping = *surface.shaping;
    if (shaping.path) return *shaping.path;
    return shaping.shape == BoxShape::ellipse
               ? ellipse_outline(surface.rect(), max_coordinate)
               : rectangle_outline(surface.rect(), shaping.radius, max_coordinate);
}

}  // namespace

void NodePicks::follow(const Session& session) {
    const std::optional<ItemId> item = only_selected_surface(session);
    const Outline outline = item ? editable_outline(*session.items()[*item].surface()) : Outline();
    const auto size = [](const Contour& contour) { return contour.nodes.size(); };
    if (item != item_ || session.document_number() != document_number_ ||
        !std::ranges::equal(outline.contours(), outline_.contours(), {}, size, size))
        picked.clear();
    item_ = item;
    document_number_ = session.document_number();
    outline_ = outline;
}

std::vector<NodeHandle> NodePicks::shown_handles() const {
    constexpr std::size_t most_nodes = 200;
    std::vector<NodeHandle> handles;
    if (picked.size() > most_nodes) return handles;
    const auto offer = [&](NodeIndex index, NodeSide side) {
        const PathNode& node = node_at(outline_, index);
        if (node.*side != node.point) handles.push_back({index, side});
    };
    for (const NodeIndex index : picked) {
        for (const bool forward : {false, true}) {
            offer(index, forward ? &PathNode::out : &PathNode::in);
            if (const auto next = neighbour_of(outline_.contours(), index, forward);
                next && !picked.contains(*next))
                offer(*next, forward ? &PathNode::in : &PathNode::out);
        }
    }
    return handles;
}

PathPart NodePicks::part_at(const OwnFrame& frame, glm::dvec2 pixel, double ui_scale) const {
    const double reach = node_reach * ui_scale;
    PathPart best;
    double nearest = reach;
    const auto offer = [&](const PathPart& part, glm::dvec2 own) {
        const double distance = glm::distance(frame.to_pixel(own), pixel);
        if (distance > nearest) return;
        best = part;
        nearest = distance;
    };
    for (const NodeHandle& handle : shown_handles())
        offer(handle, node_at(outline_, handle.node).*handle.side);
    for_each_node_in(outline_, frame.to_own(Rect{pixel, pixel}.grown(reach)), [&](NodeIndex index) {
        offer(index, node_at(outline_, index).point);
        return true;
    });
    if (best.index() != 0) return best;
    if (const auto place = outline_.nearest(frame.to_own(pixel), node_reach * frame.point_size()))
        offer(*place, place->point);
    return best;
}

void NodePicks::pick_inside(const OwnFrame& frame, const Rect& pixels) {
    for_each_node_in(outline_, frame.to_own(pixels), [&](NodeIndex index) {
        if (pixels.contains(frame.to_pixel(node_at(outline_, index).point))) picked.insert(index);
        return true;
    });
}

void NodePicks::pick_all() {
    for_each_node_in(outline_, outline_.bounds(), [&](NodeIndex index) {
        picked.insert(picked.end(), index);
        return true;
    });
}

void NodePicks::put(Session& session, const Item& original, const Outline& unchanged, Contours contours) {
    outline_ = Outline(std::move(contours));
    if (outline_.empty()) {
        remove_items(session, std::array{*item_});
        return;
    }
    Item item = original;
    if (outline_ != unchanged) item.surface()->set_path(outline_);
    set_item(session, *item_, std::move(item));
}

}  // namespace scenery
