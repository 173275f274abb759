#pragma once

#include <scenery/shape.h>

#include <string>
#include <string_view>
#include <vector>

#include "renderer/geometry/outline.h"
#include "renderer/text/line_shaping.h"

namespace scenery {

struct TextFormat {
    double font_size = 32;  ///< World units to the em.
    TextAlign align = TextAlign::left;
    double line_height = 1.2;  ///< From one baseline to the next, in font sizes.

    bool operator==(const TextFormat&) const = default;
};

/// Text as it is set, with (0, 0) on its first baseline.
struct TextLayout {
    struct Line {
        double baseline = 0;
        std::vector<Caret> carets;  ///< By offset; at least one.
    };

    std::vector<std::vector<Contour>> glyphs;
    std::vector<Line> lines;        ///< At least one.
    std::vector<char32_t> missing;  ///< What the font has no glyph for, each once.
};

/// `text` is UTF-8. A line ends at LF, CR or both.
[[nodiscard]] TextLayout lay_out_text(const Typeface& font, std::string_view text, const TextFormat& format);

}  // namespace scenery
