#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/session.h"

namespace scenery {

/// What the selected items have in common. A member is nothing where they differ.
struct CommonValues {
    using Pair = std::array<std::optional<double>, 2>;

    std::size_t count = 0;
    std::optional<std::size_t> type;  ///< An index of `ItemContent`.
    std::optional<std::size_t> layer;
    std::optional<std::string> name;
    Pair position;  ///< See `corner_of`.
    std::optional<double> rotation;
    Pair scale;
    std::optional<double> skew;
    std::optional<double> opacity;
    std::optional<Color> color;
    std::optional<Blend> blend;
    std::optional<std::size_t> body;  ///< A `BodyKind`, or one past the last if they take their parent's.
    std::optional<BodyKind> parents_body;
    PropertyList properties;  ///< Those that all have. A value is empty where they differ.

    std::string problem;  ///< Of the only item's file, or with its letters.

    // Of surfaces, and of the faces of texts.
    std::optional<std::string> finish;  ///< Empty for none.
    std::optional<bool> is_flat;        ///< Whether it is paint.
    std::optional<Color> tint;
    bool has_own_tint = false;  ///< Any of them.
    std::optional<Kind> kind;
    Pair size;
    Pair motif;
    std::optional<bool> is_path;
    std::optional<BoxShape> shape;
    std::optional<double> radius;
    std::optional<FillRule> fill_rule;
    std::optional<double> pattern_scale;
    std::optional<double> pattern_rotation;
    std::optional<bool> vary;
    std::optional<bool> has_gradient;
    std::optional<GradientType> gradient_type;
    std::optional<std::vector<ColorStop>> stops;
    std::optional<ColorGradient> gradient;
    std::optional<std::vector<TrimBand>> trims;

    // Of groups.
    std::optional<bool> isolate;
    bool has_clip = false;  ///< Any of them.

    // Of images, with `tint` and `size`.
    std::optional<ImageRef> image;
    std::optional<IntRect> region;
    std::optional<Filter> filter;
    bool has_own_size = false;  ///< Any of them.

    // Of texts.
    std::optional<std::string> text;
    std::optional<FontRef> font;
    std::optional<double> font_size;
    std::optional<TextAlign> align;
    std::optional<double> line_height;

    // Of instances.
    std::optional<std::string> prefab;
    InstanceItem first_instance;
    bool has_overrides = false;  ///< Any of them.
};

[[nodiscard]] CommonValues common_values(const Session& session);

/// Where the first corner of what it shows is in its parent's frame: a surface's position. A text
/// and an instance go by their own (0, 0).
[[nodiscard]] glm::dvec2 corner_of(const ItemTree& tree, ItemId item);

}  // namespace scenery
