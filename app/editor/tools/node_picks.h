#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "app/editor/tools/node_marks.h"

namespace scenery {

struct NodeHandle {
    NodeIndex node;
    NodeSide side = nullptr;
};

/// What of a path a press takes hold of.
using PathPart = std::variant<std::monostate, NodeIndex, NodeHandle, OutlinePlace>;

/// The outline whose points are being edited, and which of them are picked.
class NodePicks {
public:
    /// Catches up with the selection and the document. The picks stay for as long as the nodes are the same
    /// in number.
    void follow(const Session& session);

    /// Nothing unless one surface is selected.
    [[nodiscard]] std::optional<ItemId> item() const { return item_; }
    [[nodiscard]] const Outline& outline() const { return outline_; }

    /// Those of the picked nodes, and those of their neighbours that face them.
    [[nodiscard]] std::vector<NodeHandle> shown_handles() const;
    [[nodiscard]] PathPart part_at(const OwnFrame& frame, glm::dvec2 pixel, double ui_scale) const;
    void pick_inside(const OwnFrame& frame, const Rect& pixels);
    void pick_all();

    /// Makes the surface a path of `contours`, in the open gesture, unless they are what `unchanged` has:
    /// then it is `original` again. With no contour, it goes.
    void put(Session& session, const Item& original, const Outline& unchanged, Contours contours);

    NodeSet picked;

private:
    std::optional<ItemId> item_;
    std::uint64_t document_number_ = 0;
    Outline outline_;
};

}  // namespace scenery
