#include "app/cli/outputs.h"

#include "app/cli/arguments.h"
#include "app/platform/picture_file.h"

namespace scenery {

void require_picture_name(const std::filesystem::path& output) {
    if (const auto refusal = why_not_a_picture(output)) throw UsageError("--output: " + *refusal);
}

}  // namespace scenery
