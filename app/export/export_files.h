#pragma once

#include <scenery/scene.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "materials/bitmap.h"
#include "renderer/formats/safe_file.h"

namespace scenery {

/// An exported file, and the folder of pictures beside it.
///
/// A picture's name ends in a hash of its pixels. So a new export's pictures go in beside an earlier one's
/// without touching them, one rename of the main file switches from that export to this, and a picture that a
/// user has painted on is known by no longer fitting its name. Without `commit`, all that was added goes.
class ExportFiles {
public:
    /// Throws `Error` if the file cannot be written, or is one of the scene's.
    ExportFiles(const Scene& scene, const std::filesystem::path& file);

    /// Returns its path from the main file. Equal pictures share a file, named after the first one's `label`.
    /// `import_settings`, if any, go in `NAME.png.import` unless that is there.
    std::string add_picture(std::string_view label, const Bitmap& picture,
                            const std::string& import_settings = {});
    /// Puts the main file in place, and removes the pictures that only the one before it used.
    void commit(std::string_view text);

    /// The main file's name, without its extension.
    [[nodiscard]] std::string title() const { return file_.stem().string(); }
    /// Of all the different pictures.
    [[nodiscard]] std::int64_t pixels() const { return pixels_; }

private:
    void make_folder();
    /// Those that the file which is to be replaced names, and that this export has no use for.
    [[nodiscard]] std::vector<std::filesystem::path> outdated_pictures() const;

    const Scene& scene_;
    std::filesystem::path file_;
    std::filesystem::path folder_;
    SafeFile main_;
    NewFiles added_;
    std::map<std::pair<std::string, std::string>, std::string> references_;  ///< By hash and settings.
    std::set<std::string> names_;
    std::int64_t pixels_ = 0;
};

}  // namespace scenery
