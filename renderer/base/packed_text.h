#pragma once

#include <string>
#include <string_view>

namespace scenery {

/// A text that is kept for long and seldom read, in about a tenth of its memory.
class PackedText {
public:
    explicit PackedText(std::string_view text);

    [[nodiscard]] std::string unpacked() const;

private:
    std::size_t size_;
    std::string packed_;
};

}  // namespace scenery
