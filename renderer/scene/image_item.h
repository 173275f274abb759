#pragma once

#include <optional>
#include <string_view>
#include <tuple>

#include "renderer/geometry/outline.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/shared.h"
#include "renderer/scene/violation.h"

namespace scenery {

/// An image, or a region of one, from (0, 0) to `extent` of its own frame.
struct ImageItem {
    ImageRef image;
    std::optional<IntRect> region;   ///< In its pixels; default: all of it.
    std::optional<glm::dvec2> size;  ///< Default: a world unit a pixel.
    Color tint{255, 255, 255, 255};
    Filter filter = Filter::linear;
    Shared<Outline> erased;  ///< What the eraser has taken, in its own frame.

    /// The pixels of the image that it shows.
    [[nodiscard]] IntRect source() const { return region.value_or(IntRect{{0, 0}, image->size}); }
    /// Why it is drawn as a marker, naming the file; empty if it is not.
    [[nodiscard]] std::string problem() const;
    [[nodiscard]] glm::dvec2 extent() const;
    [[nodiscard]] Rect rect() const { return {{0, 0}, extent()}; }

    bool operator==(const ImageItem&) const = default;
};

[[nodiscard]] inline std::optional<Rect> own_bounds(const ImageItem& image) {
    return image.rect();
}

/// Not where it is transparent.
[[nodiscard]] bool is_hit(const ImageItem& image, glm::dvec2 point, glm::dvec2 least);

inline void shift_pattern(ImageItem& /*image*/, glm::dvec2 /*by*/) {}

[[nodiscard]] inline std::string_view finish_of(const ImageItem& /*image*/) {
    return {};
}

void check_rules(const ImageItem& image, RuleCheck& check);

[[nodiscard]] inline auto members_of(ImageItem& item) {
    auto& [image, region, size, tint, filter, erased] = item;
    return std::tie(image, region, size, tint, filter, erased);
}

}  // namespace scenery
