#include "app/editor/tools/text_cursor.h"

#include <cmath>

namespace scenery {
namespace {

struct CaretPlace {
    std::size_t line = 0;
    std::size_t index = 0;  ///< Among that line's carets.
};

/// Of the last caret that is not past `offset`.
CaretPlace place_of_caret(const TextLayout& layout, std::size_t offset) {
    const auto first_offset = [](const TextLayout::Line& line) { return line.carets.front().offset; };
    const auto line = std::prev(std::ranges::upper_bound(layout.lines, offset, {}, first_offset));
    const auto caret = std::prev(std::ranges::upper_bound(line->carets, offset, {}, &Caret::offset));
    return {static_cast<std::size_t>(line - layout.lines.begin()),
            static_cast<std::size_t>(caret - line->carets.begin())};
}

std::size_t caret_near(const TextLayout::Line& line, double x) {
    return std::ranges::min(line.carets, {}, [&](const Caret& caret) { return std::abs(caret.x - x); })
        .offset;
}

}  // namespace

std::size_t caret_near(const TextLayout& layout, glm::dvec2 point) {
    // A line's letters stand mostly above its baseline.
    const double descent = layout.lines.size() > 1 ? layout.lines[1].baseline / 4 : 0;
    const auto line =
        std::ranges::lower_bound(layout.lines, point.y - descent, {}, &TextLayout::Line::baseline);
    return caret_near(line == layout.lines.end() ? layout.lines.back() : *line, point.x);
}

std::optional<std::size_t> caret_after(const TextLayout& layout, std::size_t caret, Key key) {
    const auto [line, index] = place_of_caret(layout, caret);
    const std::vector<Caret>& carets = layout.lines[line].carets;
    const TextLayout::Line* above = line > 0 ? &layout.lines[line - 1] : nullptr;
    const TextLayout::Line* below = line + 1 < layout.lines.size() ? &layout.lines[line + 1] : nullptr;
    switch (key) {
        case Key::left:
            if (index > 0) return carets[index - 1].offset;
            return above ? above->carets.back().offset : caret;
        case Key::right:
            if (index + 1 < carets.size()) return carets[index + 1].offset;
            return below ? below->carets.front().offset : caret;
        case Key::up: return above ? caret_near(*above, carets[index].x) : carets.front().offset;
        case Key::down: return below ? caret_near(*below, carets[index].x) : carets.back().offset;
        case Key::home: return carets.front().offset;
        case Key::end: return carets.back().offset;
        default: return std::nullopt;
    }
}

void draw_text_cursor(Overlay& overlay, const Viewport& viewport, const Transform& frame,
                      const TextLayout& layout, double font_size, const TextCursor& cursor) {
    const auto slot_at = [&](const TextLayout::Line& line, double x) {
        return Rect{{x, line.baseline - 0.95 * font_size}, {x, line.baseline + 0.25 * font_size}};
    };
    for (const TextLayout::Line& line : layout.lines) {
        std::optional<Rect> marked;
        for (const Caret& caret : line.carets) {
            if (caret.offset >= cursor.begin() && caret.offset <= cursor.end())
                include(marked, slot_at(line, caret.x));
        }
        if (marked && !marked->empty()) overlay.add_rect(Ink::marquee, viewport, frame, *marked, true);
    }
    const auto [line, index] = place_of_caret(layout, cursor.caret);
    overlay.add_rect(Ink::caret, viewport, frame,
                     slot_at(layout.lines[line], layout.lines[line].carets[index].x));
}

}  // namespace scenery
