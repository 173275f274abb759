#include "renderer/formats/file_source.h"

#include <scenery/files.h>

#include <algorithm>
#include <mutex>

#include "renderer/formats/files.h"

namespace scenery {
namespace {

std::filesystem::path packed_name(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return std::filesystem::path(name).lexically_normal();
}

/// `call`, under `mutex`, with what it throws as an `Error` of that file.
template <typename Call>
Call guarded_call(Call call, const std::shared_ptr<std::mutex>& mutex) {
    if (!call) return call;
    return [call = std::move(call), mutex](const std::string& name) {
        const std::scoped_lock lock(*mutex);
        try {
            return call(name);
        } catch (const std::exception& error) {
            throw Error(name.empty() ? "." : name, "", std::string("cannot read the file: ") + error.what());
        }
    };
}

}  // namespace

FileSource FileSource::through(FileReader reader) {
    if (!reader.read) throw Error("", "", "a file reader needs a function to read with");
    const auto mutex = std::make_shared<std::mutex>();
    return FileSource(std::make_shared<const FileReader>(FileReader{
        guarded_call(std::move(reader.read), mutex), guarded_call(std::move(reader.list), mutex)}));
}

bool FileSource::can_list() const {
    return is_disk() || reader_->list;
}

std::string FileSource::read(const std::filesystem::path& file) const {
    if (is_disk()) return read_file(file);
    const std::string name = absolute(file).generic_string();
    std::optional<std::string> bytes = reader_->read(name);
    if (!bytes) throw Error(name, "", "cannot read the file: the game's reader does not have it");
    check_file_size(file, bytes->size());
    return std::move(*bytes);
}

std::string FileSource::read_ordinary(const std::filesystem::path& file) const {
    return is_disk() ? read_ordinary_file(file) : read(file);
}

std::vector<std::filesystem::path> FileSource::list(const std::filesystem::path& folder) const {
    if (is_disk()) return list_folder(folder);
    std::vector<std::filesystem::path> entries;
    if (!can_list()) return entries;
    try {
        for (const std::string& name : reader_->list(folder.generic_string())) {
            const std::filesystem::path bare = name.substr(0, name.find_last_not_of('/') + 1);
            if (!bare.empty() && bare != "." && bare != "..") entries.push_back(folder / bare);
        }
    } catch (const Error&) {
        return {};
    }
    std::ranges::sort(entries);
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    return entries;
}

bool FileSource::exists(const std::filesystem::path& file) const {
    if (std::error_code ignored; is_disk()) return std::filesystem::exists(file, ignored);
    return std::ranges::binary_search(list(file.parent_path()), file);
}

bool FileSource::is_file(const std::filesystem::path& file) const {
    if (std::error_code ignored; is_disk()) return std::filesystem::is_regular_file(file, ignored);
    return !is_folder(file) && exists(file);
}

bool FileSource::is_folder(const std::filesystem::path& file) const {
    if (std::error_code ignored; is_disk())
        return is_directory(std::filesystem::symlink_status(file, ignored));
    return !list(file).empty();
}

std::filesystem::path FileSource::absolute(const std::filesystem::path& file) const {
    return is_disk() ? absolute_path(file) : packed_name(file.generic_string());
}

std::filesystem::path FileSource::real(const std::filesystem::path& file) const {
    return is_disk() ? real_path(file) : absolute(file);
}

std::filesystem::path FileSource::resolve(const std::filesystem::path& named_in,
                                          std::string_view reference) const {
    if (is_disk()) return resolve_reference(named_in, reference);
    return (absolute(named_in).parent_path() / packed_name(std::string(reference))).lexically_normal();
}

std::string FileSource::reference(const std::filesystem::path& named_in,
                                  const std::filesystem::path& file) const {
    if (is_disk()) return make_reference(named_in, file);
    return file.lexically_proximate(absolute(named_in).parent_path()).generic_string();
}

}  // namespace scenery
