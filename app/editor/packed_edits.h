#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "renderer/scene/edit.h"

namespace scenery {

/// What items share, such as an image, is not packed but kept.
struct HeldValues {
    std::vector<std::shared_ptr<const void>> pointers;
    std::size_t bytes = 0;
};

/// A stack of edits in little memory. They come and go one at a time, so no step is ever unpacked whole.
class PackedEdits {
public:
    /// Of an item, it keeps what differs from the defaults.
    void push(Edit edit);
    /// Of an item, it keeps what differs from the one in `document`, which must be the same again at `pop`.
    void push_difference(Edit edit, const Document& document);
    [[nodiscard]] Edit pop(const Document& document);
    /// First to last. None may be a difference.
    void for_each(const std::function<void(Edit&)>& visit);
    /// The last edit, unless that is about an item.
    [[nodiscard]] Edit* last_if_whole();

    [[nodiscard]] bool empty() const { return records_.empty(); }
    void shrink_to_fit();
    /// The memory that differences keep in use, roughly.
    [[nodiscard]] std::size_t bytes() const { return records_.size() + whole_bytes_ + held_.bytes; }

private:
    void push_record(Edit edit, const Document* baseline);

    std::string records_;      ///< One for each edit, and after it its length.
    std::vector<Edit> whole_;  ///< Those that are about no one item.
    std::size_t whole_bytes_ = 0;
    HeldValues held_;
};

}  // namespace scenery
