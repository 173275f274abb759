#include "renderer/formats/file_finder.h"

#include <fmt/format.h>
#include <scenery/error.h>

#include <algorithm>
#include <set>

#include "renderer/base/text.h"

namespace scenery {
namespace {

constexpr std::size_t most_searches = 2'000;
constexpr std::size_t most_names_in_a_path = 64;
constexpr std::size_t most_files_looked_at = 20'000;
constexpr int most_folders_up = 3;

/// Whether the folder that `reference` leads to, at `stated`, is on a disk that this machine lacks.
bool is_from_elsewhere(std::string_view reference, const std::filesystem::path& stated,
                       const FileSource& files) {
    static const Pattern drive_or_server(R"((?:^|[/\\])[A-Za-z]:[/\\]|^file:|^[/\\]{2})");
    static const Pattern outside(R"(^(?:[/\\~]|\.\.[/\\]))");
    return drive_or_server.match(reference) ||
           (outside.match(reference) && !files.exists(stated.parent_path()));
}

/// None if they are too many, or not text.
std::vector<Pattern> patterns_of(const std::filesystem::path& path) {
    std::vector<Pattern> names;
    try {
        for (const std::filesystem::path& name : path) {
            if (names.size() == most_names_in_a_path) return {};
            if (name != "." && name != "..") names.push_back(Pattern::in_any_case(name.string()));
        }
    } catch (const Error&) {
        return {};
    }
    return names;
}

std::size_t names_in_common(std::filesystem::path file, std::span<const Pattern> names) {
    std::size_t count = 0;
    for (; count < names.size() && names[names.size() - 1 - count].match(file.filename().string()); ++count)
        file = file.parent_path();
    return count;
}

}  // namespace

FoundFile FileFinder::find(const std::filesystem::path& named_in, std::string_view reference) {
    const std::filesystem::path stated = files_.resolve(named_in, reference);
    // A reader tells what it has by listing, which is done once a folder.
    if (files_.is_disk() ? files_.exists(stated)
                         : std::ranges::binary_search(listing(stated.parent_path()), stated))
        return {stated};
    const std::pair key(files_.resolve(named_in, "."), std::string(reference));
    if (const auto known = searched_.find(key); known != searched_.end()) return known->second;
    if (searched_.size() == most_searches) return {stated};
    return searched_[key] = search(named_in, reference);
}

FoundFile FileFinder::search(const std::filesystem::path& named_in, std::string_view reference) {
    const std::filesystem::path stated = files_.resolve(named_in, reference);
    const std::filesystem::path folder = files_.folder_of(named_in);
    // From the last folder that the two paths share, so that the reference's own names all go by any case.
    std::filesystem::path shared;
    for (auto own = folder.begin(), named = stated.begin();
         own != folder.end() && named != stated.end() && *own == *named; ++own, ++named)
        shared /= *own;
    // Windows has no way from here to a path with another drive's letter in it.
    const std::filesystem::path way = stated.lexically_relative(shared);
    const std::vector<Pattern> names = patterns_of(way.empty() ? stated.relative_path() : way);
    if (names.empty()) return {stated};

    std::string_view fault = "is in the wrong letter case";
    Paths found = way.empty() ? Paths() : follow(shared, names);
    if (found.empty() && is_from_elsewhere(reference, stated, files_)) {
        fault = "is not on this machine";
        found = nearest_namesakes(folder, names);
    }
    if (found.empty()) return {stated};
    constexpr std::size_t most_listed = 4;
    std::vector<std::string> listed;
    for (const std::filesystem::path& file : std::span(found).first(std::min(found.size(), most_listed)))
        listed.push_back(files_.reference(named_in, file));
    if (found.size() == 1)
        return {found.front(),
                fmt::format("{} {}; {} is used", quoted_briefly(reference), fault, listed.front())};
    return {stated, fmt::format("{} {}, and could mean {}; correct the path", quoted_briefly(reference),
                                fault, fmt::join(listed, " or "))};
}

FileFinder::Paths FileFinder::follow(const std::filesystem::path& folder, Names names) {
    constexpr std::size_t most_ways = 16;
    Paths reached{folder};
    for (const Pattern& name : names) {
        Paths next;
        for (const std::filesystem::path& parent : reached) {
            for (const std::filesystem::path& entry : listing(parent)) {
                if (next.size() < most_ways && name.match(entry.filename().string())) next.push_back(entry);
            }
        }
        reached = std::move(next);
    }
    std::erase_if(reached, [&](const auto& file) { return !files_.is_file(file); });
    return reached;
}

FileFinder::Paths FileFinder::nearest_namesakes(const std::filesystem::path& folder, Names names) {
    std::map<std::size_t, std::set<std::filesystem::path>> by_names_in_common;
    const auto consider = [&](const Paths& files) {
        for (const std::filesystem::path& file : files) {
            if (const std::size_t count = names_in_common(file, names))
                by_names_in_common[count].insert(file);
        }
    };
    consider(files_under(folder));
    // Further up, a bare name would be as likely to belong to another project.
    std::filesystem::path above = folder;
    for (int up = 1; up <= most_folders_up; ++up) {
        above = above.parent_path();
        for (std::size_t count = up == 1 ? 1 : 2; count <= names.size(); ++count)
            consider(follow(above, names.last(count)));
    }
    if (by_names_in_common.empty()) return {};
    const auto& best = by_names_in_common.rbegin()->second;
    return {best.begin(), best.end()};
}

const FileFinder::Paths& FileFinder::listing(const std::filesystem::path& folder) {
    const auto [known, is_new] = listings_.try_emplace(folder);
    if (is_new) known->second = files_.list(folder);
    return known->second;
}

const FileFinder::Paths& FileFinder::files_under(const std::filesystem::path& folder) {
    const auto [known, is_new] = trees_.try_emplace(folder);
    Paths& files = known->second;
    if (!is_new) return files;
    Paths folders{folder};
    for (std::size_t next = 0; next < folders.size() && files.size() + folders.size() < most_files_looked_at;
         ++next) {
        for (const std::filesystem::path& entry : files_.list(folders[next])) {
            if (entry.filename().string().starts_with('.')) continue;
            if (files_.is_folder(entry)) {
                folders.push_back(entry);
            } else if (!files_.is_disk() || files_.is_file(entry)) {
                files.push_back(entry);
            }
        }
    }
    return files;
}

}  // namespace scenery
