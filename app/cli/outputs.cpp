#include "app/cli/outputs.h"

#include "app/cli/arguments.h"
#include "app/platform/picture_file.h"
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

void require_picture_name(const std::filesystem::path& output) {
    if (const auto refusal = why_not_a_picture(output)) throw UsageError("--output: " + *refusal);
}

}  // namespace scenery
