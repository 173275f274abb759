#pragma once

#include "renderer/formats/svg/reading.h"

namespace scenery::svg {

/// What a `text` draws, in its user space: a text for each stretch of one style, in the built-in font.
[[nodiscard]] Branches text_items(Reading& reading, const Element& element, const Setting& setting);

/// Whether it, or anything in it, has any text but white space.
[[nodiscard]] bool has_words(const Element& element);

}  // namespace scenery::svg
