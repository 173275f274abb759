#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "materials/style_key.h"
#include "renderer/geometry/transform.h"
#include "renderer/scene/blend.h"
#include "renderer/scene/finishes.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/shaping.h"

// What a quad can be filled with. A fill names its resource by key and holds no GL name.

namespace scenery {

/// A style at full density, with what it takes to build and to list it.
struct Style {
    StyleKey key;
    Finish finish;
};

/// The quad's own colour.
struct FlatFill {};

/// Hatching that marks the gap left by a broken file.
struct MarkerFill {};

struct StyleFill {
    Style style;
    Color base_color;  ///< Drawn until the style is ready.
    glm::dvec2 repeats_per_pixel{1};
    Filter filter = Filter::linear;
    bool repeats_down = true;
    bool varied = false;  ///< A repeat is then `varied_periods` of its texture.
};

/// In pixels, as quad.frag has it.
inline constexpr int dither_period = 256;

/// Its aligned coordinates are its offsets.
struct GradientFill {
    GradientType type = GradientType::linear;
    std::vector<ColorStop> stops;
    glm::ivec2 dither_phase{0};  ///< So that a pan, and the parts of a picture, dither alike.
    GradientSpread spread = GradientSpread::pad;
    glm::vec2 focus{0};
    bool premultiplied = true;

    bool operator==(const GradientFill&) const = default;
};

struct ImageFill {
    ImageRef image;
    std::optional<IntRect> region;  ///< Set if the image is a sheet, and only this part of it repeats.
    glm::bvec2 repeats{true};
    glm::dvec2 repeats_per_pixel{1};  ///< Negative on a flipped axis.
    Filter filter = Filter::linear;
    std::string scene_file;  ///< Where the image is named, for messages. Empty for an item.
    std::size_t layer = 0;
    bool opaque = false;            ///< As it is shown here.
    std::optional<IntRect> cut_to;  ///< Set if its texture holds only this part of the image.

    /// Of its texture, at full detail.
    [[nodiscard]] glm::ivec2 size() const { return cut_to ? cut_to->size() : image->size; }
};

/// The picture of the quad's own sprite.
struct AtlasFill {};

struct DrawList;

/// A finish's vector artwork, in one tint.
struct ArtworkSource {
    const Artist* artist = nullptr;  ///< Null if it is items.
    Color tint{255, 255, 255, 255};
    bool varied = false;
    /// While the artwork takes over from its style: the index of that `StyleFill`, and how much of it shows.
    std::uint32_t style_fill = 0;
    float style_share = 0;

    bool operator==(const ArtworkSource&) const = default;
};

/// Vector artwork, drawn afresh for this view: an artist's, or items that are taken as one picture.
struct ArtworkFill {
    ArtworkSource source;
    Rect pattern;                     ///< The part of the pattern that shows.
    Transform to_pixels;              ///< From world units past `pattern.min`.
    IntRect pixels;                   ///< Those that are painted.
    std::shared_ptr<DrawList> items;  ///< Of the size of `pixels`. The tint multiplies them.
    Blend blend = Blend::normal;      ///< With any other, it fills one quad and no edge.
};

using Fill = std::variant<FlatFill, MarkerFill, StyleFill, GradientFill, ImageFill, AtlasFill, ArtworkFill>;

}  // namespace scenery
