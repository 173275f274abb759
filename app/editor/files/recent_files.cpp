#include "app/editor/files/recent_files.h"

#include <scenery/error.h>

#include <fstream>
#include <string>

#include "renderer/formats/files.h"
#include "renderer/formats/safe_file.h"

namespace scenery {
namespace {

constexpr std::size_t most_recent_files = 10;
constexpr std::string_view recent_list_name = "recent-files";

}  // namespace

std::vector<std::filesystem::path> read_recent_files(const std::filesystem::path& state_folder) {
    std::vector<std::filesystem::path> files;
    std::ifstream list(state_folder / recent_list_name);
    std::error_code error;
    for (std::string line; files.size() < most_recent_files && std::getline(list, line);) {
        if (std::filesystem::is_regular_file(line, error)) files.emplace_back(line);
    }
    return files;
}

std::vector<std::filesystem::path> add_recent_file(const std::filesystem::path& state_folder,
                                                   const std::filesystem::path& file) {
    const std::filesystem::path absolute = absolute_path(file);
    std::vector<std::filesystem::path> files = read_recent_files(state_folder);
    std::erase(files, absolute);
    files.insert(files.begin(), absolute);
    if (files.size() > most_recent_files) files.pop_back();

    std::string text;
    for (const std::filesystem::path& each : files) text += each.string() + '\n';
    std::error_code error;
    std::filesystem::create_directories(state_folder, error);
    try {
        write_file(state_folder / recent_list_name, text);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the list is a convenience, not worth a message.
    }
    return files;
}

}  // namespace scenery
