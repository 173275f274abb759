#include "renderer/formats/file_versions.h"

#include <array>

#include "renderer/formats/files.h"
#include "renderer/system/disk.h"

namespace scenery {
namespace {

/// With links followed, and as named: a link may come to lead to another file.
std::array<std::filesystem::path, 2> names_of_file(const DocumentSource& source,
                                                   const std::filesystem::path& file) {
    if (source.reader) return {file.lexically_normal(), file.lexically_normal()};
    const std::filesystem::path named = absolute_path(file);
    std::error_code error;
    const std::filesystem::path real = canonical_path(file, error);
    return {error || real.is_relative() ? named : real, named};
}

}  // namespace

void note_version(DocumentSource& source, const std::filesystem::path& file, FileVersion version) {
    for (const std::filesystem::path& name : names_of_file(source, file)) source.versions[name] = version;
}

std::optional<FileVersion> known_version(const DocumentSource& source, const std::filesystem::path& file) {
    for (const std::filesystem::path& name : names_of_file(source, file)) {
        if (const auto known = source.versions.find(name); known != source.versions.end())
            return known->second;
    }
    return std::nullopt;
}

std::optional<FileVersion> other_version(const DocumentSource& source, const std::filesystem::path& file) {
    const std::optional<FileVersion> known = known_version(source, file);
    const std::optional<FileVersion> present = known ? version_on_disk(file) : std::nullopt;
    return present == known ? std::nullopt : present;
}

std::optional<FileVersion> version_on_disk(const std::filesystem::path& file) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(file, ignored);
    // One that cannot be looked at may still hold another program's work.
    if (std::filesystem::status_known(status) && !std::filesystem::is_regular_file(status))
        return std::nullopt;
    try {
        return version_of(read_file(file));
    } catch (const Error&) {
        if (std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found)
            return std::nullopt;
        return FileVersion{};  // It was readable, and within the limit, when we last had it.
    }
}

Diagnostic keep_other_version(const SafeFile& replacement, const std::filesystem::path& file) {
    return {Severity::warning, display_name(file), "",
            "another program had changed the file; its version is kept as " +
                display_name(replacement.keep_old_file("conflict"))};
}

}  // namespace scenery
