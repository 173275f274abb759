#include "app/export/inputs.h"

#include "renderer/scene/document.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

void refuse_to_overwrite(const std::filesystem::path& input, const std::filesystem::path& output) {
    std::error_code either_is_missing;
    if (std::filesystem::equivalent(input, output, either_is_missing))
        throw Error(output.string(), "", "the output would overwrite an input");
}

void refuse_to_overwrite_scene(const Scene& scene, const std::filesystem::path& output) {
    const Document& document = SceneAccess::document(scene);
    refuse_to_overwrite(document.source.file, output);
    for (const std::filesystem::path& input : files_used(document)) refuse_to_overwrite(input, output);
}

}  // namespace scenery
