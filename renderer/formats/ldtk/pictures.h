#pragma once

#include <map>
#include <tuple>

#include "renderer/formats/tiles/map_builder.h"

namespace scenery {

/// Places parts of images on a layer. LDtk names pictures by rectangle, so each becomes a tile when first
/// used.
class PicturePlacer {
public:
    explicit PicturePlacer(MapBuilder& builder) : builder_(builder) {}

    /// Makes the tiles of a sheet now, so that their numbers do not depend on which of them are used.
    void add_sheet(const TileImageRef& image, const SheetCut& cut);

    /// Tiles go to `layer`, under `transform`, from now on.
    void start(DraftLayer& layer, const Transform& transform);
    /// Until the next `start`, what lies outside `area` is cut off.
    void clip_to(const Rect& area) { clip_ = area; }

    /// `target` may be flipped, with `max` before `min`. `part` may be fractional, and is cut off at the
    /// image's edge. A null image gives a marker.
    void stretch(const TileImageRef& image, const Rect& part, const Rect& target, double opacity = 1);
    /// Fills `target` with copies of `part`, one of which has its corner at `corner`.
    void repeat(const TileImageRef& image, const Rect& part, const Rect& target, glm::dvec2 corner,
                double opacity = 1);
    void fill(Color color, const Rect& target);

private:
    void place(const TileImageRef& image, const IntRect& part, const Rect& target, double opacity);

    MapBuilder& builder_;
    DraftLayer* layer_ = nullptr;
    Transform transform_;
    std::optional<Rect> clip_;
    std::map<std::tuple<const TileImage*, int, int, int, int>, std::uint32_t> numbers_;
    std::map<std::string, TileImageRef> colors_;
};

}  // namespace scenery
