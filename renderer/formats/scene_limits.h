#pragma once

#include <string_view>

#include "renderer/geometry/limits.h"

namespace scenery {

/// The limits on a whole file, which no one edit decides.
struct FileLimits {
    std::size_t bytes = max_file_bytes;
    std::size_t values = max_json_values;
};

/// Throws `Error`, with the limit, if the reader would refuse `text` for its size.
void check_text_limits(std::string_view text, const FileLimits& limits = {});

}  // namespace scenery
