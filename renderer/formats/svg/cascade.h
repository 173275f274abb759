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

private:
    /// A copy that lasts, without comments.
    std::string_view keep(std::string_view css);

    std::deque<std::string> texts_;
    const Element* importer_ = nullptr;
};

}  // namespace scenery::svg
