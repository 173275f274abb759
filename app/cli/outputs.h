#pragma once

#include <filesystem>

#include "app/export/inputs.h"

namespace scenery {

/// Throws `UsageError` if the name is that of a format which is not written.
void require_picture_name(const std::filesystem::path& output);

}  // namespace scenery
