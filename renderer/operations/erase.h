#pragma once

#include <optional>
#include <span>
#include <vector>

#include "renderer/geometry/swept_disc.h"
#include "renderer/operations/edit_target.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

/// A cut this near an edge goes through to it, so that it leaves no sliver. A surface's own units.
inline constexpr double sliver_width = 0.01;

/// Whether it can be cut into rectangles that look as it does: it is one, it is filled, and it has no trims.
[[nodiscard]] bool is_plain_rectangle(const SurfaceItem& surface);

/// What is left of a surface's outline without what `eraser`, in its own frame, encloses. Nothing if it
/// misses. Trims with no fill are cut as lines, but for those that need a closed contour to have an inside.
[[nodiscard]] std::optional<Outline> outline_without(const SurfaceItem& surface, const Outline& eraser);

enum class Erased : std::uint8_t { missed, partly, wholly };

/// Cuts what `eraser`, untangled and in its own frame, encloses out of any item but a group. A surface
/// becomes a path, an image or a text notes what is `erased`, and an instance overrides the parts that are
/// cut.
[[nodiscard]] Erased erase_from(Item& item, const Outline& eraser);

/// What an eraser over `area` of a layer takes of a rectangle, in its own frame, which `frame` puts upright
/// on that layer. Nothing if it misses.
[[nodiscard]] std::optional<Rect> cut_of(const SurfaceItem& surface, const Transform& frame,
                                         const Rect& area);

/// `part` of a surface's own frame as a surface, with its pattern and gradient where they were. It has the
/// same id.
[[nodiscard]] Item fragment_of(const Item& surface, const Rect& part);

/// The area of `parts` as rectangles of which no two form a rectangle. Edges that all but meet are made to.
[[nodiscard]] std::vector<Rect> joined(std::vector<Rect> parts);

/// What an eraser may touch on one layer.
struct EraserReach {
    std::size_t layer = 0;
    Rect area;  ///< The eraser, in that layer's units.
    std::vector<Leaf> leaves;
};

/// For an eraser over `area` of the world: all that shows there and is not locked. While a prefab is
/// open, only its items.
[[nodiscard]] std::vector<EraserReach> within_reach(const Document& document, const Rect& area,
                                                    const Viewpoint& from);

/// Cuts `area` out of what is within reach or, if `only` has any, out of those of them that are or lie in
/// `only`. A plain rectangle that stands upright on a layer leaves at most four rectangles, of which one
/// keeps its id. Any other item is cut as by `erase_outline`.
void erase_area(EditTarget& target, const Rect& area, const Viewpoint& from,
                std::span<const ItemId> only = {});

/// The same for what an outline of the world encloses, by the nonzero rule. Each item is cut as by
/// `erase_from`, and keeps its handle. What it misses is left alone, and what it covers is removed.
void erase_outline(EditTarget& target, const Outline& eraser, const Viewpoint& from,
                   std::span<const ItemId> only = {});

/// Joins plain rectangles with each other, and with their neighbours from the same surface, wherever that
/// leaves fewer. The oldest are the ones that stay.
void join_fragments(EditTarget& target, std::span<const ItemId> fragments);

}  // namespace scenery
