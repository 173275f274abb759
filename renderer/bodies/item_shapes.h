#pragma once

#include <scenery/colliders.h>

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "renderer/bodies/area.h"
#include "renderer/scene/document.h"

namespace scenery {

/// A group that clips, with the way from its own frame to the world.
struct PlacedClip {
    const GroupItem* group = nullptr;
    Transform frame;
};

/// Turns what a surface, a text or an image covers into bodies.
class ItemShapes {
public:
    ItemShapes(const Document& document, double tolerance) : document_(document), tolerance_(tolerance) {}

    /// Only their geometry. `frame` takes the item to the world.
    [[nodiscard]] std::vector<Body> of(const Item& item, const Transform& frame,
                                       std::span<const PlacedClip> clips);

private:
    /// Whether the band adds to a fill. One that can be seen through, such as a fringe or a glow, does not.
    [[nodiscard]] bool is_firm(const TrimBand& trim) const;
    void cover(const SurfaceItem& surface, const Transform& frame, const AreaGrid& grid, Area& area) const;
    void cover(const ImageItem& image, const Transform& frame, Area& area);

    const Document& document_;
    double tolerance_;
    std::map<std::tuple<const ImageAsset*, Filter, std::array<int, 4>>, Polygons> traced_;
};

}  // namespace scenery
