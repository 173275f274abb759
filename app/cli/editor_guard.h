#pragma once

#include "app/cli/view_options.h"
#include "app/editor/editor.h"
#include "app/platform/stop_signals.h"

namespace scenery {

/// Has a stop signal write the editor's recovery copy and `--stats`.
[[nodiscard]] StopGuard guard_editor(Editor& editor, const ViewOptions& options);

}  // namespace scenery
