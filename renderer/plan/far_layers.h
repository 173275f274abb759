#pragma once

#include "renderer/plan/draw_list.h"
#include "renderer/plan/layer_view.h"
#include "renderer/plan/wanted_picture.h"

namespace scenery {

// From far out, a crowded layer is drawn from square pictures of its regions. Each is painted with smooth
// edges at the nearest power of two of the zoom, so an item smaller than a pixel gives just its share of it.

/// No layer is far at a larger zoom.
inline constexpr double nearest_far_zoom = 0.125;

inline constexpr int region_span = 256;
/// Texels that are painted round those, so that filtering leaves no seam. It keeps blocks of pixels in line.
inline constexpr int region_border = 4;
/// All that is painted of a region's picture.
inline constexpr IntRect region_texels{{0, 0},
                                       {region_span + 2 * region_border, region_span + 2 * region_border}};

[[nodiscard]] int far_level_at(double zoom);
/// In its layer's units. A keyed item is drawn over the regions, unless all its way is shorter than this:
/// such a speck is painted into them, as it is at time 0.
[[nodiscard]] double live_side_at(int level);
[[nodiscard]] WantedPicture picture_for(const RegionId& region);
/// At most this much is wanted for a view of that size, wherever it is.
[[nodiscard]] std::size_t most_region_bytes(const Rect& layer_bounds, const Viewport& viewport);

/// From its layer's units to its picture's texels, as a view that is drawn into it.
[[nodiscard]] Viewport viewport_of(const RegionId& region);
/// The view that paints it. `layer` is the index of its layer.
[[nodiscard]] View view_of(const RegionId& region, std::size_t layer);
[[nodiscard]] RegionId region_at(LayerId layer, int level, glm::dvec2 point);

/// Shows `region` on those `pixels` of `viewport`.
[[nodiscard]] PicturesDraw::Part part_showing(const RegionId& region, const IntRect& pixels,
                                              const Viewport& viewport);

/// The regions that are in view and not covered, from the middle outwards.
[[nodiscard]] PicturesDraw plan_regions(const Document& document, LayerId layer, int level,
                                        const LayerView& view);

}  // namespace scenery
