#pragma once

#include <string>

#include "app/export/export_job.h"

namespace scenery {

/// The scene as a .tscn, whose pixels are world units. It adds the textures to the job's files.
[[nodiscard]] std::string godot_text(ExportJob& job, GodotVersion version);

}  // namespace scenery
