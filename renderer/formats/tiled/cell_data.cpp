#include "renderer/formats/tiled/cell_data.h"

#include <fmt/core.h>
#include <zstd.h>

#include <array>
#include <charconv>
#include <utility>

#include "renderer/formats/inflating.h"
#include "renderer/formats/uris.h"

namespace scenery {
namespace {

/// Counts cells as they are decoded, so that too many are refused before the rest are unpacked.
class CellStream {
public:
    CellStream(const TiledNode& node, glm::ivec2 size, const TakeCells& take)
        : node_(node), size_(size), total_(std::int64_t{size.x} * size.y), take_(take) {}

    void put(TileCell value) {
        if (count_ == total_) fail_too_long();
        ++count_;
        held_[held_count_++] = value;
        if (held_count_ == held_.size() || at_.x + static_cast<int>(held_count_) == size_.x) flush();
    }

    /// Little-endian, in pieces of any length.
    void put_bytes(std::string_view bytes) {
        TileCell partial = partial_;
        std::uint64_t count = bytes_;
        for (const char byte : bytes) {
            partial = partial >> 8 | TileCell{static_cast<unsigned char>(byte)} << 24;
            if (++count % sizeof(TileCell) == 0) put(partial);
        }
        partial_ = partial;
        bytes_ = count;
    }

    void finish() const {
        if (count_ < total_) {
            node_.fail(fmt::format("the data is truncated: it has {} cells, and {} x {} needs {}", count_,
                                   size_.x, size_.y, total_));
        }
        if (bytes_ % sizeof(TileCell) != 0) fail_too_long();
    }

    [[nodiscard]] const TiledNode& node() const { return node_; }
    [[nodiscard]] std::string place() const {
        return fmt::format("cell ({}, {})", at_.x + static_cast<int>(held_count_), at_.y);
    }

private:
    void flush() {
        take_(at_, {held_.data(), held_count_});
        at_.x += static_cast<int>(std::exchange(held_count_, 0));
        if (at_.x == size_.x) at_ = {0, at_.y + 1};
    }

    [[noreturn]] void fail_too_long() const {
        node_.fail(fmt::format("the data is too long: it holds more than the {} cells of {} x {}", total_,
                               size_.x, size_.y));
    }

    const TiledNode& node_;
    glm::ivec2 size_;
    std::int64_t total_;
    const TakeCells& take_;
    std::int64_t count_ = 0;
    glm::ivec2 at_{0};
    std::array<TileCell, 256> held_{};
    std::size_t held_count_ = 0;
    std::uint64_t bytes_ = 0;
    TileCell partial_ = 0;
};

void inflate_cells(std::string packed, CellStream& cells) {
    if (auto problem =
            inflate_into(std::move(packed), [&](std::string_view block) { cells.put_bytes(block); }))
        cells.node().fail(*problem);
}

void unzstd_cells(const std::string& packed, CellStream& cells) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    std::array<char, 16'384> buffer;
    while (true) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        const std::size_t rest = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(rest) != 0)
            cells.node().fail(fmt::format("the compressed data is damaged: {}", ZSTD_getErrorName(rest)));
        cells.put_bytes({buffer.data(), out.pos});
        if (in.pos < in.size) continue;
        if (rest == 0) return;
        if (out.pos < out.size) cells.node().fail("the compressed data is truncated");
    }
}

void read_csv_cells(std::string_view text, CellStream& cells) {
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto skip_space = [&] {
        while (at != end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) ++at;
    };
    for (skip_space(); at != end; skip_space()) {
        TileCell value = 0;
        const auto [next, error] = std::from_chars(at, end, value);
        if (error != std::errc()) {
            const std::string_view rest(at, end);
            cells.node().fail(fmt::format("{}: expected a tile number, found {}", cells.place(),
                                          quoted_briefly(rest.substr(0, rest.find_first_of(",\n")))));
        }
        cells.put(value);
        at = next;
        skip_space();
        if (at != end && *at == ',') ++at;
    }
}

/// Comments and CDATA sections split an element's text into several nodes.
std::string element_text(const pugi::xml_node& element) {
    std::string text;
    for (const pugi::xml_node node : element.children()) text += node.value();
    return text;
}

void read_base64_cells(std::string_view text, const TiledNode& format, CellStream& cells) {
    const std::size_t compression = format.choice("compression", {"none", "zlib", "gzip", "zstd"});
    std::string bytes = decode_base64(text, cells.node());
    if (compression == 0) {
        cells.put_bytes(bytes);
    } else if (compression == 3) {
        unzstd_cells(bytes, cells);
    } else {
        inflate_cells(std::move(bytes), cells);
    }
}

}  // namespace

std::string decode_base64(std::string_view text, const TiledNode& node) {
    try {
        return decode_base64(text);
    } catch (const Error& error) {
        node.fail(error.diagnostic().message);
    }
}

void read_cell_data(const TiledNode& holder, const TiledNode& format, glm::ivec2 size,
                    const TakeCells& take) {
    CellStream cells(holder, size, take);
    const std::size_t encoding = format.choice("encoding", {"xml", "csv", "base64"});
    if (holder.json()) {
        const JsonNode data = (*holder.json())["data"];
        if (data.is(JsonType::string)) {
            read_base64_cells(data.string(), format, cells);
        } else {
            for (const JsonNode item : data.items())
                cells.put(static_cast<TileCell>(item.integer(0, UINT32_MAX)));
        }
    } else if (encoding == 0) {
        for (const pugi::xml_node tile : holder.xml().children("tile"))
            cells.put(static_cast<TileCell>(TiledNode(holder.file(), tile).integer("gid", 0, UINT32_MAX, 0)));
    } else if (encoding == 1) {
        read_csv_cells(element_text(holder.xml()), cells);
    } else {
        read_base64_cells(element_text(holder.xml()), format, cells);
    }
    cells.finish();
}

}  // namespace scenery
