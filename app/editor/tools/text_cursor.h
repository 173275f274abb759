#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "app/editor/input.h"
#include "app/editor/overlay.h"
#include "renderer/text/text_layout.h"

namespace scenery {

/// Where typing goes in a text, in bytes. What lies between the two is marked.
struct TextCursor {
    std::size_t caret = 0;
    std::size_t anchor = caret;

    [[nodiscard]] std::size_t begin() const { return std::min(caret, anchor); }
    [[nodiscard]] std::size_t end() const { return std::max(caret, anchor); }
    [[nodiscard]] bool marks() const { return caret != anchor; }
};

/// The place between characters that is nearest to a point of the text's own frame.
[[nodiscard]] std::size_t caret_near(const TextLayout& layout, glm::dvec2 point);

/// Where an arrow, Home or End takes the caret; nothing for any other key.
[[nodiscard]] std::optional<std::size_t> caret_after(const TextLayout& layout, std::size_t caret, Key key);

/// `frame` is from the text's own to `viewport`'s world.
void draw_text_cursor(Overlay& overlay, const Viewport& viewport, const Transform& frame,
                      const TextLayout& layout, double font_size, const TextCursor& cursor);

}  // namespace scenery
