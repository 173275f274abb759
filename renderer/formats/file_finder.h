#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "renderer/formats/file_source.h"
#include "renderer/formats/pattern.h"

namespace scenery {

struct FoundFile {
    std::filesystem::path path;  ///< Absolute. Where the reference points, unless one other file is meant.
    std::string warning;         ///< Which file was taken instead, or which could have been.
};

/// Follows references, also those in the wrong letter case or from another machine's disk. It lists each
/// folder once, so it should not outlive one reading.
class FileFinder {
public:
    explicit FileFinder(FileSource files) : files_(std::move(files)) {}

    [[nodiscard]] FoundFile find(const std::filesystem::path& named_in, std::string_view reference);
    [[nodiscard]] const std::vector<std::filesystem::path>& listing(const std::filesystem::path& folder);

private:
    using Paths = std::vector<std::filesystem::path>;
    /// The names in a path, each in any letter case.
    using Names = std::span<const Pattern>;

    [[nodiscard]] FoundFile search(const std::filesystem::path& named_in, std::string_view reference);
    /// The files that `names` lead to from `folder`.
    [[nodiscard]] Paths follow(const std::filesystem::path& folder, Names names);
    /// The files in or near `folder` whose paths end in the most of `names`.
    [[nodiscard]] Paths nearest_namesakes(const std::filesystem::path& folder, Names names);
    [[nodiscard]] const Paths& files_under(const std::filesystem::path& folder);

    FileSource files_;
    std::map<std::pair<std::filesystem::path, std::string>, FoundFile> searched_;
    std::map<std::filesystem::path, Paths> listings_;
    std::map<std::filesystem::path, Paths> trees_;
};

}  // namespace scenery
