#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "materials/color.h"
#include "renderer/geometry/rect.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/layer_summary.h"

namespace scenery {

enum class Repeat : std::uint8_t { none, x, y, xy };

/// One picture, repeated without end.
struct BackdropLayer {
    ImageRef image;
    std::optional<IntRect> region;  ///< Of the image; default: all of it.
    glm::dvec2 position{0};
    glm::dvec2 scale{1};  ///< World units a pixel of the image. A negative one flips it about `position`.
    Repeat repeat = Repeat::xy;
    glm::dvec2 scroll{0};  ///< World units a second.
    Color tint = white;
    Filter filter = Filter::linear;

    [[nodiscard]] IntRect shown_region() const { return region.value_or(IntRect{{0, 0}, image->size}); }
    [[nodiscard]] glm::bvec2 repeats() const {
        return {repeat == Repeat::x || repeat == Repeat::xy, repeat == Repeat::y || repeat == Repeat::xy};
    }
    /// The image is usable, and holds the region.
    [[nodiscard]] bool drawable() const;

    bool operator==(const BackdropLayer&) const = default;
};

/// Why a backdrop cannot have this scale, starting with "expected"; empty if it can.
[[nodiscard]] std::string backdrop_scale_problem(glm::dvec2 scale);

/// One copy of the picture, or the marker that stands in for it.
[[nodiscard]] std::optional<Rect> content_bounds(const BackdropLayer& layer);
[[nodiscard]] LayerSummary summarize(const BackdropLayer& layer);

}  // namespace scenery
