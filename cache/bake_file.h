#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A file of equal records that took long to compute. A checksum covers every byte, and each record's is tied
// to its place and to the inputs, so nothing torn, moved or left from another bake is read as good.

namespace scenery {

struct BakeFormat {
    std::array<char, 8> magic{};
    std::uint32_t version = 0;
    std::string_view file_noun;  ///< For messages, such as "terrain file".
    std::string_view record_noun;
};

/// What was baked. Equal identities mean equal files.
struct BakeIdentity {
    std::uint64_t key = 0;         ///< Of the settings.
    std::uint64_t input_hash = 0;  ///< Of the inputs' bytes.

    bool operator==(const BakeIdentity&) const = default;
};

/// The format's own part of the header.
using BakeDetails = std::array<std::uint8_t, 48>;

/// The start of the file, byte for byte, little-endian.
struct BakeHeader {
    std::array<char, 8> magic{};
    std::uint32_t version = 0;
    std::uint32_t record_bytes = 0;  ///< Without the checksum that follows each.
    std::uint64_t record_count = 0;
    BakeIdentity identity;
    BakeDetails details{};
    std::uint32_t reserved = 0;
    std::uint32_t checksum = 0;
};

/// Folds a block of an input into its hash.
[[nodiscard]] std::uint64_t hash_block(std::uint64_t hash, std::span<const char> block);

[[nodiscard]] std::uint64_t bake_file_bytes(std::uint32_t record_bytes, std::uint64_t record_count);

/// Must be safe from several threads at once.
using WriteAt = std::function<void(std::uint64_t offset, const void* bytes, std::size_t count)>;

class BakeFileWriter {
public:
    BakeFileWriter(const BakeFormat& format, BakeIdentity identity, std::uint32_t record_bytes,
                   std::uint64_t record_count, WriteAt write_at);

    /// In any order, from any thread.
    void write(std::uint64_t index, std::vector<std::uint8_t> record) const;
    /// Writes the header. Until then, no reader takes the file for good.
    void finish(const BakeDetails& details);

private:
    BakeHeader header_;
    WriteAt write_at_;
};

/// Every failure throws `Error` with the cause.
class BakeFileReader {
public:
    /// Checks the header and the length. `name` is for messages.
    BakeFileReader(const BakeFormat& format, std::unique_ptr<std::istream> stream, std::string name);

    /// Safe from several threads at once.
    [[nodiscard]] std::vector<std::uint8_t> read(std::uint64_t index) const;

    [[nodiscard]] const BakeHeader& header() const { return header_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::size_t read_at(std::uint64_t offset, void* bytes, std::size_t count) const;
    void check_header(std::size_t bytes_read) const;
    void check_length() const;

    BakeFormat format_;
    std::unique_ptr<std::istream> stream_;
    std::string name_;
    BakeHeader header_;
    mutable std::mutex mutex_;
};

}  // namespace scenery
