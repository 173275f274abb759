#pragma once

#include <unordered_set>

#include "renderer/plan/shapes/shape_planner.h"

namespace scenery {

/// Turns the images of one layer into quads. An opaque or erased one is a shape like any other. A cut-out is
/// a few quads round what shows of its silhouette.
class ImagePlanner {
public:
    ImagePlanner(const LayerView& view, QuadPlanner& planner, ShapeTools& tools)
        : view_(view), planner_(planner), tools_(tools) {}

    /// `own` includes its own transform and opacity. Returns false if it is covered.
    bool plan(const ImageItem& image, const Inherited& own);

private:
    /// An image, as this view sees it.
    struct Sighting {
        const ImageItem& item;
        Color color;
        Transform to_pixels;      ///< From its own frame.
        Transform to_unit;        ///< From pixels. See `PlacedSprite`.
        IntRect pixels;           ///< The bounds of those that are open.
        std::optional<Rect> box;  ///< Its edges, in pixels, if it is upright.
    };

    /// `make_paint()` is called if any of it shows.
    template <typename MakePaint>
    bool plan_as_shape(const Sighting& seen, const MakePaint& make_paint);
    bool plan_cut_out(const Sighting& seen);

    [[nodiscard]] static PlacedSprite sprite_of(const Sighting& seen);
    [[nodiscard]] Paint atlas_paint(const Sighting& seen, bool opaque);
    [[nodiscard]] Paint own_texture_paint(const Sighting& seen, bool opaque);

    /// `box`, with whole pixels along each side that an image in front shares. Blending two smooth edges
    /// would leave a seam.
    [[nodiscard]] Rect under_neighbours(const Rect& box) const;
    void note_sides(const Sighting& seen);

    const LayerView& view_;
    QuadPlanner& planner_;
    ShapeTools& tools_;
    std::unordered_set<std::uint64_t> sides_;  ///< Those that upright images in front reach to, by hash.
    std::vector<IntRect> boxes_;
};

}  // namespace scenery
