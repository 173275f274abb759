#include "app/platform/window/samples.h"

#include "app/platform/process.h"
#include "renderer/system/disk.h"

namespace scenery {

std::filesystem::path bundled_file(const std::filesystem::path& name) {
    const std::filesystem::path folder = program_folder();
    for (const std::filesystem::path& prefix : {folder, folder.parent_path()}) {
        const std::filesystem::path file = prefix / "share" / "scenery" / name;
        if (std::error_code ignored; std::filesystem::exists(file, ignored))
            return canonical_path(file, ignored);
    }
    return {};
}

std::filesystem::path sample_stages() {
    return bundled_file("stages");
}

std::filesystem::path starter_library() {
    return bundled_file("library/starter.scene");
}

}  // namespace scenery
