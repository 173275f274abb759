#pragma once

#include <string_view>

#include "renderer/geometry/limits.h"
#include "renderer/scene/edit.h"

// What the readers would refuse, refused before it gets into a document or a file. Each function throws
// `Error`, and names the limit.

namespace scenery {

/// Of an edit that is about to be applied to `document`. Undoing one needs no check.
void check_edit_limits(const Edit& edit, const Document& document);

/// The limits on a whole file, which no one edit decides.
struct FileLimits {
    std::size_t bytes = max_file_bytes;
    std::size_t values = max_json_values;
};

void check_text_limits(std::string_view text, const FileLimits& limits = {});

}  // namespace scenery
