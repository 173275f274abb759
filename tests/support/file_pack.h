#pragma once

#include <scenery/files.h>

#include <map>
#include <set>
#include <string>

#include "renderer/formats/files.h"

namespace scenery {

/// A game's archive. Its names are none that the disk has.
struct FilePack {
    std::map<std::string, std::string> files;

    /// All that is in `folder`, under `name/`.
    void add_folder(const std::string& name, const std::filesystem::path& folder) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file())
                files[name + "/" + entry.path().lexically_relative(folder).string()] = read_file(entry);
        }
    }

    [[nodiscard]] FileReader reader() const {
        const auto read = [this](const std::string& name) {
            return files.contains(name) ? std::optional(files.at(name)) : std::nullopt;
        };
        const auto list = [this](const std::string& folder) {
            const std::string prefix = folder.empty() ? "" : folder + "/";
            std::vector<std::string> names;
            for (const auto& [name, bytes] : files) {
                if (name.starts_with(prefix))
                    names.push_back(
                        name.substr(prefix.size(), name.find('/', prefix.size()) - prefix.size()));
            }
            return names;
        };
        return {read, list};
    }
};

}  // namespace scenery
