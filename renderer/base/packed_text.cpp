#include "renderer/base/packed_text.h"

#include <zstd.h>

#include <memory>
#include <new>

namespace scenery {

PackedText::PackedText(std::string_view text) : size_(text.size()) {
    constexpr int fastest = 1;
    // Left unset, so that the pages that are not written take no memory.
    const std::size_t room = ZSTD_compressBound(size_);
    const auto bytes = std::make_unique_for_overwrite<char[]>(room);
    const std::size_t used = ZSTD_compress(bytes.get(), room, text.data(), size_, fastest);
    if (ZSTD_isError(used) != 0) throw std::bad_alloc();
    packed_.assign(bytes.get(), used);
}

std::string PackedText::unpacked() const {
    std::string text(size_, '\0');
    if (ZSTD_decompress(text.data(), size_, packed_.data(), packed_.size()) != size_) throw std::bad_alloc();
    return text;
}

}  // namespace scenery
