#pragma once

#include <scenery/shape.h>
#include <scenery/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// The members of each struct are the keys of that type of item in a `.scene` file. Paths are relative to the
// working directory, and read back as absolute.

namespace scenery {

struct ImageProp {
    std::filesystem::path image;  ///< Or a `data:` URI, which the scene then holds.
    std::optional<Box> region;    ///< In whole pixels of the image; default: all of it.
    std::optional<Vec2> size;     ///< Default: a world unit a pixel.
    Color tint{255, 255, 255, 255};
    bool nearest = false;  ///< Its `filter`: for pixel art.

    bool operator==(const ImageProp&) const = default;
};

struct TextProp {
    std::string text;            ///< UTF-8.
    std::filesystem::path font;  ///< Empty for the built-in one.
    double font_size = 32;
    TextAlign align = TextAlign::left;
    double line_height = 1.2;
    std::string finish = "paint";
    std::optional<Color> tint;
    std::vector<Trim> trims;

    bool operator==(const TextProp&) const = default;
};

struct InstanceProp {
    std::string prefab;
    /// A JSON object, such as `{"pane": {"tint": "#346"}}`, or empty for none.
    std::string overrides;

    bool operator==(const InstanceProp&) const = default;
};

using Prop = std::variant<ImageProp, TextProp, InstanceProp>;

/// The keys of the replay step `scatter`.
struct Scatter {
    std::vector<std::string> prefabs;  ///< Each instance takes one at random.
    std::string path;                  ///< SVG path data, in the layer's units.
    bool along = false;                ///< On the path itself, and not over what it encloses.
    std::size_t count = 0;
    double least_scale = 0.8;
    double most_scale = 1.2;
    double turn = 3;  ///< The most degrees, either way.
    bool flip = true;
    std::uint64_t seed = 0;
};

}  // namespace scenery
