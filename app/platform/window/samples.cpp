#include "app/platform/window/samples.h"

namespace scenery {

std::filesystem::path sample_stages() {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    for (const std::filesystem::path& prefix : {folder, folder.parent_path()}) {
        std::filesystem::path stages = std::filesystem::canonical(prefix / "share/scenery/stages", error);
        if (!error) return stages;
    }
    return {};
}

std::filesystem::path starter_library() {
    const std::filesystem::path stages = sample_stages();
    std::error_code error;
    return stages.empty() ? stages
                          : std::filesystem::canonical(stages.parent_path() / "library/starter.scene", error);
}

}  // namespace scenery
