#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

#include "renderer/text/typeface.h"

namespace scenery {

/// A place between characters.
struct Caret {
    std::size_t offset = 0;  ///< Bytes into the text.
    double x = 0;
};

/// One line from its left end, in the font's units, with y up.
struct ShapedLine {
    struct Glyph {
        std::uint32_t number = 0;
        glm::dvec2 position{0};
    };

    std::vector<Glyph> glyphs;
    double width = 0;
    std::vector<Caret> carets;      ///< Before each character and at the end, by offset.
    std::vector<char32_t> missing;  ///< What the font has no glyph for.
};

/// `text` is UTF-8 with no line break. Each run of one script and direction is shaped alone, and the runs are
/// put in the order of the Unicode bidirectional algorithm.
[[nodiscard]] ShapedLine shape_line(const Typeface& font, std::string_view text);

}  // namespace scenery
