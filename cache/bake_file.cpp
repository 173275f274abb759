#include "cache/bake_file.h"

#include <fmt/core.h>
#include <scenery/error.h>
#include <zlib.h>

#include <bit>
#include <cstring>
#include <type_traits>

#include "cache/hash.h"
#include "renderer/base/assertion.h"

namespace scenery {
namespace {

static_assert(std::endian::native == std::endian::little, "bake files are copied to and from memory as is");
static_assert(sizeof(BakeHeader) == 96 && std::has_unique_object_representations_v<BakeHeader>);

using Checksum = std::uint32_t;

Checksum add_to_checksum(Checksum checksum, const void* bytes, std::size_t count) {
    return static_cast<Checksum>(crc32_z(checksum, static_cast<const Bytef*>(bytes), count));
}

Checksum header_checksum(const BakeHeader& header) {
    return add_to_checksum(0, &header, offsetof(BakeHeader, checksum));
}

Checksum record_checksum(const BakeHeader& header, std::uint64_t index, const std::uint8_t* record) {
    const std::array<std::uint64_t, 3> place{header.identity.key, header.identity.input_hash, index};
    return add_to_checksum(add_to_checksum(0, place.data(), sizeof place), record, header.record_bytes);
}

}  // namespace

std::uint64_t hash_block(std::uint64_t hash, std::span<const char> block) {
    return hash_combine(hash_combine(hash, block.size()), add_to_checksum(0, block.data(), block.size()));
}

std::uint64_t bake_file_bytes(std::uint32_t record_bytes, std::uint64_t record_count) {
    return sizeof(BakeHeader) + record_count * (record_bytes + sizeof(Checksum));
}

BakeFileWriter::BakeFileWriter(const BakeFormat& format, BakeIdentity identity, std::uint32_t record_bytes,
                               std::uint64_t record_count, WriteAt write_at)
    : header_{format.magic, format.version, record_bytes, record_count, identity},
      write_at_(std::move(write_at)) {}

void BakeFileWriter::write(std::uint64_t index, std::vector<std::uint8_t> record) const {
    SCENERY_ASSERT(index < header_.record_count && record.size() == header_.record_bytes);
    const Checksum checksum = record_checksum(header_, index, record.data());
    record.resize(record.size() + sizeof checksum);
    std::memcpy(&record[header_.record_bytes], &checksum, sizeof checksum);
    write_at_(bake_file_bytes(header_.record_bytes, index), record.data(), record.size());
}

void BakeFileWriter::finish(const BakeDetails& details) {
    header_.details = details;
    header_.checksum = header_checksum(header_);
    write_at_(0, &header_, sizeof header_);
}

BakeFileReader::BakeFileReader(const BakeFormat& format, std::unique_ptr<std::istream> stream,
                               std::string name)
    : format_(format), stream_(std::move(stream)), name_(std::move(name)) {
    check_header(read_at(0, &header_, sizeof header_));
    check_length();
}

std::vector<std::uint8_t> BakeFileReader::read(std::uint64_t index) const {
    SCENERY_ASSERT(index < header_.record_count);
    std::vector<std::uint8_t> record(header_.record_bytes + sizeof(Checksum));
    if (read_at(bake_file_bytes(header_.record_bytes, index), record.data(), record.size()) != record.size())
        fail(fmt::format("truncated or unreadable at {} {}", format_.record_noun, index));
    Checksum stored = 0;
    std::memcpy(&stored, &record[header_.record_bytes], sizeof stored);
    if (stored != record_checksum(header_, index, record.data()))
        fail(fmt::format("damaged: {} {} fails its checksum", format_.record_noun, index));
    record.resize(header_.record_bytes);
    return record;
}

void BakeFileReader::fail(std::string_view cause) const {
    throw Error(name_, "", fmt::format("the {} is {}; bake it again", format_.file_noun, cause));
}

std::size_t BakeFileReader::read_at(std::uint64_t offset, void* bytes, std::size_t count) const {
    const std::scoped_lock lock(mutex_);
    stream_->clear();
    stream_->seekg(static_cast<std::streamoff>(offset));
    stream_->read(static_cast<char*>(bytes), static_cast<std::streamsize>(count));
    return static_cast<std::size_t>(stream_->gcount());
}

void BakeFileReader::check_header(std::size_t bytes_read) const {
    if (bytes_read == 0) fail("empty");
    if (std::memcmp(header_.magic.data(), format_.magic.data(), std::min(bytes_read, format_.magic.size())) !=
        0) {
        if (header_.magic == BakeHeader{}.magic) fail("unfinished: it has no header");
        throw Error(name_, "", fmt::format("this is not a {}, or its start is damaged", format_.file_noun));
    }
    if (bytes_read < sizeof header_) fail("truncated in its header");
    if (header_.version != format_.version) {
        throw Error(name_, "",
                    fmt::format("the {} has format version {}, and this Scenery reads version {}",
                                format_.file_noun, header_.version, format_.version));
    }
    if (header_.checksum != header_checksum(header_)) fail("damaged: its header fails its checksum");
}

void BakeFileReader::check_length() const {
    if (header_.record_count > INT32_MAX || header_.record_bytes > INT32_MAX)
        fail("damaged: its header is impossible");
    const std::uint64_t expected = bake_file_bytes(header_.record_bytes, header_.record_count);
    const auto length = static_cast<std::uint64_t>(std::streamoff(stream_->seekg(0, std::ios::end).tellg()));
    if (length == expected) return;
    fail(fmt::format("{}: it has {} bytes, and should have {}", length < expected ? "truncated" : "damaged",
                     length, expected));
}

}  // namespace scenery
