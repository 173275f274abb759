#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "renderer/scene/edit.h"

namespace scenery {

/// Edits in little memory: of an item, only what differs from the one that the document has.
class PackedEdits {
public:
    PackedEdits(std::vector<Edit> edits, const Document& document);

    /// `document` must have the items that it had when these were packed.
    [[nodiscard]] std::vector<Edit> unpack(const Document& document) &&;
    /// The memory that they keep in use, roughly.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    std::string records_;      ///< One for each edit.
    std::vector<Edit> whole_;  ///< Those that are about no one item.
    std::size_t count_;
    std::size_t bytes_ = 0;
};

}  // namespace scenery
