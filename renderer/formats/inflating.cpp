#include "renderer/formats/inflating.h"

#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <memory>

namespace scenery {

std::optional<std::string> inflate_into(std::string packed,
                                        const std::function<void(std::string_view)>& take) {
    constexpr int either_header = 32;
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    std::array<char, 16'384> block;
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        take({block.data(), block.size() - stream.avail_out});
    }
    if (status == Z_STREAM_END) return std::nullopt;
    if (status == Z_BUF_ERROR) return "the compressed data is truncated";
    return fmt::format("the compressed data is damaged: {}", stream.msg ? stream.msg : zError(status));
}

}  // namespace scenery
