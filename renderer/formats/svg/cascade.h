#pragma once

#include <deque>
#include <string>

#include "renderer/formats/svg/element_tree.h"

namespace scenery::svg {

/// Fills in the `styles` of a tree's elements, which then point into this.
class Cascade {
public:
    /// Throws `Error` if the rules take too long to match.
    explicit Cascade(ElementTree& tree);

    /// The first `style` that has an `@import`; null if there is none.
    [[nodiscard]] const Element* importer() const { return importer_; }
    /// The first `style` with a rule that is left out though it may apply; null if there is none.
    [[nodiscard]] const Element* unread_selector() const { return unread_selector_; }

private:
    /// A copy that lasts, without comments.
    std::string_view keep(std::string_view css);

    std::deque<std::string> texts_;
    const Element* importer_ = nullptr;
    const Element* unread_selector_ = nullptr;
};

}  // namespace scenery::svg
