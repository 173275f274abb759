#include "renderer/formats/files.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "renderer/base/text.h"
#include "renderer/geometry/limits.h"
#include "renderer/system/disk.h"

namespace scenery {
namespace {

/// With links resolved, so that ".." means the same to us as to the system.
std::filesystem::path real_folder_of(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(file.empty() ? "." : file, error);
    const std::filesystem::path real = canonical_path(absolute, error);
    return (error ? absolute : real).parent_path();
}

}  // namespace

void check_file_size(const std::filesystem::path& file, std::uintmax_t bytes) {
    if (bytes <= max_file_bytes) return;
    throw Error(display_name(file), "",
                fmt::format("the file is larger than the limit of {} MiB", max_file_bytes >> 20));
}

void check_reachable(const std::filesystem::path& file) {
    if (needs_drive_letter(file))
        throw Error(file.string(), "", "a network folder needs a drive letter: map one to it, and use that");
}

std::string read_file(const std::filesystem::path& file) {
    const auto cannot_read = [&] {
        return Error(display_name(file), "",
                     "cannot read the file: " + std::generic_category().message(errno));
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(open_to_read(file), std::fclose);
    if (!stream) throw cannot_read();

    std::string bytes;
    std::error_code has_no_size;
    if (const std::uintmax_t size = std::filesystem::file_size(file, has_no_size); !has_no_size) {
        check_file_size(file, size);
        bytes.reserve(size);
    }
    std::array<char, 65'536> block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
        check_file_size(file, bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(stream.get()) != 0) throw cannot_read();
    return bytes;
}

std::string read_ordinary_file(const std::filesystem::path& file) {
    std::error_code ignored;
    if (std::filesystem::is_other(file, ignored))
        throw Error(display_name(file), "", "this is not an ordinary file");
    return read_file(file);
}

std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::vector<std::filesystem::path> entries = folder_entries(folder, ignored);
    std::ranges::sort(entries);
    return entries;
}

std::filesystem::path absolute_path(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::absolute(file, ignored).lexically_normal();
}

std::filesystem::path real_path(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::path real = canonical_path(std::filesystem::absolute(file, error), error);
    // Not empty, or any two files that cannot be reached would pass for the same.
    if (error) return absolute_path(file);
    return real;
}

std::filesystem::path resolve_reference(const std::filesystem::path& named_in, std::string_view reference) {
    std::string portable(reference);
    std::ranges::replace(portable, '\\', '/');
    return (real_folder_of(named_in) / path_of_text(portable)).lexically_normal();
}

std::string make_reference(const std::filesystem::path& named_in, const std::filesystem::path& file) {
    return file.lexically_proximate(real_folder_of(named_in)).generic_string();
}

bool has_extension(const std::filesystem::path& file, std::initializer_list<std::string_view> extensions) {
    const std::string own = file.extension().string();
    return std::ranges::any_of(extensions,
                               [&](std::string_view extension) { return same_name(own, extension); });
}

std::string display_name(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path relative = file.lexically_relative(std::filesystem::current_path(error));
    return (relative.empty() || *relative.begin() == ".." ? file : relative).string();
}

}  // namespace scenery
