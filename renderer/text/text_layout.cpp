#include "renderer/text/text_layout.h"

#include <algorithm>

#include "renderer/text/glyph_outlines.h"

namespace scenery {

TextLayout lay_out_text(const Typeface& font, std::string_view text, const TextFormat& format) {
    const double unit = format.font_size / font.units_per_em();
    const double share_left_of_origin = static_cast<double>(format.align) / 2;
    TextLayout layout;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", begin), text.size());
        ShapedLine line = shape_line(font, text.substr(begin, end - begin));
        const glm::dvec2 start(
            -line.width * unit * share_left_of_origin,
            static_cast<double>(layout.lines.size()) * format.line_height * format.font_size);
        const Transform frame{start, {unit, 0}, {0, -unit}};
        for (const ShapedLine::Glyph& glyph : line.glyphs)
            layout.glyphs.push_back(glyph_contours(font, glyph.number, frame * Transform{glyph.position}));
        for (Caret& caret : line.carets) caret = {begin + caret.offset, start.x + caret.x * unit};
        layout.lines.push_back({start.y, std::move(line.carets)});
        for (const char32_t character : line.missing) {
            if (std::ranges::find(layout.missing, character) == layout.missing.end())
                layout.missing.push_back(character);
        }
        begin = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
    }
    return layout;
}

}  // namespace scenery
